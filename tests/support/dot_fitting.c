#include "support/dot_fitting.h"

#include "base/rng.h"
#include "train/adam.h"

enum { WEIGHTS = DOT_UNITS * (DOT_CUES + 1), STEPS = 3000, BATCH = 256 };

static void add_slopes(const struct dot_model *model,
                       const struct dot_sample *sample,
                       struct dot_model *slopes)
{
    float units[DOT_UNITS];
    float odds = dot_model_odds(model, sample->cues, units);
    float error =
        sample->weight * (1 / (1 + expf(-odds)) - (float)sample->is_dot);
    for (int unit = 0; fabsf(error) > 1e-4F && unit < DOT_UNITS; unit++) {
        slopes->weights[unit][DOT_CUES] += error * units[unit];
        for (int i = 0; units[unit] > 0 && i < DOT_CUES; i++) {
            slopes->weights[unit][i] +=
                error * model->weights[unit][DOT_CUES] * sample->cues[i];
        }
    }
}

void dot_model_fit(const struct dot_sample *samples, int count, int left_out,
                   struct dot_model *model)
{
    struct rng rng = rng_stream(1, 0);
    struct dot_model slopes = {0};
    float moments[WEIGHTS] = {0};
    float squares[WEIGHTS] = {0};
    float unseen = 1;
    for (int i = 0; i < WEIGHTS; i++) {
        model->weights[i / (DOT_CUES + 1)][i % (DOT_CUES + 1)] =
            (float)(0.2 * rng_bell(&rng));
    }
    for (int step = 0; count > 0 && step < STEPS; step++) {
        for (int i = 0; i < BATCH; i++) {
            const struct dot_sample *sample = &samples[rng_below(&rng, count)];
            if (sample->video != left_out) {
                add_slopes(model, sample, &slopes);
            }
        }
        struct adam adam = {0.03F * (1 - (float)step / STEPS), 0.05F, 1e-3F,
                            adam_boost(&unseen)};
        adam_move(&adam, (float *)model, (float *)&slopes, moments, squares,
                  WEIGHTS);
    }
}

void dot_model_write(const struct dot_model *model, struct text *out)
{
    text_add(out, "/* Written by `bench/camera.sh fit`. */\n"
                  "#include \"camera/pointer/dot_model.h\"\n\n"
                  "const struct dot_model fitted_dot_model = {{\n");
    for (int unit = 0; unit < DOT_UNITS; unit++) {
        for (int i = 0; i <= DOT_CUES; i++) {
            text_printf(out, "%s%.3fF", i ? ", " : "    {",
                        (double)model->weights[unit][i]);
        }
        text_add(out, "},\n");
    }
    text_add(out, "}};\n");
}
