#include "games/batarde/rules/sampler.h"

/* Gives a card to a pile with room, or to a full one that can pass another on
 * (an augmenting path). */
static bool place(struct sampler *sampler, int card, unsigned *tried)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < sampler->count; i++) {
            struct pile *pile = &sampler->piles[i];
            if ((*tried >> i & 1) || (pile->barred & card_bit(card))) {
                continue;
            }
            if (cards_count(pile->cards) < pile->size) {
                pile->cards |= card_bit(card);
                return true;
            }
            *tried |= (unsigned)pass << i;
            for (card_set rest = pile->cards; pass && rest; rest &= rest - 1) {
                if (place(sampler, cards_first(rest), tried)) {
                    pile->cards ^= card_bit(cards_first(rest)) | card_bit(card);
                    return true;
                }
            }
        }
    }
    return false;
}

bool sampler_begin(struct sampler *sampler, const struct deal *deal)
{
    card_set unseen = cards_in_packs(packs_for(deal->seats)) & ~deal->played;
    for (int seat = 0; seat < deal->seats; seat++) {
        unseen &= ~deal->hands[seat];
    }
    int undealt = cards_count(unseen);
    *sampler = (struct sampler){0};
    for (int seat = 0; seat < deal->seats; seat++) {
        if (!deal->hands[seat] && deal_held(deal, seat) > 0) {
            sampler->piles[sampler->count++] = (struct pile){
                0, deal->barred[seat] & unseen, seat, deal_held(deal, seat)};
            sampler->constrained |= (deal->barred[seat] & unseen) != 0;
            undealt -= deal_held(deal, seat);
        }
    }
    if (undealt > 0) {
        sampler->piles[sampler->count++] =
            (struct pile){0, 0, UNDEALT, undealt};
    }
    for (; unseen; unseen &= unseen - 1) {
        unsigned tried = 0;
        if (!place(sampler, cards_first(unseen), &tried)) {
            return false;
        }
    }
    return undealt >= 0;
}

/* Pools the cards that all of a group of piles may hold, and deals them back.
 */
static void reshuffle(struct pile *const *group, int count, struct rng *rng)
{
    card_set barred = 0;
    card_set pool = 0;
    for (int i = 0; i < count; i++) {
        barred |= group[i]->barred;
        pool |= group[i]->cards;
    }
    pool &= ~barred;
    uint8_t cards[2 * PACK_CARDS] = {0};
    int left = 0;
    for (card_set rest = pool; rest; rest &= rest - 1) {
        cards[left++] = (uint8_t)cards_first(rest);
    }
    for (int i = 0; i < count; i++) {
        card_set dealt = i == count - 1 ? pool : 0;
        for (card_set owed = i < count - 1 ? group[i]->cards & ~barred : 0;
             owed; owed &= owed - 1) {
            int drawn = rng_scaled(rng, left);
            dealt |= card_bit(cards[drawn]);
            cards[drawn] = cards[--left];
        }
        pool &= ~dealt;
        group[i]->cards = (group[i]->cards & barred) | dealt;
    }
}

/* Each of a ring of piles passes a card to the next, if all may. Some deals
 * cannot be reached by any exchange between two. */
static void pass_round(struct pile *const *ring, int count, struct rng *rng)
{
    card_set passed[MOST_PILES];
    for (int i = 0; i < count; i++) {
        passed[i] =
            card_bit(cards_nth(ring[i]->cards, rng_scaled(rng, ring[i]->size)));
        if (passed[i] & ring[(i + 1) % count]->barred) {
            return;
        }
    }
    for (int i = 0; i < count; i++) {
        ring[i]->cards ^= passed[i];
        ring[(i + 1) % count]->cards ^= passed[i];
    }
}

void sampler_step(struct sampler *sampler, struct rng *rng)
{
    struct pile *piles[MOST_PILES] = {0};
    int count = sampler->count;
    for (int i = 0; i < count; i++) {
        int other = sampler->constrained ? rng_scaled(rng, i + 1) : i;
        piles[i] = piles[other];
        piles[other] = &sampler->piles[i];
    }
    if (!sampler->constrained) {
        reshuffle(piles, count, rng);
        return;
    }
    for (int i = 0; i + 1 < count; i++) {
        reshuffle(piles + i, 2, rng);
    }
    if (count > 2) {
        pass_round(piles, 3 + rng_scaled(rng, count - 2), rng);
    }
}

void sampler_mix(struct sampler *sampler, struct rng *rng)
{
    for (int i = sampler->constrained ? 8 * sampler->count : 1; i > 0; i--) {
        sampler_step(sampler, rng);
    }
}

struct listing {
    const struct sampler *sampler;
    struct pile_cards *list;
    struct pile_cards dealt;
    int count;
    int most;
    int patience; /* for dead ends */
};

/* Fills a pile from `choices`, and the later piles from what is left of `pool`.
 * False if it gives up. */
static bool list_from(struct listing *listing, int pile, card_set pool,
                      card_set choices)
{
    const struct pile *piles = listing->sampler->piles;
    card_set *cards = &listing->dealt.of[pile];
    if (pile == listing->sampler->count - 1) {
        if (pool & piles[pile].barred) {
            return true;
        }
        if (listing->count == listing->most) {
            return false;
        }
        listing->list[listing->count] = listing->dealt;
        listing->list[listing->count++].of[pile] = pool;
        return true;
    }
    if (cards_count(*cards) == piles[pile].size) {
        return list_from(listing, pile + 1, pool, pool);
    }
    for (choices &= ~piles[pile].barred; choices;) {
        card_set card = choices & -choices;
        choices ^= card;
        *cards ^= card;
        if (--listing->patience < 0 ||
            !list_from(listing, pile, pool ^ card, choices)) {
            return false;
        }
        *cards ^= card;
    }
    return true;
}

int sampler_list(const struct sampler *sampler, struct pile_cards *list,
                 int most)
{
    struct listing listing = {sampler, list, .most = most,
                              .patience = 32 * most};
    card_set pool = 0;
    for (int i = 0; i < sampler->count; i++) {
        pool |= sampler->piles[i].cards;
    }
    return sampler->count > 0 && list_from(&listing, 0, pool, pool)
               ? listing.count
               : 0;
}
