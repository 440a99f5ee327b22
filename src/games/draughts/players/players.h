/* The computer players of draughts: levels 1 to 10, and `classic`. */
#ifndef PARLOUR_DRAUGHTS_PLAYERS_PLAYERS_H
#define PARLOUR_DRAUGHTS_PLAYERS_PLAYERS_H

#include "game/player.h"

/* NULL on failure; else free it with player_destroy(). One thread at a time may
 * use it. */
struct player *draughts_player_create(const struct game *game, const char *name,
                                      const struct player_options *options,
                                      struct error *error);

/* As data_file() of struct game_family. */
const char *draughts_player_file(const struct game *game, const char *name,
                                 int index);

#endif
