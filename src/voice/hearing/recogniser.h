/* One utterance in, the phrases that it could have been out. */
#ifndef PARLOUR_VOICE_HEARING_RECOGNISER_H
#define PARLOUR_VOICE_HEARING_RECOGNISER_H

#include "base/error.h"
#include "voice/words/grammar.h"

#include <stddef.h>

struct recogniser;

/* On failure it is NULL, and the error says what to install. */
struct recogniser *recogniser_open(struct error *error);
void recogniser_close(struct recogniser *recogniser);

/* From samples at VOICE_RATE. Too few or too many give no guess. */
void recogniser_hear(struct recogniser *recogniser, const float *samples,
                     size_t count, const struct grammar *grammar,
                     struct hearing *hearing);

#endif
