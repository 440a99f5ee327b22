/* What the network is told of each frame: its neighbours' levels, and those of
 * the whole utterance's noise and speech. */
#ifndef PARLOUR_VOICE_NETWORK_INPUTS_H
#define PARLOUR_VOICE_NETWORK_INPUTS_H

#include "voice/network/network.h"
#include "voice/network/spectrum.h"

enum { INPUT_BANDS = 40 };

struct utterance_levels {
    int count;
    float frames[MOST_ROWS][INPUT_BANDS];
    float noise[INPUT_BANDS];
    float speech[INPUT_BANDS];
};

/* From 1 to MOST_ROWS spectra, heard as if every pitch were divided by `warp`.
 */
void levels_find(const struct spectrum *spectra, int count, float warp,
                 struct utterance_levels *levels);

/* How far the speech is above the noise in the mean band, in decibels. */
float levels_clearance(const struct utterance_levels *levels);

void levels_input(const struct utterance_levels *levels, int frame,
                  float input[NETWORK_INPUTS]);

#endif
