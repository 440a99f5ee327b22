/* The legal moves, for all but the searches, which have the generator inline.
 */
#ifndef PARLOUR_DRAUGHTS_RULES_MOVES_H
#define PARLOUR_DRAUGHTS_RULES_MOVES_H

#include "games/draughts/rules/board.h"

typedef void draughts_generator(const struct draughts_board *board,
                                struct draughts_moves *moves);

extern draughts_generator *const brazilian_generator,
    *const international_generator, *const russian_generator,
                                        *const english_generator;

/* Draw rules play no part. */
void draughts_list_moves(const struct draughts_board *board,
                         struct draughts_moves *moves);

#endif
