/* Every word that Parlour understands, with what it means and how it sounds. */
#ifndef PARLOUR_VOICE_WORDS_VOCABULARY_H
#define PARLOUR_VOICE_WORDS_VOCABULARY_H

#include <stdbool.h>

/* What a person can ask for, besides a move. */
enum voice_request {
    REQUEST_NONE,
    REQUEST_HINT,
    REQUEST_UNDO,
    REQUEST_RESIGN,
    REQUEST_REPEAT,
    REQUEST_HELP,
    REQUEST_YES,
    REQUEST_NO,
    REQUEST_CONTINUE, /* make no call, and go on */
    REQUEST_SCORE,
    REQUEST_MOVES,
    REQUEST_CLOCK,
    REQUEST_BOARD,
    REQUEST_HAND,
    REQUEST_SQUARE,
    REQUEST_ROW,
};

enum word_role {
    WORD_FILE,    /* from 0 for a */
    WORD_NUMBER,  /* 0 to 50 */
    WORD_SQUARE,  /* a letter and a number run together, which the matcher parts
                   */
    WORD_JOIN,    /* between two squares: a word_join */
    WORD_PASS,    /* in Othello */
    WORD_DRAW,    /* a word_about_draw */
    WORD_RANK,    /* of a card */
    WORD_MODE,    /* a suit, no trumps or all trumps */
    WORD_PACK,    /* 1 for the marked pack */
    WORD_DOUBLE,  /* 0 for méchoune, 1 for choune */
    WORD_REQUEST, /* a voice_request */
    WORD_ORDINAL, /* one of a question's choices, from 0 */
    WORD_FILLER,  /* means nothing: a word_filler */
    WORD_DECOY,   /* sounds like one of ours, but is other talk */
};

enum word_join { JOIN_TO, JOIN_TAKES };
enum word_about_draw { SAYS_OFFER, SAYS_ACCEPT, SAYS_DECLINE };
enum word_filler { FILLER_BEFORE, FILLER_OF, FILLER_IN, FILLER_AFTER };

struct word {
    const char *spelling; /* may be several words */
    enum word_role role;
    int value;
    /* In the model's phones, with '|' between ways to say it. NULL if it is
     * only read, from a keyboard or from another recogniser. */
    const char *sounds;
};

enum { VOCABULARY_LIMIT = 256 };

/* NULL past the last. */
const struct word *vocabulary_at(int index);

/* A word's index, or -1. */
int vocabulary_find(const char *spelling);

#endif
