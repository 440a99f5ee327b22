#include "support/check.h"

#include "base/file.h"
#include "library/parlour.h"

#include <unistd.h>

TEST(every_game_plays_to_its_end)
{
    int games = 0;
    for (; parlour_game_name(games); games++) {
        struct parlour_error error;
        struct parlour_game *game =
            parlour_open(parlour_game_name(games), NULL, 7, &error);
        REQUIRE(game);
        while (parlour_turn(game) != PARLOUR_NOBODY) {
            assert_in_range(parlour_turn(game), 0, parlour_seats(game) - 1);
            const char *move = parlour_choose(game, "random", 0, &error);
            REQUIRE(move && parlour_play(game, move, &error));
        }
        assert_string_equal(parlour_moves(game), "");
        assert_null(parlour_choose(game, "random", 0, &error));
        assert_contains(error.message, "over");
        parlour_close(game);
    }
    assert_int_equal(games, 10);
}

TEST(a_wrong_move_leaves_no_trace)
{
    struct parlour_error error;
    struct parlour_game *game = parlour_open("othello", NULL, 0, &error);
    REQUIRE(game && parlour_play(game, "f5", &error));
    assert_false(parlour_play(game, "d6 a1", &error));
    assert_contains(error.message, "move 2");
    assert_string_equal(parlour_moves(game), "f4 d6 f6");
    assert_int_equal(parlour_points(game, 0), 4);
    assert_int_equal(parlour_points(game, 2), 0);

    char path[] = "/tmp/parlour-library-XXXXXX";
    struct text saved = {0};
    struct error cause;
    close(mkstemp(path));
    assert_true(parlour_play(game, "f6", NULL));
    assert_true(parlour_save(game, path, &error));
    assert_true(file_read(path, &saved, &cause));
    assert_contains(text_string(&saved), "f6");
    assert_null(strstr(text_string(&saved), "d6"));
    unlink(path);
    text_free(&saved);
    parlour_close(game);
}

TEST(what_is_not_there_is_named)
{
    struct parlour_error error;
    assert_null(parlour_open("chess", NULL, 0, NULL));
    assert_null(parlour_open("othello", "XO", 0, &error));
    struct parlour_game *game =
        parlour_open("othello4", "-----OX--XO----- O", 0, &error);
    REQUIRE(game);
    assert_string_equal(parlour_position(game), "-----OX--XO----- O");
    assert_null(parlour_choose(game, "11", 0, &error));
    assert_contains(error.message, "no player '11'");
    parlour_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_plays_to_its_end),
        cmocka_unit_test(a_wrong_move_leaves_no_trace),
        cmocka_unit_test(what_is_not_there_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
