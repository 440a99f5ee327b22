/* An opening book's moves, as the lines of an analysis. */
#ifndef PARLOUR_COACH_LINES_BOOK_LINES_H
#define PARLOUR_COACH_LINES_BOOK_LINES_H

#include "coach/lines/lines.h"
#include "game/opening_book.h"

/* Each goes on with the book's best play, as far as it has any. */
bool lines_of_book(struct opening_book *book, const struct game_state *state,
                   struct lines *lines, struct error *error);

#endif
