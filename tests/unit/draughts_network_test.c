#include "support/check.h"

#include "base/memory.h"
#include "base/rng.h"
#include "games/draughts/eval/layers.h"
#include "games/draughts/eval/weights.h"
#include "games/draughts/rules/moves.h"

#include <math.h>
#include <string.h>

/* Weights at random, with rows of every width that the file has. */
static struct draughts_network *any_network(enum draughts_rules rules,
                                            int widest, struct rng *rng)
{
    struct draughts_network *network = memory_for_table(network_bytes(rules));
    REQUIRE(network);
    network->rules = rules;
    for (size_t i = 0; i < sizeof network->weights / sizeof(float); i++) {
        ((float *)&network->weights)[i] =
            (float)(rng_below(rng, 65) - 32) / 256;
    }
    for (int i = 0; i < pane_count(rules) * PANE_VALUES; i++) {
        int8_t *row = network->rows[i / PANE_VALUES][i % PANE_VALUES];
        int values = 1 << rng_below(rng, widest + 1);
        for (int channel = 0; channel < CHANNELS; channel++) {
            row[channel] = (int8_t)(rng_scaled(rng, values) - values / 2);
        }
    }
    network_make_integers(network);
    return network;
}

/* A piece's digit in a view, by its row and column there. */
static int digit_at(const struct draughts_board *board, int view, int row,
                    int column, bool *king)
{
    draughts_bits square = draughts_bit(
        square_in_view(board->rules, view, draughts_square(row, column)));
    *king = board->kings & square;
    return ((draughts_pieces(board, view) & square) != 0) +
           2 * ((draughts_pieces(board, !view) & square) != 0);
}

static double plain_channel(const struct draughts_network *network,
                            const struct draughts_board *board, int view,
                            int channel)
{
    int size = draughts_size(board->rules);
    int across = size / 2 - 1;
    double sum = network->weights.bias[channel];
    bool king = false;
    for (int row = 0; row < size; row++) {
        for (int column = 1 - row % 2; column < size; column += 2) {
            int digit = digit_at(board, view, row, column, &king);
            sum += digit ? network->weights
                               .pieces[2 * king + digit - 1]
                                      [draughts_square(row, column)][channel]
                         : 0;
        }
    }
    for (int pane = 0; pane < across * across; pane++) {
        int value = 0;
        for (int place = 7; place >= 0; place--) {
            int row = 2 * (pane / across) + place / 2;
            int column = 2 * (pane % across + place % 2) + 1 - row % 2;
            value = 3 * value + digit_at(board, view, row, column, &king);
        }
        sum += network->rows[pane][value][place_in_row(channel)] /
               (double)PANE_STEPS;
    }
    return fmin(fmax(sum, 0), 1);
}

static double plain_score(const struct draughts_network *network,
                          const struct draughts_board *board)
{
    const struct stage_weights *stage =
        &network->weights.stages[network_stage(board->rules, board)];
    double inputs[CHANNELS];
    double odds = pieces_ahead(board);
    for (int i = 0; i < CHANNELS; i++) {
        int view = (int)board->turn ^ i / FACTORS;
        inputs[i] = plain_channel(network, board, view, i % FACTORS) *
                    plain_channel(network, board, view, i % FACTORS + FACTORS);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
        double sum = stage->bias[unit];
        for (int i = 0; i < CHANNELS; i++) {
            sum += inputs[i] * stage->hidden.mix[i][unit];
        }
        odds += sum * stage->hidden.straight[unit] +
                fmax(sum, 0) * stage->hidden.bent[unit];
    }
    return odds * SCORE_OF_ODDS;
}

TEST(a_score_kept_move_by_move_is_that_of_a_plain_calculation)
{
    struct rng rng = {1};
    for (enum draughts_rules rules = 0; rules < RULES_COUNT; rules++) {
        struct draughts_network *network = any_network(rules, 4, &rng);
        int with_kings = 0;
        for (int game = 0; game < 6; game++) {
            struct draughts_board board = draughts_start(rules);
            struct draughts_moves moves;
            struct accumulator kept;
            accumulator_of(network, &board, &kept);
            draughts_list_moves(&board, &moves);
            for (int ply = 0; ply < 120 && moves.count > 0; ply++) {
                draughts_move move = moves.at[rng_below(&rng, moves.count)];
                struct draughts_board next = draughts_after(&board, move);
                struct accumulator before = kept;
                accumulator_after(network, &board, move, &next, &before, &kept);
                board = next;
                int score = run_network(rules, network, &kept, &board);
                assert_int_equal(score, network_score(network, &board));
                assert_true(fabs(score - plain_score(network, &board)) < 1.5);
                with_kings += board.kings != 0;
                draughts_list_moves(&board, &moves);
            }
        }
        assert_true(with_kings > 10);
        free(network);
    }
}

TEST(a_file_gives_the_network_back_whole)
{
    struct rng rng = {2};
    struct draughts_network *network = any_network(RULES_RUSSIAN, 8, &rng);
    struct text file = {0};
    struct error error;
    draughts_network_encode(network, &file);
    struct draughts_weights *again =
        draughts_weights_decode(RULES_RUSSIAN, file.data, file.length, &error);
    REQUIRE(again && again->network);
    assert_memory_equal(again->network, network, network_bytes(RULES_RUSSIAN));
    assert_null(
        draughts_weights_decode(RULES_ENGLISH, file.data, file.length, &error));
    assert_non_null(strstr(error.message, "not for english"));

    /* Sealed again, so that only its length is wrong. */
    file.length -= sizeof(uint64_t) + 1;
    binary_seal(&file);
    assert_null(
        draughts_weights_decode(RULES_RUSSIAN, file.data, file.length, &error));
    assert_non_null(strstr(error.message, "wrong number of weights"));
    text_free(&file);
    free(again);
    free(network);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_score_kept_move_by_move_is_that_of_a_plain_calculation),
        cmocka_unit_test(a_file_gives_the_network_back_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
