/* Which way each game is trained. */
#ifndef PARLOUR_TRAIN_GAMES_TRAINERS_H
#define PARLOUR_TRAIN_GAMES_TRAINERS_H

#include "train/train.h"

/* A plan with only the usual rounds and games for a game. */
struct train_plan train_usual_plan(const struct game *game);

/* Fails for a game that has nothing to learn. Errors name their file. */
bool train_game(const struct game *game, const struct train_plan *plan,
                struct error *error);

#endif
