/* Fits the evaluation to self-play games, by logistic regression. */
#ifndef PARLOUR_TRAIN_DRAUGHTS_FIT_H
#define PARLOUR_TRAIN_DRAUGHTS_FIT_H

#include "train/course.h"
#include "train/draughts/games.h"

/* Adds a weights file to `out`. The same games and seed give the same file.
 * Errors are in hundredths of a game's points. */
bool lessons_fit(enum draughts_rules rules, const struct lesson_game *games,
                 int count, uint64_t seed, struct text *out,
                 struct fit_report *report, struct error *error);

#endif
