/* Sound as the acoustic model knows it, through PocketSphinx's front end. */
#ifndef PARLOUR_VOICE_HEARING_FEATURES_H
#define PARLOUR_VOICE_HEARING_FEATURES_H

#include "voice/hearing/kernel.h"
#include "voice/network/spectrum.h"
#include "voice/sound/resampler.h"

enum {
    LEAST_FRAMES = 15,
    MOST_FRAMES = 900,     /* of an utterance */
    LONGEST_FRAMES = 1800, /* of a sentence read for training */
    FEATURES = STREAMS * CEPSTRA,
};

struct speech_features {
    int count;
    float bands[LONGEST_FRAMES][BANDS]; /* logs of energy */
    float frames[LONGEST_FRAMES][STREAMS][CEPSTRA];
    struct acoustics
        room; /* its noise is measured, and its channel a first guess */
    float channel[CEPSTRA];
    float background[CEPSTRA]; /* the noise, as cepstra */
    int live_bands;            /* a telephone has nothing in the rest */
};

static inline int features_nearest_frame(const struct speech_features *features,
                                         int t)
{
    int capped = t < features->count ? t : features->count - 1;
    return t < 0 ? 0 : capped;
}

struct front_end;

/* NULL on failure. */
struct front_end *front_end_open(struct error *error);
void front_end_close(struct front_end *front_end);

/* From samples at VOICE_RATE. False if they are too few or too many. */
bool features_find(struct front_end *front_end, const float *samples,
                   size_t count, struct speech_features *features);

/* Brings the room up to date with `channel`. */
void features_set_channel(struct speech_features *features);

/* How far each of the channel's cepstra differs between microphones. */
float channel_spread(int cepstrum);

#endif
