/* The server's log: one JSON object a line, on standard error. */
#ifndef PARLOUR_SERVER_JOURNAL_H
#define PARLOUR_SERVER_JOURNAL_H

#include "base/json.h"

/* Starts a line in a zeroed text. Add fields to it, and end it. */
void journal_begin(struct text *line, const char *level, const char *event);
void journal_end(struct text *line);

/* A whole line with one more field. */
void journal_write(const char *level, const char *event, const char *key,
                   const char *value);

#endif
