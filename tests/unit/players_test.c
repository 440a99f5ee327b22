#include "support/check.h"

#include "games/othello/rules/game.h"
#include "support/reference.h"
#include "table/catalogue.h"
#include "table/match_score.h"
#include "table/table.h"

#include <math.h>

static struct player *create(const struct game *game, const char *name,
                             uint64_t seed)
{
    struct error error;
    struct player *player = catalogue_create_player(
        game, name,
        &(struct player_options){.seed = seed, .table_megabytes = 1}, &error);
    REQUIRE(player);
    return player;
}

static int choice(struct player *player, const struct othello_board *board,
                  int depth)
{
    struct game_view view = {othello_state_of(board), (int)board->turn};
    struct player_request request = {.view = &view, .depth = depth};
    struct player_report report;
    struct error error;
    assert_true(player->move(player, &request, &report, &error));
    assert_true(report.acts);
    return othello_move_of(&report.action);
}

TEST(every_player_finishes_every_game_legally)
{
    for (int i = 0; catalogue_game_at(i); i++) {
        const struct game *game = catalogue_game_at(i);
        int seat = 0;
        for (const char *const *name = catalogue_family_of(game)->player_names;
             *name; name++, seat = !seat) {
            struct game_state start;
            struct table table;
            struct player_report report;
            struct error error;
            REQUIRE(game_start(&start, game, 0, NULL, &error) &&
                    table_open(&table, &start, &error));
            for (int other = 0; other < start.seats; other++) {
                table.players[other] =
                    create(game, other == seat ? *name : "random",
                           other == seat ? 1 : 2);
            }
            table.move_seconds = 0.002;
            while (table_step(&table, &report, &error) == TABLE_ACTED) {
            }
            assert_true(game_result(&table.cursor.state).over);
            assert_int_equal(table.cursor.state.ending, ACTION_MOVE);
            for (int other = 0; other < start.seats; other++) {
                player_destroy(table.players[other]);
            }
            table_close(&table);
        }
    }
}

/* Follows every line of the opponent's, and checks each of the player's moves.
 */
static int check_perfect(struct player *player, struct othello_board board,
                         enum othello_colour side)
{
    othello_bits moves = othello_moves(&board);
    if (!moves) {
        return othello_is_over(&board)
                   ? 0
                   : check_perfect(player, othello_after(&board, OTHELLO_PASS),
                                   side);
    }
    int checked = board.turn == side;
    if (board.turn == side) {
        moves = othello_bit(choice(player, &board, 0));
        struct othello_board next = othello_after(&board, othello_first(moves));
        assert_int_equal(-reference_solve(&next), reference_solve(&board));
    }
    for (; moves; moves &= moves - 1) {
        checked += check_perfect(
            player, othello_after(&board, othello_first(moves)), side);
    }
    return checked;
}

TEST(level_10_is_perfect_on_4x4)
{
    struct player *player = create(&othello4_game, "10", 1);
    assert_true(check_perfect(player, othello_start(4, false), OTHELLO_BLACK) >
                20);
    assert_true(check_perfect(player, othello_start(4, false), OTHELLO_WHITE) >
                20);
    player_destroy(player);
}

static othello_bits opening_of(const char *name, uint64_t seed)
{
    struct player *player = create(&othello_game, name, seed);
    struct othello_board board = othello_start(8, false);
    for (int ply = 0; ply < 6; ply++) {
        board = othello_after(&board, choice(player, &board, 4));
    }
    player_destroy(player);
    return board.mover;
}

TEST(levels_vary_their_games_unless_the_seed_is_the_same)
{
    static const char *const names[] = {"1", "5", "9", "10"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        othello_bits first = opening_of(names[i], 0);
        int others = 0;
        for (uint64_t seed = 1; seed <= 4; seed++) {
            others += opening_of(names[i], seed) != first;
        }
        assert_true(others >= 2);
        assert_true(opening_of(names[i], 0) == first);
    }
}

static int plain_minimax(const struct othello_board *board, int depth)
{
    int lead = othello_count(board->mover) - othello_count(board->other);
    othello_bits moves = reference_moves(board);
    struct othello_board next = othello_after(board, OTHELLO_PASS);
    if (depth == 0 || !moves) {
        return depth == 0 || !reference_moves(&next)
                   ? lead
                   : -plain_minimax(&next, depth);
    }
    int best = INT32_MIN;
    for (; moves; moves &= moves - 1) {
        next = othello_after(board, othello_first(moves));
        int score = -plain_minimax(&next, depth - 1);
        best = score > best ? score : best;
    }
    return best;
}

TEST(minimax_counts_discs_five_plies_ahead_and_surface_one)
{
    struct rng rng = rng_stream(12, 0);
    for (int depth = 1; depth <= 5; depth += 4) {
        struct player *player =
            create(&othello6_game, depth == 1 ? "surface" : "minimax", 0);
        for (int i = 0; i < 8; i++) {
            struct othello_board board = played_board(&rng, 6, 22);
            struct othello_board next =
                othello_after(&board, choice(player, &board, 0));
            assert_int_equal(-plain_minimax(&next, depth - 1),
                             plain_minimax(&board, depth));
        }
        player_destroy(player);
    }
}

TEST(surface_takes_the_first_of_equal_moves)
{
    struct player *player = create(&othello_game, "surface", 0);
    struct othello_board board = othello_start(8, false);
    assert_int_equal(choice(player, &board, 0), othello_square(8, 2, 3));
    player_destroy(player);
}

TEST(a_budget_never_spends_the_clock)
{
    struct player_request request = {.clock_seconds = 10, .clock_increment = 0};
    for (int moves_left = 48; moves_left > 0; moves_left--) {
        struct time_budget budget = player_budget(&request, moves_left, 1);
        assert_true(budget.enough > 0 && budget.enough <= budget.limit);
        request.clock_seconds -= budget.limit;
    }
    assert_true(request.clock_seconds > 0);
    request =
        (struct player_request){.clock_seconds = 1, .clock_increment = 30};
    assert_true(player_budget(&request, 5, 1).limit < 1);
    assert_true(
        player_budget(&(struct player_request){.depth = 3}, 5, 1).limit == 0);
}

TEST(intervals_and_the_sequential_test_match_worked_examples)
{
    const double elo[2] = {0, 10};
    double interval[2];
    match_interval(&(struct match_score){60, 0, 40}, interval);
    assert_true(fabs(interval[0] - 0.5020) < 1e-4 &&
                fabs(interval[1] - 0.6906) < 1e-4);
    match_interval(&(struct match_score){10, 0, 0}, interval);
    assert_true(fabs(interval[0] - 0.7225) < 1e-4 && interval[1] == 1);
    assert_true(fabs(match_elo(0.75) - 190.85) < 0.01);
    /* The exact ratio is 550 ln(0.514387 / 0.5) + 450 ln(0.485613 / 0.5). */
    assert_true(fabs(sprt_log_ratio(&(struct match_score){550, 0, 450}, elo) -
                     2.464) < 0.05);
    assert_int_equal(sprt_verdict(&(struct match_score){4, 0, 0}, elo),
                     SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(struct match_score){600, 50, 400}, elo),
                     SPRT_H1);
    assert_int_equal(sprt_verdict(&(struct match_score){400, 50, 600}, elo),
                     SPRT_H0);
}

/* At depth 4, which gives The Abyss 2,000 iterations, so that no clock counts.
 */
static int wins_in_four(const char *name, const char *rival)
{
    struct player *players[] = {create(&othello_game, name, 1),
                                create(&othello_game, rival, 1)};
    struct rng rng = {7};
    int wins = 0;
    for (int game = 0; game < 4; game++) {
        struct game_state start;
        struct table table;
        struct player_report report;
        struct error error;
        REQUIRE(game_start(&start, &othello_game, 0, NULL, &error) &&
                table_open(&table, &start, &error) &&
                table_play_random(&table, 4, &rng, &error));
        table.players[game % 2] = players[0];
        table.players[1 - game % 2] = players[1];
        table.depth = 4;
        while (table_step(&table, &report, &error) == TABLE_ACTED) {
        }
        wins += game_result(&table.cursor.state).winner == game % 2;
        table_close(&table);
    }
    player_destroy(players[0]);
    player_destroy(players[1]);
    return wins;
}

TEST(the_deeper_the_sea_the_stronger_the_player)
{
    assert_in_range(wins_in_four("abyss", "deep-sea"), 3, 4);
    assert_in_range(wins_in_four("deep-sea", "surface"), 3, 4);
}

static bool stop_at_zero(void *polls)
{
    return --*(int *)polls <= 0;
}

TEST(the_abyss_goes_on_until_it_is_stopped)
{
    struct othello_board board = othello_start(8, false);
    struct game_view view = {othello_state_of(&board), 0};
    struct player *player = create(&othello_game, "abyss", 1);
    int polls = 1000;
    struct player_request request = {.view = &view,
                                     .seconds = 1e6,
                                     .should_stop = stop_at_zero,
                                     .context = &polls};
    struct player_report report;
    struct error error;
    assert_true(player->move(player, &request, &report, &error));
    assert_true(polls == 0 && report.nodes > 10000 && report.depth > 4);
    player_destroy(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_finishes_every_game_legally),
        cmocka_unit_test(level_10_is_perfect_on_4x4),
        cmocka_unit_test(levels_vary_their_games_unless_the_seed_is_the_same),
        cmocka_unit_test(minimax_counts_discs_five_plies_ahead_and_surface_one),
        cmocka_unit_test(surface_takes_the_first_of_equal_moves),
        cmocka_unit_test(the_deeper_the_sea_the_stronger_the_player),
        cmocka_unit_test(the_abyss_goes_on_until_it_is_stopped),
        cmocka_unit_test(a_budget_never_spends_the_clock),
        cmocka_unit_test(
            intervals_and_the_sequential_test_match_worked_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
