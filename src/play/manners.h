/* How a computer treats a person at a board game, from the middle levels up: it
 * offers a draw in a dead game, and resigns a hopeless one if the record says
 * that it may. */
#ifndef PARLOUR_PLAY_MANNERS_H
#define PARLOUR_PLAY_MANNERS_H

#include "game/player.h"
#include "game/record.h"

enum { FIRST_LEVEL_WITH_MANNERS = 5 };

bool manners_allow_resigning(struct record *record, struct error *error);
bool manners_may_resign(const struct record *record);

struct mannered_player {
    struct player player; /* needs no destroying */
    struct player *plain;
    const struct record *record;
    const struct manners_adapter *adapter;
};

/* The player to ask in place of `plain`, whose name is like "7", in the game
 * that `record` follows. It is `plain` itself if that has no manners, and else
 * lies in `room` and borrows both. */
struct player *with_manners(struct mannered_player *room, struct player *plain,
                            const char *name, const struct record *record);

#endif
