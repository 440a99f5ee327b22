/* Sound as the network knows it: the power in bands of pitch, with its noise
 * left in. */
#ifndef PARLOUR_VOICE_NETWORK_SPECTRUM_H
#define PARLOUR_VOICE_NETWORK_SPECTRUM_H

#include "voice/modules/modules.h"

enum {
    FRAME_SAMPLES = VOICE_RATE / 100,
    WINDOW_SAMPLES = 400,
    SPECTRUM_BINS = 256,
    FINE_BANDS = 64, /* evenly spaced in mels */
};

struct spectrum {
    float power[FINE_BANDS];
};

/* A Fourier transform, with its window. */
struct spectrum_analyser {
    _Alignas(64) float waves[WINDOW_SAMPLES][2 * SPECTRUM_BINS];
    float band_of_bin[SPECTRUM_BINS];
};

void analyser_begin(struct spectrum_analyser *analyser);

/* Fills `frames` spectra. Past the last sample there is silence. */
void analyser_run(const struct spectrum_analyser *analyser,
                  const float *samples, size_t count, struct spectrum *spectra,
                  int frames);

/* Each is the other's inverse. A band may be a fraction. */
float band_of_pitch(float hertz);
float pitch_of_band(float band);

/* Without the rumble below any voice. */
float spectrum_total(const struct spectrum *spectrum);

#endif
