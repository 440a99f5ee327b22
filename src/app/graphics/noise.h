/* Chance that is the same each time, and that tiles the unit square. */
#ifndef PARLOUR_APP_GRAPHICS_NOISE_H
#define PARLOUR_APP_GRAPHICS_NOISE_H

#include "app/platform/geometry.h"

/* From 0 to 1. */
float speck(int x, int y);

/* Smooth, with so many cells across and down. */
float noise(float u, float v, int across, int down);
float clouds(float u, float v);

/* Of points scattered one to a cell, the nearest. Lengths are in cells. */
struct nearest {
    struct point way; /* from it */
    float distance;
    float border; /* roughly how far it is to the next one's ground */
    float luck;   /* its own, from 0 to 1 */
};

struct nearest nearest_point(float u, float v, int cells, float scatter);

/* From 0 to 1 and back, once for each whole number. */
static inline float wave(float at)
{
    return 2 * fabsf(at - floorf(at + 0.5F));
}

#endif
