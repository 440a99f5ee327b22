/* `parlour endgames`: makes a database a file at a time, so that it can be
 * killed and go on. */
#ifndef PARLOUR_DRAUGHTS_RETROGRADE_BUILD_H
#define PARLOUR_DRAUGHTS_RETROGRADE_BUILD_H

#include "game/family.h"

/* Refuses at once more pieces than the rules have tables for, or than the
 * memory can hold. */
bool draughts_build_endgames(const struct game *game,
                             const struct endgame_plan *plan,
                             struct error *error);

/* As endgame_size() of struct game_family. */
bool draughts_endgame_size(const struct game *game, const char *folder,
                           int index, struct endgame_size *size);

#endif
