/* The fonts, and an atlas of their glyphs at the exact sizes that are drawn.
 * What they lack comes from the system's. None of this needs GL. */
#ifndef PARLOUR_APP_GRAPHICS_FONTS_H
#define PARLOUR_APP_GRAPHICS_FONTS_H

#include "app/platform/geometry.h"

#include <stdint.h>

enum face {
    FACE_TEXT,
    FACE_BOLD,
    FACE_TITLE,
    FACE_CREATURES, /* its glyphs are enum creature */
};

enum creature { CREATURE_FISH, CREATURE_SHARK };

struct type {
    enum face face;
    float size;
    struct colour colour;
    bool even_figures; /* so that a clock does not jiggle */
    bool is_tight;     /* its lines are close together */
};

/* Steps through a string's glyphs. Starts as {.rest = string}. */
struct pen {
    const char *rest;
    int glyph;
    float x;     /* where that glyph goes */
    float width; /* of the string up to and with it */
};

enum { ATLAS_SIZE = 1024, SUBPIXELS = 4 };

struct atlas_glyph {
    uint32_t key;
    int16_t x; /* in the atlas */
    int16_t y;
    int16_t w;
    int16_t h;
    int16_t left; /* from the pen, on the baseline */
    int16_t top;
    bool coloured; /* red is here; green, blue and alpha follow, w + 2 apart */
};

struct atlas_change {
    const uint8_t *rows;
    int first;
    int count;
};

struct fonts;

/* NULL if memory runs out. Release them with free(). */
struct fonts *fonts_create(void);

/* Steps the pen over one glyph. False at the end of its text. */
bool fonts_next(const struct fonts *fonts, const struct type *type,
                struct pen *pen);
float fonts_width(const struct fonts *fonts, const struct type *type,
                  const char *string);

/* A glyph `pixels` high, shifted by `subpixel` / SUBPIXELS. NULL if the atlas
 * is full: draw what is pending, clear it and ask again. */
const struct atlas_glyph *fonts_glyph(struct fonts *fonts, enum face face,
                                      int glyph, float pixels, int subpixel);
void fonts_clear_atlas(struct fonts *fonts);

/* The rows that have changed since the last call. */
struct atlas_change fonts_take_change(struct fonts *fonts);

#endif
