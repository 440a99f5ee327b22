/* La Bâtarde's computer players. None keeps anything between decisions, so any
 * can take over a seat at any moment. */
#ifndef PARLOUR_BATARDE_PLAYERS_PLAYERS_H
#define PARLOUR_BATARDE_PLAYERS_PLAYERS_H

#include "game/player.h"

/* NULL on failure; else free it with player_destroy(). One thread at a time may
 * use it. */
struct player *batarde_player_create(const struct game *game, const char *name,
                                     const struct player_options *options,
                                     struct error *error);

/* See data_file() in game/family.h. */
const char *batarde_player_file(const struct game *game, const char *name,
                                int index);

#endif
