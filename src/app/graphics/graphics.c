#include "app/graphics/graphics.h"

#include "app/platform/platform.h"

#include <stdlib.h>
#include <string.h>

/* The boards are drawn multisampled, and kept; so is a whole frame at times. */
enum { KEPT_BOARDS, KEPT_FRAME, MULTISAMPLED, FRAMEBUFFERS };

struct layer {
    GLuint framebuffers[FRAMEBUFFERS];
    GLuint renderbuffers[2];
    GLuint textures[MULTISAMPLED];
    int width;
    int height;
    bool usable;
};

struct graphics {
    struct paint *paint;
    struct board_renderer *stage;
    struct backdrop backdrop;
    GLuint copier;
    struct paint_summary *watch;
    struct layer layer;
    GLuint target; /* this frame's framebuffer */
    /* What the layer shows. */
    unsigned char theme[sizeof(struct theme)];
    int view_count;
    unsigned char views[MAX_BOARD_VIEWS * sizeof(struct board_view)];
};

static const char copy_vertex_source[] =
    "uniform vec4 area;\n"
    "void main() {\n"
    "  vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);\n"
    "  gl_Position = vec4(area.xy + corner * area.zw, 0, 1);\n"
    "}\n";

static const char copy_fragment_source[] =
    "uniform sampler2D picture;\n"
    "out vec4 result;\n"
    "void main() { result = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); "
    "}\n";

struct graphics *graphics_create(struct fonts *fonts, struct error *error)
{
    struct graphics *graphics = calloc(1, sizeof *graphics);
    if (!graphics) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    graphics->paint = paint_create(fonts, error);
    graphics->stage = stage_create(graphics->paint, fonts, error);
    graphics->copier =
        gl_program(copy_vertex_source, copy_fragment_source, error);
    if (!backdrop_create(&graphics->backdrop, error) || !graphics->paint ||
        !graphics->stage || !graphics->copier) {
        graphics_destroy(graphics);
        return NULL;
    }
    return graphics;
}

static void layer_free(struct layer *layer)
{
    glDeleteFramebuffers(FRAMEBUFFERS, layer->framebuffers);
    glDeleteRenderbuffers(2, layer->renderbuffers);
    glDeleteTextures(MULTISAMPLED, layer->textures);
    *layer = (struct layer){0};
}

void graphics_destroy(struct graphics *graphics)
{
    if (graphics) {
        layer_free(&graphics->layer);
        glDeleteProgram(graphics->copier);
        backdrop_destroy(&graphics->backdrop);
        stage_destroy(graphics->stage);
        paint_destroy(graphics->paint);
        free(graphics);
    }
}

bool graphics_are_slow(void)
{
    static const char *const slow[] = {
        "llvmpipe", "softpipe", "SwiftShader", "Basic Render", "V3D", "VC4"};
    const char *renderer = platform_renderer();
    for (int i = 0; renderer && i < COUNT_OF(slow); i++) {
        if (strstr(renderer, slow[i])) {
            return true;
        }
    }
    return false;
}

static int in_pixels(float points, struct canvas canvas)
{
    return (int)roundf(points * canvas.density);
}

struct paint *graphics_begin(struct graphics *graphics,
                             const struct theme *theme,
                             struct backdrop_moment moment,
                             const struct rect *changed)
{
    const struct layer *layer = &graphics->layer;
    struct canvas canvas = moment.canvas;
    int width = in_pixels(canvas.width, canvas);
    int height = in_pixels(canvas.height, canvas);
    /* The window's own pixels are gone after a swap, so such frames go
     * elsewhere. */
    bool keeps = changed && layer->usable && layer->width == width &&
                 layer->height == height;
    bool has_last = keeps && graphics->target != 0;
    graphics->target = keeps ? layer->framebuffers[KEPT_FRAME] : 0;
    glBindFramebuffer(GL_FRAMEBUFFER, graphics->target);
    glViewport(0, 0, width, height);
    paint_on_screen(graphics->paint, canvas);
    paint_confine(graphics->paint,
                  has_last ? *changed
                           : (struct rect){0, 0, canvas.width, canvas.height});
    paint_watch(graphics->paint, NULL);
    backdrop_draw(&graphics->backdrop, graphics->paint, theme, moment);
    if (graphics->watch) {
        *graphics->watch = (struct paint_summary){0};
        paint_watch(graphics->paint, graphics->watch);
    }
    return graphics->paint;
}

void graphics_watch(struct graphics *graphics, struct paint_summary *watch)
{
    graphics->watch = watch;
}

static void resolve(const struct layer *layer, GLuint to)
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, layer->width, layer->height, 0, 0, layer->width,
                      layer->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void graphics_end(struct graphics *graphics)
{
    paint_flush(graphics->paint);
    glDisable(GL_SCISSOR_TEST);
    if (graphics->target != 0) {
        resolve(&graphics->layer, 0);
    }
}

static struct layer layer_create(int width, int height)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT16};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0,
                                         GL_DEPTH_ATTACHMENT};
    struct layer layer = {.width = width, .height = height};
    glGenFramebuffers(FRAMEBUFFERS, layer.framebuffers);
    glGenRenderbuffers(2, layer.renderbuffers);
    for (int i = 0; i < MULTISAMPLED; i++) {
        layer.textures[i] = gl_texture(GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
        glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffers[i]);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_2D, layer.textures[i], 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffers[MULTISAMPLED]);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, layer.renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, formats[i], width,
                                         height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i],
                                  GL_RENDERBUFFER, layer.renderbuffers[i]);
    }
    layer.usable =
        glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return layer;
}

static void draw_views(struct graphics *graphics, const struct theme *theme,
                       const struct board_view *views, int count, bool fine)
{
    for (int i = 0; i < count; i++) {
        stage_draw(graphics->stage, theme, &views[i], fine);
    }
}

/* False if there can be no layer, as when the window is too big for one. */
static bool update_layer(struct graphics *graphics, const struct theme *theme,
                         const struct board_view *views, int count)
{
    struct layer *layer = &graphics->layer;
    struct canvas canvas = views->lens.canvas;
    int width = in_pixels(canvas.width, canvas);
    int height = in_pixels(canvas.height, canvas);
    size_t bytes = (size_t)count * sizeof *views;
    if (layer->width != width || layer->height != height) {
        layer_free(layer);
        *layer = layer_create(width, height);
        graphics->view_count = 0;
    }
    if (!layer->usable ||
        (memcmp(graphics->theme, (const void *)theme, sizeof *theme) == 0 &&
         graphics->view_count == count &&
         memcmp(graphics->views, (const void *)views, bytes) == 0)) {
        return layer->usable;
    }
    memcpy(graphics->theme, theme, sizeof *theme);
    graphics->view_count = count;
    memcpy(graphics->views, views, bytes);

    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, layer->framebuffers[MULTISAMPLED]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_views(graphics, theme, views, count, true);
    resolve(layer, layer->framebuffers[KEPT_BOARDS]);
    glBindFramebuffer(GL_FRAMEBUFFER, graphics->target);
    glEnable(GL_SCISSOR_TEST);
    return true;
}

void graphics_draw_boards(struct graphics *graphics, const struct theme *theme,
                          const struct board_view *views, int count,
                          struct rect area, bool rough)
{
    struct canvas canvas = views->lens.canvas;
    paint_note(graphics->paint, area, views, (size_t)count * sizeof *views);
    paint_note(graphics->paint, area, &rough, sizeof rough);
    paint_flush(graphics->paint);
    if (rough || !update_layer(graphics, theme, views, count)) {
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_views(graphics, theme, views, count, false);
        return;
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(graphics->copier);
    glUniform4f(glGetUniformLocation(graphics->copier, "area"),
                2 * area.x / canvas.width - 1, 1 - 2 * area.y / canvas.height,
                2 * area.w / canvas.width, -2 * area.h / canvas.height);
    glBindTexture(GL_TEXTURE_2D, graphics->layer.textures[KEPT_BOARDS]);
    glBindVertexArray(graphics->backdrop.array); /* it has no attributes */
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
