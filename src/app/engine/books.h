/* The books that the engine's players open from. */
#ifndef PARLOUR_APP_ENGINE_BOOKS_H
#define PARLOUR_APP_ENGINE_BOOKS_H

#include "base/file.h"
#include "game/game.h"

/* Whether a player opens from a book at all. */
bool engine_player_has_book(const char *player);

/* Adds where the user's book of a game would be, and says what is there. In a
 * browser that is the working folder. */
struct file_status engine_find_own_book(const struct game *game,
                                        bool is_browser, struct text *path);

#endif
