/* Fits the pattern weights to self-play games, by least squares. */
#ifndef PARLOUR_TRAIN_OTHELLO_FIT_H
#define PARLOUR_TRAIN_OTHELLO_FIT_H

#include "othello/eval/weights.h"
#include "train/course.h"
#include "train/othello/games.h"

/* Replaces `weights`. The same games and seed give the same weights. The
 * exact error is on positions with 9 or more empty squares. */
bool fit_weights(const struct training_game *games, int count, uint64_t seed,
                 struct othello_weights *weights, struct fit_report *report,
                 struct error *error);

#endif
