#include "app/graphics/paint.h"

#include "app/graphics/art.h"
#include "app/graphics/gl.h"
#include "base/memory.h"
#include "base/text.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_QUADS = 2048, CREATURE_STRIPS = 10 };

enum ink { INK_FLAT, INK_SHAPE, INK_GLYPH, INK_ART, INK_PICTURE, INKS };

struct vertex {
    struct point at;
    struct point local; /* from a shape's centre, or in the atlas */
    float form[4];      /* half width , half height, radius,
                           blur */
    struct colour colour;
    float border;
};

struct paint {
    struct fonts *fonts;
    GLuint programs[INKS];
    enum ink ink; /* of the pending quads */
    GLuint array;
    GLuint buffer;
    GLuint atlas;
    GLuint art;     /* made when it is first needed */
    GLuint picture; /* likewise */
    struct picture loaded;
    struct watch *watch;
    bool placed;
    struct placing placing;
    mat4s to_clip;
    struct canvas canvas;
    struct rect confines;
    float density;
    bool on_screen;
    bool under_solids;
    float opacity;
    int count;
    struct vertex vertices[6 * MAX_QUADS];
};

static const char vertex_source[] =
    "layout(location = 0) in vec4 place;\n"
    "layout(location = 1) in vec4 in_form;\n"
    "layout(location = 2) in vec4 in_colour;\n"
    "layout(location = 3) in float in_border;\n"
    "uniform mat4 to_clip;\n"
    "out vec2 local;\n"
    "flat out vec4 form, colour;\n"
    "flat out float border;\n"
    "void main() {\n"
    "  gl_Position = to_clip * vec4(place.xy, 0, 1);\n"
    "  local = place.zw; form = in_form; border = in_border;\n"
    "  colour = vec4(in_colour.rgb, 1) * in_colour.a;\n"
    "}\n";

#define FRAGMENT                                                               \
    "in vec2 local;\n"                                                         \
    "flat in vec4 form, colour;\n"                                             \
    "flat in float border;\n"                                                  \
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
    glBindTexture(GL_TEXTURE_2D, paint->ink == INK_ART       ? paint->art
                                 : paint->ink == INK_PICTURE ? paint->picture
                                                             : paint->atlas);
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

void paint_place(struct paint *paint, const struct placing *placing)
{
    if (paint) {
        paint->placed = placing != NULL;
        paint->placing = placing ? *placing : paint->placing;
    }
}

static struct point placed(const struct placing *placing, struct point at)
{
    float x = at.x * placing->across;
    float y = at.y * placing->down;
    float cosine = cosf(placing->angle);
    float sine = sinf(placing->angle);
    return (struct point){placing->origin.x + x * cosine - y * sine,
                          placing->origin.y + x * sine + y * cosine};
}

void paint_watch(struct paint *paint, struct watch *watch)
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
    unsigned sum = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < count; i++) {
        sum = (sum ^ ((const unsigned char *)bytes)[i]) * 16777619U;
    }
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

/* The corners go top left, top right, bottom left, bottom right. */
static void add_quad(struct paint *paint, enum ink ink, struct vertex common,
                     const struct point at[4], struct rect local)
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
        common.local = (struct point){local.x + (order[i] & 1 ? local.w : 0),
                                      local.y + (order[i] & 2 ? local.h : 0)};
        paint->vertices[paint->count++] = common;
    }
    if (paint->watch) {
        note_quad(paint, paint->vertices + paint->count - COUNT_OF(order));
    }
}

/* Adds the part of a shape that `local` covers, measured from its centre. */
static void add_part(struct paint *paint, enum ink ink,
                     const struct shape *shape, struct rect local)
{
    struct point centre = centre_of(shape->rect);
    float half_w = shape->rect.w / 2;
    float half_h = shape->rect.h / 2;
    float cosine = cosf(shape->angle);
    float sine = sinf(shape->angle);
    struct point at[4];
    for (int i = 0; i < 4; i++) {
        float x = (local.x + (i & 1 ? local.w : 0)) * (1 - shape->squash);
        float y = local.y + (i & 2 ? local.h : 0);
        at[i] = (struct point){centre.x + x * cosine - y * sine,
                               centre.y + x * sine + y * cosine};
    }
    float radius = fminf(shape->radius, fminf(half_w, half_h));
    add_quad(paint, ink,
             (struct vertex){.form = {half_w, half_h, radius, shape->blur},
                             .colour = shape->colour,
                             .border = shape->border},
             at, local);
}

void paint_shape(struct paint *paint, const struct shape *shape)
{
    struct rect rect = shape->rect;
    if (!paint || shape->colour.a <= 0 || rect.w <= 0 || rect.h <= 0) {
        return;
    }
    float fringe =
        0.7F * shape->blur + (paint->on_screen ? 1.0F : 3.0F) / paint->density;
    struct rect local =
        inset((struct rect){-rect.w / 2, -rect.h / 2, rect.w, rect.h}, -fringe,
              -fringe);
    /* Well inside its edge a shape is all one colour, or not there. */
    bool filled = shape->hollow == 0;
    float band = fringe + (filled ? shape->radius / 3 + fringe : shape->hollow);
    if (fminf(local.w, local.h) < (filled ? 12.0F : 4.0F) * band) {
        add_part(paint, INK_SHAPE, shape, local);
        return;
    }
    add_part(paint, INK_SHAPE, shape, cut_top(&local, band, 0));
    add_part(paint, INK_SHAPE, shape, cut_bottom(&local, band, 0));
    add_part(paint, INK_SHAPE, shape, cut_left(&local, band, 0));
    add_part(paint, INK_SHAPE, shape, cut_right(&local, band, 0));
    if (filled) {
        add_part(paint, INK_FLAT, shape, local);
    }
}

void paint_rect(struct paint *paint, struct rect rect, float radius,
                struct colour colour)
{
    paint_shape(paint, &(struct shape){rect, radius, colour});
}

void paint_outline(struct paint *paint, struct rect rect, float radius,
                   float width, struct colour colour)
{
    paint_shape(paint, &(struct shape){rect, radius, colour, width,
                                       .hollow = radius / 3 + width + 2});
}

void paint_circle(struct paint *paint, struct point centre, float radius,
                  struct colour colour)
{
    paint_rect(paint, square_round(centre, radius), radius, colour);
}

void paint_line(struct paint *paint, struct point from, struct point to,
                float width, struct colour colour)
{
    float length = hypotf(to.x - from.x, to.y - from.y) + width;
    struct rect rect = {(from.x + to.x - length) / 2,
                        (from.y + to.y - width) / 2, length, width};
    paint_shape(paint,
                &(struct shape){rect, width, colour,
                                .angle = atan2f(to.y - from.y, to.x - from.x)});
}

static const struct atlas_glyph *find_glyph(struct paint *paint, enum face face,
                                            int glyph, float pixels,
                                            int subpixel)
{
    const struct atlas_glyph *found =
        fonts_glyph(paint->fonts, face, glyph, pixels, subpixel);
    if (!found) {
        paint_flush(paint);
        fonts_clear_atlas(paint->fonts);
        found = fonts_glyph(paint->fonts, face, glyph, pixels, subpixel);
    }
    return found;
}

static struct rect in_atlas(const struct atlas_glyph *glyph)
{
    const float unit = 1.0F / ATLAS_SIZE;
    return (struct rect){unit * (float)glyph->x, unit * (float)glyph->y,
                         unit * (float)glyph->w, unit * (float)glyph->h};
}

void paint_text(struct paint *paint, const struct type *type,
                struct point start, const char *string)
{
    for (struct pen pen = {.rest = string};
         paint && fonts_next(paint->fonts, type, &pen);) {
        /* On the screen a glyph's pixels fall on the screen's, to stay sharp.
         */
        float x = (start.x + pen.x) * paint->density;
        float y = start.y * paint->density;
        int subpixel = paint->on_screen
                           ? (int)((x - floorf(x)) * SUBPIXELS) % SUBPIXELS
                           : 0;
        const struct atlas_glyph *glyph =
            find_glyph(paint, type->face, pen.glyph,
                       type->size * paint->density, subpixel);
        if (!glyph || glyph->w == 0) {
            continue;
        }
        x = (paint->on_screen ? floorf(x) : x) + (float)glyph->left;
        y = (paint->on_screen ? roundf(y) : y) + (float)glyph->top;
        struct point at[4];
        for (int i = 0; i < 4; i++) {
            at[i] = (struct point){
                (x + (float)(i & 1 ? glyph->w : 0)) / paint->density,
                (y + (float)(i & 2 ? glyph->h : 0)) / paint->density};
        }
        add_quad(paint, INK_GLYPH, (struct vertex){.colour = type->colour}, at,
                 in_atlas(glyph));
    }
}

void paint_creature(struct paint *paint, enum creature creature,
                    struct rect rect, float phase, struct colour colour)
{
    const struct atlas_glyph *glyph =
        paint ? find_glyph(paint, FACE_CREATURES, creature, 1, 0) : NULL;
    for (int strip = 0; glyph && strip < CREATURE_STRIPS; strip++) {
        struct point at[4];
        for (int i = 0; i < 4; i++) {
            float along = (float)(strip + (i & 1)) / CREATURE_STRIPS;
            float sway =
                0.07F * (1 - along) * (1 - along) * sinf(phase + 4 * along);
            at[i] =
                (struct point){rect.x + along * rect.w,
                               rect.y + rect.h * (sway + (i & 2 ? 1.0F : 0))};
        }
        struct rect local = in_atlas(glyph);
        local.w /= CREATURE_STRIPS;
        local.x += local.w * (float)strip;
        add_quad(paint, INK_GLYPH, (struct vertex){.colour = colour}, at,
                 local);
    }
}

static void corners_of(struct rect rect, struct point at[4])
{
    for (int i = 0; i < 4; i++) {
        at[i] = (struct point){rect.x + (i & 1 ? rect.w : 0),
                               rect.y + (i & 2 ? rect.h : 0)};
    }
}

static void load_art(struct paint *paint)
{
    enum { LEVELS = 5 };
    uint8_t *sheet = art_draw_sheet();
    if (!sheet) {
        return;
    }
    paint->art = gl_texture(GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, LEVELS - 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ART_WIDTH, ART_HEIGHT, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, sheet);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    GL_LINEAR_MIPMAP_LINEAR);
    free(sheet);
}

void paint_art(struct paint *paint, int picture, struct rect rect,
               struct colour suit)
{
    if (!paint) {
        return;
    }
    if (!paint->art) {
        load_art(paint);
    }
    struct rect place = art_place(picture);
    struct point at[4];
    corners_of(rect, at);
    add_quad(
        paint, INK_ART,
        (struct vertex){.colour = suit, .border = picture < ART_SIGNS ? 1 : 0},
        at,
        (struct rect){place.x / ART_WIDTH, place.y / ART_HEIGHT,
                      place.w / ART_WIDTH, place.h / ART_HEIGHT});
}

void paint_picture(struct paint *paint, const struct picture *picture,
                   struct rect rect, float opacity)
{
    if (!paint) {
        return;
    }
    if (!paint->picture || picture->serial != paint->loaded.serial) {
        paint_flush(paint);
        paint->picture =
            paint->picture ? paint->picture : gl_texture(GL_CLAMP_TO_EDGE);
        glBindTexture(GL_TEXTURE_2D, paint->picture);
        if (picture->width != paint->loaded.width ||
            picture->height != paint->loaded.height) {
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width,
                         picture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture->width, picture->height,
                        GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
        paint->loaded = *picture;
    }
    struct point at[4];
    corners_of(rect, at);
    add_quad(paint, INK_PICTURE, (struct vertex){.colour = {1, 1, 1, opacity}},
             at, (struct rect){0, 0, 1, 1});
}
