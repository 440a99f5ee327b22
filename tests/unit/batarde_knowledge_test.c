#include "support/check.h"

#include "games/batarde/search/beliefs.h"
#include "support/card_rig.h"

#include <math.h>

enum { MOST_WORLDS = 4096 };

/* Every deal that fits a view, found by replaying the play on each. */
struct census {
    struct batarde game;
    struct deal seen;
    card_set played[MOST_SEATS];
    card_set worlds[MOST_WORLDS][MOST_SEATS];
    int counts[MOST_WORLDS];
    int size;
};

static bool replays(struct census *census, const card_set *hands)
{
    struct deal deal;
    batarde_dealt(&census->game, &deal);
    for (int seat = 0; seat < deal.seats; seat++) {
        deal.hands[seat] = hands[seat] | census->played[seat];
    }
    for (int i = 0; i < census->game.choice_count; i++) {
        int choice = census->game.choices[i];
        if (deal.phase == PHASE_PLAY && choice < CHOICE_MECHOUNE &&
            !(deal_playable(&deal, deal.hands[deal.turn]) & card_bit(choice))) {
            return false;
        }
        deal_apply(&deal, choice);
    }
    return true;
}

static void enumerate(struct census *census, card_set *hands, card_set rest,
                      int spare)
{
    if (!rest) {
        REQUIRE(census->size < MOST_WORLDS);
        memcpy(census->worlds[census->size], hands, sizeof census->worlds[0]);
        census->size += replays(census, hands);
        return;
    }
    for (int seat = 1; seat < census->seen.seats; seat++) {
        if (cards_count(hands[seat]) < deal_held(&census->seen, seat)) {
            hands[seat] ^= rest & -rest;
            enumerate(census, hands, rest & (rest - 1), spare);
            hands[seat] ^= rest & -rest;
        }
    }
    if (spare > 0) {
        enumerate(census, hands, rest & (rest - 1), spare - 1);
    }
}

static void take_census(struct census *census, const struct game_state *state)
{
    struct game_view view = game_view(state, 0);
    struct deal whole = cards_deal(state);
    struct batarde game = batarde_of(state);
    card_set hands[MOST_SEATS] = {whole.hands[0]};
    *census = (struct census){batarde_of(&view.known), cards_deal(&view.known)};
    for (int seat = 0; seat < whole.seats; seat++) {
        census->played[seat] = holders_hand(&game.holders, seat) & whole.played;
    }
    enumerate(census, hands, deal_unseen(&whole, 0),
              packs_for(whole.seats) * PACK_CARDS - whole.seats * whole.size);
}

static void assert_samples_evenly(struct census *census, struct rng *rng)
{
    enum { EACH = 30 };
    struct sampler sampler;
    double scatter = 0;
    REQUIRE(sampler_begin(&sampler, &census->seen));
    for (int i = 0; i < EACH * census->size; i++) {
        struct deal world = census->seen;
        int found = 0;
        sampler_mix(&sampler, rng);
        sampler_fill(&sampler, &world);
        while (found < census->size &&
               memcmp(census->worlds[found], world.hands, sizeof world.hands) !=
                   0) {
            found++;
        }
        REQUIRE(found < census->size);
        census->counts[found]++;
    }
    for (int i = 0; i < census->size; i++) {
        assert_true(census->counts[i] > 0);
        scatter += (double)(census->counts[i] - EACH) *
                   (census->counts[i] - EACH) / EACH;
    }
    /* Chi-squared, to five standard deviations. */
    assert_true(scatter < census->size + 5 * sqrt(2.0 * census->size) + 5);
}

static void assert_lists_all(const struct census *census)
{
    static struct pile_cards list[MOST_WORLDS];
    struct sampler sampler;
    REQUIRE(sampler_begin(&sampler, &census->seen));
    assert_int_equal(sampler_list(&sampler, list, census->size - 1), 0);
    assert_int_equal(sampler_list(&sampler, list, MOST_WORLDS), census->size);
    for (int i = 0; i < census->size; i++) {
        int found = 0;
        for (int j = 0; j < census->size; j++) {
            found += memcmp(census->worlds[i] + 1, list[j].of,
                            (census->seen.seats - 1U) * sizeof(card_set)) == 0;
        }
        assert_int_equal(found, 1);
    }
}

TEST(the_sampler_finds_every_deal_that_fits_and_favours_none)
{
    static struct census census;
    static const int tables[][3] = {{3, 12, 4}, {3, 11, 2}, {4, 9, 2},
                                    {4, 8, 1},  {5, 14, 1}, {6, 12, 1}};
    struct rng rng = {2};
    int narrowed = 0;
    for (int i = 0; i < 4 * COUNT_OF(tables); i++) {
        const int *table = tables[i % COUNT_OF(tables)];
        struct game_state state = cards_at_random(table[0], 0, &rng);
        struct action action;
        while (cards_deal(&state).size != table[1] ||
               cards_deal(&state).tricks_left != table[2]) {
            cards_act_at_random(&state, &rng, &action);
        }
        take_census(&census, &state);
        assert_samples_evenly(&census, &rng);
        assert_lists_all(&census);
        narrowed += (census.seen.barred[1] & deal_unseen(&census.seen, 0)) != 0;
    }
    assert_true(narrowed > 6);
}

TEST(the_sampler_reaches_a_deal_that_no_exchange_between_two_does)
{
    card_set cards[] = {card_bit(card_of(CLUBS, CAT, false)),
                        card_bit(card_of(HEARTS, CAT, false)),
                        card_bit(card_of(SPADES, CAT, false))};
    struct deal deal;
    struct sampler sampler;
    struct rng rng = {3};
    int first = 0;
    deal_begin(&deal, 4, 1, 0, false);
    deal.hands[0] = card_bit(card_of(SPADES, KING, false));
    deal.played =
        cards_in_packs(1) ^ deal.hands[0] ^ cards[0] ^ cards[1] ^ cards[2];
    memcpy(deal.barred + 1, cards, sizeof cards);
    REQUIRE(sampler_begin(&sampler, &deal));
    for (int i = 0; i < 1000; i++) {
        sampler_mix(&sampler, &rng);
        first += sampler.piles[0].cards == cards[1];
    }
    assert_in_range(first, 420, 580);
    deal.barred[2] = deal.barred[3] = cards[0];
    assert_false(sampler_begin(&sampler, &deal));
}

TEST(an_unseen_hand_cannot_play_what_it_has_shown_not_to_hold)
{
    struct game_state state =
        cards_after("Kh Cs Cd/?/?", "1h 0h 0h Kh Qh Kc Cs");
    assert_contains(cards_refusal(&state, "Fh"), "cannot play");
    assert_contains(cards_refusal(&state, "Cd"), "cannot play");
    assert_contains(cards_refusal(&state, "Kc"), "has been played");
    assert_null(cards_refusal(&state, "Jh"));
    assert_contains(cards_refusal(&state, "Dh"), "cannot play");
}

TEST(a_bold_bid_makes_trumps_likelier_in_that_hand)
{
    struct error error;
    struct batarde_weights *weights = batarde_weights_load(NULL, &error);
    struct beliefs *beliefs =
        beliefs_create(batarde_kernel_at(0), weights, &error);
    struct game_state state =
        cards_after("?/?/Ks Qs Cd Dd Jc Mc Ch/?", "5h 0h");
    struct batarde game = batarde_of(&state);
    struct rng rng = {4};
    struct world world;
    int hearts[2] = {0};
    REQUIRE(weights && beliefs);
    beliefs_begin(beliefs, &game, NULL, 0);
    for (int i = 0; i < 500; i++) {
        beliefs_imagine(beliefs, &rng, &world);
        hearts[0] +=
            __builtin_popcount(cards_lane(world.deal.hands[0], HEARTS));
        hearts[1] +=
            __builtin_popcount(cards_lane(world.deal.hands[1], HEARTS));
    }
    assert_true(hearts[0] > 2 * hearts[1]);
    free(beliefs);
    free(weights);
}

TEST(the_fast_random_playout_takes_tricks_as_the_rules_do)
{
    enum { PLAYOUTS = 1500 };
    struct rng rng = {5};
    for (int bid = 0; bid < 2 * MODES; bid++) {
        struct deal dealt;
        int tricks[MOST_SEATS] = {0};
        deal_begin(&dealt, bid_favours_marked(bid) ? 5 : 3, 6, 1, false);
        deal_shuffle(&dealt, (struct random_source){&rng});
        deal_start_play(&dealt, bid);
        for (int i = 0; i < PLAYOUTS; i++) {
            struct deal fast = dealt;
            struct deal plain = dealt;
            batarde_kernel_at(0)->play_at_random(&fast, &rng);
            while (plain.phase == PHASE_PLAY) {
                card_set playable =
                    deal_playable(&plain, plain.hands[plain.turn]);
                deal_play_card(
                    &plain, cards_nth(playable,
                                      rng_below(&rng, cards_count(playable))));
            }
            for (int seat = 0; seat < dealt.seats; seat++) {
                tricks[seat] += fast.tricks[seat] - plain.tricks[seat];
            }
        }
        for (int seat = 0; seat < dealt.seats; seat++) {
            assert_true(abs(tricks[seat]) < PLAYOUTS / 7);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_sampler_finds_every_deal_that_fits_and_favours_none),
        cmocka_unit_test(
            the_sampler_reaches_a_deal_that_no_exchange_between_two_does),
        cmocka_unit_test(
            an_unseen_hand_cannot_play_what_it_has_shown_not_to_hold),
        cmocka_unit_test(a_bold_bid_makes_trumps_likelier_in_that_hand),
        cmocka_unit_test(the_fast_random_playout_takes_tricks_as_the_rules_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
