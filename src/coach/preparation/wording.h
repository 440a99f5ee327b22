/* Lines and values in words, for the terminal and the app alike. */
#ifndef PARLOUR_COACH_PREPARATION_WORDING_H
#define PARLOUR_COACH_PREPARATION_WORDING_H

#include "base/phrase.h"
#include "coach/preparation/valuation.h"

/* Adds the moves that lead to a node, with spaces between them. */
void write_moves_to(const struct record *record, int node, struct text *out);

/* A move that could be played at a node. */
struct phrase move_words(const struct record *record, int node,
                         const struct action *move);

/* The last named opening on the way to a node, or NULL. */
const char *line_opening_name(const struct record *record, int node);

/* "+1.5" or "win"; with `is_turned`, for the other side. Empty if not known. */
struct phrase value_words(const struct game *game, struct engine_value value,
                          bool is_turned);

/* "63%", or a dash for NAN. */
struct phrase share_words(double share);

/* "c4 loses 3.5 discs; d3 is better." for a move that has been valued. */
struct phrase weakness_words(const struct valuation *valuation, int node);

#endif
