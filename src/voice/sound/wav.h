/* Reads WAV files: integers, floats, A-law and mu-law, with any channels. */
#ifndef PARLOUR_VOICE_SOUND_WAV_H
#define PARLOUR_VOICE_SOUND_WAV_H

#include "base/text.h"

/* The loudest channel, where 1 is full scale. The caller frees `samples`. */
struct recording {
    float *samples;
    size_t count;
    int rate;
};

/* A path of "-" is standard input. Errors give the cause, without the path. */
bool wav_read(const char *path, struct recording *recording,
              struct error *error);

/* Takes away an offset, and brings a very faint recording, or floats that go
 * beyond 1, to a microphone's range. */
void recording_even_out(struct recording *recording);

#endif
