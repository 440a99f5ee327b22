/* What PGN and PDN share: tags, results, and moves with their comments and
 * variations. */
#ifndef PARLOUR_GAME_MOVETEXT_H
#define PARLOUR_GAME_MOVETEXT_H

#include "base/scanner.h"
#include "game/record.h"

/* Reads [Name "value"]. */
bool movetext_read_tag(struct scanner *scanner, struct text *name,
                       struct text *value, struct error *error);

/* Reads a score such as "33-31", "0-1" or "1/2-1/2", and steps over it; false
 * if none is at *text. The first seat's lead is NAN for "0-0", which says
 * nothing. */
bool movetext_read_score(const char **text, double *lead);

/* Reads "12.5", "1:05" or "1:00:05", and steps over it. It is 0 if absurd. */
double movetext_read_seconds(const char **text);

/* Adds a comment to a node. It may start with the move's time, as
 * "[%emt 0:00:05.2]". It is trimmed in place; NULL means that memory ran out.
 */
bool movetext_comment(struct record *record, int node, char *comment,
                      struct error *error);

/* A NULL value is written as "?". */
void movetext_write_tag(const char *name, const char *value, struct text *out);

/* Writes the tags that `leading` names, which ends with NULL, then the result,
 * then the rest but for those that the start gives. */
void movetext_write_tags(const struct record *record,
                         const char *const *leading, const char *result,
                         struct text *out);

struct movetext_style {
    void (*write_move)(const struct game_state *state,
                       const struct action *action, struct text *out);
    void (*write_comment)(const char *comment, struct text *out);
    bool marks; /* a comment's first lines may be marks, as "!?" or "$3" */
};

/* Writes the game as played with its variations, then the result. Calls are
 * left out, and an ending is only in the result. */
void movetext_write(const struct record *record,
                    const struct movetext_style *style, int first_seat,
                    const char *result, struct text *out);

#endif
