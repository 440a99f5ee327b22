/* The rounds of a round-robin tournament. */
#ifndef PARLOUR_SERVER_STORAGE_PAIRINGS_H
#define PARLOUR_SERVER_STORAGE_PAIRINGS_H

#include "server/storage/ledger.h"

enum { MOST_ENTRANTS = 16 };

int pairings_rounds(int entrants);

/* The two entrants at a board of a round, both from 0; the first moves first.
 * False if one of them has the round off. */
bool pairings_at(int entrants, int round, int board, int pair[2]);

/* Once no game of a tournament is left, starts its next round or ends it. */
void pairings_go_on(struct database *database, int64_t tournament);

/* Tells its entrants that it has changed. */
void pairings_tell_entrants(struct database *database, int64_t tournament);

#endif
