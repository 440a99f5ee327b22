/* The endgame database: its runs, its files, and the values in them. */
#include "support/check.h"

#include "base/file.h"
#include "games/draughts/kernels/kernel.h"
#include "games/draughts/retrograde/solver.h"
#include "support/allocations.h"
#include "support/draughts_rig.h"

enum { VALUES = PAGE_VALUES + 3 * RUN_BLOCK };

static void make_runs(struct rng *rng, int kinds, uint8_t *values,
                      struct text *bytes)
{
    struct run_code code;
    struct run_blocks blocks = {0};
    int longest = 1 << rng_below(rng, 12);
    for (int at = 0; at < VALUES;) {
        int value = rng_below(rng, kinds) | (rng_below(rng, 3) ? 0 : RUN_ANY);
        for (int left = 1 + rng_below(rng, longest); left-- && at < VALUES;) {
            values[at++] = (uint8_t)value;
        }
    }
    run_code_make(&code, kinds);
    run_blocks_add(&blocks, &code, values, VALUES);
    run_blocks_write(&blocks, bytes);
    run_blocks_free(&blocks);
}

TEST(runs_give_back_their_values_or_own_to_damage)
{
    static uint8_t values[VALUES];
    static uint8_t read[VALUES + RUN_BLOCK];
    struct rng rng = rng_stream(5, 0);
    for (int round = 0; round < 40; round++) {
        int kinds = 1 + rng_below(&rng, round % 2 ? MOST_RUN_KINDS : 3);
        struct text bytes = {0};
        struct runs runs;
        struct error error;
        make_runs(&rng, kinds, values, &bytes);
        REQUIRE(
            runs_open(&runs, bytes.data, bytes.length, VALUES, kinds, &error));
        int first = rng_below(&rng, 2 * RUN_BLOCK);
        runs_read(&runs, (uint64_t)first, (size_t)(VALUES - first),
                  read + first);
        for (int i = first; i < VALUES; i++) {
            if (!(values[i] & RUN_ANY)) {
                assert_int_equal(read[i], values[i]);
                assert_int_equal(runs_value(&runs, (uint64_t)i), values[i]);
            }
        }
        runs_close(&runs);

        bytes.data[rng_below(&rng, (int)bytes.length)] ^= 4;
        REQUIRE(
            runs_open(&runs, bytes.data, bytes.length, VALUES, kinds, &error));
        assert_false(runs_are_sound(&runs));
        for (int i = 0; i < VALUES; i += 97) {
            int value = runs_value(&runs, (uint64_t)i);
            assert_true(value == values[i] || value == RUN_DAMAGED ||
                        (values[i] & RUN_ANY));
        }
        runs_close(&runs);
        text_free(&bytes);
    }
}

static void assert_follows(const struct draughts_endgames *endgames,
                           const struct draughts_board *board,
                           bool has_distances)
{
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    struct draughts_moves moves;
    int expected = ENDGAME_LOSS;
    int longest = 0;
    int value = kernel->look_up(endgames, board);
    kernel->list_moves(board, &moves);
    for (int i = 0; i < moves.count && expected != ENDGAME_WIN; i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        int reply = kernel->look_up(endgames, &next);
        expected = reply == ENDGAME_LOSS  ? ENDGAME_WIN
                   : reply == ENDGAME_WIN ? expected
                                          : reply;
        if (value == ENDGAME_LOSS && has_distances) {
            int plies = 1 + kernel->distance(endgames, &next, reply);
            longest = plies > longest ? plies : longest;
        }
    }
    assert_int_not_equal(value, ENDGAME_UNKNOWN);
    assert_int_equal(value, expected);
    if (value == ENDGAME_LOSS && has_distances) {
        assert_int_equal(kernel->distance(endgames, board, value), longest);
    }
}

TEST(the_shipped_values_and_distances_follow_from_those_a_move_on)
{
    struct rng rng = rng_stream(3, 0);
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        struct error error;
        struct draughts_endgames *endgames = endgames_load(rules, NULL, &error);
        REQUIRE(endgames && endgames_load_distances(endgames, &error));
        for (int i = 0; i < 20000; i++) {
            struct draughts_board board = draughts_random_board(rules, 4, &rng);
            struct draughts_board passed = draughts_passed(&board);
            assert_follows(endgames, i % 2 || !board.other ? &board : &passed,
                           true);
        }
        endgames_destroy(endgames);
    }
}

TEST(files_of_both_versions_give_the_shipped_values)
{
    static const char *const paths[] = {"tests/samples/1.endgames",
                                        "tests/samples/2.endgames"};
    const struct draughts_kernel *kernel = draughts_kernel(RULES_BRAZILIAN);
    struct rng rng = rng_stream(4, 0);
    struct error error;
    struct draughts_endgames *shipped =
        endgames_load(RULES_BRAZILIAN, NULL, &error);
    for (int version = 0; version < COUNT_OF(paths); version++) {
        struct draughts_endgames *read =
            endgames_create_empty(RULES_BRAZILIAN, &error);
        REQUIRE(shipped && read &&
                endgames_map_file(read, paths[version], &error));
        for (int i = 0; i < 5000; i++) {
            struct draughts_board board =
                draughts_random_board(RULES_BRAZILIAN, 2, &rng);
            assert_int_equal(kernel->look_up(read, &board),
                             kernel->look_up(shipped, &board));
        }
        endgames_destroy(read);
    }
    endgames_destroy(shipped);
}

/* One that needs the shipped slices to be read back into memory. */
TEST(a_slice_of_five_pieces_follows_from_the_shipped_ones)
{
    struct rng rng = rng_stream(6, 0);
    for (int rules = 0; rules < RULES_COUNT; rules += 1 + (rules == 0)) {
        struct error error;
        struct text bytes = {0};
        struct draughts_endgames *endgames = endgames_load(rules, NULL, &error);
        REQUIRE(endgames);
        struct slice_solver *solver =
            solver_create(&(struct solver_options){endgames, 1}, &error);
        REQUIRE(solver &&
                solver_make_file(solver, (struct material){0, 3, 0, 2}, NULL,
                                 &bytes, &error) &&
                endgames_adopt(endgames, &bytes, &error));
        for (int i = 0; i < 5000; i++) {
            struct draughts_board board = draughts_random_board(rules, 5, &rng);
            board.kings = board.mover | board.other;
            assert_follows(endgames, &board, false);
        }
        solver_destroy(solver);
        endgames_destroy(endgames);
    }
}

TEST(the_solver_survives_a_lack_of_memory)
{
    struct error error;
    struct draughts_endgames *endgames =
        endgames_load(RULES_RUSSIAN, NULL, &error);
    REQUIRE(endgames);
    bool made = false;
    for (long count = 0; !made; count++) {
        struct text bytes = {0};
        allocations_fail_after(count);
        struct slice_solver *solver =
            solver_create(&(struct solver_options){endgames, 1}, &error);
        made = solver &&
               solver_make_file(solver, (struct material){1, 0, 1, 0}, NULL,
                                &bytes, &error) &&
               endgames_adopt(endgames, &bytes, &error);
        allocations_fail_after(-1);
        solver_destroy(solver);
    }
    const struct endgame_slice *slice =
        endgames->slices[SLICE_RESULTS]
                        [endgame_slot((struct material){1, 0, 1, 0})];
    assert_int_equal(slice->head.wins, 284);
    assert_true(runs_are_sound(&slice->runs));
    endgames_destroy(endgames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_give_back_their_values_or_own_to_damage),
        cmocka_unit_test(
            the_shipped_values_and_distances_follow_from_those_a_move_on),
        cmocka_unit_test(files_of_both_versions_give_the_shipped_values),
        cmocka_unit_test(a_slice_of_five_pieces_follows_from_the_shipped_ones),
        cmocka_unit_test(the_solver_survives_a_lack_of_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
