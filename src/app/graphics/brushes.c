/* Shapes, text and pictures, as the painter's quads. */
#include "app/graphics/paint_inside.h"

#include "app/graphics/art.h"
#include "base/text.h"

#include <stdlib.h>

enum { CREATURE_STRIPS = 10 };

/* In the order of paint_quad(). */
struct corners {
    struct point at[4];
};

static struct corners corners_of(struct rect rect)
{
    float right = rect.x + rect.w;
    float bottom = rect.y + rect.h;
    return (struct corners){
        {{rect.x, rect.y}, {right, rect.y}, {rect.x, bottom}, {right, bottom}}};
}

/* Adds the part of a shape that `local` covers, measured from its centre. */
static void add_part(struct paint *paint, enum ink ink,
                     const struct shape *shape, const struct point local[4])
{
    struct point centre = centre_of(shape->rect);
    float half_w = shape->rect.w / 2;
    float half_h = shape->rect.h / 2;
    float cosine = cosf(shape->angle);
    float sine = sinf(shape->angle);
    struct point at[4];
    for (int i = 0; i < 4; i++) {
        float x = local[i].x * (1 - shape->squash);
        float y = local[i].y;
        at[i] = (struct point){centre.x + x * cosine - y * sine,
                               centre.y + x * sine + y * cosine};
    }
    float radius = fminf(shape->radius, fminf(half_w, half_h));
    paint_quad(paint, ink,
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
    struct corners outer = corners_of(local);
    if (fminf(local.w, local.h) < (filled ? 12.0F : 4.0F) * band) {
        add_part(paint, INK_SHAPE, shape, outer.at);
        return;
    }
    /* The band is mitred, so that its parts share whole edges. Where a corner
     * of one lay on an edge of another, a turned shape would have pinholes. */
    static const int sides[][2] = {{0, 1}, {1, 3}, {3, 2}, {2, 0}};
    struct corners inner = corners_of(inset(local, band, band));
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int from = sides[i][0];
        int to = sides[i][1];
        add_part(paint, INK_SHAPE, shape,
                 (struct point[]){outer.at[from], outer.at[to], inner.at[from],
                                  inner.at[to]});
    }
    if (filled) {
        add_part(paint, INK_FLAT, shape, inner.at);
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
        paint_quad(
            paint, glyph->coloured ? INK_EMOJI : INK_GLYPH,
            (struct vertex){.colour = type->colour,
                            .border = (float)(glyph->w + 2) / ATLAS_SIZE},
            at, corners_of(in_atlas(glyph)).at);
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
        paint_quad(paint, INK_GLYPH, (struct vertex){.colour = colour}, at,
                   corners_of(local).at);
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
    paint_quad(
        paint, INK_ART,
        (struct vertex){.colour = suit, .border = picture < ART_SIGNS ? 1 : 0},
        corners_of(rect).at,
        corners_of((struct rect){place.x / ART_WIDTH, place.y / ART_HEIGHT,
                                 place.w / ART_WIDTH, place.h / ART_HEIGHT})
            .at);
}

void paint_round_art(struct paint *paint, int picture, struct point centre,
                     float radius, struct colour tint)
{
    enum { STRIPS = 20 };
    struct rect place = art_place(picture);
    struct point middle = centre_of(place);
    if (paint && !paint->art) {
        load_art(paint);
    }
    for (int strip = 0; paint && strip < STRIPS; strip++) {
        struct point at[4];
        struct point local[4];
        for (int i = 0; i < 4; i++) {
            float angle = PI * (float)(strip + (i >> 1)) / STRIPS;
            struct point way = {i & 1 ? sinf(angle) : -sinf(angle),
                                -cosf(angle)};
            at[i] = (struct point){centre.x + radius * way.x,
                                   centre.y + radius * way.y};
            local[i] =
                (struct point){(middle.x + way.x * place.w / 2) / ART_WIDTH,
                               (middle.y + way.y * place.h / 2) / ART_HEIGHT};
        }
        paint_quad(paint, INK_ART, (struct vertex){.colour = tint, .border = 1},
                   at, local);
    }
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
    paint_quad(paint, INK_PICTURE,
               (struct vertex){.colour = {1, 1, 1, opacity}},
               corners_of(rect).at, corners_of((struct rect){0, 0, 1, 1}).at);
}
