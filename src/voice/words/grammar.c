#include "voice/words/grammar.h"

#include "base/text.h"

#include <math.h>

void grammar_begin(struct grammar *grammar)
{
    grammar->count += grammar->count < GRAMMAR_PATTERNS;
    grammar->patterns[grammar->count - 1].count = 0;
}

static void add_slot(struct grammar *grammar, struct word_slot slot)
{
    struct word_pattern *pattern = &grammar->patterns[grammar->count - 1];
    if (pattern->count < PATTERN_SLOTS) {
        pattern->slots[pattern->count++] = slot;
    }
}

void grammar_need(struct grammar *grammar, enum word_role role, int least,
                  int most)
{
    add_slot(grammar, (struct word_slot){role, least, most, false});
}

void grammar_allow(struct grammar *grammar, enum word_role role, int least,
                   int most)
{
    add_slot(grammar, (struct word_slot){role, least, most, true});
}

void hearing_add(struct hearing *hearing, const char *words, double confidence)
{
    /* Browsers give 0 where they have no figure. Their figures are flat, and
     * the power keeps a legal runner-up from beating an illegal favourite. */
    static const double unknown = 0.3;
    static const double power = 6;
    if (hearing->count == HEARING_GUESSES) {
        return;
    }
    struct guess *guess = &hearing->guesses[hearing->count];
    confidence = confidence > 0 ? confidence : pow(unknown, hearing->count);
    string_copy(guess->words, sizeof guess->words, words);
    guess->fit = power * log(fmin(confidence, 1));
    hearing->other_fit = -INFINITY;
    hearing->count++;
}
