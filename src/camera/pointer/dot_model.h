/* A small network that tells a new dot from a glint, an edge or noise. */
#ifndef PARLOUR_CAMERA_POINTER_DOT_MODEL_H
#define PARLOUR_CAMERA_POINTER_DOT_MODEL_H

#include "camera/pointer/dot.h"

enum { DOT_CUES = 20, DOT_UNITS = 16 };

/* Each unit's weights for the cues, and last, the unit's own. */
struct dot_model {
    float weights[DOT_UNITS][DOT_CUES + 1];
};

extern const struct dot_model fitted_dot_model;

/* The first is always 1. */
void dot_cues(const struct dot *dot, float cues[DOT_CUES]);

/* Above 0 for a laser's dot. It fills in each unit's output. */
float dot_model_odds(const struct dot_model *model, const float cues[DOT_CUES],
                     float units[DOT_UNITS]);

#endif
