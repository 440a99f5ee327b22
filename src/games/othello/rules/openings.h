/* The names that players give the common openings of 8x8. */
#ifndef PARLOUR_OTHELLO_RULES_OPENINGS_H
#define PARLOUR_OTHELLO_RULES_OPENINGS_H

#include "game/game.h"
#include "games/othello/rules/board.h"

/* Of a position, however it was reached and whichever way round; or NULL. */
const char *othello_opening_name(const struct othello_board *board);

/* Turns or mirrors a state, so that all its symmetries become the same one. */
void othello_standardise(struct game_state *state);

/* The same for a board, and where that takes one of its squares. */
struct othello_board othello_standard(const struct othello_board *board);
int othello_standard_square(const struct othello_board *board, int square);

#endif
