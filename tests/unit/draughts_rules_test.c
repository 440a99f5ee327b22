#include "support/check.h"

#include "game/offers.h"
#include "games/draughts/kernels/kernel.h"
#include "games/draughts/rules/fen.h"
#include "games/draughts/rules/notation.h"
#include "support/draughts_rig.h"

static void assert_moves(enum draughts_rules rules, const char *position,
                         const char *expected)
{
    struct game_state state = draughts_after_moves(rules, position, "");
    struct action moves[GAME_MAX_ACTIONS];
    struct text text = {0};
    for (int i = 0, count = game_actions(&state, game_turn(&state), ACTION_MOVE,
                                         moves);
         i < count; i++) {
        text_add(&text, i ? " " : "");
        game_write_action(&state, &moves[i], &text);
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void assert_refused(enum draughts_rules rules, const char *position,
                           const char *move, const char *why)
{
    struct game_state state;
    struct action action;
    struct error error;
    assert_false(
        game_start(&state, &draughts_games[rules], 0, position, &error) &&
        game_read_action(&state, &move, &action, &error));
    assert_contains(error.message, why);
}

TEST(every_kernel_gives_the_published_counts)
{
    static const uint64_t counts[RULES_COUNT] = {907830, 6483961, 929899,
                                                 845931};
    struct error error;
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        struct draughts_board start = draughts_start(rules);
        for (int i = 0; draughts_kernel_name(i); i++) {
            assert_int_equal(
                draughts_kernel_for(rules, draughts_kernel_name(i), &error)
                    ->perft(&start, 8, false),
                counts[rules]);
        }
    }
    struct draughts_board start = draughts_start(RULES_BRAZILIAN);
    assert_int_equal(draughts_kernel(RULES_BRAZILIAN)->perft(&start, 8, true),
                     907836);
}

TEST(the_rule_sets_differ_where_they_should)
{
    const char *far_row = "W:Wb6:Bc7,f6";
    assert_moves(RULES_BRAZILIAN, far_row, "b6xd8");
    assert_moves(RULES_RUSSIAN, far_row, "b6xd8xg5 b6xd8xh4");
    const char *one_or_two = "W:Wa3,g3:Bb4,f4,f6";
    assert_moves(RULES_BRAZILIAN, one_or_two, "g3xe5xg7");
    assert_moves(RULES_RUSSIAN, one_or_two, "a3xc5 g3xe5xg7");
    assert_moves(RULES_ENGLISH, "W:W18:B22", "18-15 18-14");
    assert_moves(RULES_BRAZILIAN, "W:W18:B22", "d4xb2");
    assert_moves(RULES_ENGLISH, "W:WK29:B1", "29-25");
}

static bool read_back(void *context, const struct draughts_route *route)
{
    const struct draughts_board *board = ((void **)context)[0];
    draughts_move move = 0;
    struct error error;
    assert_true(draughts_move_of_path(board, route, &move, &error));
    assert_int_equal(move, *(draughts_move *)((void **)context)[1]);
    return false;
}

TEST(positions_and_every_route_of_every_move_survive_their_text)
{
    struct rng rng = rng_stream(4, 0);
    struct text text = {0};
    struct error error;
    for (int i = 0; i < 4000; i++) {
        struct draughts_board board =
            draughts_random_board(i % RULES_COUNT, 4 + i % 19, &rng);
        struct draughts_board again;
        struct draughts_moves moves;
        text_clear(&text);
        draughts_write_fen(&board, &text);
        assert_true(
            draughts_read_fen(board.rules, text_string(&text), &again, &error));
        assert_memory_equal(&again, &board, sizeof board);
        draughts_list_moves(&board, &moves);
        for (int j = 0; j < moves.count; j++) {
            assert_true(draughts_route_of(&board, moves.at[j]).count >= 2);
            draughts_find_route(&board, moves.at[j], read_back,
                                (void *[]){&board, &moves.at[j]});
        }
    }
    text_free(&text);
}

TEST(wrong_input_is_explained)
{
    const char *two_ways = "B:W14,15,22,23:B10";
    assert_refused(RULES_ENGLISH, two_ways, "10x26",
                   "ambiguous: it could be 10x17x26 or 10x19x26");
    struct game_state left =
        draughts_after_moves(RULES_ENGLISH, two_ways, "10x17x26");
    struct game_state right =
        draughts_after_moves(RULES_ENGLISH, two_ways, "10 x 19 x 26");
    assert_int_not_equal(draughts_board_of(&left).mover,
                         draughts_board_of(&right).mover);
    assert_refused(RULES_ENGLISH, two_ways, "10x17", "must be finished");
    assert_refused(RULES_BRAZILIAN, "W:Wa3,g3:Bb4,f4,f6", "a3xc5",
                   "longest capture is compulsory: g3xe5xg7");
    assert_refused(RULES_BRAZILIAN, "W:Wa3,g3:Bb4", "g3-h4",
                   "a capture is compulsory: a3xc5");
    assert_refused(RULES_BRAZILIAN, NULL, "b3-c4", "b3 is a light square");
    assert_refused(RULES_BRAZILIAN, NULL, "b6-a5", "White has no piece on b6");
    assert_refused(RULES_INTERNATIONAL, NULL, "32-51", "no square 51");
    assert_refused(RULES_INTERNATIONAL, "W:W31,31:B1", "", "two pieces on 31");
    assert_refused(RULES_INTERNATIONAL, "W:W3:B1", "", "would be a king");
    assert_refused(RULES_INTERNATIONAL, "W:W31", "", "each side once");
}

/* Plays kings' moves that neither repeat nor allow a capture, and stay off the
 * long diagonal unless they start on it. Returns how many it took to a draw. */
static int plies_to_a_draw(enum draughts_rules rules, const char *position,
                           enum draw_rule rule)
{
    struct game_state state = draughts_after_moves(rules, position, "");
    struct draughts_standing standing = draughts_standing_of(&state);
    struct rng rng = rng_stream(1, 0);
    int plies = 0;
    for (int tries = 1; standing_ending(&standing) == DRAUGHTS_GOES_ON;
         tries++) {
        if (tries % 2000 == 0) { /* a dead end */
            standing = draughts_standing_of(&state);
            plies = 0;
        }
        struct draughts_standing next = standing;
        struct draughts_moves moves;
        REQUIRE(tries < 100000);
        draughts_list_moves(&standing.board, &moves);
        draughts_move move = moves.at[rng_below(&rng, moves.count)];
        standing_play(&next, move);
        draughts_list_moves(&next.board, &moves);
        bool stepping = rule == DRAW_SAME_MATERIAL &&
                        standing.counts.plies[DRAW_KING_MOVES] > 20;
        bool steps = move_is_final(&standing.board, move);
        if (moves.count > 0 && !move_victims(&next.board, moves.at[0]) &&
            standing_repeats(&next) == 0 && (!steps || stepping) &&
            (steps || standing.counts.plies[DRAW_KING_MOVES] < 24 ||
             !stepping) &&
            memcmp(next.counts.limits, standing.counts.limits,
                   sizeof next.counts.limits) == 0) {
            standing = next;
            plies++;
        }
    }
    assert_int_equal(standing_ending(&standing), DRAUGHTS_COUNTED_OUT);
    assert_int_equal(standing.counts.nearest, rule);
    return plies;
}

TEST(each_draw_rule_counts_to_its_limit)
{
    assert_int_equal(plies_to_a_draw(RULES_INTERNATIONAL,
                                     "W:WK47,K48,45:BK2,K3,6", DRAW_KING_MOVES),
                     50);
    assert_int_equal(plies_to_a_draw(RULES_INTERNATIONAL, "W:WK47,K48,45:BK2",
                                     DRAW_LONE_KING),
                     32);
    assert_int_equal(
        plies_to_a_draw(RULES_INTERNATIONAL, "W:WK47,K48:BK2", DRAW_FEW_PIECES),
        10);
    assert_int_equal(plies_to_a_draw(RULES_INTERNATIONAL, "W:WK47,K48,45:BK5",
                                     DRAW_LONG_DIAGONAL),
                     10);
    assert_int_equal(
        plies_to_a_draw(RULES_ENGLISH, "W:WK29,K30:BK3,K4", DRAW_KING_MOVES),
        80);
    for (int rules = RULES_BRAZILIAN; rules <= RULES_RUSSIAN;
         rules += RULES_RUSSIAN) {
        assert_int_equal(
            plies_to_a_draw(rules, "W:WKc1,Ke1:BKb8,Kd8", DRAW_KING_MOVES), 30);
        assert_int_equal(
            plies_to_a_draw(rules, "W:WKc1,h2:BKd8", DRAW_FEW_PIECES), 10);
        assert_int_equal(
            plies_to_a_draw(rules, "W:WKc1,Ke1,Kg1:BKh8", DRAW_LONG_DIAGONAL),
            10);
        assert_int_equal(
            plies_to_a_draw(rules, "W:WKc1,g1:BKd8,b8", DRAW_SAME_MATERIAL),
            60);
        assert_int_equal(plies_to_a_draw(rules, "W:WKc1,g1,e1:BKd8,b8,f8",
                                         DRAW_SAME_MATERIAL),
                         120);
        /* A man's move does not help three kings against one. */
        struct game_state state =
            draughts_after_moves(rules, "W:WKa1,Kc1,Ke1,h2:BKb8", "h2-g3");
        assert_int_equal(draughts_standing_of(&state).counts.plies_left, 29);
    }
}

TEST(a_third_repetition_draws_but_a_record_may_go_on)
{
    const char *position = "W:WK47,45:BK2,6";
    struct game_state state = draughts_after_moves(
        RULES_INTERNATIONAL, position, "47-42 2-7 42-47 7-2 47-42 2-7 42-47");
    assert_false(game_result(&state).over);
    state = draughts_after_moves(RULES_INTERNATIONAL, position,
                                 "47-42 2-7 42-47 7-2 47-42 2-7 42-47 7-2");
    assert_true(game_result(&state).over &&
                game_result(&state).winner == SEAT_NONE &&
                game_is_open(&state));
}

TEST(an_offer_stands_until_it_is_answered_or_passed_over)
{
    struct game_state state =
        draughts_after_moves(RULES_BRAZILIAN, NULL, "offer:1 c3-d4 accept:2");
    assert_true(game_result(&state).over && !game_is_open(&state));
    state = draughts_after_moves(RULES_BRAZILIAN, NULL, "offer:1 c3-d4 b6-a5");
    assert_int_equal(offers_asked_seat(&state.offers), SEAT_NONE);
    struct action call = draw_action(0, DRAW_ACCEPT);
    struct error error;
    state = draughts_after_moves(RULES_BRAZILIAN, NULL, "offer:1");
    assert_false(game_play(&state, &call, &error));
    call = draw_action(0, DRAW_OFFER);
    state = draughts_after_moves(RULES_BRAZILIAN, NULL, "offer:1 decline:2");
    assert_false(game_play(&state, &call, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_published_counts),
        cmocka_unit_test(the_rule_sets_differ_where_they_should),
        cmocka_unit_test(
            positions_and_every_route_of_every_move_survive_their_text),
        cmocka_unit_test(wrong_input_is_explained),
        cmocka_unit_test(each_draw_rule_counts_to_its_limit),
        cmocka_unit_test(a_third_repetition_draws_but_a_record_may_go_on),
        cmocka_unit_test(an_offer_stands_until_it_is_answered_or_passed_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
