/* The network's opinion of an utterance. */
#ifndef PARLOUR_VOICE_NETWORK_CLASSIFIER_H
#define PARLOUR_VOICE_NETWORK_CLASSIFIER_H

#include "voice/network/inputs.h"

struct frame_classifier {
    struct speech_network network;
    struct network_pass pass;
    struct spectrum_analyser analyser;
    struct spectrum spectra[MOST_ROWS];
    struct utterance_levels levels;
    /* The log of how well each unit fits each frame, less a constant. */
    float fits[MOST_ROWS][NETWORK_UNITS];
};

/* With the network that Parlour comes with. */
bool classifier_open(struct frame_classifier *classifier, struct error *error);

/* From samples at VOICE_RATE, for 1 to MOST_ROWS frames. */
void classifier_run(struct frame_classifier *classifier, const float *samples,
                    size_t count, int frames);

#endif
