/* The opening books of the games in the catalogue. */
#ifndef PARLOUR_TABLE_BOOKS_H
#define PARLOUR_TABLE_BOOKS_H

#include "game/opening_book.h"

/* Fails for a game that has no books. */
bool books_describe(const struct game *game, struct book_traits *traits,
                    struct error *error);

/* As opening_book_open(). A game without books gets an empty one, unless the
 * user's own is asked for. */
bool books_open(struct opening_book *book, const struct game *game,
                const char *own, struct error *error);

/* Adds where the app keeps the user's own book of a game. */
bool books_add_own_path(struct text *path, const struct game *game,
                        struct error *error);

/* The game of a file that is a book, ours or another program's; else NULL. */
const struct game *books_game_of(const struct book_import *file);

/* Adds the moves of such a file that a book lacks. */
bool books_import(const struct book_import *file, struct book *book,
                  struct error *error);

#endif
