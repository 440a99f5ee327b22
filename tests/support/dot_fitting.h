/* Fits the model of a laser's dot to what the tracker has measured. */
#ifndef PARLOUR_TESTS_DOT_FITTING_H
#define PARLOUR_TESTS_DOT_FITTING_H

#include "base/text.h"
#include "camera/pointer/dot_model.h"

struct dot_sample {
    float cues[DOT_CUES];
    float weight;
    bool is_dot;
    int video;
};

/* To the samples of every video but one, which may be -1. */
void dot_model_fit(const struct dot_sample *samples, int count, int left_out,
                   struct dot_model *model);

/* As the source of fitted_dot_model. */
void dot_model_write(const struct dot_model *model, struct text *out);

#endif
