/* Positions in PDN's FEN: "W:W21-32,K5:B1-12". */
#ifndef PARLOUR_DRAUGHTS_RULES_FEN_H
#define PARLOUR_DRAUGHTS_RULES_FEN_H

#include "base/text.h"
#include "games/draughts/rules/board.h"

/* With '?' for the side to move, it is the side that starts. */
bool draughts_read_fen(enum draughts_rules rules, const char *text,
                       struct draughts_board *board, struct error *error);

void draughts_write_fen(const struct draughts_board *board, struct text *out);

#endif
