/* The phrases of a grammar that fit an utterance best, each with its exact
 * score. PocketSphinx's own search scores only its favourite, which is too
 * little to tell a sure move from a close call. */
#ifndef PARLOUR_VOICE_HEARING_SEARCH_H
#define PARLOUR_VOICE_HEARING_SEARCH_H

#include "voice/hearing/alignment.h"

struct phrase_candidate {
    float score;
    int count;
    uint8_t words[PATTERN_SLOTS];
};

struct candidates {
    int count;
    struct phrase_candidate at[HEARING_GUESSES]; /* the best first */
};

/* The grammar's words must have been wanted when `scores` were found. */
void search_grammar(const struct scores *scores, const struct grammar *grammar,
                    struct candidates *found);

#endif
