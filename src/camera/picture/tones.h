/* Colours as logarithms, in which a change of light is only a shift: so an edge
 * is as strong in the shade as in the sun. */
#ifndef PARLOUR_CAMERA_PICTURE_TONES_H
#define PARLOUR_CAMERA_PICTURE_TONES_H

#include "camera/picture/homography.h"

enum { TONE_LIGHT, TONE_RED, TONE_YELLOW, TONE_PARTS };
enum { TONE_MEDIAN_MOST = 256 };

struct tone {
    float part[TONE_PARTS];
};

struct tones {
    struct tone *at;
    int width;
    int height;
};

/* How fast tones change at a place: the squares and product of the slopes. */
struct slope {
    float xx;
    float xy;
    float yy;
};

/* Resamples an image: `to_image` says where each of the new pixels lies. */
bool tones_make(struct tones *tones, int width, int height,
                const struct image *image, const struct homography *to_image,
                struct error *error);
void tones_free(struct tones *tones);

/* Smooths a picture of three floats a pixel, such as tones or slopes. */
bool smooth_triples(void *triples, int width, int height, struct error *error);

/* One for each pixel, to be freed; NULL on failure. */
struct slope *tones_slopes(const struct tones *tones, struct error *error);

static inline struct tone tones_near(const struct tones *tones, struct spot at)
{
    return tones->at[index_near(at.y, tones->height) * tones->width +
                     index_near(at.x, tones->width)];
}

static inline struct tone tone_minus(struct tone a, struct tone b)
{
    return (struct tone){
        {a.part[0] - b.part[0], a.part[1] - b.part[1], a.part[2] - b.part[2]}};
}

/* `light` is how much a difference in light counts beside one in hue. */
static inline float tone_distance(struct tone a, struct tone b, float light)
{
    struct tone gap = tone_minus(a, b);
    gap.part[TONE_LIGHT] *= light;
    return sqrtf(gap.part[0] * gap.part[0] + gap.part[1] * gap.part[1] +
                 gap.part[2] * gap.part[2]);
}

/* As the eye has it, to which green is bright and blue is dark. */
static inline float tone_brightness(struct tone tone)
{
    return tone.part[TONE_LIGHT] - 0.36F * tone.part[TONE_RED] +
           0.32F * tone.part[TONE_YELLOW];
}

/* Part by part, of the first TONE_MEDIAN_MOST at most. */
struct tone tone_median(const struct tone *tones, int count);

#endif
