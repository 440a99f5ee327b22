/* The best way through an utterance, as a state for each frame. */
#ifndef PARLOUR_VOICE_HEARING_ALIGNMENT_H
#define PARLOUR_VOICE_HEARING_ALIGNMENT_H

#include "voice/hearing/scores.h"
#include "voice/words/grammar.h"

#define IMPOSSIBLE (-1e30F)

enum { LONGEST_WORDS = 80 };

struct alignment {
    int states[LONGEST_FRAMES];
    int chains[LONGEST_FRAMES];
    /* Room to work in. */
    bool entered[LONGEST_FRAMES * MOST_STATES];
    short arrival[LONGEST_FRAMES][LONGEST_WORDS + 1];
};

/* Through any phones and wanted words, as other talk would go. Returns its
 * score. */
float align_freely(const struct scores *scores, struct alignment *alignment);

/* Through these wanted words, with pauses. False if there is no way. */
bool align_words(const struct scores *scores, const uint8_t *words, int count,
                 struct alignment *alignment);

#endif
