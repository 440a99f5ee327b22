/* All that manners must know of one family of games. */
#ifndef PARLOUR_PLAY_MANNERS_ADAPTER_H
#define PARLOUR_PLAY_MANNERS_ADAPTER_H

#include "game/player.h"

enum outlook { OUTLOOK_OPEN, OUTLOOK_HOPELESS, OUTLOOK_DEAD };

struct manners_adapter {
    bool (*plays)(const struct game *game);
    /* For `seat`, by a report whose score is that seat's. */
    enum outlook (*outlook)(const struct game_state *state, int seat,
                            const struct player_report *report);
};

extern const struct manners_adapter othello_manners;
extern const struct manners_adapter draughts_manners;

#endif
