/* Reads lines from a terminal or a pipe, without waiting longer than asked. */
#ifndef PARLOUR_BASE_LINE_READER_H
#define PARLOUR_BASE_LINE_READER_H

#include "base/channel.h"
#include "base/text.h"

/* The rest of a longer line is dropped. */
enum { LINE_LIMIT = 1 << 20 };

/* Starts as {.descriptor = ...}. */
struct line_reader {
    int descriptor;      /* of a channel */
    bool nul_ends_lines; /* as well as a line break */
    struct text pending; /* read, but not yet handed out */
    size_t partial;      /* the length of its unfinished last line */
    bool ended;
};

enum line_status {
    LINE_READ,
    LINE_NOT_YET, /* the time ran out, or a signal came */
    LINE_END,
};

/* Puts the next line in `line`, without its LF or CRLF. Waits up to `seconds`,
 * which may be INFINITY. */
enum line_status line_reader_next(struct line_reader *reader, double seconds,
                                  struct text *line);

/* Takes in what has arrived, without waiting. Says whether a line that starts
 * with `prefix` is among those still to be handed out. */
bool line_reader_holds(struct line_reader *reader, const char *prefix);

void line_reader_free(struct line_reader *reader);

#endif
