/* Makes a few frames of real footage into many trials: a part of it, exposed
 * otherwise, disturbed, and with lasers' dots put in. */
#ifndef PARLOUR_TESTS_PLANTING_H
#define PARLOUR_TESTS_PLANTING_H

#include "base/rng.h"
#include "camera/picture/image.h"

enum { EPISODE_FRAMES = 20, MOST_PLANTED = 3, MOST_MOVERS = 4 };

struct mover {
    struct spot at;
    struct spot speed;
    struct spot texture; /* where in the picture it is copied from */
    double radius;
    double hole; /* a share of the radius */
    double colour[3];
    bool is_square;
    bool is_textured;
    int first_frame;
};

struct episode {
    struct rng rng;
    const struct image *footage; /* EPISODE_FRAMES with no dot; borrowed */
    struct image frame;
    int frames; /* so far */
    struct spot corner;
    double gain;
    double drift; /* of the gain, in a frame */
    double white; /* the most that the camera gives */
    double noise;
    double shake;
    struct mover movers[MOST_MOVERS];
    int mover_count;
    struct spot planted[MOST_PLANTED]; /* in the last frame */
};

/* The episode starts as {0}, and keeps its frame from one to the next. */
bool episode_begin(struct episode *episode, const struct image *footage,
                   uint64_t seed, struct error *error);

/* Makes the next frame, with so many dots. */
void episode_shoot(struct episode *episode, int dots);

#endif
