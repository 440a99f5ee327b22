/* The player's own mistakes, brought back at growing intervals. */
#ifndef PARLOUR_PROFILE_MISTAKES_H
#define PARLOUR_PROFILE_MISTAKES_H

#include "profile/ledger.h"

enum { MISTAKE_POSITION_SIZE = 320, MISTAKE_MOVE_SIZE = 96 };

struct mistake {
    const struct game *game;
    char position[MISTAKE_POSITION_SIZE]; /* as game_start() reads it */
    char played[MISTAKE_MOVE_SIZE];
    char best[MISTAKE_MOVE_SIZE];
    double loss; /* in the game's points */
};

/* A mistake is known by its game and position, and is due at once. */
void mistake_keep(struct ledger *ledger, const struct mistake *mistake);

/* See repetition.h for when it is due again. */
struct earnings mistake_try(struct ledger *ledger,
                            const struct mistake *mistake, bool solved);

/* Copies up to `most` of those that are due, the newest first, and returns how
 * many are due in all. */
int mistakes_due(const struct ledger *ledger, struct mistake *due, int most);

#endif
