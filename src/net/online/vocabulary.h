/* What the server and its clients both know: see docs/protocol.md. */
#ifndef PARLOUR_NET_ONLINE_VOCABULARY_H
#define PARLOUR_NET_ONLINE_VOCABULARY_H

#include "base/text.h"

#define ONLINE_PATH "/play"
#define ONLINE_REVIEW_ENDING "/review" /* of a link to a finished game */
#define ONLINE_TOURNAMENTS_PATH "/tournaments/"

/* The Android package's page. No site can have this name. */
#define ONLINE_ANDROID_ORIGIN "https://parlour.invalid"

enum {
    ONLINE_VERSION = 1,
    ONLINE_PORT = 8080,
    ONLINE_NAME_CHARACTERS = 20,
    ONLINE_NAME_SIZE = 48,
    ONLINE_PASSWORD_SIZE = 256,
    ONLINE_SHORTEST_PASSWORD = 8,
    ONLINE_TOKEN_SIZE = 65,
    ONLINE_PHRASES = 6,
    ONLINE_LINE_CHARACTERS = 200, /* that are typed in a chat */
    ONLINE_LINE_SIZE = 384,
    ONLINE_PAGE_ROWS = 50, /* of standings or boards */
    CODE_LENGTH = 6,
};

extern const char *const online_phrases[ONLINE_PHRASES];

/* The place of a word in a list, or -1. */
int online_find_word(const char *const *words, int count, const char *word);

/* A table's or a tournament's code is a number from 1 to CODE_LIMIT - 1,
 * written without vowels or look-alikes. */
enum { CODE_LIMIT = 27 * 27 * 27 * 27 * 27 * 27 };

struct code {
    char text[CODE_LENGTH + 1];
};

/* Of a number from code_read(), or any that fits CODE_LENGTH characters. */
struct code code_write(int64_t number);

/* Takes either case, spaces and hyphens, or a link that ends in '#' and a code.
 * 0 if it is none. */
int64_t code_read(const char *text);

#endif
