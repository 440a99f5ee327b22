/* What a recogniser should listen for, and what it gives back. */
#ifndef PARLOUR_VOICE_WORDS_GRAMMAR_H
#define PARLOUR_VOICE_WORDS_GRAMMAR_H

#include "voice/words/vocabulary.h"

enum {
    GRAMMAR_PATTERNS = 25,
    PATTERN_SLOTS = 24,
    HEARING_GUESSES = 48,
    GUESS_BYTES = 160,
};

/* Any word of a role whose value is within limits. */
struct word_slot {
    enum word_role role;
    int least;
    int most;
    bool optional;
};

struct word_pattern {
    int count;
    struct word_slot slots[PATTERN_SLOTS];
};

/* It allows illegal moves too, or each would be heard as a legal one. */
struct grammar {
    int count;
    struct word_pattern patterns[GRAMMAR_PATTERNS];
};

struct guess {
    char words[GUESS_BYTES];
    double fit; /* the log of how likely the sound is, if these were said */
};

/* One utterance, as the phrases that it could have been. */
struct hearing {
    int count;
    struct guess guesses[HEARING_GUESSES];
    double other_fit; /* that of talk which is not in the grammar */
    double noisiness; /* from 0 in quiet to 1 */
};

/* Begins another pattern. What does not fit in a grammar is left out. */
void grammar_begin(struct grammar *grammar);
void grammar_need(struct grammar *grammar, enum word_role role, int least,
                  int most);
void grammar_allow(struct grammar *grammar, enum word_role role, int least,
                   int most);

static inline bool slot_takes(const struct word_slot *slot,
                              const struct word *word)
{
    return word->sounds && word->role == slot->role &&
           word->value >= slot->least && word->value <= slot->most;
}

/* Adds the words of another recogniser, such as a browser's, or typed ones, to
 * a hearing that starts as {0}. `confidence` is from 0 to 1. */
void hearing_add(struct hearing *hearing, const char *words, double confidence);

#endif
