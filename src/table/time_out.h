/* How a game ends when a seat's time runs out. That seat loses, unless the
 * clock goes by discs: then the flag is written for the side with fewer, or a
 * draw if they are level, so that any reader of the record has the result. */
#ifndef PARLOUR_TABLE_TIME_OUT_H
#define PARLOUR_TABLE_TIME_OUT_H

#include "table/table.h"

/* Whether a game is for two, and won by having more. */
bool time_out_can_go_by_discs(const struct game *game);

/* Fails for a clock that goes by discs in any other game. */
bool time_out_check(const struct time_control *clock, const struct game *game,
                    struct error *error);

/* What ends the game, now that the seat on turn has no time left. */
struct action time_out_action(const struct time_control *clock,
                              const struct game_state *state);

/* Whether a game has been won by the side whose time ran out. */
bool time_out_was_won(const struct game_state *end);

/* Whether a table's game has ended on time, and gone by its discs. */
bool time_out_went_by_discs(const struct table *table);

#endif
