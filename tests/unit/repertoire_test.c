#include "support/games_rig.h"

#include "coach/preparation/opponent.h"
#include "coach/preparation/wording.h"
#include "coach/repertoire/departure.h"
#include "coach/repertoire/drilling.h"
#include "coach/repertoire/gaps.h"
#include "coach/repertoire/merging.h"
#include "support/profile_rig.h"

/* For Black. The second line transposes into the first. */
static const char tiger[] =
    "[Event \"\"]\n1. f5 d6 2. c3 d3 3. c4 f4 4. f6 *\n\n"
    "[Event \"\"]\n1. f5 d6 2. c4 d3 3. c3 b3 4. c2 *\n\n"
    "[Event \"\"]\n1. f5 f6 2. e6 {Solid} *\n";

static struct repertoire opened(const char *text)
{
    struct repertoire repertoire = {0};
    struct record lines = {0};
    struct text bytes = bytes_of(text);
    struct error error;
    REQUIRE(
        lines_merge_file(&lines, &bytes, (struct game_source){"-"}, &error) &&
        repertoire_open(&repertoire, &lines, &error));
    record_free(&lines);
    return repertoire;
}

static void assert_plays(const struct repertoire *repertoire, const char *line,
                         const char *expected)
{
    struct game_state state = after(repertoire->record.start.game->name, line);
    struct text moves = {0};
    repertoire_write_moves(repertoire, &state, &moves);
    assert_string_equal(text_string(&moves), expected);
    text_free(&moves);
}

TEST(positions_meet_after_any_order_and_mirrored)
{
    struct repertoire repertoire = opened(tiger);
    assert_plays(&repertoire, "", "f5");
    assert_plays(&repertoire, "f5 d6 c3 d3 c4", "b3, f4");
    assert_plays(&repertoire, "f5 d6 c4 d3 c3 f4", "f6");
    assert_plays(&repertoire, "e6 f4 c3 c4 d3 c2", "b3");
    assert_plays(&repertoire, "f5 f4", "");
    repertoire_close(&repertoire);
    repertoire = opened("[GameType \"20\"]\n1. 32-28 17-21 2. 34-30 (2. 31-26) "
                        "11-17 *\n\n[GameType \"20\"]\n1. 34-30 17-21 *\n");
    assert_plays(&repertoire, "34-30 17-21 32-28", "11-17");
    repertoire_close(&repertoire);
}

static bool try_move(struct repertoire_drill *drill, const char *text)
{
    struct record_cursor at = record_cursor_at(&drill->repertoire->record,
                                               repertoire_drill_node(drill));
    struct action move;
    struct phrase words;
    struct error error;
    REQUIRE(game_read_action(&at.state, &text, &move, &error));
    return repertoire_drill_try(drill, &move, &words);
}

static int due_in(const char *text, const struct ledger *ledger)
{
    struct repertoire repertoire = opened(text);
    int due = repertoire_standing(&repertoire, 0, ledger).due;
    repertoire_close(&repertoire);
    return due;
}

TEST(a_drill_keeps_the_intervals_of_mistakes)
{
    static const char *const answers[] = {"c4", "c4", "f6", "c3", "c2"};
    struct repertoire repertoire = opened(tiger);
    struct repertoire_drill drill = {0};
    struct ledger ledger = rig_fresh();
    struct error error;
    REQUIRE(
        repertoire_drill_begin(&drill, &repertoire, 0, &ledger, false, &error));
    assert_int_equal(drill.count, 6);
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_true(try_move(&drill, answers[i]));
    }
    assert_false(try_move(&drill, "d3"));
    assert_true(try_move(&drill, "e6"));
    assert_true(try_move(&drill, "e6"));
    assert_int_equal(repertoire_drill_node(&drill), RECORD_NONE);
    assert_string_equal(repertoire_drill_summary(&drill).text,
                        "You knew 5 of 6 positions.");
    assert_int_equal(due_in(tiger, &ledger), 0);
    /* What is learnt holds in a mirror, but not for another move. */
    assert_int_equal(due_in("e6 f4 c3 c4 d3", &ledger), 0);
    assert_int_equal(due_in("f5 d6 c5", &ledger), 1);
    rig_day++;
    assert_int_equal(due_in(tiger, &ledger), 1);
    rig_day++;
    assert_int_equal(due_in(tiger, &ledger), 6);
    assert_int_equal(repertoire_standing(&repertoire, 1, &ledger).due, 4);
    repertoire_drill_free(&drill);
    repertoire_close(&repertoire);
    ledger_free(&ledger);
}

TEST(a_game_leaves_where_it_does_so_for_good)
{
    static const char *const cases[][2] = {
        {"f5 d6 c5 f4", "You left it at move 3 with c5; it has c3, c4."},
        {"e6 f4 c3 c4 d3 e2",
         "Your opponent left it at move 6 with e2; it has c2, d6."},
        {"f5 f6 e6 f4", "The repertoire ended before move 4, f4."},
        {"f5 d6 c4 d3 c3 f4", "It kept to the repertoire to its end."}};
    struct repertoire repertoire = opened(tiger);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct record game = {0};
        struct error error;
        REQUIRE(game_from_text(cases[i][0], &game, &error));
        assert_string_equal(departure_words(&repertoire, &game,
                                            departure_of(&repertoire, &game, 0))
                                .text,
                            cases[i][1]);
        record_free(&game);
    }
    repertoire_close(&repertoire);
}

static void add_games(struct game_collection *collection, int count,
                      const char *moves)
{
    struct text file = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&file, "[Black \"Ana\"]\n[White \"Hans\"]\n%s\n\n", moves);
    }
    add(collection, file);
    text_free(&file);
}

TEST(a_gap_is_a_move_with_no_answer_anywhere)
{
    static struct game_collection collection;
    static struct gap_search search;
    struct repertoire repertoire = opened(tiger);
    struct error error;
    add_games(&collection, 1, "f5 d6 c3 d3 c4 b3 *");
    add_games(&collection, 2, "e6 f4 d3 c4 c3 e2 *");
    add_games(&collection, 3, "f5 f4 *");
    add_games(&collection, 4, "f5 f6 e6 f4 *");
    gap_search_begin(&search, &repertoire, 0);
    while (!search.is_finished) {
        REQUIRE(gap_search_step(&search, &collection, NULL, &error));
    }
    assert_int_equal(search.count, 2);
    assert_string_equal(gap_words(&search, &search.gaps[0]).text,
                        "No answer to f4, played in 3 games (30%).");
    assert_string_equal(gap_words(&search, &search.gaps[1]).text,
                        "No answer to b5, played in 2 games (67%).");
    gap_search_free(&search);
    collection_close(&collection);
    repertoire_close(&repertoire);
}

/* Answers for the engine, which finds every move level but `weak`. */
static void value_all(struct valuation *valuation, const char *weak)
{
    const struct record *record = valuation->record;
    while (valuation->done < valuation->wanted) {
        struct record_cursor at = record_cursor_at(record, valuation->next);
        struct action moves[GAME_MAX_ACTIONS];
        struct text answer = {0};
        for (int child = record->nodes[at.node].first_child;
             child != RECORD_NONE; child = record->nodes[child].next_sibling) {
            struct text line = {0};
            write_moves_to(record, child, &line);
            text_add(&answer,
                     string_same(line.data, weak) ? "-5000 0 " : "0 0 ");
            text_free(&line);
        }
        game_actions(&at.state, game_turn(&at.state), ACTION_MOVE, moves);
        text_add(&answer, "0 0 ");
        game_write_action(&at.state, moves, &answer);
        valuation_take_answer(valuation, answer.data);
        text_free(&answer);
    }
}

static void assert_first(const struct colour_report *report,
                         enum finding_kind kind, const char *expected)
{
    struct text line = {0};
    if (report->findings[kind].count > 0) {
        write_moves_to(&report->tree.record, report->findings[kind].nodes[0],
                       &line);
    }
    assert_string_equal(text_string(&line), expected);
    text_free(&line);
}

TEST(a_plan_is_their_worst_line_that_is_sound)
{
    static const char *const cases[][3] = {{"", "", "f5 f4 e3"},
                                           {"f5 f4", "", "f5 f6 e6"},
                                           {"f5 d6 c3", "f5 d6 c3", NULL}};
    static struct game_collection collection;
    static struct opponent_report report;
    struct colour_report *black = &report.colours[0];
    struct error error;
    add_games(&collection, 30, "f5 d6 c3 1-0");
    add_games(&collection, 10, "f5 f6 e6 1/2-1/2");
    add_games(&collection, 10, "f5 f4 e3 0-1");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        REQUIRE(opponent_report_begin(&report, &collection,
                                      (struct search_query){"ana"},
                                      (struct tree_limits){50, 10}, &error));
        value_all(&black->valuation, cases[i][0]);
        REQUIRE(colour_report_conclude(black, &error));
        assert_int_equal(colour_report_games(&report.colours[1]), 0);
        assert_first(black, FINDING_OPENING, "f5 d6 c3");
        assert_first(black, FINDING_POOR_LINE, "f5 f4");
        assert_first(black, FINDING_WEAK_MOVE, cases[i][1]);
        if (cases[i][2]) {
            assert_first(black, FINDING_PLAN, cases[i][2]);
        }
        opponent_report_free(&report);
    }
    collection_close(&collection);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_meet_after_any_order_and_mirrored),
        cmocka_unit_test(a_drill_keeps_the_intervals_of_mistakes),
        cmocka_unit_test(a_game_leaves_where_it_does_so_for_good),
        cmocka_unit_test(a_gap_is_a_move_with_no_answer_anywhere),
        cmocka_unit_test(a_plan_is_their_worst_line_that_is_sound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
