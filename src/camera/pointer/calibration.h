/* Where a projector's screen lies in the camera's picture. */
#ifndef PARLOUR_CAMERA_POINTER_CALIBRATION_H
#define PARLOUR_CAMERA_POINTER_CALIBRATION_H

#include "camera/picture/homography.h"

enum { PATTERN_COLUMNS = 10, PATTERN_ROWS = 7, PATTERN_PATCHES = 37 };

struct pattern_patch {
    struct zone zone; /* from 0 to 1 across and down the screen */
    bool white;       /* else black */
};

struct calibration {
    struct homography to_screen;
    /* The red and green of the projector's white at each square. */
    uint8_t whites[PATTERN_ROWS][PATTERN_COLUMNS][2];
    double wall; /* how bright it was then, round the screen */
};

/* What to draw, in order, over the whole screen: a chequer with one marked
 * square, which tells which way round it is seen. */
struct pattern_patch calibration_patch(int index);

/* Takes frames of the pattern and of a black screen, and spoils the second. */
bool calibration_fit(struct calibration *calibration,
                     const struct image *pattern, struct image *blank,
                     struct error *error);

/* How much brighter the camera's exposure has become since; at least 1. */
double calibration_gain(const struct calibration *calibration,
                        const struct image *frame);

/* The most red and green that the projector showed the camera at a place on the
 * screen. */
const uint8_t *calibration_white(const struct calibration *calibration,
                                 struct spot at);

#endif
