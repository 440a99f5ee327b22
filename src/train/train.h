/* Learns a game's evaluation from self-play, in rounds that can be resumed. */
#ifndef PARLOUR_TRAIN_TRAIN_H
#define PARLOUR_TRAIN_TRAIN_H

#include "game/game.h"

enum { SOLVED_STAGES = 3 };

/* The error on solved positions with up to so many empty squares, and more than
 * the next stage has. */
struct solved_stage {
    int empties;
    int positions; /* 0 if it was not measured */
    double error;
};

struct train_round {
    int number; /* from 1 */
    int games;
    int games_done;
    bool resumed; /* its games and weights were in the folder */
    bool finished;
    /* Once finished, unless resumed: what it was fitted on, and its errors on
     * held-out games, in the game's units. */
    uint64_t positions;
    double error;
    double exact_error;
    struct solved_stage solved[SOLVED_STAGES];
    /* In place of that, for a card game: the points that it saves against the
     * last round, give or take a 95% interval. */
    bool has_gain;
    double gain;
    double gain_error;
};

struct train_plan {
    const char *folder; /* for each round's games and weights */
    const char *output; /* rewritten after each round */
    int rounds;
    int games; /* in a full round; the first rounds are smaller */
    const char *first_weights; /* for round 1 to play with; may be NULL */
    int shares; /* to cut each round into; 0: as many as keep them small */
    /* If not 0, only play this share of the last round: into `output`, or into
     * the folder if that is NULL. */
    int share;
    int threads;
    uint64_t seed;
    void (*on_progress)(void *context, const struct train_round *round);
    void *context;
};

#endif
