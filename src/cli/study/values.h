/* The engine's values for a tree of moves, at the terminal. */
#ifndef PARLOUR_CLI_STUDY_VALUES_H
#define PARLOUR_CLI_STUDY_VALUES_H

#include "cli/options.h"
#include "coach/preparation/valuation.h"

/* Works through a valuation, with the limits of the call, and shows progress.
 * Ctrl-C ends it early. */
enum exit_status find_values(const struct call *call,
                             struct valuation *valuation);

/* The field "line": the moves that lead to a node. */
void json_line_to(struct text *out, const struct record *record, int node);

/* The fields "value", "exact", "loss" and "best" of the move to a node. */
void json_move_value(struct text *out, const struct valuation *valuation,
                     int node);

/* "3." or, for the second of a pair, "3..."; then the move that leads to a
 * node. `plies` counts that move. */
void describe_numbered_move(const struct record *record, int node, int plies,
                            struct text *out);

/* Adds spaces to the text's last line, until it has so many characters. */
void pad_to(struct text *out, int column);

#endif
