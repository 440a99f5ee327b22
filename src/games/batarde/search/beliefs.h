/* Imagines the unseen hands, each as often as it would explain what its seat
 * has bid, called and played.
 *
 * A seat's choices hang on its own hand alone, so a deal's likelihood is a
 * product over the seats. A Metropolis walk exchanges cards between two piles,
 * and asks the networks again about those two only. */
#ifndef PARLOUR_BATARDE_SEARCH_BELIEFS_H
#define PARLOUR_BATARDE_SEARCH_BELIEFS_H

#include "games/batarde/rules/sampler.h"
#include "games/batarde/rules/state.h"
#include "games/batarde/search/clues.h"

/* One walk can stay caught in one explanation, so there are many. */
enum { WORLDS_A_WALK = 40 };

enum { LAST_TRICKS = 3, KNOWN_HANDS = 4096, MOST_LISTED = 1000 };

struct world {
    struct deal deal;
    struct manner
        manners[MOST_SEATS]; /* the seen hand's is sharp, and never errs */
    double weight;
};

/* A hand's likelihood, by as many of its seat's last clues as have been read.
 */
struct known_hand {
    card_set held;
    double likelihood;
    int owner; /* its seat and character; 0 for none */
    int unread;
};

struct beliefs {
    struct clues clues;
    struct deal deal; /* as it stands */
    struct sampler sampler;
    struct known_hand known[KNOWN_HANDS];
    struct pile_cards list[MOST_LISTED];
    struct reputations reputations;
    double likelihoods[MOST_PILES];
    int characters[MOST_PILES];
    int worlds;
    int listed;
};

/* NULL on failure. Release it with free(). */
struct beliefs *beliefs_create(const struct batarde_kernel *kernel,
                               const struct batarde_weights *weights,
                               struct error *error);

/* Follows a game's present deal, with one hand seen. The history, as that seat
 * saw it, may be empty. */
void beliefs_begin(struct beliefs *beliefs, const struct batarde *game,
                   const struct action *history, int count);

/* Deals the unseen cards in a way that fits the play, and favours ways that fit
 * the choices. */
void beliefs_imagine(struct beliefs *beliefs, struct rng *rng,
                     struct world *world);

/* In the last tricks, lists every deal that fits. False if they are too many.
 */
bool beliefs_list(struct beliefs *beliefs, uint64_t most);

/* One of the listed deals, weighted by how well it fits the choices. */
void beliefs_listed(struct beliefs *beliefs, int index, struct world *world);

#endif
