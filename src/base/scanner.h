/* Walks through text, and knows which line it is on. */
#ifndef PARLOUR_BASE_SCANNER_H
#define PARLOUR_BASE_SCANNER_H

#include "base/text.h"

/* Starts as {text, 1}. */
struct scanner {
    const char *at;
    int line;
};

/* Moves on to `end`, which lies further on in the text. */
void scanner_move_to(struct scanner *scanner, const char *end);

void scanner_skip_space(struct scanner *scanner);

/* Steps over `prefix`, in either case, if it is next. */
bool scanner_take(struct scanner *scanner, const char *prefix);

/* Replaces `out` by the text up to any of `stops`, and stays before that. */
void scanner_until(struct scanner *scanner, const char *stops,
                   struct text *out);

/* Replaces `out` by the rest of the line; false at the end of the text. */
bool scanner_line(struct scanner *scanner, struct text *out);

/* Replaces `out` by the text up to `close`, where a backslash makes `close` or
 * a backslash plain, and steps over `close`. False if it does not come within
 * `limit` bytes. */
bool scanner_quoted(struct scanner *scanner, char close, int limit,
                    struct text *out);

#endif
