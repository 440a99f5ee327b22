/* Turns text as people's editors save it into clean UTF-8. */
#ifndef PARLOUR_BASE_UNICODE_H
#define PARLOUR_BASE_UNICODE_H

#include "base/text.h"

/* Adds `bytes` to `out` as UTF-8 with '\n' line ends and no byte-order mark.
 * Takes UTF-8, UTF-16 and Windows-1252 (so Latin-1), with LF, CRLF or CR.
 * Fails at a NUL, which no text holds. */
bool unicode_decode(const void *bytes, size_t count, struct text *out,
                    struct error *error);

/* The length of the well-formed UTF-8 character at `string`, or 0. */
int unicode_length(const char *string);

/* Reads the character at *string, which is not its end, and steps over it. */
uint32_t unicode_next(const char **string);

/* Replaces control characters and broken UTF-8 by '?', so that the string
 * cannot drive a terminal or break a line. */
void unicode_make_printable(char *string);

#endif
