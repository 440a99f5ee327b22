/* The engine plays itself, to make positions and their scores. */
#ifndef PARLOUR_TRAIN_OTHELLO_SELF_PLAY_H
#define PARLOUR_TRAIN_OTHELLO_SELF_PLAY_H

#include "games/othello/eval/evaluator.h"
#include "train/course.h"
#include "train/othello/games.h"

struct self_play {
    struct self_play_run run;
    const struct othello_weights *weights;
    int depth;
    int exact_empties; /* solve from here on */
    int size;
    const struct othello_network *network; /* in place of the weights */
    /* If not 0, some games are solved from up to so many more, and some are
     * searched a ply deeper. */
    int further_empties;
};

/* Fills in `count` games, with an engine for each of the plan's threads. */
bool self_play_run(const struct self_play *plan, struct training_game *games,
                   int count, struct error *error);

#endif
