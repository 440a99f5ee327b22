#include "support/check.h"

#include "base/file.h"
#include "games/draughts/engine/engine.h"
#include "games/draughts/retrograde/solver.h"
#include "games/othello/engine/engine.h"
#include "games/othello/rules/game.h"
#include "support/reference.h"
#include "train/games/trainers.h"
#include "train/othello/self_play.h"

#include <stdio.h>

static struct othello_engine *engine_of(int threads,
                                        const struct othello_weights *weights)
{
    struct error error;
    struct othello_engine_options options = {8, threads, 1 << 18,
                                             othello_kernel_at(0), weights};
    struct othello_engine *engine = othello_engine_create(&options, &error);
    REQUIRE(engine);
    return engine;
}

static bool count_down(void *context)
{
    return --*(int *)context <= 0;
}

TEST(threads_solve_exactly_and_stop_together)
{
    struct error error;
    struct rng rng = rng_stream(11, 0);
    struct othello_weights *weights = othello_weights_load(NULL, &error);
    struct othello_engine *alone = engine_of(1, weights);
    struct othello_engine *team = engine_of(4, weights);
    for (int i = 0; i < 12; i++) {
        int polls = 20;
        struct othello_request endless = {.board = played_board(&rng, 8, 44),
                                          .should_stop = count_down,
                                          .context = &polls};
        assert_true(othello_is_legal(
            &endless.board, othello_engine_search(team, &endless).move));

        struct othello_request request = {
            .board = played_board(&rng, 8, 16 + i % 3)};
        struct othello_report report = othello_engine_search(team, &request);
        assert_true(report.exact);
        assert_int_equal(report.score,
                         othello_engine_search(alone, &request).score);
        request.board = othello_after(&request.board, report.move);
        assert_int_equal(report.score,
                         -othello_engine_search(alone, &request).score);
    }
    othello_engine_destroy(alone);
    othello_engine_destroy(team);
    free(weights);
}

TEST(self_play_does_not_depend_on_the_threads)
{
    enum { GAMES = 24 };
    static struct training_game games[2][GAMES];
    struct error error;
    struct othello_weights *weights = othello_weights_load(NULL, &error);
    struct self_play plan = {.weights = weights,
                             .run.seed = 5,
                             .depth = 2,
                             .exact_empties = 8,
                             .size = 8};
    for (int i = 0; i < 2; i++) {
        plan.run.threads = 1 + 2 * i;
        assert_true(self_play_run(&plan, games[i], GAMES, &error));
    }
    assert_true(games[0][GAMES - 1].count > 8);
    assert_memory_equal(games[0], games[1], sizeof games[0]);
    free(weights);
}

static void ignore_round(void *context, const struct train_round *round)
{
    (void)context;
    (void)round;
}

static void remove_folder(const char *folder)
{
    struct text names = {0};
    file_list(folder, &names);
    for (char *rest = text_editable(&names); *rest;) {
        struct text path = {0};
        text_printf(&path, "%s/%s", folder, string_next_word(&rest));
        assert_int_equal(remove(text_string(&path)), 0);
        text_free(&path);
    }
    assert_int_equal(remove(folder), 0);
    text_free(&names);
}

TEST(a_network_does_not_depend_on_the_threads)
{
    struct text files[2] = {0};
    struct error error;
    for (int i = 0; i < 2; i++) {
        char folder[] = "/tmp/parlour-threads-XXXXXX";
        struct text path = {0};
        REQUIRE(mkdtemp(folder));
        text_printf(&path, "%s/out.weights", folder);
        struct train_plan plan = {folder,
                                  text_string(&path),
                                  .rounds = 1,
                                  .games = 96,
                                  .shares = 2,
                                  .threads = 1 + 2 * i,
                                  .on_progress = ignore_round};
        REQUIRE(train_game(&othello6_game, &plan, &error));
        REQUIRE(file_read(plan.output, &files[i], &error));
        remove_folder(folder);
        text_free(&path);
    }
    assert_int_equal(files[0].length, files[1].length);
    assert_memory_equal(files[0].data, files[1].data, files[0].length);
    text_free(&files[0]);
    text_free(&files[1]);
}

TEST(draughts_threads_build_endings_and_search_them)
{
    struct error error;
    struct draughts_endgames *endgames =
        endgames_create_empty(RULES_RUSSIAN, &error);
    struct draughts_weights *weights =
        draughts_weights_untrained(RULES_RUSSIAN, &error);
    REQUIRE(endgames && weights);
    struct slice_solver *solver =
        solver_create(&(struct solver_options){endgames, 3}, &error);
    REQUIRE(solver);
    for (struct material material = {0}; material_next(&material, 4);) {
        struct text bytes = {0};
        assert_true(solver_make_file(solver, material, NULL, &bytes, &error) &&
                    endgames_adopt(endgames, &bytes, &error));
    }
    solver_destroy(solver);
    int slot = endgame_slot((struct material){0, 2, 0, 2});
    assert_int_equal(endgames->slices[SLICE_RESULTS][slot]->head.wins, 21659);
    struct draughts_engine *team = draughts_engine_create(
        &(struct draughts_engine_options){draughts_kernel(RULES_RUSSIAN), 4,
                                          1 << 18, weights, endgames},
        &error);
    struct draughts_board board = draughts_start(RULES_RUSSIAN);
    struct draughts_standing standing;
    struct draughts_moves moves;
    REQUIRE(team);
    for (standing_begin(&standing, &board);
         standing_ending(&standing) == DRAUGHTS_GOES_ON;) {
        int polls = 3;
        int place = 0;
        draughts_list_moves(&standing.board, &moves);
        draughts_move move =
            draughts_engine_search(
                team, &(struct draughts_request){&standing, &moves,
                                                 .should_stop = count_down,
                                                 .context = &polls})
                .move;
        while (place < moves.count && moves.at[place] != move) {
            place++;
        }
        assert_true(place < moves.count);
        standing_play(&standing, move);
    }
    draughts_engine_destroy(team);
    endgames_destroy(endgames);
    free(weights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_solve_exactly_and_stop_together),
        cmocka_unit_test(a_network_does_not_depend_on_the_threads),
        cmocka_unit_test(self_play_does_not_depend_on_the_threads),
        cmocka_unit_test(draughts_threads_build_endings_and_search_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
