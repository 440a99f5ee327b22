/* A growing string of bytes, and small helpers for C strings. */
#ifndef PARLOUR_BASE_TEXT_H
#define PARLOUR_BASE_TEXT_H

#include "base/error.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Starts as {0}. Once memory runs out, `failed` stays set and additions are
 * dropped, so a writer checks once, at its end. */
struct text {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
};

/* What is added must not lie in the text itself, which may move. */
void text_add_bytes(struct text *text, const void *bytes, size_t count);
void text_add(struct text *text, const char *string);
void text_add_char(struct text *text, char character);
void text_add_integer(struct text *text, int64_t number);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(struct text *text, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Adds `string` with a backslash before each of `specials` and each
 * backslash. */
void text_add_escaped(struct text *text, const char *string,
                      const char *specials);

/* The contents, terminated; never NULL. */
const char *text_string(const struct text *text);

/* The contents, to be cut up in place; NULL only if memory has run out. */
char *text_editable(struct text *text);

/* Both empty it. The first keeps its memory and `failed`; the second makes it
 * {0}. */
void text_clear(struct text *text);
void text_free(struct text *text);

/* ASCII only: unlike <ctype.h>, these ignore the locale and take any char. */
static inline bool char_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char char_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char char_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool char_is_letter(char c)
{
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

/* Comparisons that ignore ASCII case. */
bool string_same(const char *a, const char *b);
bool string_starts(const char *string, const char *prefix);

const char *string_skip_space(const char *string);

/* The line, from 1, that follows so many bytes. */
int string_line_at(const char *string, size_t count);

/* Copies as many whole UTF-8 characters as fit in `size` with a terminator. */
void string_copy(char *to, size_t size, const char *from);

/* Copies a string that may be too long for `size`, which is at least 16. One
 * that is loses its middle to an ellipsis, so a message keeps its start and the
 * cause at its end. */
void string_abridge(char *to, size_t size, const char *from);

/* Cuts white space from both ends, in place; returns the new start. */
char *string_trim(char *string);

/* Cuts the first word off *rest, in place, and leaves *rest at the next. */
char *string_next_word(char **rest);

/* Read a whole string as a number within limits; false if it is not one. */
bool string_to_integer(const char *string, int64_t least, int64_t most,
                       int64_t *value);
bool string_to_real(const char *string, double least, double most,
                    double *value);

#endif
