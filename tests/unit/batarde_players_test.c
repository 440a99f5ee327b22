#include "support/check.h"

#include "games/batarde/kernels/kernel.h"
#include "games/batarde/rules/sampler.h"
#include "games/batarde/search/clues.h"

#include "support/card_rig.h"
#include "table/catalogue.h"
#include "table/duplicate_score.h"

#include <math.h>

static struct player *create(const char *name, const char *kernel)
{
    struct error error;
    struct player *player = catalogue_create_player(
        &batarde_game, name,
        &(struct player_options){.seed = 7, .nodes = 160, .kernel = kernel},
        &error);
    REQUIRE(player);
    return player;
}

static struct player_report
decision(struct player *player, const struct game_state *state, bool for_call)
{
    struct table table;
    struct player_report report;
    struct error error;
    REQUIRE(table_open(&table, state, &error));
    REQUIRE(for_call ? table_ask_call(&table, player, game_turn(state), &report,
                                      &error)
                     : table_ask(&table, player, (struct player_request){0},
                                 &report, &error));
    table_close(&table);
    return report;
}

/* The same to the seat on turn, but with the cards that it cannot see dealt
 * anew. */
static struct game_state reshuffled(struct game_state state, struct rng *rng)
{
    struct game_view view = game_view(&state, game_turn(&state));
    struct batarde game = batarde_of(&state);
    struct deal world = cards_deal(&view.known);
    struct holders holders = {0};
    struct sampler sampler;
    REQUIRE(sampler_begin(&sampler, &world));
    sampler_mix(&sampler, rng);
    sampler_fill(&sampler, &world);
    for (int seat = 0; seat < game.seats; seat++) {
        holders_give(&holders, seat,
                     world.hands[seat] |
                         (holders_hand(&game.holders, seat) & world.played));
    }
    game.holders = holders;
    batarde_store(&game, &state);
    return state;
}

TEST(reshuffling_the_unseen_cards_changes_no_decision)
{
    static const char *const names[] = {"rules", "mc:50", "light", "3", "10"};
    struct rng rng = {1};
    int differing = 0;
    for (int name = 0; name < COUNT_OF(names); name++) {
        struct player *player = create(names[name], NULL);
        for (int i = 0; i < 15; i++) {
            struct game_state state = cards_at_random(
                FEWEST_SEATS + i % 5, i < 5 ? 2 : rng_below(&rng, 120), &rng);
            struct game_state other = reshuffled(state, &rng);
            differing += memcmp(state.data, other.data, sizeof state.data) != 0;
            for (int for_call = 0; for_call < 2; for_call++) {
                struct player_report reports[] = {
                    decision(player, &state, for_call),
                    decision(player, &other, for_call)};
                struct game_state after = state;
                struct error error;
                assert_true(
                    reports[0].acts == reports[1].acts &&
                    action_same(&reports[0].action, &reports[1].action));
                assert_true(reports[0].score == reports[1].score);
                assert_true(reports[0].acts
                                ? game_play(&after, &reports[0].action, &error)
                                : for_call);
            }
        }
        player_destroy(player);
    }
    assert_true(differing > 65);
}

/* Within a playout the whole deal is at hand, so this is no matter of course.
 */
TEST(an_imagined_player_reads_only_its_own_hand_and_every_kernel_agrees)
{
    struct error error;
    struct batarde_weights *weights = batarde_weights_load(NULL, &error);
    struct rng rng = {2};
    REQUIRE(weights);
    for (int i = 0; i < 100; i++) {
        static struct question questions[2];
        struct game_state state =
            cards_at_random(FEWEST_SEATS + i % 5, rng_below(&rng, 80), &rng);
        struct game_view view = game_view(&state, game_turn(&state));
        struct deal whole = cards_deal(&state);
        struct deal seen = cards_deal(&view.known);
        batarde_kernel_at(0)->ask(weights, i % STYLES, &whole, whole.turn,
                                  ASK_MOVE, &questions[0]);
        for (int kernel = 0; batarde_kernel_at(kernel); kernel++) {
            batarde_kernel_at(kernel)->ask(weights, i % STYLES, &seen,
                                           seen.turn, ASK_MOVE, &questions[1]);
            assert_int_equal(questions[0].option_count,
                             questions[1].option_count);
            assert_memory_equal(questions[0].outputs, questions[1].outputs,
                                (size_t)questions[0].option_count *
                                    sizeof questions[0].outputs[0]);
        }
    }
    free(weights);
}

TEST(every_player_ducks_a_trick_that_it_must_not_take)
{
    struct game_state state =
        cards_after("Qs Kh/Js Dh/Ns Ch/Ks Cs", "2nt 0nt 1nt 0nt Qs Js Ns");
    for (const char *const *name =
             catalogue_family_of(&batarde_game)->player_names;
         *name; name++) {
        if (!char_is_digit(**name) || strtol(*name, NULL, 10) >= 8) {
            struct player *player = create(*name, NULL);
            struct action card = decision(player, &state, false).action;
            assert_int_equal(batarde_choice_of(&card),
                             card_of(SPADES, CAT, false));
            player_destroy(player);
        }
    }
}

TEST(in_the_last_deal_the_search_doubles_more_when_behind_than_when_ahead)
{
    struct player *player = create("10", NULL);
    struct rng rng = {3};
    int calls[2] = {0};
    for (int i = 0; i < 20; i++) {
        struct game_state state = cards_at_random(4, 0, &rng);
        struct error error;
        /* A choune changes nothing but the stakes. */
        for (int bids = 0; bids < 4; bids++) {
            struct action mechoune[GAME_MAX_ACTIONS];
            REQUIRE(bids != 1 || (game_actions(&state, game_turn(&state),
                                               ACTION_CALL, mechoune) == 1 &&
                                  game_play(&state, mechoune, &error)));
            struct action bid = decision(player, &state, false).action;
            REQUIRE(game_play(&state, &bid, &error));
        }
        for (int ahead = 0; ahead < 2; ahead++) {
            struct batarde game = batarde_of(&state);
            game.number = 10;
            for (int seat = 0; seat < 4; seat++) {
                game.totals[seat] = (int16_t)(seat != game.turn ? 10
                                              : ahead           ? 7
                                                                : 13);
            }
            batarde_store(&game, &state);
            calls[ahead] += decision(player, &state, true).acts;
        }
    }
    assert_true(calls[0] > calls[1] + 5);
    player_destroy(player);
}

/* Plays a whole game, with the second player in all seats but the first. */
static void play_game(struct table *table, struct player *first,
                      struct player *others, uint64_t seed)
{
    struct game_state start;
    struct player_report report;
    struct error error;
    REQUIRE(game_start(&start, &batarde_game, 4, NULL, &error) &&
            table_open(table, &start, &error));
    table->dealer = (struct rng){seed};
    for (int seat = 0; seat < start.seats; seat++) {
        table->players[seat] = seat ? others : first;
    }
    while (table_step(table, &report, &error) == TABLE_ACTED) {
    }
    assert_int_equal(game_turn(&table->cursor.state), SEAT_NONE);
}

TEST(the_usual_players_double_now_and_then)
{
    enum { GAMES = 16, DEALS = 10 * GAMES };
    static const char *const names[] = {"light", "2", "5"};
    for (int name = 0; name < COUNT_OF(names); name++) {
        struct player *player = create(names[name], NULL);
        int doubled = 0;
        int redoubled = 0;
        for (int i = 0; i < GAMES; i++) {
            struct table table;
            play_game(&table, player, player, (uint64_t)i);
            struct batarde game = batarde_of(&table.cursor.state);
            for (int deal = 0; deal < game.number; deal++) {
                doubled += game.sheet[deal].multiplier > 1;
                redoubled += game.sheet[deal].multiplier > 2;
            }
            table_close(&table);
        }
        assert_in_range(doubled, DEALS / 20, DEALS / 3);
        assert_in_range(redoubled, 0, doubled / 2);
        player_destroy(player);
    }
}

/* What the last deal's players make of a game's seats. */
static struct reputations reputations_after(struct player *first,
                                            struct player *others,
                                            struct clues *clues, uint64_t seed)
{
    static struct action history[1024];
    struct reputations reputations = reputations_usual();
    struct table table;
    int count = 0;
    play_game(&table, first, others, seed);
    for (int node = RECORD_ROOT;
         (node = record_next(&table.record, node)) != RECORD_NONE;) {
        REQUIRE(count < COUNT_OF(history));
        history[count++] = table.record.nodes[node].action;
    }
    struct deal last = cards_deal(&table.cursor.state);
    reputations_learn(&reputations, clues, &last, history, count);
    table_close(&table);
    return reputations;
}

TEST(earlier_deals_show_what_kind_of_player_a_seat_is)
{
    enum { GAMES = 4 };
    static const char *const names[CHARACTERS] = {
        [PLAIN_RIVAL] = "mc:400", [SHARP_RIVAL] = "8", [CARELESS_RIVAL] = "3"};
    static struct clues clues;
    struct error error;
    struct batarde_weights *weights = batarde_weights_load(NULL, &error);
    struct player *others = create("8", NULL);
    clues.kernel = batarde_kernel_at(0);
    clues.weights = weights;
    for (int character = 0; character < CHARACTERS; character++) {
        struct player *player = create(names[character], NULL);
        double rightly[2] = {0};
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            struct reputations found =
                reputations_after(player, others, &clues, seed);
            rightly[0] += found.of[0][character] / GAMES;
            rightly[1] += found.of[1][SHARP_RIVAL] / GAMES;
        }
        assert_true(rightly[0] > 0.7 && rightly[1] > 0.7);
        player_destroy(player);
    }
    player_destroy(others);
    free(weights);
}

static double fake_time;

static double fake_now(void)
{
    return fake_time;
}

TEST(a_bid_is_held_back_while_a_person_could_call)
{
    struct game_state state = cards_after("Ks Qs/Kh Qh/Kd Qd/Kc Qc", "1s");
    struct player *player = create("rules", NULL);
    struct action bids[GAME_MAX_ACTIONS];
    struct player_report report;
    struct table table;
    struct error error;
    REQUIRE(table_open(&table, &state, &error));
    table.now = fake_now;
    table.call_seconds = 2;
    table_go_to(&table, RECORD_ROOT);
    game_actions(&state, 1, ACTION_MOVE, bids);
    fake_time = 1.9;
    assert_false(table_act(&table, &bids[0], &error));
    table.players[1] = table.players[2] = player;
    assert_int_equal(table_step(&table, &report, &error), TABLE_HELD);
    fake_time = 2;
    assert_int_equal(table_step(&table, &report, &error), TABLE_ACTED);
    assert_int_equal(table_step(&table, &report, &error), TABLE_HELD);
    assert_int_equal(game_actions(&table.cursor.state, 3, ACTION_CALL, bids),
                     1);
    assert_true(table_act(&table, &bids[0], &error));
    table.players[0] = table.players[3] = player;
    assert_int_equal(table_step(&table, &report, &error), TABLE_ACTED);
    table_close(&table);
    player_destroy(player);
}

TEST(a_duplicate_block_cancels_the_cards)
{
    struct game_state state = cards_after("Ks/Qs/Js", "");
    struct duplicate_score score = {0};
    struct table table;
    struct error error;
    REQUIRE(table_open(&table, &state, &error) &&
            table_play_text(&table, "0nt 0nt 0nt Ks Qs Js", &error));
    for (int i = 0; i < 6; i++) {
        duplicate_add(&score, &table.record, i % 3);
        if (i % 3 == 2) {
            duplicate_close_blocks(&score);
        }
    }
    assert_true(duplicate_margin(&score) == 0 && duplicate_reach(&score) == 0 &&
                score.wins == 2);
    duplicate_add(&score, &table.record, 0);
    duplicate_close_blocks(&score);
    assert_float_equal(duplicate_margin(&score), -1.0 / 7, 1e-6);
    assert_float_equal(duplicate_reach(&score), 4.3 * sqrt(1.5 * 54 / 49) / 7,
                       0.02);
    table_close(&table);
}

TEST(damaged_weights_are_refused)
{
    struct error error;
    struct text bytes = {0};
    struct batarde_weights *weights = batarde_weights_load(NULL, &error);
    REQUIRE(weights);
    batarde_weights_encode(weights, 1, &bytes);
    struct batarde_weights *again =
        batarde_weights_decode(bytes.data, bytes.length, &error);
    REQUIRE(again && again->has_plain);
    for (int i = 0; i < STYLES * NETWORKS; i++) {
        const struct network *first =
            &weights->networks[i / NETWORKS][i % NETWORKS];
        const struct network *second =
            &again->networks[i / NETWORKS][i % NETWORKS];
        assert_memory_equal(first, second, offsetof(struct network, rows));
        assert_memory_equal(first->rows, second->rows,
                            sizeof *first->rows * (size_t)first->inputs *
                                (size_t)first->width);
    }
    bytes.data[bytes.length / 2] ^= 1;
    assert_null(batarde_weights_decode(bytes.data, bytes.length, &error));
    assert_contains(error.message, "checksum");
    text_free(&bytes);
    free(again);
    free(weights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reshuffling_the_unseen_cards_changes_no_decision),
        cmocka_unit_test(
            an_imagined_player_reads_only_its_own_hand_and_every_kernel_agrees),
        cmocka_unit_test(every_player_ducks_a_trick_that_it_must_not_take),
        cmocka_unit_test(
            in_the_last_deal_the_search_doubles_more_when_behind_than_when_ahead),
        cmocka_unit_test(the_usual_players_double_now_and_then),
        cmocka_unit_test(earlier_deals_show_what_kind_of_player_a_seat_is),
        cmocka_unit_test(a_bid_is_held_back_while_a_person_could_call),
        cmocka_unit_test(a_duplicate_block_cancels_the_cards),
        cmocka_unit_test(damaged_weights_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
