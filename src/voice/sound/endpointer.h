/* Finds where speech starts and ends, in a stream at VOICE_RATE. */
#ifndef PARLOUR_VOICE_SOUND_ENDPOINTER_H
#define PARLOUR_VOICE_SOUND_ENDPOINTER_H

#include "voice/sound/resampler.h"

#include <stdbool.h>

enum { BLOCK_SAMPLES = VOICE_RATE / 100, MOST_BLOCKS = 900 };

/* Starts as {0}. */
struct endpointer {
    float samples[MOST_BLOCKS * BLOCK_SAMPLES];
    float levels[MOST_BLOCKS]; /* in decibels below the loudest possible */
    int count;                 /* of samples */
    float last_in;             /* for the filter that takes out hum */
    float last_out;
    float energy;
    float level; /* of late, from 0 to 1, for a meter */
    bool in_speech;
    bool too_long; /* for a move, so it is let go by */
};

struct utterance {
    const float *samples; /* until the next sample is taken */
    size_t count;
};

/* True if speech has just ended, by a pause if `pause_ends` and else only for
 * want of room. */
bool endpointer_take(struct endpointer *endpointer, float sample,
                     bool pause_ends);

/* The speech so far, with a margin; nothing if there was none, or too much.
 * Then it starts afresh. */
struct utterance endpointer_finish(struct endpointer *endpointer);

#endif
