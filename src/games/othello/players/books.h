/* Othello's opening books, and the openings that people play. */
#ifndef PARLOUR_OTHELLO_PLAYERS_BOOKS_H
#define PARLOUR_OTHELLO_PLAYERS_BOOKS_H

#include "game/level_openings.h"

void othello_describe_book(const struct game *game, struct book_traits *traits);

/* NULL for a board that has no known openings. */
const struct habit *othello_habits(const struct game *game);

#endif
