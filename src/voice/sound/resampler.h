/* Changes a stream of samples from any rate to the recogniser's. */
#ifndef PARLOUR_VOICE_SOUND_RESAMPLER_H
#define PARLOUR_VOICE_SOUND_RESAMPLER_H

#include <stddef.h>

enum {
    VOICE_RATE = 16000,
    LEAST_RATE = 4000,
    MOST_RATE = 384000,
    FILTER_WAVES = 12, /* zero crossings on each side */
    FILTER_STEPS = 256,
    RESAMPLER_MEMORY = 1024,
    MOST_FROM_ONE = VOICE_RATE / LEAST_RATE + 1,
};

struct resampler {
    int rate;
    int reach;     /* of the filter on each side, in samples */
    float stretch; /* filter steps in a sample */
    int phase;     /* of the next output, in VOICE_RATEths of a sample */
    unsigned taken;
    float memory[RESAMPLER_MEMORY];
    float filter[(FILTER_WAVES + 2) * FILTER_STEPS];
};

/* `rate` is from LEAST_RATE to MOST_RATE. */
void resampler_begin(struct resampler *resampler, int rate);

/* Takes a sample, and returns how many it gave. */
int resampler_take(struct resampler *resampler, float sample,
                   float given[MOST_FROM_ONE]);

#endif
