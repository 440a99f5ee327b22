#include "support/check.h"

#include "train/othello/fit.h"
#include "train/othello/self_play.h"

enum { GAMES = 1600 };

static struct training_game games[GAMES];
static struct training_game copies[GAMES];

TEST(a_fit_predicts_unseen_games_better_with_more_data)
{
    struct error error;
    struct text bytes = {0};
    struct fit_report few;
    struct fit_report many;
    struct othello_weights *weights = othello_weights_zero(&error);
    struct self_play plan = {.weights = weights,
                             .run.threads = 1,
                             .depth = 1,
                             .exact_empties = 9,
                             .size = 8};
    REQUIRE(self_play_run(&plan, games, GAMES, &error));
    REQUIRE(fit_weights(games, GAMES / 10, 1, weights, &few, &error));
    REQUIRE(fit_weights(games, GAMES, 1, weights, &many, &error));
    assert_true(many.positions > 9 * few.positions);
    assert_true(many.exact_error < 0.95 * few.exact_error);

    training_games_encode(games, GAMES, &bytes);
    assert_true(training_games_decode(8, &bytes, copies, GAMES, &error));
    assert_memory_equal(games, copies, sizeof games);
    games[3].plies[0].square = 0;
    text_clear(&bytes);
    training_games_encode(games, GAMES, &bytes);
    assert_false(training_games_decode(8, &bytes, copies, GAMES, &error));
    assert_contains(error.message, "game 4");
    text_free(&bytes);
    free(weights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fit_predicts_unseen_games_better_with_more_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
