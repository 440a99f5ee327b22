#include "support/check.h"

#include "coach/lines/lines.h"
#include "games/othello/rules/game.h"
#include "support/draughts_rig.h"
#include "table/catalogue.h"
#include "table/table.h"

#include <math.h>

static const char *const rule_sets[] = {"brazilian", "international", "russian",
                                        "english"};

static struct player *engine_for(const char *game, int threads)
{
    struct error error;
    struct player *player = catalogue_create_player(
        catalogue_find_game(game), STRONGEST_PLAYER,
        &(struct player_options){.threads = threads, .table_megabytes = 1},
        &error);
    REQUIRE(player);
    return player;
}

static int list_moves(const struct game_state *state, struct action *moves)
{
    int seat = game_turn(state);
    return seat == SEAT_NONE ? 0
                             : game_actions(state, seat, ACTION_MOVE, moves);
}

/* Of a game that still goes on after so many random moves. */
static struct game_state random_position(const char *game, int plies,
                                         struct rng *rng)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct game_state state;
    struct error error;
    do {
        REQUIRE(game_start(&state, catalogue_find_game(game), 0, NULL, &error));
        for (int i = 0, count; i < plies && (count = list_moves(&state, moves));
             i++) {
            game_apply(&state, &moves[rng_below(rng, count)]);
        }
    } while (game_turn(&state) == SEAT_NONE);
    return state;
}

static struct game_state random_ending(int rules, int pieces, struct rng *rng)
{
    struct game_state state;
    do {
        struct draughts_board board = draughts_random_board(rules, pieces, rng);
        state = draughts_state_of(&board);
    } while (game_turn(&state) == SEAT_NONE);
    return state;
}

static struct scored_line ask(struct player *player,
                              const struct game_state *state,
                              struct player_request request)
{
    struct game_view view = game_view(state, game_turn(state));
    struct scored_line found = {0};
    struct error error;
    request.view = request.start = &view;
    request.line = &found.pv;
    REQUIRE(player->move(player, &request, &found.report, &error));
    return found;
}

static struct lines find(struct lines_request request,
                         const struct game_state *state)
{
    struct lines lines = {0};
    struct error error;
    REQUIRE(lines_find(&request, state, &lines, &error));
    return lines;
}

static int sign_of(double score)
{
    return (score > 0) - (score < 0);
}

/* Plays a line by the rules, and an exact one to an end with its score. */
static void replay(const struct game_state *state,
                   const struct scored_line *line)
{
    const struct player_report *report = &line->report;
    struct game_state end = *state;
    struct error error;
    REQUIRE(line->pv.count > 0);
    assert_true(action_same(&line->pv.at[0], &report->action));
    for (int i = 0; i < line->pv.count; i++) {
        REQUIRE(game_play(&end, &line->pv.at[i], &error));
    }
    if (!report->exact) {
        return;
    }
    struct game_result result = game_result(&end);
    assert_true(result.over);
    assert_int_equal(sign_of(report->score),
                     result.winner == SEAT_NONE
                         ? 0
                         : 2 * (result.winner == game_turn(state)) - 1);
    if (othello_plays(state->game)) {
        struct othello_board board = othello_board_of(&end);
        assert_int_equal((int)report->score,
                         ((int)board.turn == game_turn(state) ? 1 : -1) *
                             othello_final_score(&board));
    } else if (report->plies > 0) {
        assert_int_equal(line->pv.count, report->plies);
    }
}

static void check_list(const struct game_state *state,
                       const struct lines *lines, int wanted)
{
    struct action moves[GAME_MAX_ACTIONS];
    int count = list_moves(state, moves);
    assert_int_equal(lines->count, wanted < count ? wanted : count);
    for (int i = 0; i < lines->count; i++) {
        replay(state, &lines->at[i]);
        assert_true(lines->at[i].report.depth > 0);
        for (int j = 0; j < i; j++) {
            assert_true(lines->at[j].report.score >= lines->at[i].report.score);
            assert_false(action_same(&lines->at[j].report.action,
                                     &lines->at[i].report.action));
        }
    }
}

static const struct {
    const char *game;
    int plies;
    int threads;
    int positions;
} othello_endings[] = {{"othello", 54, 1, 60},  {"othello", 46, 1, 12},
                       {"othello", 43, 3, 2},   {"othello6", 17, 2, 6},
                       {"othello4", 0, 1, 1},   {"othello4", 5, 1, 20},
                       {"othello10", 83, 2, 4}, {"reversi", 53, 1, 10}};

TEST(every_move_of_an_ending_is_solved_with_a_line_to_the_end)
{
    struct rng rng = {1};
    int passes = 0;
    for (int i = 0; i < COUNT_OF(othello_endings); i++) {
        const char *game = othello_endings[i].game;
        struct player *player = engine_for(game, othello_endings[i].threads);
        struct player *judge = engine_for(game, 1);
        for (int n = 0; n < othello_endings[i].positions; n++) {
            struct game_state state =
                random_position(game, othello_endings[i].plies, &rng);
            struct lines two = find((struct lines_request){player, 2}, &state);
            struct lines all =
                find((struct lines_request){player, LINES_ALL}, &state);
            check_list(&state, &two, 2);
            check_list(&state, &all, LINES_ALL);
            for (int j = 0; j < all.count; j++) {
                const struct scored_line *line = &all.at[j];
                struct scored_line alone =
                    ask(judge, &state,
                        (struct player_request){.purpose = PLAYER_SOLVE,
                                                .only = &line->report.action});
                replay(&state, &alone);
                assert_true(line->report.exact);
                assert_true(line->report.score == alone.report.score);
                assert_true(j >= two.count ||
                            (two.at[j].report.exact &&
                             two.at[j].report.score == line->report.score));
                passes += othello_move_of(&line->pv.at[line->pv.count > 1]) ==
                          OTHELLO_PASS;
            }
            lines_free(&two);
            lines_free(&all);
        }
        player_destroy(judge);
        player_destroy(player);
    }
    assert_true(passes > 0);
}

static void forget(void *player, const struct player_report *report)
{
    (void)report;
    ((struct player *)player)->reset(player);
}

TEST(a_line_is_whole_though_the_table_has_lost_it)
{
    struct rng rng = {2};
    struct player *player = engine_for("othello", 2);
    struct player_request request = {
        .purpose = PLAYER_ANALYSE, .on_report = forget, .context = player};
    for (int i = 0; i < 10; i++) {
        struct game_state state = random_position("othello", 44, &rng);
        request.depth = i % 2 ? 7 : 60;
        struct scored_line found = ask(player, &state, request);
        assert_int_equal(found.report.exact, request.depth == 60);
        assert_true(found.pv.count >= 7);
        replay(&state, &found);
    }
    player_destroy(player);
}

TEST(the_result_alone_is_that_of_the_score_and_takes_fewer_nodes)
{
    struct rng rng = {3};
    struct player *player = engine_for("othello", 1);
    struct player_request request = {.purpose = PLAYER_SOLVE};
    uint64_t nodes[2] = {0};
    int seen[3] = {0};
    for (int i = 0; i < 150; i++) {
        struct game_state state =
            random_position("othello", i < 10 ? 44 : 52, &rng);
        struct player_report reports[2];
        for (int brief = 0; brief < 2; brief++) {
            player->reset(player);
            request.result_only = brief;
            reports[brief] = ask(player, &state, request).report;
            nodes[brief] += reports[brief].nodes;
        }
        int result = sign_of(reports[0].score);
        assert_true(reports[1].exact && reports[1].score == result);
        struct player_request only = {.purpose = PLAYER_SOLVE,
                                      .only = &reports[1].action};
        assert_int_equal(sign_of(ask(player, &state, only).report.score),
                         result);
        seen[result + 1]++;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
    assert_true(2 * nodes[1] < nodes[0]);
    player_destroy(player);
}

TEST(exact_lines_of_draughts_end_in_their_result)
{
    struct rng rng = {4};
    for (int rules = 0; rules < COUNT_OF(rule_sets); rules++) {
        struct player *player = engine_for(rule_sets[rules], 1 + rules % 2);
        int seen[3] = {0};
        for (int i = 0; i < 24; i++) {
            struct game_state state = random_ending(rules, 3 + i % 4, &rng);
            struct lines lines =
                find((struct lines_request){player, 3, .depth = 8}, &state);
            check_list(&state, &lines, 3);
            for (int j = 0; j < lines.count; j++) {
                const struct player_report *report = &lines.at[j].report;
                seen[sign_of(report->score) + 1] += report->exact;
            }
            if (i % 4 < 2) {
                struct scored_line solved =
                    ask(player, &state,
                        (struct player_request){.purpose = PLAYER_SOLVE});
                assert_true(solved.report.exact);
                replay(&state, &solved);
            }
            lines_free(&lines);
        }
        assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
        player_destroy(player);
    }
}

struct course {
    const struct game_state *state;
    int wanted;
    int depth;
};

static void check_depth(void *context, const struct lines *lines)
{
    struct course *course = context;
    check_list(course->state, lines, course->wanted);
    assert_true(lines->depth > course->depth);
    course->depth = lines->depth;
}

TEST(lines_deepen_together_and_are_as_long_as_their_depth)
{
    static const char *const games[] = {"othello", "othello6",     "othello10",
                                        "reversi", "brazilian",    "russian",
                                        "english", "international"};
    struct rng rng = {5};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct player *player = engine_for(games[i], 1 + i % 2);
        for (int plies = 4; plies < 8; plies++) {
            struct game_state state = random_position(games[i], plies, &rng);
            struct course course = {&state, plies % 2 ? 3 : LINES_ALL};
            struct lines lines =
                find((struct lines_request){player, course.wanted, 7,
                                            .on_depth = check_depth,
                                            .context = &course},
                     &state);
            assert_int_equal(course.depth, 7);
            for (int j = 0; j < lines.count; j++) {
                assert_true(lines.at[j].pv.count >= 7);
            }
            lines_free(&lines);
        }
        player_destroy(player);
    }
}

TEST(a_stop_at_any_moment_leaves_a_sound_list)
{
    static const char *const games[] = {"othello", "reversi", "russian"};
    struct rng rng = {6};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct player *player = engine_for(games[i], 1);
        for (int n = 0; n < 20; n++) {
            struct game_state state = random_position(games[i], n, &rng);
            struct lines_request request = {player, n % 2 ? 4 : LINES_ALL,
                                            .nodes = 1 + 2000 * (uint64_t)n};
            struct lines lines = find(request, &state);
            check_list(&state, &lines, request.count);
            assert_true(lines.nodes >= request.nodes || lines.at->report.exact);
            assert_true(lines.nodes < request.nodes + 20000);
            lines_free(&lines);
        }
        player_destroy(player);
    }
}

TEST(mirror_images_have_one_score_for_the_price_of_one_search)
{
    static const char *const games[] = {"othello", "othello6", "othello10"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct game_state start = random_position(games[i], 0, NULL);
        uint64_t nodes_for_two = 0;
        for (int count = 2; count <= 3; count++) {
            struct player *player = engine_for(games[i], 1);
            struct lines lines =
                find((struct lines_request){player, count, 8}, &start);
            check_list(&start, &lines, count);
            assert_true(lines.at[count - 1].report.score ==
                        lines.at->report.score);
            nodes_for_two = count == 2 ? lines.nodes : nodes_for_two;
            assert_int_equal(lines.nodes, nodes_for_two);
            lines_free(&lines);
            lines =
                find((struct lines_request){player, LINES_ALL, .nodes = 50000},
                     &start);
            check_list(&start, &lines, LINES_ALL);
            assert_true(lines.at[3].report.score == lines.at->report.score);
            lines_free(&lines);
            player_destroy(player);
        }
    }
}

TEST(a_line_reads_back_as_it_is_written)
{
    struct rng rng = {7};
    struct player *player = engine_for("othello", 1);
    struct text text = {0};
    for (int i = 0; i < 20; i++) {
        struct game_state state = random_position("othello", 50, &rng);
        struct scored_line found = ask(
            player, &state, (struct player_request){.purpose = PLAYER_SOLVE});
        struct player_line read;
        text_clear(&text);
        line_write(&state, &found.pv, &text);
        text_add(&text, " ; rest");
        const char *at = text_string(&text);
        line_read(&state, &at, &read);
        assert_string_equal(at, " ; rest");
        assert_int_equal(read.count, found.pv.count);
        assert_memory_equal(read.at, found.pv.at,
                            (size_t)read.count * sizeof *read.at);
    }
    text_free(&text);
    player_destroy(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_move_of_an_ending_is_solved_with_a_line_to_the_end),
        cmocka_unit_test(a_line_is_whole_though_the_table_has_lost_it),
        cmocka_unit_test(
            the_result_alone_is_that_of_the_score_and_takes_fewer_nodes),
        cmocka_unit_test(exact_lines_of_draughts_end_in_their_result),
        cmocka_unit_test(lines_deepen_together_and_are_as_long_as_their_depth),
        cmocka_unit_test(a_stop_at_any_moment_leaves_a_sound_list),
        cmocka_unit_test(
            mirror_images_have_one_score_for_the_price_of_one_search),
        cmocka_unit_test(a_line_reads_back_as_it_is_written)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
