/* Colours as people choose them, and as they tell them apart. */
#ifndef PARLOUR_APP_FEATURES_THEME_EDITOR_COLOURS_H
#define PARLOUR_APP_FEATURES_THEME_EDITOR_COLOURS_H

#include "app/theme/theme.h"

struct hsv {
    int hue;        /* degrees */
    int saturation; /* per cent */
    int value;
};

struct colour colour_of_hsv(struct hsv hsv);
struct hsv hsv_of_colour(struct colour colour);

/* A second colour for a pattern: lighter than a dark one, and else darker. */
struct colour grain_for(struct colour colour);

/* For lines and letters that must show on it. */
struct colour ink_for(struct colour colour);

/* What would make a theme hard to play with, to be translated; or NULL. */
const char *theme_warning(const struct theme *theme);

#endif
