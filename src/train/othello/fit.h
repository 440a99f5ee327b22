/* Fits the pattern weights to self-play games, by least squares. */
#ifndef PARLOUR_TRAIN_OTHELLO_FIT_H
#define PARLOUR_TRAIN_OTHELLO_FIT_H

#include "othello/eval/weights.h"
#include "train/othello_games.h"

/* Root-mean-square errors in discs, on games that the fit never saw. */
struct fit_report {
    uint64_t positions; /* that it did see */
    double error;
    double exact_error; /* on solved positions with 9 or more empty squares */
};

/* Replaces `weights`. The same games and seed give the same weights. */
bool fit_weights(const struct training_game *games, int count, uint64_t seed,
                 struct othello_weights *weights, struct fit_report *report,
                 struct error *error);

#endif
