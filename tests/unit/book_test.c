#include "support/check.h"

#include "games/draughts/players/books.h"
#include "games/draughts/rules/game.h"
#include "games/othello/players/books.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"
#include "table/books.h"
#include "table/catalogue.h"
#include "train/book/grow.h"

#include <stdio.h>
#include <unistd.h>

static char folder[] = "/tmp/parlour-book-XXXXXX";
static char path[sizeof folder + 16];

static struct player *player_with(const struct game *game, const char *level,
                                  const char *book)
{
    struct error error;
    struct player *player = catalogue_create_player(
        game, level,
        &(struct player_options){.seed = 1, .table_megabytes = 1, .book = book},
        &error);
    REQUIRE(player);
    return player;
}

struct growth {
    struct book_plan plan;
    int depth;
    uint64_t seed;
    int threads;
};

static bool grow(const struct game *game, struct growth growth,
                 struct book *book, struct error *error)
{
    struct player *judges[3];
    struct book_traits traits;
    REQUIRE(books_describe(game, &traits, error));
    *book = book_of_traits(&traits);
    growth.plan.output = path;
    growth.plan.judges = judges;
    growth.plan.judge_count = growth.threads > 0 ? growth.threads : 1;
    for (int i = 0; i < growth.plan.judge_count; i++) {
        judges[i] = player_with(game, "10", PLAYER_NO_BOOK);
    }
    bool ok = book_begin(path, growth.depth, &growth.seed, book, error) &&
              book_grow(book, &growth.plan, error);
    for (int i = 0; i < growth.plan.judge_count; i++) {
        player_destroy(judges[i]);
    }
    return ok;
}

static struct text grown_file(const struct game *game, struct growth growth)
{
    struct error error;
    struct book book;
    struct text bytes = {0};
    REQUIRE(grow(game, growth, &book, &error));
    REQUIRE(file_read(path, &bytes, &error));
    book_free(&book);
    return bytes;
}

static struct game_state after(const struct game *game, const char *moves)
{
    struct error error;
    struct game_state state;
    struct action action;
    REQUIRE(game_start(&state, game, 0, NULL, &error));
    while (*(moves = string_skip_space(moves))) {
        REQUIRE(game_read_action(&state, &moves, &action, &error));
        REQUIRE(game_play(&state, &action, &error));
    }
    return state;
}

static struct player_report ask(struct player *player,
                                const struct game_state *state,
                                struct player_request request)
{
    struct error error;
    struct player_report report;
    struct game_view view = game_view(state, game_turn(state));
    request.view = &view;
    request.start = request.start ? request.start : &view;
    request.seconds = request.seconds > 0 ? request.seconds : 0.01;
    REQUIRE(player->move(player, &request, &report, &error));
    return report;
}

static bool after_a_while(void *polls)
{
    return --*(int *)polls < 0;
}

TEST(a_stopped_run_goes_on_to_the_same_book_on_any_threads)
{
    const struct game *games[] = {&othello_game,
                                  &draughts_games[RULES_RUSSIAN]};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct growth plan = {{.moves = 150}, .depth = 4, .seed = 3};
        int polls = 25;
        struct growth stopped = plan;
        stopped.plan.should_stop = after_a_while;
        stopped.plan.context = &polls;
        unlink(path);
        struct text whole = grown_file(games[i], plan);
        unlink(path);
        struct text part = grown_file(games[i], stopped);
        plan.threads = 3;
        struct text resumed = grown_file(games[i], plan);
        assert_true(part.length < whole.length / 2);
        assert_int_equal(resumed.length, whole.length);
        assert_memory_equal(resumed.data, whole.data, whole.length);
        text_free(&whole);
        text_free(&part);
        text_free(&resumed);
    }
}

TEST(a_book_that_cannot_grow_ends_with_the_exact_result)
{
    struct error error;
    struct book book;
    struct game_state start = after(&othello4_game, "");
    unlink(path);
    REQUIRE(grow(&othello4_game, (struct growth){{.moves = 5000}, .depth = 6},
                 &book, &error));
    assert_in_range(book.count, 100, 4999);
    book_free(&book);
    struct player *player = player_with(&othello4_game, "10", path);
    struct player_report report =
        ask(player, &start, (struct player_request){0});
    assert_int_equal(report.nodes, 0);
    assert_true(report.score == -10);
    player_destroy(player);
}

TEST(only_good_moves_that_were_followed_up_are_played)
{
    static const struct {
        const char *from;
        const char *to;
        int searched;
    } moves[] = {{"f5", "f5d6", 0},
                 {"f5d6", "f5d6c3", 40},
                 {"f5", "f5f6", 0},
                 {"f5f6", "f5f6e6", 300},
                 {"f5", "f5f4", -50}};
    struct error error;
    struct book book = {&othello_game, othello_standardise, .margin = 100};
    struct rng rng = {1};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        struct game_state from = after(&othello_game, moves[i].from);
        struct game_state to = after(&othello_game, moves[i].to);
        struct book_move move = {.searched = (int16_t)moves[i].searched};
        REQUIRE(book_key(&book, &from, &move.from, &error) &&
                book_key(&book, &to, &move.to, &error) &&
                book_add(&book, &move, 1, &error));
    }
    struct book_traits traits;
    struct opening_book open;
    othello_describe_book(&othello_game, &traits);
    REQUIRE(book_write(&book, path, &error));
    REQUIRE(opening_book_open(&open, &traits, path, &error));
    /* The same opening from another side, where d6 becomes e3. */
    struct game_view view = {after(&othello_game, "c4"), 1};
    struct player_request request = {.view = &view};
    struct action e3 = othello_action(OTHELLO_WHITE, othello_square(8, 2, 4));
    for (int i = 0; i < 20; i++) {
        struct player_report report;
        REQUIRE(opening_book_choose(&open, &request, (struct book_taste){1},
                                    &rng, &report, &error));
        assert_true(report.acts && action_same(&report.action, &e3));
        assert_true(report.score == -0.4);
    }
    opening_book_close(&open);
    book_free(&book);
}

static bool comes_from_book(const struct game *game, const char *level,
                            const char *book, struct player_request request)
{
    struct game_state start = after(game, "");
    struct player *player = player_with(game, level, book);
    struct player_report report = ask(player, &start, request);
    player_destroy(player);
    return report.nodes == 0;
}

TEST(the_strong_levels_play_varied_lines_from_the_shipped_books)
{
    const struct player_request play = {0};
    for (int i = 0; i <= RULES_COUNT; i++) {
        const struct game *game =
            i < RULES_COUNT ? &draughts_games[i] : &othello_game;
        assert_true(comes_from_book(game, "9", NULL, play));
        assert_true(comes_from_book(game, "10", NULL, play));
        assert_false(comes_from_book(game, "8", PLAYER_NO_BOOK, play));
        assert_false(comes_from_book(game, "10", PLAYER_NO_BOOK, play));
        assert_false(comes_from_book(game, "10", NULL,
                                     (struct player_request){.depth = 2}));
        assert_false(comes_from_book(
            game, "10", NULL,
            (struct player_request){.purpose = PLAYER_ANALYSE}));

        struct player *player =
            player_with(game, i < RULES_COUNT ? "10" : "9", NULL);
        struct book keys = {game, i < RULES_COUNT ? NULL : othello_standardise};
        struct error error;
        uint64_t ends[30];
        int distinct = 0;
        for (int line = 0; line < COUNT_OF(ends); line++) {
            struct game_state state = after(game, "");
            struct game_view start = game_view(&state, 0);
            struct action history[BOOK_LONGEST_LINE];
            struct player_request next = {.start = &start, .history = history};
            for (struct player_report report;
                 (report = ask(player, &state, next)).nodes == 0;) {
                history[next.history_count++] = report.action;
                REQUIRE(game_play(&state, &report.action, &error));
            }
            REQUIRE(book_key(&keys, &state, &ends[line], &error));
            int same = 0;
            while (ends[same] != ends[line]) {
                same++;
            }
            distinct += same == line;
        }
        assert_in_range(distinct, 8, COUNT_OF(ends));
        player_destroy(player);
    }
}

static struct player_report choose(struct opening_book *book,
                                   const struct game_state *state,
                                   struct book_taste taste, struct rng *rng)
{
    struct error error;
    struct player_report report;
    struct game_view view = game_view(state, game_turn(state));
    REQUIRE(opening_book_choose(book, &(struct player_request){&view}, taste,
                                rng, &report, &error));
    return report;
}

TEST(othello_at_level_10_plays_only_the_best_of_its_book)
{
    struct player *player = player_with(&othello_game, "10", NULL);
    struct opening_book book;
    struct error error;
    struct rng rng = {1};
    int better = 0;
    REQUIRE(books_open(&book, &othello_game, NULL, &error));
    for (int line = 0; line < 30; line++) {
        struct game_state state = after(&othello_game, "");
        for (struct player_report varied;
             (varied = choose(&book, &state, (struct book_taste){1}, &rng))
                 .acts;) {
            struct player_report best =
                ask(player, &state, (struct player_request){.seconds = 1e-4});
            assert_true(best.nodes > 0 || best.score >= varied.score);
            better += best.nodes == 0 && best.score > varied.score;
            REQUIRE(game_play(&state, &varied.action, &error));
        }
    }
    assert_true(better > 0);
    player_destroy(player);
    opening_book_close(&book);
}

TEST(the_more_time_a_search_would_have_the_sooner_the_book_is_left)
{
    static const double seconds[] = {0, 1, 1e4};
    int plies[COUNT_OF(seconds)] = {0};
    struct opening_book book;
    struct error error;
    REQUIRE(books_open(&book, &othello_game, NULL, &error));
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        struct game_state state = after(&othello_game, "");
        struct book_taste taste = {0, seconds[i]};
        for (struct player_report report;
             (report = choose(&book, &state, taste, &(struct rng){1})).acts;
             plies[i]++) {
            REQUIRE(game_play(&state, &report.action, &error));
        }
    }
    assert_true(plies[0] > plies[1] && plies[1] > 0 && plies[2] == 0);
    opening_book_close(&book);
}

TEST(random_books_come_back_from_their_files_and_any_damage_is_seen)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        static struct book_move moves[30000];
        struct rng rng = {seed};
        struct book book = {&othello_game};
        struct book again = book;
        struct text bytes = {0};
        struct error error;
        int count = COUNT_OF(moves) >> seed;
        for (int i = 0; i < count; i++) {
            moves[i] = (struct book_move){
                rng_stream(seed, (uint64_t)rng_below(&rng, count)).state >> 16,
                rng_stream(seed, (uint64_t)rng_below(&rng, count)).state >> 16,
                (int16_t)(rng_below(&rng, 60001) - 30000),
                .depth = (uint8_t)rng_below(&rng, 60),
                .flags = (uint8_t)rng_below(&rng, 32)};
        }
        REQUIRE(book_add(&book, moves, count, &error));
        book_encode(&book, &bytes);
        REQUIRE(book_decode(&again, bytes.data, bytes.length, &error));
        assert_int_equal(again.count, book.count);
        for (int i = 0; i < book.count; i++) {
            assert_memory_equal(&again.moves[i], &book.moves[i],
                                offsetof(struct book_move, flags) + 1);
        }
        for (int i = 0; i < 10; i++) {
            int place = rng_below(&rng, (int)bytes.length);
            book_free(&again);
            bytes.data[place] ^= 4;
            assert_false(book_decode(&again, bytes.data, bytes.length, &error));
            bytes.data[place] ^= 4;
        }
        book_free(&again);
        book_free(&book);
        text_free(&bytes);
    }
}

TEST(every_level_plays_the_parallel_opening_as_seldom_as_people_do)
{
    enum { GAMES = 200 };
    struct game_state state = after(&othello_game, "f5");
    for (char level[] = "1"; *level <= '9'; ++*level) {
        struct player *player = player_with(&othello_game, level, NULL);
        int counts[OTHELLO_MAX_CELLS] = {0};
        for (int i = 0; i < GAMES; i++) {
            struct player_report report =
                ask(player, &state, (struct player_request){0});
            counts[othello_move_of(&report.action)]++;
        }
        assert_in_range(counts[othello_square(8, 3, 5)], 0, 7);
        assert_in_range(counts[othello_square(8, 5, 3)], 105, 155);
        player_destroy(player);
    }
}

static void assert_habits_are_legal(const struct game *game,
                                    const struct habit *habits)
{
    assert_non_null(habits->moves);
    for (; habits->moves; habits++) {
        struct game_state state = after(game, habits->moves);
        assert_int_not_equal(game_turn(&state), SEAT_NONE);
    }
}

TEST(the_openings_that_levels_know_are_legal)
{
    assert_habits_are_legal(&othello_game, othello_habits(&othello_game));
    for (int i = 0; i < RULES_COUNT; i++) {
        assert_habits_are_legal(&draughts_games[i],
                                draughts_habits(&draughts_games[i]));
    }
}

static void assert_refused(const struct game *game, const struct text *bytes,
                           const char *cause)
{
    struct error error;
    struct book book;
    struct text kept = {0};
    REQUIRE(file_replace(path, bytes, &error));
    assert_false(grow(game, (struct growth){{.moves = 9}}, &book, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
    REQUIRE(file_read(path, &kept, &error));
    assert_int_equal(kept.length, bytes->length);
    text_free(&kept);
    book_free(&book);
}

TEST(a_wrong_file_is_named_and_left_alone)
{
    unlink(path);
    struct text bytes = grown_file(
        &othello6_game, (struct growth){{.moves = 4}, .depth = 2, .seed = 5});
    assert_refused(&othello6_game, &bytes, "seed 5 and depth 2");
    assert_refused(&othello_game, &bytes, "for othello6, not othello");
    bytes.length -= 9;
    assert_refused(&othello6_game, &bytes, "cut short");
    bytes.length += 9;
    bytes.data[bytes.length - 9] ^= 1;
    assert_refused(&othello6_game, &bytes, "the book is damaged");
    bytes.data[strlen("parlour book 2\nothello6\n")] ^= 1;
    assert_refused(&othello6_game, &bytes, "checksum");
    bytes.data[strlen("parlour book ")] = '3';
    assert_refused(&othello6_game, &bytes, "not version 2");
    text_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stopped_run_goes_on_to_the_same_book_on_any_threads),
        cmocka_unit_test(a_book_that_cannot_grow_ends_with_the_exact_result),
        cmocka_unit_test(only_good_moves_that_were_followed_up_are_played),
        cmocka_unit_test(
            the_strong_levels_play_varied_lines_from_the_shipped_books),
        cmocka_unit_test(othello_at_level_10_plays_only_the_best_of_its_book),
        cmocka_unit_test(
            the_more_time_a_search_would_have_the_sooner_the_book_is_left),
        cmocka_unit_test(
            random_books_come_back_from_their_files_and_any_damage_is_seen),
        cmocka_unit_test(
            every_level_plays_the_parallel_opening_as_seldom_as_people_do),
        cmocka_unit_test(the_openings_that_levels_know_are_legal),
        cmocka_unit_test(a_wrong_file_is_named_and_left_alone),
    };
    if (!mkdtemp(folder)) {
        return 1;
    }
    snprintf(path, sizeof path, "%s/test.book", folder);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    unlink(path);
    rmdir(folder);
    return failures;
}
