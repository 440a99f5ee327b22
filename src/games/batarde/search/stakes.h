/* What a deal's penalties are worth to a seat that wants to win the game. */
#ifndef PARLOUR_BATARDE_SEARCH_STAKES_H
#define PARLOUR_BATARDE_SEARCH_STAKES_H

#include "games/batarde/rules/state.h"

struct stakes {
    int seat;
    int seats;
    int totals[MOST_SEATS];
    /* How much one point of lead counts, given the deals to come: most in the
     * last, and 0 in a deal that stands alone. */
    float urgency;
    bool is_late; /* in one of the last two deals */
};

struct stakes stakes_of(const struct batarde *game, int seat);

/* On the scale of penalty points saved. */
float stakes_worth(const struct stakes *stakes, const float *penalties);

#endif
