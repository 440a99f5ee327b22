/* The engine's view of a game that is still in play counts as a hint, however
 * the position came before the engine. */
#ifndef PARLOUR_APP_DRIVERS_HELPED_H
#define PARLOUR_APP_DRIVERS_HELPED_H

#include "app/messages/remarks.h"
#include "game/record.h"

/* The unfinished saved games that count and have had no help. Starts as {0},
 * and is read when it is first needed. */
struct games_in_play {
    struct game_in_play *first;
    bool is_read;
};

void games_in_play_free(struct games_in_play *games);

/* Gives a hint to each game that stands at `node` of a record, or on the way to
 * it, or of which the record is a copy; and says so. */
void mark_as_helped(struct games_in_play *games, const struct record *record,
                    int node, struct remarks *remarks);

#endif
