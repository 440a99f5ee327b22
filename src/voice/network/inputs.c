#include "voice/network/inputs.h"

#include <math.h>
#include <string.h>

enum { NEIGHBOURS = 2, POOLED = 4 };

_Static_assert((2 * NEIGHBOURS + 3) * INPUT_BANDS < NETWORK_INPUTS,
               "and a constant");

/* The mean and the spread of the log of a band's share of the loudest frame. */
static const float usual = -9;
static const float spread = 3;

struct band_pool {
    int first;
    float shares[POOLED];
};

static struct band_pool pool_for(int band, float warp)
{
    static const float step = (FINE_BANDS - 2.0F) / (INPUT_BANDS - 1);
    float middle =
        band_of_pitch(warp * pitch_of_band(0.5F + step * (float)band));
    middle = fminf(fmaxf(middle, 0), FINE_BANDS - 1);
    struct band_pool pool = {
        (int)fminf(fmaxf(middle - 1, 0), FINE_BANDS - POOLED)};
    for (int i = 0; i < POOLED; i++) {
        pool.shares[i] =
            fmaxf(1 - fabsf((float)(pool.first + i) - middle) / step, 0);
    }
    return pool;
}

/* Of the frames whose loudness is within limits. */
static void find_mean(const struct utterance_levels *levels,
                      const float *loudness, float least, float most,
                      float mean[INPUT_BANDS])
{
    float sums[INPUT_BANDS] = {0};
    float count = 1e-6F;
    for (int t = 0; t < levels->count; t++) {
        if (loudness[t] >= least && loudness[t] <= most) {
            for (int band = 0; band < INPUT_BANDS; band++) {
                sums[band] += levels->frames[t][band];
            }
            count++;
        }
    }
    for (int band = 0; band < INPUT_BANDS; band++) {
        mean[band] = sums[band] / count;
    }
}

void levels_find(const struct spectrum *spectra, int count, float warp,
                 struct utterance_levels *levels)
{
    static const float faintest = 1e-7F; /* of the loudest frame */
    struct band_pool pools[INPUT_BANDS];
    float loudness[MOST_ROWS];
    float peak = 0;
    float low = INFINITY;
    float high = -INFINITY;
    for (int band = 0; band < INPUT_BANDS; band++) {
        pools[band] = pool_for(band, warp);
    }
    for (int t = 0; t < count; t++) {
        peak = fmaxf(peak, spectrum_total(&spectra[t]));
    }
    levels->count = count;
    for (int t = 0; t < count; t++) {
        loudness[t] = 0;
        for (int band = 0; band < INPUT_BANDS; band++) {
            const struct band_pool *pool = &pools[band];
            float power = 0;
            for (int i = 0; i < POOLED; i++) {
                power += pool->shares[i] * spectra[t].power[pool->first + i];
            }
            levels->frames[t][band] =
                (logf(power / peak + faintest) - usual) / spread;
            loudness[t] += levels->frames[t][band];
        }
        low = fminf(low, loudness[t]);
        high = fmaxf(high, loudness[t]);
    }
    find_mean(levels, loudness, low, low + (high - low) / 5, levels->noise);
    find_mean(levels, loudness, (low + high) / 2, high, levels->speech);
}

float levels_clearance(const struct utterance_levels *levels)
{
    float sum = 0;
    for (int band = 0; band < INPUT_BANDS; band++) {
        sum += levels->speech[band] - levels->noise[band];
    }
    return sum / INPUT_BANDS * spread * (float)(10 / M_LN10);
}

void levels_input(const struct utterance_levels *levels, int frame,
                  float input[NETWORK_INPUTS])
{
    float *at = input;
    memset(input, 0, NETWORK_INPUTS * sizeof *input);
    for (int t = frame - NEIGHBOURS; t <= frame + NEIGHBOURS; t++) {
        int capped = t < levels->count ? t : levels->count - 1;
        memcpy(at, levels->frames[t < 0 ? 0 : capped], sizeof levels->noise);
        at += INPUT_BANDS;
    }
    memcpy(at, levels->noise, sizeof levels->noise);
    memcpy(at + INPUT_BANDS, levels->speech, sizeof levels->speech);
    input[NETWORK_INPUTS - 1] = 2;
}
