#include "support/check.h"

#include "support/card_rig.h"

#include <stdio.h>

#define FIVE "Ks Qs Ns Js Fs/?/?/?"
#define SIX "Ks Qs Ns Js Fs Ms/?/?/?"
#define SEVEN "Ks Qs Ns Js Fs Ms Gs/?/?/?"
#define EIGHT "Ks Qs Ns Js Fs Ms Gs Ds/?/?/?"

static void assert_moves(const char *position, const char *moves,
                         const char *expected)
{
    struct game_state state = cards_after(position, moves);
    assert_string_equal(cards_moves(&state), expected);
}

static void assert_refused(struct game_state state, const char *move,
                           const char *why)
{
    assert_contains(cards_refusal(&state, move), why);
}

TEST(examples_1_to_4_give_the_duties_of_play)
{
    assert_moves("?/Ks Cs Fh Dd/?/?", "0h 0h 0h 0h Qs", "Ks Cs");
    assert_moves("?/?/Ks Cs Fh Dd/?", "0h 0h 0h 0h Qs Ch", "Ks Cs");
    assert_moves("?/Gh Qh Ch Kc/?/?", "0h 0h 0h 0h Kh", "Gh");
    assert_moves("?/?/Gh Qh Ch Kc/?", "0h 0h 0h 0h Kh Mh", "Qh Gh Ch");
    assert_moves("?/?/Mc Jc Ks/?", "0c 0c 0c 0c Kd Qc", "Mc");
    assert_moves("?/?/Jc Dc Ks/?", "0c 0c 0c 0c Kd Qc", "Jc Dc");
    assert_moves("?/?/Ks Ch/?", "0c 0c 0c 0c Kd Qc", "Ks Ch");
    assert_moves("?/?/Kd Jd Fh/?", "0at 0at 0at 0at Nd Fs", "Kd");
    assert_moves("?/?/Kd Jd Fh/?", "0nt 0nt 0nt 0nt Nd Fs", "Kd Jd");
}

TEST(example_5_gives_the_winner_in_each_mode)
{
    static const char *const modes[] = {"nt", "at", "d", "h", "c", "s"};
    static const int winners[] = {1, 0, 0, 1, 2, 3};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        char moves[64];
        snprintf(moves, sizeof moves, "0%s 0%s 0%s 0%s Gd Kd Cc Fs", modes[i],
                 modes[i], modes[i], modes[i]);
        struct game_state state = cards_after("Gd/Kd/Cc/Fs", moves);
        assert_int_equal(cards_deal(&state).tricks[winners[i]], 1);
    }
}

TEST(examples_6_to_9_give_the_legal_bids)
{
    assert_moves(FIVE, "2h",
                 "0h 1h 2h 3h 4h 5h 3nt 4nt 5nt 3c 4c 5c 3d 4d 5d 2s 3s 4s 5s "
                 "2at 3at 4at 5at");
    assert_moves(SIX, "1d 4d 1h",
                 "0h 1h 2h 3h 4h 5h 6h 2nt 3nt 4nt 5nt 6nt 2c 3c 4c 5c 6c 2d "
                 "3d 4d 5d 6d "
                 "1s 2s 3s 4s 5s 6s 1at 2at 3at 4at 5at 6at");
    struct game_state state = cards_after(SIX, "1d 4d 2c");
    assert_int_equal(cards_deal(&state).proposer, 2);
    state = cards_after(SIX, "1d 4d 5d");
    assert_int_equal(cards_deal(&state).proposer, 0);
    assert_refused(cards_after(SIX, "1d 4d"), "1c", "larger count");
    assert_refused(cards_after(SIX, "1d 4d"), "0at", "larger count");

    state = cards_after(SEVEN, "3s 1s 2s");
    assert_true(string_starts(cards_moves(&state), "0s 2s 3s 4s 5s 6s 7s 4nt"));
    assert_refused(state, "1s", "total to 7");
    state = cards_after(SEVEN, "3s 1s 2s 3at 0at 2at");
    assert_refused(state, "2at", "total to 7");
    assert_null(cards_refusal(&state, "1at"));
    assert_int_equal(game_turn(&state), 0);
    assert_int_equal(cards_deal(&state).phase, PHASE_PLAY);

    state = cards_after(FIVE, "3nt 2nt 1nt");
    assert_true(
        string_starts(cards_moves(&state), "0nt 1nt 2nt 3nt 4nt 5nt 3c"));
}

TEST(example_10_fixes_the_mode_by_a_call_out_of_turn)
{
    assert_moves(EIGHT, "2c mechoune:4", "0c 1c 2c 3c 4c 5c 6c 7c 8c");
    assert_moves(EIGHT, "2c mechoune:4 3c 0c", "0c 1c 2c 4c 5c 6c 7c 8c");
    struct game_state state = cards_after(EIGHT, "2c mechoune:4 3c 0c 4c");
    assert_refused(state, "choune:2", "only the proposer");
    assert_refused(cards_after(EIGHT, "2c mechoune:4 3c 0c 4c Ks"), "choune:1",
                   "before the first card");
    assert_null(cards_refusal(&state, "choune:1"));
    assert_refused(state, "choune:1", "already");
    assert_refused(cards_after(EIGHT, "2c"), "mechoune:1", "proposer cannot");
    assert_refused(cards_after(EIGHT, "2c 0c 0c 0c"), "mechoune:2",
                   "closing bid");
    assert_refused(cards_after(EIGHT "; no doubling", "2c"), "mechoune:2",
                   "without doubling");
}

TEST(example_11_multiplies_the_penalties)
{
    static const char *const calls[] = {"", "mechoune:2",
                                        "mechoune:2 choune:1"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        char moves[256];
        snprintf(moves, sizeof moves,
                 "2nt %s 3nt 0nt 4nt Ks Js Gs Ds Qs Fs Ms Cs Ch Kh Dh Gh Cd Kd "
                 "Dd Gd "
                 "Cc Kc Dc Gc Qc Mc Fc Jc Qh Mh Fh Jh Qd Md Fd Jd",
                 calls[i]);
        struct game_state state =
            cards_after("Ks Qs Ch Gd Dc Mc Mh Md/Js Fs Kh Cd Gc Fc Fh Fd/"
                        "Gs Ms Dh Kd Cc Jc Jh Jd/Ds Cs Gh Dd Kc Qc Qh Qd",
                        moves);
        struct game_result result = game_result(&state);
        assert_true(result.over);
        assert_memory_equal(cards_deal(&state).tricks,
                            ((uint8_t[]){2, 1, 1, 4}), 4);
        assert_memory_equal(result.points, ((int[]){0, 2 << i, 1 << i, 0}),
                            4 * sizeof(int));
        assert_int_equal(result.winner, SEAT_NONE);
    }
}

TEST(example_12_favours_one_twin)
{
    assert_moves("?/Ms* Ks Cd/?/?/?", "0s* 0s* 0s 0s 0s Ms", "Ms*");
    assert_moves("?/Ms* Ks Cd/?/?/?", "0s 0s 0s 0s 0s Ms", "Ks Ms*");
    assert_refused(cards_after("?/Ms* Ks Cd/?/?/?", "0s"), "1s*",
                   "only an overcall");
    assert_refused(cards_after(FIVE, ""), "1s*", "no marked pack");
}

TEST(a_call_is_aimed_at_one_proposal)
{
    struct game_state state = cards_after(FIVE, "1h");
    struct action calls[GAME_MAX_ACTIONS];
    struct error error;
    assert_int_equal(game_actions(&state, 3, ACTION_CALL, calls), 1);
    assert_null(cards_refusal(&state, "1s"));
    assert_false(game_play(&state, &calls[0], &error));
    assert_contains(error.message, "no longer stands");
    assert_refused(state, "mechoune:4:1h", "no longer stands");
    assert_null(cards_refusal(&state, "méchoune:4:1s"));
}

TEST(the_longest_auction_fits)
{
    struct game_state state =
        cards_after("Ks Qs Ns Js Fs Ms Gs Ds Cs Kh Qh Nh Jh Fh/?/?/?/?", "0nt");
    for (int bids = 1; cards_deal(&state).phase == PHASE_AUCTION; bids++) {
        struct deal deal = cards_deal(&state);
        struct batarde game = batarde_of(&state);
        struct error error;
        bool overcalls = deal.bids_held == 4 && deal.proposal + 2 < BID_CODES;
        struct action bid = batarde_action(&game, &deal, deal.turn,
                                           deal.proposal + 2 * overcalls);
        REQUIRE(bids < MOST_CHOICES - 2 * PACK_CARDS &&
                game_play(&state, &bid, &error));
    }
    assert_int_equal(batarde_of(&state).choice_count, 90 * 4 + 1);
}

/* The rules of play again, from their text and with no sets. */
static int height(const struct deal *deal, int card)
{
    bool ranks_as_trump = bid_mode(deal->proposal) == ALL_TRUMPS ||
                          card_suit(card) == deal_trump(deal);
    const char *order = ranks_as_trump ? "CDJNQKGMF" : "CDGMFJNQK";
    int rank = (int)(strchr(order, rank_letter(card_rank(card))) - order);
    return 1 + 2 * rank +
           (card_is_marked(card) == bid_favours_marked(deal->proposal));
}

static int best_height(const struct deal *deal, int suit)
{
    int best = 0;
    for (int i = 0; i < deal->in_trick; i++) {
        int card = deal->trick[(deal->leader + i) % deal->seats];
        best = card_suit(card) == suit && height(deal, card) > best
                   ? height(deal, card)
                   : best;
    }
    return best;
}

static card_set held_above(const struct deal *deal, int suit, int least)
{
    card_set found = 0;
    for (int card = 0; card < SUITS * SUIT_LANE; card++) {
        if ((deal->hands[deal->turn] & card_bit(card)) &&
            card_suit(card) == suit && height(deal, card) > least) {
            found |= card_bit(card);
        }
    }
    return found;
}

static card_set plainly_playable(const struct deal *deal)
{
    int led = card_suit(deal->trick[deal->leader]);
    int suit = held_above(deal, led, 0) ? led : deal_trump(deal);
    if (deal->in_trick == 0 || !held_above(deal, suit, 0)) {
        return deal->hands[deal->turn];
    }
    card_set higher = held_above(deal, suit, best_height(deal, suit));
    return higher && (suit == deal_trump(deal) ||
                      bid_mode(deal->proposal) == ALL_TRUMPS)
               ? higher
               : held_above(deal, suit, 0);
}

static void check_play(const struct deal *deal)
{
    assert_true(deal_playable(deal, deal->hands[deal->turn]) ==
                plainly_playable(deal));
    if (deal->in_trick > 0) {
        int suit = best_height(deal, deal_trump(deal))
                       ? deal_trump(deal)
                       : card_suit(deal->trick[deal->leader]);
        assert_int_equal(card_suit(deal->trick[deal->winner]), suit);
        assert_int_equal(height(deal, deal->trick[deal->winner]),
                         best_height(deal, suit));
    }
    for (int seat = 0; seat < deal->seats; seat++) {
        assert_true((deal->hands[seat] & deal->barred[seat]) == 0);
        assert_int_equal(cards_count(deal->hands[seat]), deal_held(deal, seat));
    }
}

static void check_texts(const struct game_state *before,
                        const struct action *action,
                        const struct game_state *after)
{
    struct text text = {0};
    struct action read;
    struct game_state again;
    struct error error;
    game_write_action(before, action, &text);
    const char *at = text_string(&text);
    assert_true(game_read_action(before, &at, &read, &error) && !*at &&
                action_same(&read, action));
    text_clear(&text);
    after->game->write_position(after, &text);
    assert_true(
        game_start(&again, &batarde_game, 0, text_string(&text), &error));
    struct batarde games[] = {batarde_of(after), batarde_of(&again)};
    memcpy(games[1].sheet, games[0].sheet, sizeof games[0].sheet);
    assert_memory_equal(&games[0], &games[1], sizeof games[0]);
    text_free(&text);
}

static void check_sheet(const struct batarde *game, const char *sizes)
{
    int totals[MOST_SEATS] = {0};
    assert_int_equal(game->number, strlen(sizes));
    for (int number = 0; sizes[number]; number++) {
        const struct sheet_row *row = &game->sheet[number];
        int size = (int)strtol((char[]){sizes[number], 0}, NULL, 16);
        int tricks = 0;
        int bids = 0;
        for (int seat = 0; seat < game->seats; seat++) {
            tricks += row->tricks[seat];
            bids += row->bids[seat];
            totals[seat] +=
                abs(row->tricks[seat] - row->bids[seat]) * row->multiplier;
        }
        assert_int_equal(tricks, size);
        assert_int_not_equal(bids, size);
    }
    for (int seat = 0; seat < game->seats; seat++) {
        assert_int_equal(game->totals[seat], totals[seat]);
    }
}

TEST(whole_games_keep_the_rules_at_every_table_and_in_every_mode)
{
    static const char *const schedules[] = {"789abccba987", "5678998765",
                                            "9abcdeedcba9", "789abccba987",
                                            "56789aa98765"};
    struct rng rng = {1};
    for (int seats = FEWEST_SEATS; seats <= MOST_SEATS; seats++) {
        unsigned modes = 0;
        for (int games = 0; games < 6; games++) {
            struct game_state state = cards_at_random(seats, 0, &rng);
            while (game_turn(&state) != SEAT_NONE) {
                struct game_state before = state;
                struct action action;
                cards_act_at_random(&state, &rng, &action);
                struct deal deal = cards_deal(&state);
                assert_true(action.kind != ACTION_DEAL ||
                            deal.eldest ==
                                (cards_deal(&before).eldest + 1) % seats);
                if (deal.phase == PHASE_PLAY) {
                    modes |= 1U << bid_mode(deal.proposal);
                    check_play(&deal);
                }
                if (games == 0) {
                    check_texts(&before, &action, &state);
                }
            }
            struct batarde game = batarde_of(&state);
            check_sheet(&game, schedules[seats - FEWEST_SEATS]);
        }
        assert_int_equal(modes, (1U << MODES) - 1);
    }
}

TEST(faulty_positions_say_what_is_wrong)
{
    static const char *const faults[][2] = {
        {"", "hands are missing"},
        {"Ks/Qs", "3 to 7 hands"},
        {"Ks/Ks/?", "dealt twice"},
        {"Ks Qs/Js/?", "seat 2 has 1"},
        {"?/?/?", "must be seen"},
        {"Ks*/?/?", "one pack"},
        {"Ax/?/?", "'Ax' is not a card"},
        {"Ks//?", "empty"},
        {"Ks/?/?; deal 2", "each hand has 8"},
        {"Ks/?/?; totals 1 2", "2 totals"},
        {"Ks/?/?; eldest 4", "no seat 4"},
        {"Ks/?/?; after 1h 2h", "move 2"},
        {"Ks/?/?; trumps", "not a field"},
        {"?/?/?/?/?/?/?/Ks", "more than 7"},
        {"Ks Qs Ns Js Fs Ms Gs Ds Cs Kh/?/?/?", "too few cards"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        struct game_state state;
        struct error error;
        assert_false(
            game_start(&state, &batarde_game, 0, faults[i][0], &error));
        assert_contains(error.message, faults[i][1]);
    }
    assert_moves(" k♠, FH / ? / ?\n", "0NT 0nt 0nt", "Ks Fh");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_1_to_4_give_the_duties_of_play),
        cmocka_unit_test(example_5_gives_the_winner_in_each_mode),
        cmocka_unit_test(examples_6_to_9_give_the_legal_bids),
        cmocka_unit_test(example_10_fixes_the_mode_by_a_call_out_of_turn),
        cmocka_unit_test(example_11_multiplies_the_penalties),
        cmocka_unit_test(example_12_favours_one_twin),
        cmocka_unit_test(a_call_is_aimed_at_one_proposal),
        cmocka_unit_test(the_longest_auction_fits),
        cmocka_unit_test(
            whole_games_keep_the_rules_at_every_table_and_in_every_mode),
        cmocka_unit_test(faulty_positions_say_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
