/* The opening books of draughts, and the openings that people play. */
#ifndef PARLOUR_DRAUGHTS_PLAYERS_BOOKS_H
#define PARLOUR_DRAUGHTS_PLAYERS_BOOKS_H

#include "game/level_openings.h"

void draughts_describe_book(const struct game *game,
                            struct book_traits *traits);

const struct habit *draughts_habits(const struct game *game);

#endif
