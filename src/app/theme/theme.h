/* A theme: colours, materials, the pieces' shape, scenery and sound. They are
 * data files; see docs/themes.md. */
#ifndef PARLOUR_APP_THEME_THEME_H
#define PARLOUR_APP_THEME_THEME_H

#include "app/store/fields.h"

#define PIECE_RADIUS 0.42F
#define MAN_RADIUS 0.4F
#define MAN_HEIGHT 0.2F

enum { SHIPPED_THEMES = 5, MAX_THEMES = SHIPPED_THEMES + 12 };

enum surface_pattern {
    PATTERN_PLAIN,
    PATTERN_WOOD,
    PATTERN_BAIZE,
    PATTERN_STRIPES,
    PATTERN_SUGAR,
    PATTERN_SWIRL,
    PATTERN_MARBLE,
    PATTERN_BRUSHED,
    PATTERN_RIPPLES,
    PATTERN_RINGS,
    PATTERN_PETALS,
    PATTERN_FROST,
    PATTERN_TILES,
    PATTERN_CRACKS,
    PATTERN_STARS,
    PATTERN_CHIPS,
    PATTERN_FOOTBALL,
    PATTERN_FLOWER,
    PATTERN_COIN,
    PATTERN_COUNT,
};

enum scenery { SCENERY_NONE, SCENERY_SPRINKLES, SCENERY_SPARKLES, SCENERY_SEA };

struct surface_material {
    struct colour colour;
    struct colour grain;
    enum surface_pattern pattern;
    float gloss;
    float metal;
    float fire; /* a gem's glints */
};

struct theme {
    char name[32];
    struct colour ground;
    struct colour glow;
    struct colour deep_ground;
    struct colour deep_glow;
    enum scenery scenery;

    struct colour panel;
    struct colour text;
    struct colour quiet;
    struct colour accent;
    struct colour on_accent;
    struct colour mistake;
    float edges; /* how strongly panels and buttons are outlined */

    struct surface_material frame;
    struct surface_material field;
    float frame_bevel;
    struct colour lines;
    struct colour chequer;
    struct colour labels;
    struct colour mark;
    struct colour shadow;

    /* The two faces of a piece, which share the dark one's pattern and finish.
     */
    struct surface_material dark;
    struct surface_material light;
    struct contour profile;
    int facets;
    int ribs;
    float rib_depth; /* of the notches between them, which make petals */

    /* Draughts: a board of the light squares' material, and wooden men. */
    struct surface_material squares;
    struct colour dark_squares;
    struct surface_material dark_men;
    struct surface_material light_men;
    int men_are_pieces; /* in shape and material, rather than of wood */

    int card_back;     /* 0 is the usual one; the vault has the others */
    int refuses_vault; /* nothing is worn over it */

    float click_pitch; /* hertz */
    float click_ring;  /* seconds */
};

struct themes {
    struct theme list[MAX_THEMES];
    int count;
};

extern const struct field_format theme_format;

/* Adds a theme. What its file leaves out is as in the first theme. */
bool themes_add(struct themes *themes, const struct text *bytes,
                struct error *error);

/* Adds those that ship. */
bool themes_add_shipped(struct themes *themes, struct error *error);

/* The first, if none has the name. */
const struct theme *themes_find(const struct themes *themes, const char *name);

#endif
