/* What a coach would say of a bad move. Each reason is a fact of the line after
 * the move that the line after the best move lacks; docs/review.md has the test
 * of each. Empty if none holds. */
#ifndef PARLOUR_COACH_REVIEW_GAMES_REASONS_H
#define PARLOUR_COACH_REVIEW_GAMES_REASONS_H

#include "coach/review/adapter.h"

struct phrase othello_reason(const struct game_state *state,
                             const struct comparison *comparison);
struct phrase draughts_reason(const struct game_state *state,
                              const struct comparison *comparison);

#endif
