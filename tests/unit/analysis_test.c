#include "support/check.h"

#include "base/file.h"
#include "coach/analysis/findings.h"
#include "coach/analysis/notebook.h"
#include "games/othello/rules/game.h"
#include "table/catalogue.h"
#include "table/game_files.h"
#include "table/table.h"

static struct analysis analysis;

static void open_text(struct notebook *notebook, const char *text)
{
    struct record record = {0};
    struct error error;
    REQUIRE(game_from_text(text, &record, &error));
    REQUIRE(notebook_open(notebook, &record, record.end, &error));
    record_free(&record);
}

static void play(struct notebook *notebook, const char *text)
{
    struct action move;
    struct error error;
    REQUIRE(game_read_action(&notebook->cursor.state, &text, &move, &error));
    REQUIRE(notebook_play(notebook, &move, &error));
}

static void step_back(struct notebook *notebook)
{
    notebook_go_to(notebook,
                   notebook->record.nodes[notebook->cursor.node].parent);
}

static void assert_written(const struct notebook *notebook,
                           const char *extension, const char *part)
{
    struct text out = {0};
    struct error error;
    REQUIRE(
        format_of_extension(extension)->write(&notebook->record, &out, &error));
    assert_contains(text_string(&out), part);
    text_free(&out);
}

TEST(variations_are_added_promoted_and_deleted)
{
    struct notebook notebook = {0};
    struct error error;
    open_text(&notebook, "f5 d6 c3");
    step_back(&notebook);
    step_back(&notebook);
    play(&notebook, "d6");
    assert_false(notebook.edited);
    step_back(&notebook);
    play(&notebook, "f6");
    play(&notebook, "e6");
    REQUIRE(notebook_set_comment(&notebook, "Diagonal", &error));
    assert_true(notebook.edited);
    assert_false(notebook_is_on_main_line(&notebook));
    assert_written(&notebook, "pgn",
                   "1. f5 d6 (1... f6 2. e6 {Diagonal}) 2. c3 *");
    notebook_promote(&notebook);
    assert_written(&notebook, "pgn",
                   "1. f5 f6 (1... d6 2. c3) 2. e6 {Diagonal} *");
    notebook_go_to(&notebook, notebook_other_line(&notebook));
    assert_int_equal(notebook_count_from_here(&notebook), 2);
    REQUIRE(notebook_delete(&notebook, &error));
    assert_written(&notebook, "pgn", "1. f5 f6 2. e6 {Diagonal} *");
    assert_int_equal(notebook.record.node_count, 4);
    assert_int_equal(notebook_last(&notebook), notebook.record.end);
    assert_int_equal(notebook_other_line(&notebook), RECORD_NONE);
    notebook_go_to(&notebook, RECORD_ROOT);
    assert_false(notebook_delete(&notebook, &error));
    notebook_close(&notebook);
}

TEST(moves_after_a_resignation_are_exported)
{
    struct notebook notebook = {0};
    open_text(&notebook, "1. f5 d6 0-1");
    assert_written(&notebook, "pgn", "1. f5 d6 0-1");
    play(&notebook, "c3");
    assert_written(&notebook, "pgn", "1. f5 d6 {0-1} 2. c3 *");
    notebook_close(&notebook);
}

TEST(offers_of_a_draw_are_left_out)
{
    struct notebook notebook = {0};
    open_text(
        &notebook,
        "parlour-game 1\ngame russian\nplay offer:1\n(\nplay a3-b4\n)\nnote "
        "Well?\nplay decline:2\n"
        "play c3-d4\nplay offer:2\nplay accept:1\nend\n");
    assert_written(&notebook, "parlour",
                   "game russian\nnote Well?\nplay c3-d4\n(\n  play "
                   "a3-b4\n)\nplay draw:1\nend");
    assert_int_equal(game_turn(&notebook.cursor.state), 1);
    notebook_close(&notebook);
}

TEST(it_knows_what_would_be_lost)
{
    struct notebook notebook = {0};
    struct notebook other = {0};
    struct record copy = {0};
    struct error error;
    open_text(&notebook, "f5 d6");
    open_text(&other, "f5 d6 c3");
    assert_true(notebook_is_within(&notebook, &other.record));
    assert_false(notebook_is_within(&other, &notebook.record));
    REQUIRE(notebook_set_comment(&notebook, "Mine", &error));
    assert_false(notebook_is_within(&notebook, &other.record));
    REQUIRE(record_copy(&copy, &notebook.record, &error));
    assert_true(notebook_is_within(&notebook, &copy));
    record_free(&copy);
    notebook_close(&notebook);
    notebook_close(&other);
}

static struct player *engine_for(const struct game *game)
{
    struct error error;
    struct player *player = catalogue_create_player(
        game, STRONGEST_PLAYER, &(struct player_options){.table_megabytes = 4},
        &error);
    REQUIRE(player);
    return player;
}

static void begin(const struct game_state *state)
{
    struct error error;
    REQUIRE(analysis_begin(&analysis, state, &error));
}

/* By so many analysts in turn, whose answers are joined. */
static void run_slice(struct player *player, const struct record *record,
                      int shares, struct text *answer)
{
    struct text job = {0};
    struct error error;
    analysis_write_job(&analysis, record, &job);
    text_clear(answer);
    for (int share = 0; share < shares; share++) {
        struct analyst analyst = {player, .share = share, .shares = shares};
        text_add(answer, share > 0 ? "\n" : "");
        REQUIRE(analysis_do_job(&analyst, text_string(&job), answer, &error));
    }
    analysis_take_answer(&analysis, text_string(answer));
    text_free(&job);
}

/* Plain minimax, for the side to move. */
static int perfect_score(struct othello_board board)
{
    int best = -OTHELLO_MAX_CELLS;
    if (othello_is_over(&board)) {
        return othello_final_score(&board);
    }
    for (int move = 0; move <= OTHELLO_PASS; move++) {
        int score = othello_is_legal(&board, move)
                        ? -perfect_score(othello_after(&board, move))
                        : best;
        best = score > best ? score : best;
    }
    return best;
}

TEST(an_ending_becomes_exact_and_rests)
{
    struct player *player = engine_for(&othello_game);
    struct text answer = {0};
    struct error error;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct game_state start;
        struct table table;
        REQUIRE(game_start(&start, &othello_game, 0, NULL, &error) &&
                table_open(&table, &start, &error));
        REQUIRE(table_play_random(&table, 52, &(struct rng){seed}, &error));
        struct othello_board board = othello_board_of(&table.cursor.state);
        begin(&table.cursor.state);
        while (analysis_can_deepen(&analysis)) {
            run_slice(player, &table.record, (int)seed, &answer);
        }
        assert_true(analysis_is_exact(&analysis));
        assert_int_equal((int)analysis.lines.at->report.score,
                         perfect_score(board));
        for (int i = 0; i < analysis.lines.count; i++) {
            const struct scored_line *found = &analysis.lines.at[i];
            struct othello_board end = board;
            assert_int_equal((int)found->report.score,
                             -perfect_score(othello_after(
                                 &board, othello_move_of(found->pv.at))));
            for (int ply = 0; ply < found->pv.count; ply++) {
                end = othello_after(&end, othello_move_of(&found->pv.at[ply]));
            }
            assert_true(othello_is_over(&end));
            assert_int_equal((int)found->report.score,
                             (end.turn == board.turn ? 1 : -1) *
                                 othello_final_score(&end));
        }
        table_close(&table);
    }
    text_free(&answer);
    player_destroy(player);
}

TEST(mirror_images_keep_one_score_among_several_analysts)
{
    struct player *player = engine_for(&othello_game);
    struct text answer = {0};
    struct record record = {0};
    struct error error;
    REQUIRE(
        game_from_text("parlour-game 1\ngame othello\nend\n", &record, &error));
    struct record_cursor start = record_cursor_at(&record, RECORD_ROOT);
    begin(&start.state);
    while (analysis.lines.depth < 10) {
        run_slice(player, &record, 3, &answer);
        const struct scored_line *lines = analysis.lines.at;
        for (int i = 1; i < 4; i++) {
            assert_true(lines[i].report.score == lines->report.score);
            assert_int_equal(lines[i].report.step, lines->report.step);
            assert_int_equal(lines[i].pv.count, lines->pv.count);
        }
    }
    text_free(&answer);
    record_free(&record);
    player_destroy(player);
}

TEST(draughts_deepens_and_ignores_old_answers)
{
    struct notebook notebook = {0};
    struct text answer = {0};
    open_text(&notebook, "[GameType \"20\"]\n1. 32-28 *");
    struct player *player = engine_for(notebook.record.start.game);
    const struct lines *lines = &analysis.lines;
    begin(&notebook.cursor.state);
    run_slice(player, &notebook.record, 2, &answer);
    assert_true(lines->depth > 0);
    while (lines->depth < 6) {
        run_slice(player, &notebook.record, 2, &answer);
    }
    assert_int_equal(lines->count, 9);
    assert_false(analysis_is_exact(&analysis));
    for (int i = 1; i < lines->count; i++) {
        assert_true(lines->at[i].report.score <= lines->at[i - 1].report.score);
        assert_true(lines->at[i].pv.count >= 6);
    }
    begin(&notebook.cursor.state);
    analysis_take_answer(&analysis, text_string(&answer));
    assert_int_equal(lines->at->report.step, 0);
    text_free(&answer);
    player_destroy(player);
    notebook_close(&notebook);
}

TEST(fruitless_slices_grow_and_fruitful_ones_shrink)
{
    struct notebook notebook = {0};
    struct text text = {0};
    open_text(&notebook, "f5");
    begin(&notebook.cursor.state);
    for (int i = 0; i < 24; i++) {
        text_clear(&text);
        text_printf(&text, "%d 500 7%s\n%d 300 3", analysis.serial,
                    i < 12 ? "" : " ; 10 0 0 2 0 250 d6 c3", analysis.serial);
        analysis_take_answer(&analysis, text_string(&text));
        assert_true(i != 11 || analysis.slice > 16 * ANALYSIS_SLICE);
    }
    assert_true(analysis.slice == ANALYSIS_SLICE);
    assert_true(analysis.lines.seconds == 12 && analysis.lines.nodes == 240);
    text_free(&text);
    notebook_close(&notebook);
}

static struct text found_so_far(void)
{
    struct text text = {0};
    analysis_write_found(&analysis, &text);
    return text;
}

TEST(what_was_found_comes_back_with_its_position)
{
    static const char *const games[] = {"f5 d6 c3", "f5 f6 e6",
                                        "[GameType \"20\"]\n1. 32-28 *",
                                        "[GameType \"21\"]\n1. 11-15 *"};
    struct findings findings = {0};
    struct text found[COUNT_OF(games)];
    struct text file = {0};
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        struct notebook notebook = {0};
        int which = i % COUNT_OF(games);
        open_text(&notebook, games[which]);
        begin(&notebook.cursor.state);
        findings_recall(&findings, &analysis);
        assert_int_equal(analysis.lines.depth > 0, i > which);
        if (i == which) {
            struct player *player = engine_for(notebook.record.start.game);
            run_slice(player, &notebook.record, 1, &file);
            player_destroy(player);
            found[i] = found_so_far();
        } else {
            struct text again = found_so_far();
            assert_string_equal(again.data, found[which].data);
            text_free(&again);
            text_free(&found[which]);
        }
        size_t before = findings.lines.length;
        findings_keep(&findings, &analysis);
        assert_true(i == which || findings.lines.length == before);
        text_clear(&file);
        findings_write(&findings, &file);
        assert_true(findings_read(&findings, &file));
        notebook_close(&notebook);
    }
    file.length--;
    assert_false(findings_read(&findings, &file));
    text_free(&file);
}

TEST(the_oldest_findings_make_room)
{
    struct notebook notebook = {0};
    struct findings findings = {0};
    struct text file = {0};
    struct error error;
    REQUIRE(file_read("tests/samples/1.findings", &file, &error));
    for (int i = 0; file.length + 40 < FINDINGS_MOST_BYTES; i++) {
        text_printf(&file, "othello %016d 1 1\n", i);
    }
    REQUIRE(findings_read(&findings, &file));
    open_text(&notebook, "f5");
    struct game_state oldest = notebook.cursor.state;
    begin(&oldest);
    findings_recall(&findings, &analysis);
    assert_int_equal(analysis.lines.depth, 4);
    assert_int_equal(analysis.lines.at->pv.count, 4);
    assert_true(analysis.lines.at->report.score == 0.25);

    play(&notebook, "d6");
    struct player *player = engine_for(&othello_game);
    begin(&notebook.cursor.state);
    run_slice(player, &notebook.record, 1, &file);
    findings_keep(&findings, &analysis);
    assert_true(findings.lines.length <= FINDINGS_MOST_BYTES);
    for (int is_new = 0; is_new < 2; is_new++) {
        begin(is_new ? &notebook.cursor.state : &oldest);
        findings_recall(&findings, &analysis);
        assert_int_equal(analysis.lines.depth > 0, is_new);
    }
    player_destroy(player);
    findings_free(&findings);
    text_free(&file);
    notebook_close(&notebook);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_are_added_promoted_and_deleted),
        cmocka_unit_test(moves_after_a_resignation_are_exported),
        cmocka_unit_test(offers_of_a_draw_are_left_out),
        cmocka_unit_test(it_knows_what_would_be_lost),
        cmocka_unit_test(an_ending_becomes_exact_and_rests),
        cmocka_unit_test(mirror_images_keep_one_score_among_several_analysts),
        cmocka_unit_test(draughts_deepens_and_ignores_old_answers),
        cmocka_unit_test(fruitless_slices_grow_and_fruitful_ones_shrink),
        cmocka_unit_test(what_was_found_comes_back_with_its_position),
        cmocka_unit_test(the_oldest_findings_make_room)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    analysis_free(&analysis);
    return failed;
}
