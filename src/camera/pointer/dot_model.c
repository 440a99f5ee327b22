#include "camera/pointer/dot_model.h"

#include <string.h>

/* Even near 0, and a logarithm beyond about `unit`. */
static float eased(float levels, float unit)
{
    return asinhf(levels / unit);
}

static float share_of_rise(const struct dot *dot, float levels)
{
    return fmaxf(-1, fminf(levels / fmaxf(dot->rise, 4), 1.5F));
}

void dot_cues(const struct dot *dot, float cues[DOT_CUES])
{
    float rise = fmaxf(dot->rise, 1);
    const float all[DOT_CUES] = {
        1,
        logf((float)dot->area) / 2 - 1,
        1 / (float)dot->area,
        logf(dot->stretch),
        (dot->peak - 200) / 60,
        ((float)(dot->red > dot->green ? dot->red : dot->green) - 220) / 50,
        eased(dot->peak - dot->white, 15),
        logf(rise / 40),
        2 * rise / (rise + 260 - dot->peak) - 1,
        logf(rise / (dot->noise + 1)) - 2.5F,
        eased(dot->contrast, 15) - 1,
        share_of_rise(dot, dot->contrast),
        eased(dot->novelty, 15) - 1,
        share_of_rise(dot, dot->novelty),
        2 * share_of_rise(dot, dot->fall) - 1,
        3 * share_of_rise(dot, dot->unrest) - 1,
        eased(dot->unrest, 3) - 1.5F,
        eased(dot_tint(dot), 15),
        eased(fminf(dot->redness, dot->greenness), 15),
        eased(dot->stir, 0.01F) - 1};
    memcpy(cues, all, sizeof all);
}

float dot_model_odds(const struct dot_model *model, const float cues[DOT_CUES],
                     float units[DOT_UNITS])
{
    float odds = 0;
    for (int unit = 0; unit < DOT_UNITS; unit++) {
        float sum = 0;
        for (int i = 0; i < DOT_CUES; i++) {
            sum += model->weights[unit][i] * cues[i];
        }
        units[unit] = sum > 0 ? sum : 0;
        odds += units[unit] * model->weights[unit][DOT_CUES];
    }
    return odds;
}
