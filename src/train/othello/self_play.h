/* The engine plays itself, to make positions and their scores. */
#ifndef PARLOUR_TRAIN_OTHELLO_SELF_PLAY_H
#define PARLOUR_TRAIN_OTHELLO_SELF_PLAY_H

#include "othello/eval/weights.h"
#include "train/othello_games.h"

struct self_play {
    const struct othello_weights *weights;
    uint64_t seed; /* the games depend on it, and not on the threads */
    int threads;
    int depth;
    int exact_empties; /* solve from here on */
    /* Called on the caller's thread, with the games begun so far. */
    void (*on_progress)(void *context, int games);
    void *context;
};

bool self_play_run(const struct self_play *plan, struct training_game *games,
                   int count, struct error *error);

#endif
