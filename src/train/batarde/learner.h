/* Fits one style's networks to lessons, by Adam's gradient descent. The way
 * forward is the players' own, in integers; each step rounds the floats anew.
 */
#ifndef PARLOUR_TRAIN_BATARDE_LEARNER_H
#define PARLOUR_TRAIN_BATARDE_LEARNER_H

#include "train/batarde/lessons.h"

/* What is kept of each weight. */
enum { EXACT, GRADIENT, MOMENT, SQUARE, COPIES };

/* All floats, so that Adam can take them as one list. */
struct float_layers {
    struct network_head head;
    float narrow[WIDE][NARROW];
    float wide_bias[WIDE];
};

struct pupil {
    struct float_layers layers[COPIES];
    _Alignas(64) float rows[COPIES][PLAY_INPUTS][WIDE];
    bool touched[PLAY_INPUTS]; /* only rows with a gradient are moved */
};

_Static_assert((int)AUCTION_INPUTS <= PLAY_INPUTS,
               "the auction's rows must fit");

struct learner {
    struct pupil pupils[NETWORKS];
    struct network *networks;
    float unseen; /* see adam_boost() */
    /* Each lesson is measured before it is learned. */
    double squared_error;
    double error_weight;
};

struct learner_kernel {
    /* Starts from a style's networks, which each step will change. */
    void (*begin)(struct learner *learner, struct network *networks);
    /* Adds a lesson's gradients. */
    void (*accumulate)(struct learner *learner,
                       const struct card_sample *lesson);
    /* Moves the weights against the gradients, and clears those. */
    void (*step)(struct learner *learner, float rate);
};

/* Made from learner.c by add_for_each_processor() in CMakeLists.txt. */
extern const struct learner_kernel learner_kernel_scalar;
extern const struct learner_kernel learner_kernel_avx2;
extern const struct learner_kernel learner_kernel_avx512;
extern const struct learner_kernel learner_kernel_neon;

#endif
