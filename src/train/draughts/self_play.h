/* The engine plays itself, to make positions and their scores. */
#ifndef PARLOUR_TRAIN_DRAUGHTS_SELF_PLAY_H
#define PARLOUR_TRAIN_DRAUGHTS_SELF_PLAY_H

#include "games/draughts/eval/weights.h"
#include "train/course.h"
#include "train/draughts/games.h"

struct draughts_self_play {
    struct self_play_run run;
    enum draughts_rules rules;
    const struct draughts_weights *weights;
    int depth;
};

/* Fills in `count` games, with an engine for each of the plan's threads. */
bool draughts_self_play(const struct draughts_self_play *plan,
                        struct draughts_training_game *games, int count,
                        struct error *error);

#endif
