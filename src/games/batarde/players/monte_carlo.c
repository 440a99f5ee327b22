#include "games/batarde/players/monte_carlo.h"

#include "games/batarde/players/by_rule.h"
#include "games/batarde/rules/sampler.h"

#include <math.h>
#include <stdlib.h>

struct rollouts {
    const struct monte_carlo *method;
    const struct batarde_kernel *kernel;
    const struct deal *deal;
    struct rng *rng;
    float *scores;
    struct sampler sampler;
    struct scored_choice verdict;
};

static struct deal next_world(struct rollouts *rollouts)
{
    struct deal world = *rollouts->deal;
    sampler_step(&rollouts->sampler, rollouts->rng);
    sampler_fill(&rollouts->sampler, &world);
    return world;
}

static void descend(struct rollouts *rollouts, struct deal *world, bool by_rule)
{
    rollouts->verdict.playouts++;
    while (by_rule && world->phase == PHASE_PLAY) {
        deal_play_card(world, rule_card(world));
    }
    rollouts->kernel->play_at_random(world, rollouts->rng);
}

static double credibility_of(const struct deal *world, int seat,
                             const struct monte_carlo *method)
{
    /* With two packs there are far more misses, and few playouts would count.
     */
    double for_each_miss = packs_for(world->seats) == 2
                               ? sqrtf(method->credibility)
                               : method->credibility;
    double weight = 1;
    for (int other = 0; other < world->seats; other++) {
        for (int miss = other == seat || world->bids[other] == NO_BID
                            ? 0
                            : deal_miss(world, other);
             miss > 0; miss--) {
            weight *= for_each_miss;
        }
    }
    return weight;
}

/* The first of equals is kept, which among bids is an accept. */
static void consider(struct rollouts *rollouts, int choice, double penalty)
{
    if (rollouts->scores) {
        rollouts->scores[choice] = -(float)penalty;
    }
    if (-(float)penalty > rollouts->verdict.score) {
        rollouts->verdict.choice = choice;
        rollouts->verdict.score = -(float)penalty;
    }
}

/* Rules need contracts to play for, so bids are always tried at random. */
static void choose_bid(struct rollouts *rollouts)
{
    const struct deal *deal = rollouts->deal;
    double seen[2 * MODES][MOST_TRICKS + 1] = {{0}};
    bool wanted[2 * MODES] = {false};
    uint8_t bids[BID_CODES];
    int count = deal_bids(deal, bids);
    for (int i = 0; i < count; i++) {
        wanted[bids[i] % (2 * MODES)] = true;
    }
    for (int descent = 0; descent < rollouts->method->rollouts; descent++) {
        struct deal dealt = next_world(rollouts);
        for (int mode = 0; mode < 2 * MODES; mode++) {
            if (wanted[mode]) {
                struct deal world = dealt;
                deal_start_play(&world, mode);
                descend(rollouts, &world, false);
                /* The standing bids say nothing of another mode. */
                seen[mode][world.tricks[deal->turn]] +=
                    deal_accepts(deal, mode)
                        ? credibility_of(&world, deal->turn, rollouts->method)
                        : 1;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        double penalty = 0;
        double weight = 0;
        for (int tricks = 0; tricks <= deal->size; tricks++) {
            double often = seen[bids[i] % (2 * MODES)][tricks];
            penalty += often * abs(tricks - bid_count(bids[i]));
            weight += often;
        }
        consider(rollouts, bids[i], penalty / weight);
    }
}

static void choose_card(struct rollouts *rollouts)
{
    int seat = rollouts->deal->turn;
    card_set playable =
        deal_playable(rollouts->deal, rollouts->deal->hands[seat]);
    int count = cards_count(playable);
    double penalties[MOST_TRICKS] = {0};
    double weights[MOST_TRICKS] = {0};
    if (count == 1) {
        consider(rollouts, cards_first(playable), 0);
        return;
    }
    for (int descent = 0; descent < rollouts->method->rollouts; descent++) {
        struct deal dealt = next_world(rollouts);
        for (int i = 0; i < count; i++) {
            struct deal world = dealt;
            deal_play_card(&world, cards_nth(playable, i));
            descend(rollouts, &world, rollouts->method->by_rule);
            double weight = credibility_of(&world, seat, rollouts->method);
            penalties[i] += weight * deal_miss(&world, seat);
            weights[i] += weight;
        }
    }
    for (int i = 0; i < count; i++) {
        consider(rollouts, cards_nth(playable, i), penalties[i] / weights[i]);
    }
}

struct scored_choice monte_carlo_choose(const struct monte_carlo *method,
                                        const struct batarde_kernel *kernel,
                                        const struct deal *deal,
                                        struct rng *rng, float *scores)
{
    struct rollouts rollouts = {method, kernel, deal, rng,
                                .verdict.score = -INFINITY};
    rollouts.scores = scores;
    sampler_begin(&rollouts.sampler, deal);
    sampler_mix(&rollouts.sampler, rng);
    (deal->phase == PHASE_AUCTION ? choose_bid : choose_card)(&rollouts);
    rollouts.verdict.score *= (float)deal->multiplier;
    return rollouts.verdict;
}
