/* Plays deals, and turns their decisions into lessons. */
#ifndef PARLOUR_TRAIN_BATARDE_SELF_PLAY_H
#define PARLOUR_TRAIN_BATARDE_SELF_PLAY_H

#include "train/batarde/lessons.h"

struct card_self_play {
    const struct batarde_kernel *kernel;
    const struct batarde_weights *weights;
    float temperature; /* of the usual sharp player */
};

/* For the sharp style. The deal being played is a fair sample of those that a
 * seat could be in. So a few other choices are played out in it, with the same
 * luck, and the differences teach the policy. */
void lessons_by_trial(const struct card_self_play *self_play, struct rng *rng,
                      struct card_samples *lessons);

/* For the plain style: how flat Monte Carlo rates each choice. */
void lessons_by_imitation(const struct card_self_play *self_play,
                          struct rng *rng, struct card_samples *lessons);

/* Gives the seats their styles, and a few of them carelessness. Returns one
 * that is sharp. */
int seat_mixed_table(struct playout *playout, int seats, float temperature,
                     struct rng *rng);

#endif
