/* The best way through an utterance, as a state for each frame. */
#ifndef PARLOUR_VOICE_HEARING_ALIGNMENT_H
#define PARLOUR_VOICE_HEARING_ALIGNMENT_H

#include "voice/hearing/scores.h"
#include "voice/words/grammar.h"

#define IMPOSSIBLE (-1e30F)

struct alignment {
    int states[MOST_FRAMES];
    int chains[MOST_FRAMES];
    /* Room to work in. */
    bool entered[MOST_FRAMES * MOST_STATES];
    short arrival[MOST_FRAMES][PATTERN_SLOTS + 1];
};

/* Through any phones and wanted words, as other talk would go. Returns its
 * score. */
float align_freely(const struct scores *scores, struct alignment *alignment);

/* Through these wanted words, with pauses. False if there is no way. */
bool align_words(const struct scores *scores, const uint8_t *words, int count,
                 struct alignment *alignment);

#endif
