/* The painter's state, and its batch of quads on their way to GL. */
#include "app/graphics/paint_inside.h"

#include "base/binary.h"
#include "base/memory.h"
#include "base/text.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>

/* Nothing is `flat`, though only `local` varies: for that qualifier, WebGL on
 * Apple's GPUs rewrites the buffers at every draw. */
static const char vertex_source[] =
    "layout(location = 0) in vec4 place;\n"
    "layout(location = 1) in vec4 in_form;\n"
    "layout(location = 2) in vec4 in_colour;\n"
    "layout(location = 3) in float in_border;\n"
    "uniform mat4 to_clip;\n"
    "out vec2 local;\n"
    "out vec4 form, colour;\n"
    "out float border;\n"
    "void main() {\n"
    "  gl_Position = to_clip * vec4(place.xy, 0, 1);\n"
    "  local = place.zw; form = in_form; border = in_border;\n"
    "  colour = vec4(in_colour.rgb, 1) * in_colour.a;\n"
    "}\n";

#define FRAGMENT                                                               \
    "in vec2 local;\n"                                                         \
    "in vec4 form, colour;\n"                                                  \
    "in float border;\n"                                                       \
    "out vec4 result;\n"

/* One program for each, as software GL runs both sides of a branch. */
static const char *const fragment_sources[INKS] = {
    [INK_FLAT] = FRAGMENT "void main() { result = colour; }\n",
    [INK_SHAPE] = FRAGMENT
    "void main() {\n"
    "  vec2 pixel = fwidth(local);\n"
    "  vec2 q = abs(local) - form.xy + form.z;\n"
    "  float d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - form.z;\n"
    "  if (border > 0.0) d = abs(d + 0.5 * border) - 0.5 * border;\n"
    "  float edge = max(q.x > q.y ? pixel.x : pixel.y, form.w);\n"
    "  result = colour * smoothstep(-0.7, 0.7, -d / edge);\n"
    "}\n",
    [INK_GLYPH] =
        FRAGMENT "uniform sampler2D atlas;\n"
                 "void main() {\n"
                 "  float cover = textureLod(atlas, local, 0.0).r;\n"
                 "  result = colour * cover * (1.15 - 0.15 * cover);\n"
                 "}\n",
    [INK_EMOJI] = FRAGMENT
    "uniform sampler2D atlas;\n"
    "float plane(float n) {\n"
    "  return textureLod(atlas, local + vec2(n * border, 0), 0.0).r;\n"
    "}\n"
    "void main() {\n"
    "  result = colour.a * vec4(plane(0.), plane(1.), plane(2.), plane(3.));\n"
    "}\n",
    /* A border of 1 marks a picture on paper. */
    [INK_ART] = FRAGMENT
    "uniform sampler2D atlas;\n"
    "void main() {\n"
    "  vec4 art = texture(atlas, local, -0.5);\n"
    "  result = vec4(art.rgb * border * colour.a + art.a * colour.rgb,\n"
    "                mix(art.a, 1.0, border) * colour.a);\n"
    "}\n",
    [INK_PICTURE] = FRAGMENT
    "uniform sampler2D atlas;\n"
    "void main() {\n"
    "  result = colour * vec4(textureLod(atlas, local, 0.0).rgb, 1);\n"
    "}\n"};

struct paint *paint_create(struct fonts *fonts, struct error *error)
{
    struct paint *paint = memory_aligned(_Alignof(struct paint), sizeof *paint);
    if (!paint) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    memset(paint, 0, offsetof(struct paint, vertices));
    for (int ink = 0; ink < INKS; ink++) {
        paint->programs[ink] =
            gl_program(vertex_source, fragment_sources[ink], error);
        if (!paint->programs[ink]) {
            paint_destroy(paint);
            return NULL;
        }
    }
    paint->fonts = fonts;
    paint->opacity = 1;
    glGenVertexArrays(1, &paint->array);
    glGenBuffers(1, &paint->buffer);
    glBindVertexArray(paint->array);
    glBindBuffer(GL_ARRAY_BUFFER, paint->buffer);
    gl_attribute(0, 4, sizeof(struct vertex), offsetof(struct vertex, at));
    gl_attribute(1, 4, sizeof(struct vertex), offsetof(struct vertex, form));
    gl_attribute(2, 4, sizeof(struct vertex), offsetof(struct vertex, colour));
    gl_attribute(3, 1, sizeof(struct vertex), offsetof(struct vertex, border));
    paint->atlas = gl_texture(GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    fonts_clear_atlas(fonts);
    return paint;
}

void paint_destroy(struct paint *paint)
{
    if (paint) {
        glDeleteTextures(1, &paint->atlas);
        glDeleteTextures(1, &paint->art);
        glDeleteTextures(1, &paint->picture);
        glDeleteBuffers(1, &paint->buffer);
        glDeleteVertexArrays(1, &paint->array);
        for (int ink = 0; ink < INKS; ink++) {
            glDeleteProgram(paint->programs[ink]);
        }
        free(paint);
    }
}

void paint_flush(struct paint *paint)
{
    if (!paint || paint->count == 0) {
        return;
    }
    struct atlas_change change = fonts_take_change(paint->fonts);
    glBindTexture(GL_TEXTURE_2D, paint->atlas);
    if (change.count > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, change.first, ATLAS_SIZE,
                        change.count, GL_RED, GL_UNSIGNED_BYTE, change.rows);
    }
    GLuint texture = paint->ink == INK_PICTURE ? paint->picture : paint->atlas;
    glBindTexture(GL_TEXTURE_2D, paint->ink == INK_ART ? paint->art : texture);
    (paint->under_solids ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(paint->programs[paint->ink]);
    glUniformMatrix4fv(
        glGetUniformLocation(paint->programs[paint->ink], "to_clip"), 1,
        GL_FALSE, paint->to_clip.raw[0]);
    glBindVertexArray(paint->array);
    glBindBuffer(GL_ARRAY_BUFFER, paint->buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 paint->count * (GLsizeiptr)sizeof(struct vertex),
                 paint->vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, paint->count);
    paint->count = 0;
}

void paint_on_plane(struct paint *paint, mat4s to_clip, float density)
{
    if (paint) {
        paint_flush(paint);
        paint->to_clip = to_clip;
        paint->density = density;
        paint->on_screen = false;
    }
}

void paint_on_screen(struct paint *paint, struct canvas canvas)
{
    if (paint) {
        paint_on_plane(paint,
                       glms_ortho(0, canvas.width, canvas.height, 0, -1, 1),
                       canvas.density);
        paint->canvas = canvas;
        paint->on_screen = true;
    }
}

void paint_clip(struct paint *paint, const struct rect *area)
{
    if (!paint) {
        return;
    }
    paint_flush(paint);
    struct rect kept = area ? overlap(*area, paint->confines) : paint->confines;
    float density = paint->canvas.density;
    int left = (int)roundf(kept.x * density);
    int bottom =
        (int)roundf((paint->canvas.height - kept.y - kept.h) * density);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, bottom, (int)roundf((kept.x + kept.w) * density) - left,
              (int)roundf((paint->canvas.height - kept.y) * density) - bottom);
}

void paint_confine(struct paint *paint, struct rect area)
{
    if (paint) {
        paint->confines = area;
        paint_clip(paint, NULL);
    }
}

void paint_under_solids(struct paint *paint, bool under)
{
    if (paint) {
        paint_flush(paint);
        paint->under_solids = under;
    }
}

float paint_opacity(struct paint *paint, float opacity)
{
    float before = paint ? paint->opacity : 1;
    if (paint) {
        paint->opacity = opacity;
    }
    return before;
}

void paint_place(struct paint *paint, const struct placement *placing)
{
    if (paint) {
        paint->placed = placing != NULL;
        paint->placing = placing ? *placing : paint->placing;
    }
}

static struct point placed(const struct placement *placing, struct point at)
{
    float x = at.x * placing->across;
    float y = at.y * placing->down;
    float cosine = cosf(placing->angle);
    float sine = sinf(placing->angle);
    return (struct point){placing->origin.x + x * cosine - y * sine,
                          placing->origin.y + x * sine + y * cosine};
}

void paint_watch(struct paint *paint, struct paint_summary *watch)
{
    if (paint) {
        paint->watch = watch;
    }
}

static int tile_at(float place, float length)
{
    return (int)clamp(WATCH_TILES * place / length, 0, WATCH_TILES - 1);
}

void paint_note(struct paint *paint, struct rect area, const void *bytes,
                size_t count)
{
    if (!paint || !paint->watch) {
        return;
    }
    uint64_t hash = binary_hash(bytes, count);
    unsigned sum = (unsigned)(hash ^ hash >> 32);
    int right = tile_at(area.x + area.w, paint->canvas.width);
    int bottom = tile_at(area.y + area.h, paint->canvas.height);
    for (int y = tile_at(area.y, paint->canvas.height); y <= bottom; y++) {
        for (int x = tile_at(area.x, paint->canvas.width); x <= right; x++) {
            paint->watch->tiles[y * WATCH_TILES + x] += sum;
        }
    }
}

static void note_quad(struct paint *paint, const struct vertex vertices[6])
{
    struct point least = {INFINITY, INFINITY};
    struct point most = {-INFINITY, -INFINITY};
    for (int i = 0; i < 6; i++) {
        vec4s clip =
            glms_mat4_mulv(paint->to_clip,
                           (vec4s){{vertices[i].at.x, vertices[i].at.y, 0, 1}});
        float x = (1 + clip.x / clip.w) * paint->canvas.width / 2;
        float y = (1 - clip.y / clip.w) * paint->canvas.height / 2;
        least = (struct point){fminf(least.x, x), fminf(least.y, y)};
        most = (struct point){fmaxf(most.x, x), fmaxf(most.y, y)};
    }
    paint_note(
        paint,
        (struct rect){least.x, least.y, most.x - least.x, most.y - least.y},
        vertices, 6 * sizeof *vertices);
}

void paint_quad(struct paint *paint, enum ink ink, struct vertex common,
                const struct point at[4], const struct point local[4])
{
    static const int order[] = {0, 1, 2, 2, 1, 3};
    if (paint->count == COUNT_OF(paint->vertices) || ink != paint->ink) {
        paint_flush(paint);
        paint->ink = ink;
    }
    common.colour.a *= paint->opacity;
    for (int i = 0; i < COUNT_OF(order); i++) {
        common.at = paint->placed ? placed(&paint->placing, at[order[i]])
                                  : at[order[i]];
        common.local = local[order[i]];
        paint->vertices[paint->count++] = common;
    }
    if (paint->watch) {
        note_quad(paint, paint->vertices + paint->count - COUNT_OF(order));
    }
}
