/* Learns a game's evaluation from self-play, in rounds that can be resumed. */
#ifndef PARLOUR_TRAIN_TRAIN_H
#define PARLOUR_TRAIN_TRAIN_H

#include "game/game.h"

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
    int threads;
    uint64_t seed;
    void (*on_progress)(void *context, const struct train_round *round);
    void *context;
};

/* A plan with only the usual rounds and games for a game. */
struct train_plan train_usual_plan(const struct game *game);

/* Fails for a game that has nothing to learn. Errors name their file. */
bool train_game(const struct game *game, const struct train_plan *plan,
                struct error *error);

#endif
