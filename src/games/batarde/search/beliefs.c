#include "games/batarde/search/beliefs.h"

#include "base/memory.h"

#include <string.h>

enum { SETTLING_STEPS_A_CARD = 6, STEPS_A_PILE = 1 };

/* In the last tricks most hands have been met before, so steps cost little. */
enum { LATE_STEPS_A_PILE = 3 };

struct beliefs *beliefs_create(const struct batarde_kernel *kernel,
                               const struct batarde_weights *weights,
                               struct error *error)
{
    struct beliefs *beliefs =
        memory_aligned(_Alignof(struct beliefs), sizeof *beliefs);
    if (beliefs) {
        beliefs->clues.kernel = kernel;
        beliefs->clues.weights = weights;
    } else {
        (void)FAIL_NO_MEMORY(error);
    }
    return beliefs;
}

void beliefs_begin(struct beliefs *beliefs, const struct batarde *game,
                   const struct action *history, int count)
{
    batarde_dealt(game, &beliefs->deal);
    beliefs->reputations = reputations_usual();
    reputations_learn(&beliefs->reputations, &beliefs->clues, &beliefs->deal,
                      history, count);
    clues_gather(&beliefs->clues, &beliefs->deal, game->choices,
                 game->choice_count);
    beliefs->clues.effort = 0;
    beliefs->worlds = 0;
    memset(beliefs->known, 0, sizeof beliefs->known);
    sampler_begin(&beliefs->sampler, &beliefs->deal);
}

bool beliefs_list(struct beliefs *beliefs, uint64_t most)
{
    beliefs->listed =
        beliefs->deal.tricks_left > LAST_TRICKS
            ? 0
            : sampler_list(&beliefs->sampler, beliefs->list,
                           most < MOST_LISTED ? (int)most : MOST_LISTED);
    return beliefs->listed > 0;
}

/* Gives up, with 0, once it is below `enough`. */
static double likelihood_of(struct beliefs *beliefs, int seat, int character,
                            card_set held, double enough)
{
    if (seat == UNDEALT) {
        return 1;
    }
    int owner = 1 + seat * CHARACTERS + character;
    struct rng hash = {(uint64_t)held +
                       ((uint64_t)(held >> 64) + (uint64_t)owner) *
                           0x9e3779b97f4a7c15};
    struct known_hand *known = &beliefs->known[rng_next(&hash) % KNOWN_HANDS];
    if (known->owner != owner || known->held != held) {
        *known = (struct known_hand){held, 1, owner,
                                     beliefs->clues.seats[seat].count};
    }
    while (known->unread > 0 && known->likelihood >= enough) {
        known->likelihood *= clue_chance(&beliefs->clues, seat, --known->unread,
                                         held, character);
    }
    return known->likelihood >= enough ? known->likelihood : 0;
}

static double pile_likelihood(struct beliefs *beliefs, int pile,
                              card_set exchanged, double enough)
{
    const struct pile *own = &beliefs->sampler.piles[pile];
    return likelihood_of(beliefs, own->seat, beliefs->characters[pile],
                         own->cards ^ exchanged, enough);
}

/* Picks as many cards from each of two piles as it will exchange. */
static card_set cards_to_exchange(const struct pile *first,
                                  const struct pile *second, struct rng *rng)
{
    card_set free[2] = {first->cards & ~second->barred,
                        second->cards & ~first->barred};
    card_set picked = 0;
    for (int pairs = 1 + rng_scaled(rng, 3); pairs > 0 && free[0] && free[1];
         pairs--) {
        for (int i = 0; i < 2; i++) {
            card_set card = card_bit(
                cards_nth(free[i], rng_scaled(rng, cards_count(free[i]))));
            free[i] ^= card;
            picked |= card;
        }
    }
    return picked;
}

static void step(struct beliefs *beliefs, struct rng *rng)
{
    struct pile *piles = beliefs->sampler.piles;
    int count = beliefs->sampler.count;
    int a = rng_scaled(rng, count);
    int b = (a + 1 + rng_scaled(rng, count - 1)) % count;
    card_set exchanged = cards_to_exchange(&piles[a], &piles[b], rng);
    if (!exchanged) {
        return;
    }
    double enough =
        rng_unit(rng) * beliefs->likelihoods[a] * beliefs->likelihoods[b];
    double first = pile_likelihood(beliefs, a, exchanged, enough);
    double second =
        first > 0 ? pile_likelihood(beliefs, b, exchanged, enough / first) : 0;
    if (first * second > enough) {
        piles[a].cards ^= exchanged;
        piles[b].cards ^= exchanged;
        beliefs->likelihoods[a] = first;
        beliefs->likelihoods[b] = second;
    }
}

static int draw_character(const struct beliefs *beliefs, int seat,
                          struct rng *rng)
{
    double luck = rng_unit(rng);
    int character = 0;
    while (seat != UNDEALT && character < CHARACTERS - 1 &&
           (luck -= beliefs->reputations.of[seat][character]) >= 0) {
        character++;
    }
    return character;
}

/* A step that keeps a seat's hand, and tries another character for it. */
static void recast(struct beliefs *beliefs, int pile, struct rng *rng)
{
    const struct pile *own = &beliefs->sampler.piles[pile];
    int character = draw_character(beliefs, own->seat, rng);
    if (character != beliefs->characters[pile]) {
        double likelihood =
            likelihood_of(beliefs, own->seat, character, own->cards,
                          rng_unit(rng) * beliefs->likelihoods[pile]);
        if (likelihood > 0) {
            beliefs->characters[pile] = character;
            beliefs->likelihoods[pile] = likelihood;
        }
    }
}

static void begin_walk(struct beliefs *beliefs, struct rng *rng)
{
    struct sampler *sampler = &beliefs->sampler;
    int steps = 0;
    sampler_mix(sampler, rng);
    for (int i = 0; i < sampler->count; i++) {
        const struct pile *pile = &sampler->piles[i];
        beliefs->characters[i] = draw_character(beliefs, pile->seat, rng);
        beliefs->likelihoods[i] = pile_likelihood(beliefs, i, 0, 0);
        steps += pile->seat == UNDEALT ? 0 : SETTLING_STEPS_A_CARD * pile->size;
    }
    for (;
         beliefs->deal.proposer != SEAT_NONE && sampler->count > 1 && steps > 0;
         steps--) {
        step(beliefs, rng);
    }
}

void beliefs_imagine(struct beliefs *beliefs, struct rng *rng,
                     struct world *world)
{
    struct sampler *sampler = &beliefs->sampler;
    if (beliefs->worlds++ % WORLDS_A_WALK == 0 ||
        beliefs->deal.proposer == SEAT_NONE) {
        begin_walk(beliefs, rng);
    } else if (sampler->count > 1) {
        int steps = beliefs->deal.tricks_left <= LAST_TRICKS ? LATE_STEPS_A_PILE
                                                             : STEPS_A_PILE;
        for (steps *= sampler->count; steps > 0; steps--) {
            step(beliefs, rng);
        }
        recast(beliefs, rng_scaled(rng, sampler->count), rng);
    }
    *world = (struct world){beliefs->deal, .weight = 1};
    sampler_fill(sampler, &world->deal);
    for (int i = 0; i < sampler->count; i++) {
        if (sampler->piles[i].seat != UNDEALT) {
            world->manners[sampler->piles[i].seat] =
                manner_of(beliefs->characters[i]);
        }
    }
}

void beliefs_listed(struct beliefs *beliefs, int index, struct world *world)
{
    const struct sampler *sampler = &beliefs->sampler;
    *world = (struct world){beliefs->deal, .weight = 1};
    for (int pile = 0;
         pile < sampler->count && sampler->piles[pile].seat != UNDEALT;
         pile++) {
        int seat = sampler->piles[pile].seat;
        double sum = 0;
        double most = 0;
        world->deal.hands[seat] = beliefs->list[index].of[pile];
        for (int i = 0; i < CHARACTERS; i++) {
            double chance =
                beliefs->reputations.of[seat][i] *
                likelihood_of(beliefs, seat, i, world->deal.hands[seat], 0);
            world->manners[seat] =
                chance > most ? manner_of(i) : world->manners[seat];
            most = chance > most ? chance : most;
            sum += chance;
        }
        world->weight *= sum;
    }
}
