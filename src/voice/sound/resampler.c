#include "voice/sound/resampler.h"

#include <math.h>

void resampler_begin(struct resampler *resampler, int rate)
{
    double cut = rate > VOICE_RATE ? (double)VOICE_RATE / rate : 1;
    *resampler = (struct resampler){.rate = rate,
                                    .reach = (int)ceil(FILTER_WAVES / cut),
                                    .stretch = (float)(cut * FILTER_STEPS)};
    resampler->filter[0] = (float)cut;
    for (int i = 1; i < FILTER_WAVES * FILTER_STEPS; i++) {
        double angle = M_PI * i / FILTER_STEPS;
        double window = 0.42 + 0.5 * cos(angle / FILTER_WAVES) +
                        0.08 * cos(2 * angle / FILTER_WAVES);
        resampler->filter[i] = (float)(cut * window * sin(angle) / angle);
    }
}

static float filtered(const struct resampler *resampler)
{
    float part = (float)resampler->phase / VOICE_RATE;
    unsigned centre = resampler->taken - 1 - (unsigned)resampler->reach;
    float sum = 0;
    for (int i = 1 - resampler->reach; i <= resampler->reach; i++) {
        int step = (int)(fabsf((float)i - part) * resampler->stretch);
        float between =
            fabsf((float)i - part) * resampler->stretch - (float)step;
        const float *filter = resampler->filter + step;
        sum += resampler->memory[(centre + (unsigned)i) % RESAMPLER_MEMORY] *
               (filter[0] + between * (filter[1] - filter[0]));
    }
    return sum;
}

int resampler_take(struct resampler *resampler, float sample,
                   float given[MOST_FROM_ONE])
{
    int count = 0;
    if (resampler->rate == VOICE_RATE) {
        given[0] = sample;
        return 1;
    }
    resampler->memory[resampler->taken++ % RESAMPLER_MEMORY] = sample;
    for (; resampler->phase < VOICE_RATE; resampler->phase += resampler->rate) {
        given[count++] = filtered(resampler);
    }
    resampler->phase -= VOICE_RATE;
    return count;
}
