/* A path of curves, flattened, and the pixels that it covers. */
#ifndef PARLOUR_APP_GRAPHICS_OUTLINE_H
#define PARLOUR_APP_GRAPHICS_OUTLINE_H

#include "app/platform/geometry.h"

#include <stdint.h>

enum { OUTLINE_POINTS = 1024 };

struct outline {
    int count;
    struct point points[OUTLINE_POINTS];
    bool starts[OUTLINE_POINTS]; /* the pen was lifted to get here */
};

/* Reads a path (see art.h) to the end of its line, into pixels. Unless `mirror`
 * is 0, each x is taken from it. */
void outline_read(struct outline *outline, const char *path, float scale,
                  float mirror);

/* Writes how much of each pixel is inside it; or, given a width, under a round
 * pen that follows it. Returns the part of `limits` that `cover` now holds, row
 * by row. */
struct rect outline_cover(const struct outline *outline, float width,
                          struct rect limits, uint8_t *cover);

#endif
