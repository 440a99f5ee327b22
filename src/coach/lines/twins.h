/* Twins are moves that mirror each other in a symmetrical position, as
 * Othello's first four do. One search serves them all, and their scores agree.
 */
#ifndef PARLOUR_COACH_LINES_TWINS_H
#define PARLOUR_COACH_LINES_TWINS_H

#include "coach/lines/lines.h"

bool moves_are_twins(const struct game_state *state, const struct action *one,
                     const struct action *other);

/* Writes the mirror image of `line` that begins with `move`, if that is a twin
 * of its own first move. It took no nodes. */
bool line_for_twin(const struct game_state *state,
                   const struct scored_line *line, struct action move,
                   struct scored_line *twin);

#endif
