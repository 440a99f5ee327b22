/* Turns self-play games into labelled positions, a stage at a time. */
#ifndef PARLOUR_TRAIN_OTHELLO_SAMPLES_H
#define PARLOUR_TRAIN_OTHELLO_SAMPLES_H

#include "othello/eval/patterns.h"
#include "train/course.h"
#include "train/othello/games.h"

struct sample {
    uint64_t mover;
    uint64_t other;
    float label;       /* in discs */
    uint8_t own_moves; /* as pattern_moves_index() gives them */
    uint8_t other_moves;
    bool exact;
};

struct sample_set {
    struct sample *samples;
    size_t count;
};

struct stage_samples {
    struct sample_set fitted;
    struct sample_set held_out;
};

/* `stages` starts zeroed; free it even after a failure. */
bool samples_collect(const struct training_game *games, int count,
                     struct stage_samples stages[STAGE_COUNT],
                     struct error *error);
void samples_free(struct stage_samples stages[STAGE_COUNT]);

#endif
