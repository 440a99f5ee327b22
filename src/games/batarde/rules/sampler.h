/* Deals out the unseen hands, so that they fit all that the play has shown.
 *
 * It finds one such deal by matching, and from there walks among them by
 * reshuffles that favour none. */
#ifndef PARLOUR_BATARDE_RULES_SAMPLER_H
#define PARLOUR_BATARDE_RULES_SAMPLER_H

#include "games/batarde/rules/deal.h"

/* The unseen hands, and the cards that were never dealt. */
enum { MOST_PILES = MOST_SEATS + 1, UNDEALT = MOST_SEATS };

struct pile {
    card_set cards;
    card_set barred;
    int seat; /* or UNDEALT */
    int size;
};

struct sampler {
    struct pile piles[MOST_PILES];
    int count;
    bool constrained;
};

/* False if no deal fits. */
bool sampler_begin(struct sampler *sampler, const struct deal *deal);

/* Walks far enough to forget where it began. */
void sampler_mix(struct sampler *sampler, struct rng *rng);

/* Walks on to another deal. */
void sampler_step(struct sampler *sampler, struct rng *rng);

struct pile_cards {
    card_set of[MOST_PILES];
};

/* Lists every deal that fits, and returns how many; 0 if there seem to be more
 * than `most`. */
int sampler_list(const struct sampler *sampler, struct pile_cards *list,
                 int most);

/* Puts its hands into a copy of the deal that it began with. */
static inline void sampler_fill(const struct sampler *sampler,
                                struct deal *deal)
{
    for (int i = 0; i < sampler->count; i++) {
        if (sampler->piles[i].seat != UNDEALT) {
            deal->hands[sampler->piles[i].seat] = sampler->piles[i].cards;
        }
    }
}

#endif
