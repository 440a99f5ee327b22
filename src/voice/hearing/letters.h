/* The model's adaptation to the letters A to H, which it often confuses: a
 * learned correction to a phrase's fit, from how each letter in it sounded. */
#ifndef PARLOUR_VOICE_HEARING_LETTERS_H
#define PARLOUR_VOICE_HEARING_LETTERS_H

#include "voice/hearing/alignment.h"

enum {
    ADAPTED_LETTERS = 8,
    LETTER_STATES = 2 * PHONE_STATES,
    STATE_CUES = 2 + FEATURES, /* its length in two ways, and its mean */
    ONSET_FRAMES = 4,
    ONSET_CUES_AT = 1 + LETTER_STATES * STATE_CUES, /* the first cue is 1 */
    LETTER_CUES = ONSET_CUES_AT + ONSET_FRAMES * FEATURES,
};

struct spoken_letter {
    int letter; /* from 0 */
    float cues[LETTER_CUES];
};

struct letter_weights {
    float of[ADAPTED_LETTERS][LETTER_CUES];
};

/* Measures the next adapted letter from frame *at on, and steps over it. */
bool letters_next(const struct lexicon *lexicon,
                  const struct speech_features *features,
                  const struct alignment *alignment, int *at,
                  struct spoken_letter *spoken);

float letters_correction(const struct letter_weights *weights,
                         const struct spoken_letter *spoken);

/* The contents of a file. */
void letters_write(const struct letter_weights *weights, struct text *out);
bool letters_read(const void *bytes, size_t count,
                  struct letter_weights *weights, struct error *error);

#endif
