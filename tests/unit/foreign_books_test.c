/* Books of Edax and Egaroucid, written here from random games. */
#include "support/check.h"

#include "base/binary.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"
#include "table/books.h"

enum { MOST_POSITIONS = 400, NO_LEAF = 65, LEVEL = 21 };
enum layout { EGBK, EGBK2, EGBK3, EDAX, LAYOUTS };

struct sample {
    int count;
    struct position {
        struct othello_board board;
        int value;
        int leaf;
        int leaf_value;
    } at[MOST_POSITIONS];
};

static const struct position *find(const struct sample *sample,
                                   struct othello_board board)
{
    board = othello_standard(&board);
    for (int i = 0; i < sample->count; i++) {
        struct othello_board other = othello_standard(&sample->at[i].board);
        if (other.mover == board.mover && other.other == board.other) {
            return &sample->at[i];
        }
    }
    return NULL;
}

/* Whole games, so that there are passes. Egaroucid keeps no position before
 * one. */
static int play_games(struct sample *sample, enum layout layout, uint64_t seed)
{
    struct rng rng = {seed};
    int passes = 0;
    sample->count = 0;
    for (int game = 0; game < 5; game++) {
        struct othello_board board = othello_start(8, false);
        while (!othello_is_over(&board)) {
            bool must_pass = othello_must_pass(&board);
            if ((!must_pass || layout == EDAX) && !find(sample, board)) {
                sample->at[sample->count++] = (struct position){
                    board, rng_below(&rng, 129) - 64, NO_LEAF};
            }
            passes += must_pass;
            board = othello_after(
                &board, must_pass ? OTHELLO_PASS
                                  : othello_any(othello_moves(&board), &rng));
        }
    }
    for (int i = 0; layout >= EGBK3 && i < sample->count; i++) {
        struct position *position = &sample->at[i];
        othello_bits moves = othello_moves(&position->board);
        int leaf = moves ? othello_any(moves, &rng) : OTHELLO_PASS;
        struct othello_board after = othello_after(&position->board, leaf);
        if (i > 20 && moves && othello_moves(&after) && !find(sample, after)) {
            position->leaf = leaf;
            position->leaf_value = rng_below(&rng, 129) - 64;
        }
    }
    return passes;
}

static int mirrored(int square, int mirror)
{
    square ^= (mirror & 1 ? 7 : 0) | (mirror & 2 ? 56 : 0);
    return mirror & 4 ? square % 8 * 8 + square / 8 : square;
}

static void add_discs(othello_bits discs, int mirror, struct text *out)
{
    uint64_t image = 0;
    for (; discs; discs &= discs - 1) {
        image |= UINT64_C(1) << mirrored(othello_first(discs), mirror);
    }
    binary_add(out, image, 8);
}

static void add_position(const struct position *position, enum layout layout,
                         int mirror, struct text *out)
{
    add_discs(position->board.mover, mirror, out);
    add_discs(position->board.other, mirror, out);
    if (layout == EDAX) {
        text_add(out, "winsdrawlossline");
        binary_add(out, (uint16_t)position->value, 2);
        text_printf(out, "lohi\x02%cl1l2", LEVEL);
    } else if (layout == EGBK) {
        binary_add(out, (uint8_t)(64 - position->value), 1);
    } else {
        binary_add(out, (uint8_t)position->value, 1);
        text_printf(out, "%c%s", LEVEL, layout == EGBK2 ? "\x01l1" : "line");
    }
    if (layout >= EGBK3) {
        int leaf = position->leaf;
        binary_add(out, (uint8_t)position->leaf_value, 1);
        binary_add(out, (uint8_t)(leaf < 64 ? mirrored(leaf, mirror) : leaf),
                   1);
        binary_add(out, LEVEL, layout == EGBK3);
    }
}

/* Backwards, as the files have no order. */
static struct text file_of(const struct sample *sample, enum layout layout)
{
    static const char *const heads[] = {
        "", "DICUORAGE\x02", "DICUORAGE\x03",
        "XADEKOOB\x04\x05the date, and then 5 options"};
    struct text out = {0};
    text_add(&out, heads[layout]);
    binary_add(&out, (uint64_t)sample->count, 4);
    for (int i = sample->count; i-- > 0;) {
        add_position(&sample->at[i], layout, i % 8, &out);
    }
    return out;
}

static bool import(const struct text *bytes, struct book *book,
                   struct error *error)
{
    *book = (struct book){&othello_game, othello_standardise};
    return books_import(&(struct book_import){"a", bytes->data, bytes->length},
                        book, error);
}

/* The score of a move, or INT32_MIN if the book should lack it. */
static int expected(const struct sample *sample, const struct position *from,
                    int move)
{
    struct othello_board after = othello_after(&from->board, move);
    const struct position *next = find(sample, after);
    if (next) {
        return -next->value;
    }
    next = othello_must_pass(&after)
               ? find(sample, othello_after(&after, OTHELLO_PASS))
               : NULL;
    if (next) {
        return next->value;
    }
    return move == from->leaf ? from->leaf_value : INT32_MIN;
}

static void assert_has(struct opening_book *book, const struct sample *sample,
                       const struct position *position)
{
    struct game_state state = othello_state_of(&position->board);
    struct action legal[GAME_MAX_ACTIONS];
    struct book_entries entries;
    struct error error;
    int count = game_actions(&state, game_turn(&state), ACTION_MOVE, legal);
    int known = 0;
    REQUIRE(opening_book_list(book, &state, &entries, &error));
    for (int i = 0; i < count; i++) {
        known +=
            expected(sample, position, othello_move_of(&legal[i])) != INT32_MIN;
    }
    assert_int_equal(entries.count, known);
    for (int i = 0; i < entries.count; i++) {
        assert_true(
            entries.at[i].score ==
            expected(sample, position, othello_move_of(&entries.at[i].move)));
    }
}

TEST(every_move_has_its_value_in_any_mirror_image_and_after_passes)
{
    static struct sample sample;
    for (enum layout layout = 0; layout < LAYOUTS; layout++) {
        int passes = 0;
        for (uint64_t seed = 1; seed <= 3; seed++) {
            struct error error;
            struct book book;
            struct text ours = {0};
            passes += play_games(&sample, layout, seed);
            struct text theirs = file_of(&sample, layout);
            REQUIRE(import(&theirs, &book, &error));
            book_encode(&book, &ours);
            struct opening_book open = {{{&othello_game, othello_standardise}}};
            REQUIRE(book_file_open_bytes(&open.file, ours.data, ours.length,
                                         &error));
            for (int i = 0; i < sample.count; i++) {
                assert_has(&open, &sample, &sample.at[i]);
            }
            opening_book_close(&open);
            book_free(&book);
            text_free(&ours);
            text_free(&theirs);
        }
        assert_true(passes > 0);
    }
}

TEST(a_position_whose_best_move_is_missing_gives_no_move_to_play)
{
    struct othello_board start = othello_start(8, false);
    struct othello_board next = othello_after(&start, othello_square(8, 4, 5));
    struct game_view view =
        game_view(&(struct game_state[]){othello_state_of(&start)}[0], 0);
    for (int value = 4; value <= 5; value++) {
        static struct sample sample = {2};
        struct error error;
        struct book book;
        struct text ours = {0};
        struct player_report report;
        sample.at[0] = (struct position){start, value, NO_LEAF};
        sample.at[1] = (struct position){next, -4, NO_LEAF};
        struct text theirs = file_of(&sample, EGBK3);
        REQUIRE(import(&theirs, &book, &error));
        book_encode(&book, &ours);
        struct opening_book open = {{{&othello_game, othello_standardise}}};
        REQUIRE(
            book_file_open_bytes(&open.file, ours.data, ours.length, &error));
        REQUIRE(opening_book_choose(&open, &(struct player_request){&view},
                                    (struct book_taste){0}, &(struct rng){1},
                                    &report, &error));
        assert_int_equal(report.acts, value == 4);
        book_free(&book);
        text_free(&ours);
        text_free(&theirs);
    }
}

static void assert_refused(const struct text *bytes, const char *cause)
{
    struct error error;
    struct book book;
    assert_false(import(bytes, &book, &error));
    assert_contains(error.message, cause);
    assert_int_equal(book.count, 0);
}

TEST(a_damaged_file_is_refused_with_the_cause)
{
    static struct sample sample;
    for (enum layout layout = EGBK2; layout < LAYOUTS; layout++) {
        play_games(&sample, layout, 1);
        sample.count = 5;
        struct text bytes = file_of(&sample, layout);
        for (size_t length = 9; length < bytes.length; length++) {
            assert_refused(&(struct text){bytes.data, length}, "cut short");
        }
        text_add(&bytes, "more");
        assert_refused(&bytes, "goes on after its 5 positions");
        bytes.data[layout == EDAX ? 8 : 9] = 7;
        assert_refused(&bytes, layout == EDAX ? "Edax 7" : "version 7");
        text_free(&bytes);
        sample.at[3].board.other |= sample.at[3].board.mover;
        bytes = file_of(&sample, layout);
        assert_refused(&bytes, "position 2 has two discs on one square");
        text_free(&bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_move_has_its_value_in_any_mirror_image_and_after_passes),
        cmocka_unit_test(
            a_position_whose_best_move_is_missing_gives_no_move_to_play),
        cmocka_unit_test(a_damaged_file_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
