#include "voice/network/spectrum.h"

#include "voice/network/product.h"

#include <math.h>
#include <string.h>

enum { TURN = 2 * SPECTRUM_BINS, BLOCK_FRAMES = 4 * ROW_GROUP };

static const float mel_knee = 700;
static const float lowest_pitch = 80;
static const float highest_pitch = 7500;

static float bands_in_a_log(void)
{
    return (FINE_BANDS - 1) /
           logf((mel_knee + highest_pitch) / (mel_knee + lowest_pitch));
}

float band_of_pitch(float hertz)
{
    return bands_in_a_log() *
           logf((mel_knee + hertz) / (mel_knee + lowest_pitch));
}

float pitch_of_band(float band)
{
    return (mel_knee + lowest_pitch) * expf(band / bands_in_a_log()) - mel_knee;
}

void analyser_begin(struct spectrum_analyser *analyser)
{
    float cosines[TURN];
    for (int i = 0; i < TURN; i++) {
        cosines[i] = (float)cos(2 * M_PI * i / TURN);
    }
    for (int i = 0; i < WINDOW_SAMPLES; i++) {
        float hann = (float)pow(sin(M_PI * (i + 0.5) / WINDOW_SAMPLES), 2);
        for (int bin = 0; bin < SPECTRUM_BINS; bin++) {
            analyser->waves[i][bin] = hann * cosines[i * bin % TURN];
            analyser->waves[i][SPECTRUM_BINS + bin] =
                hann * cosines[(i * bin + TURN / 4) % TURN];
        }
    }
    for (int bin = 0; bin < SPECTRUM_BINS; bin++) {
        analyser->band_of_bin[bin] =
            band_of_pitch((float)bin * VOICE_RATE / TURN);
    }
}

/* Each bin is shared between the two bands nearest to it. */
static void gather(const struct spectrum_analyser *analyser,
                   const float parts[TURN], struct spectrum *spectrum)
{
    *spectrum = (struct spectrum){0};
    for (int bin = 0; bin < SPECTRUM_BINS; bin++) {
        float power = parts[bin] * parts[bin] +
                      parts[SPECTRUM_BINS + bin] * parts[SPECTRUM_BINS + bin];
        float place = analyser->band_of_bin[bin] + 1;
        int above = (int)place;
        if (place > 0 && above < FINE_BANDS) {
            spectrum->power[above] += power * (place - (float)above);
        }
        if (above > 0 && above <= FINE_BANDS) {
            spectrum->power[above - 1] += power * ((float)above + 1 - place);
        }
    }
}

void analyser_run(const struct spectrum_analyser *analyser,
                  const float *samples, size_t count, struct spectrum *spectra,
                  int frames)
{
    enum { BLOCK = BLOCK_FRAMES * FRAME_SAMPLES + WINDOW_SAMPLES };
    for (int first = 0; first < frames; first += BLOCK_FRAMES) {
        _Alignas(64) float parts[BLOCK_FRAMES][TURN] = {0};
        float block[BLOCK] = {0};
        size_t start = (size_t)first * FRAME_SAMPLES;
        if (start < count) {
            memcpy(block, samples + start,
                   (count - start < BLOCK ? count - start : BLOCK) *
                       sizeof *block);
        }
        ADD_PRODUCT({block, FRAME_SAMPLES, 1}, *analyser->waves, *parts,
                    BLOCK_FRAMES, WINDOW_SAMPLES, TURN);
        for (int t = 0; t < BLOCK_FRAMES && first + t < frames; t++) {
            gather(analyser, parts[t], &spectra[first + t]);
        }
    }
}

float spectrum_total(const struct spectrum *spectrum)
{
    enum { RUMBLE_BANDS = 2 };
    float total = 1e-20F;
    for (int band = RUMBLE_BANDS; band < FINE_BANDS; band++) {
        total += spectrum->power[band];
    }
    return total;
}
