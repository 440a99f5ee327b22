/* Flat Monte Carlo, as in the CartomENS-IA report. It never doubles. */
#ifndef PARLOUR_BATARDE_PLAYERS_MONTE_CARLO_H
#define PARLOUR_BATARDE_PLAYERS_MONTE_CARLO_H

#include "games/batarde/kernels/kernel.h"

struct monte_carlo {
    int rollouts;
    /* A playout's weight is this, to the power of the tricks by which the other
     * seats miss their bids: 1 believes every playout alike. */
    float credibility;
    bool by_rule; /* in its playouts, rather than at random */
};

struct scored_choice {
    int choice;
    float score;
    uint64_t playouts;
};

/* For the seat on turn, in a deal with only its hand seen. The score is minus
 * the penalty that it expects. `scores`, unless NULL, has BID_CODES places, and
 * gets each legal choice's before any doubling. */
struct scored_choice monte_carlo_choose(const struct monte_carlo *method,
                                        const struct batarde_kernel *kernel,
                                        const struct deal *deal,
                                        struct rng *rng, float *scores);

#endif
