/* Moves as people type them. A full-width letter, a Cyrillic one that looks
 * Latin, a dash or a curly quote is read as the ASCII that it stands for. */
#ifndef PARLOUR_BASE_TYPED_H
#define PARLOUR_BASE_TYPED_H

#include "base/unicode.h"

/* What the character at `at` stands for; else its first byte. An ellipsis is
 * one dot. */
char typed_beyond_ascii(const char *at);

static inline char typed_char(const char *at)
{
    return (char)((unsigned char)*at < 0x80 ? *at : typed_beyond_ascii(at));
}

/* The next character; at the end of the text, that end. */
static inline const char *typed_next(const char *at)
{
    if ((unsigned char)*at < 0x80) {
        return at + (*at != '\0');
    }
    unicode_next(&at);
    return at;
}

/* The first character that is not one of `set`, or that is. */
const char *typed_skip(const char *at, const char *set);
const char *typed_until(const char *at, const char *set);

/* Steps over `word`, in either case, if it is next. */
bool typed_take(const char **at, const char *word);

/* Steps over digits. -1 if there are none; a huge number is read as a million.
 */
int typed_number(const char **at);

#define TYPED_DIGITS "0123456789"

#endif
