/* Whether a place that has grown brighter looks like a laser's dot. */
#ifndef PARLOUR_CAMERA_POINTER_DOT_H
#define PARLOUR_CAMERA_POINTER_DOT_H

#include "camera/picture/image.h"

/* Brightness is kept in sixteenths of a level. Red and green are the lasers'
 * colours; blue is all that can rise where the picture is a bright yellow. */
enum { BRIGHTNESS_STEPS = 16 };

static inline int16_t brightness_of(unsigned red, unsigned green, unsigned blue)
{
    return (int16_t)(6 * (red + green) + 4 * blue);
}

struct dot_scene {
    const struct image *frame;
    const int16_t *bright;
    const int16_t *usual; /* what the frames before have shown */
    float cut; /* the share of the peak's rise at which a patch ends */
};

/* Brightness and colour are in levels, up to 255. */
struct dot {
    struct spot at;
    struct zone glow; /* all that it lights */
    int area;
    int red; /* its brightest, by colour */
    int green;
    float peak;
    float rise;     /* over what was there before */
    float contrast; /* over the brighter part of what lies around */
    float novelty;  /* over the brightest that was near it before */
    float fall;     /* beside it, as when a highlight has only shifted */
    float unrest;   /* how much its surroundings have changed too */
    float redness;  /* of its halo, against its surroundings */
    float greenness;
    float stretch; /* the square of its length, over its area */
    /* The tracker adds these. */
    float noise; /* at its place */
    float white; /* the brightest that the picture has been */
    float stir;  /* the share of the picture that has risen */
};

/* Measures the patch round a pixel. False if it is too large, or no patch. */
bool dot_measure(const struct dot_scene *scene, int x, int y, struct dot *dot);

static inline float dot_tint(const struct dot *dot)
{
    return fmaxf(dot->redness, dot->greenness);
}

static inline bool dots_are_alike(const struct dot *dot, const struct dot *last)
{
    return dot->peak > last->peak - 25 && dot->area < 4 * last->area + 12 &&
           4 * dot->area + 12 > last->area;
}

#endif
