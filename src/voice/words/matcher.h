/* Turns words, however a recogniser or a person spelt them, into meanings. */
#ifndef PARLOUR_VOICE_WORDS_MATCHER_H
#define PARLOUR_VOICE_WORDS_MATCHER_H

#include "voice/words/vocabulary.h"

enum { MOST_TOKENS = 40 };

struct token {
    enum word_role role;
    int value;
};

/* Without fillers, and with each number whole. */
struct tokens {
    int count;
    struct token at[MOST_TOKENS];
};

/* "Before", "B-4" and "play bravo for" give the same tokens. False if a word is
 * unknown, which makes the whole of it other talk. */
bool tokens_read(const char *words, struct tokens *tokens);

static inline bool token_is(const struct tokens *tokens, int index,
                            enum word_role role)
{
    return index < tokens->count && tokens->at[index].role == role;
}

/* A letter with no number, as in "B takes D 4". */
static inline bool is_lone_file(const struct tokens *tokens, int index)
{
    return token_is(tokens, index, WORD_FILE) &&
           !token_is(tokens, index + 1, WORD_NUMBER);
}

/* Whether all of `part` is among `whole`, in order. */
bool tokens_within(const struct tokens *part, const struct tokens *whole);

#endif
