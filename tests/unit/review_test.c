#include "support/check.h"
#include "support/review_rig.h"

#include "coach/review/commentary.h"
#include "coach/review/reviewers.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <math.h>
#include <string.h>

static struct error error;

static int disc_lead(const struct game_state *state, int seat)
{
    struct game_result result = game_result(state);
    int lead = result.points[seat] - result.points[!seat];
    int empty = 16 - result.points[0] - result.points[1];
    return lead + empty * ((lead > 0) - (lead < 0));
}

/* Plain minimax on 4x4, which shares nothing with the engine. */
static int true_score(const struct game_state *state, int seat)
{
    struct action moves[GAME_MAX_ACTIONS];
    int turn = game_turn(state);
    if (turn == SEAT_NONE) {
        return disc_lead(state, seat);
    }
    int best = -99;
    for (int i = game_actions(state, turn, ACTION_MOVE, moves); i-- > 0;) {
        struct game_state next = *state;
        REQUIRE(game_play(&next, &moves[i], &error));
        int score = true_score(&next, turn);
        best = score > best ? score : best;
    }
    return turn == seat ? best : -best;
}

TEST(exact_losses_and_lines_agree_with_minimax)
{
    int bad_moves = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct record record = random_game("othello4", seed);
        struct review review = review_of(&record, REVIEW_EVERY_SEAT, INT32_MAX);
        for (int i = 2; i < review.count; i++) {
            const struct judged_move *move = &review.moves[i];
            const struct appraisal *best = &move->comparison.best;
            struct game_state state = move->before;
            int seat = move->action.seat;
            int before = true_score(&state, seat);
            REQUIRE(game_play(&state, &move->action, &error));
            assert_true(judged_is_exact(move));
            assert_true(move->loss == before - true_score(&state, seat));
            if (move->loss == 0) {
                assert_in_range(move->grade, GRADE_FORCED, GRADE_BEST);
                assert_true(action_same(best->line, &move->action));
                continue;
            }
            state = move->before;
            for (int j = 0; j < best->length; j++) {
                REQUIRE(game_play(&state, &best->line[j], &error));
            }
            assert_int_equal(game_turn(&state), SEAT_NONE);
            assert_int_equal(disc_lead(&state, seat), before);
            bad_moves++;
        }
        review_free(&review);
        record_free(&record);
    }
    assert_true(bad_moves > 5);
}

/* Makes up the scores of the last move that is due: that of the best other
 * move, and its own, which counts only at the end of the game. */
static void enter(struct review *review, struct appraisal other,
                  struct appraisal played)
{
    const struct judged_move *move = review_next(review);
    other.length = played.length = 1;
    other.line[0] = played.line[0] = move->action;
    review_enter(review, move, &(struct comparison){other, played});
}

static void enter_other(struct review *review, double score)
{
    enter(review, (struct appraisal){score}, (struct appraisal){0});
}

TEST(grades_accuracy_and_turning_points_follow_the_losses)
{
    struct record record = record_of("othello", NULL, "f5 d6 c3 d3 c4 f4");
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    review.looks_once = true;
    assert_true(isnan(review_accuracy(&review, 0)));
    enter(&review, (struct appraisal){4}, (struct appraisal){-4});
    enter_other(&review, 0);
    enter_other(&review, 2);
    enter_other(&review, 6);
    enter_other(&review, -5);
    enter_other(&review, 1);
    const enum grade grades[] = {GRADE_BEST,    GRADE_GOOD,
                                 GRADE_BLUNDER, GRADE_INACCURACY,
                                 GRADE_MISTAKE, GRADE_BLUNDER};
    const double leads[] = {5, 6, -2, 0, -4, 4};
    for (int i = 0; i < review.count; i++) {
        assert_int_equal(review.moves[i].grade, grades[i]);
        assert_int_equal(review.moves[i].is_turning_point,
                         i == 2 || i == 4 || i == 5);
        assert_true(review_lead(&review, &review.moves[i], 0) == leads[i]);
    }
    assert_float_equal(review_accuracy(&review, 0), (100 + 25 + 50) / 3.0,
                       1e-4);
    review_free(&review);
    record_free(&record);
}

TEST(a_closer_look_is_carried_back_too)
{
    struct record record = record_of("othello", NULL, "f5 d6 c3");
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    enter(&review, (struct appraisal){6}, (struct appraisal){0});
    enter_other(&review, -7);
    enter_other(&review, 3);
    assert_true(review.moves[0].loss == 0 && review.moves[2].loss == 6);
    assert_ptr_equal(review_next(&review), &review.moves[2]);
    enter(&review, (struct appraisal){-1}, (struct appraisal){0});
    assert_true(review.moves[0].loss == 3 && review.moves[2].loss == 0);
    assert_ptr_equal(review_next(&review), &review.moves[0]);
    enter_other(&review, 1);
    assert_null(review_next(&review));
    assert_int_equal(review.done, review.count);
    review_free(&review);
    record_free(&record);
}

TEST(only_a_win_thrown_away_gets_the_closest_look)
{
    const char *position =
        "-OOO-XX---OOXX--OOOXOXX-XXXXXOXX-XOOOOX--OOOOX-----O-X---------- O";
    for (int played = -6; played <= 2; played += 8) {
        struct record record = record_of("othello", position, "g6");
        struct review review;
        int looks = 0;
        REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
        for (; review_next(&review); looks++) {
            enter(&review, (struct appraisal){played + 10},
                  (struct appraisal){played});
        }
        assert_int_equal(looks, played < 0 ? 3 : 2);
        review_free(&review);
        record_free(&record);
    }
}

static void check_grade(const char *game, const char *move,
                        struct appraisal other, struct appraisal played,
                        double loss, enum grade grade)
{
    struct record record = record_of(game, NULL, move);
    struct review review;
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    enter(&review, other, played);
    assert_true(review.moves->loss == loss);
    assert_int_equal(review.moves->grade, grade);
    review_free(&review);
    record_free(&record);
}

TEST(a_decided_game_has_no_blunders)
{
    const struct appraisal won = {199, true};
    const struct appraisal lost = {-99, true};
    check_grade("russian", "c3-d4", won, (struct appraisal){7}, 0, GRADE_BEST);
    check_grade("russian", "c3-d4", won, (struct appraisal){99, true}, 0,
                GRADE_BEST);
    check_grade("russian", "c3-d4", won, (struct appraisal){3}, 2,
                GRADE_INACCURACY);
    check_grade("russian", "c3-d4", (struct appraisal){-2.5}, lost, 2.5,
                GRADE_INACCURACY);
    check_grade("russian", "c3-d4", (struct appraisal){0.5}, lost, 5.5,
                GRADE_BLUNDER);
    check_grade("othello", "f5", (struct appraisal){-2, true},
                (struct appraisal){-30, true}, 28, GRADE_MISTAKE);
    check_grade("othello", "f5", (struct appraisal){0, true},
                (struct appraisal){-8, true}, 8, GRADE_BLUNDER);
}

enum { QUEUED_GAMES = 2 };

struct queued_games {
    struct record records[QUEUED_GAMES];
    struct review reviews[QUEUED_GAMES];
    int ended;
};

static bool begin_queued(void *context, int index, struct review *review,
                         struct error *fault)
{
    struct queued_games *games = context;
    return review_begin(review, &games->records[index], REVIEW_EVERY_SEAT,
                        fault);
}

/* It keeps them in the order in which they come. */
static void end_queued(void *context, int index, struct review *review,
                       const struct error *fault)
{
    struct queued_games *games = context;
    (void)index;
    games->reviews[games->ended] = *review;
    games->ended += !fault;
    *review = (struct review){0};
}

static struct queued_games review_by_threads(int threads)
{
    struct queued_games games = {
        {random_game("russian", 3), random_game("othello6", 3)}};
    struct reviewers reviewers = {
        {.threads = threads, .table_megabytes = 1}, 4, .context = &games};
    REQUIRE(reviewers_work(
        &reviewers,
        &(struct review_queue){QUEUED_GAMES, begin_queued, end_queued},
        &error));
    reviewers_close(&reviewers);
    for (int i = 0; i < QUEUED_GAMES; i++) {
        REQUIRE(i < games.ended);
        assert_ptr_equal(games.reviews[i].moves->before.game,
                         games.records[i].start.game);
        record_free(&games.records[i]);
    }
    return games;
}

TEST(the_score_moves_only_by_the_losses_on_any_number_of_threads)
{
    struct queued_games alone = review_by_threads(1);
    struct queued_games together = review_by_threads(3);
    for (int game = 0; game < QUEUED_GAMES; game++) {
        struct review one = alone.reviews[game];
        struct review three = together.reviews[game];
        double lost = 0;
        for (int i = 1; i < one.count; i++) {
            const struct judged_move *move = &one.moves[i];
            const struct comparison *shared = &three.moves[i].comparison;
            int seat = move->action.seat;
            assert_float_equal(review_lead(&one, move - 1, seat) - move->loss,
                               review_lead(&one, move, seat), 1e-4);
            assert_true(move->comparison.best.score == shared->best.score);
            assert_memory_equal(move->comparison.best.line, shared->best.line,
                                sizeof shared->best.line);
            lost += move->loss;
        }
        assert_true(lost > 1);
        review_free(&one);
        review_free(&three);
    }
}

static void check_numbers(const char *game, const char *position,
                          const char *moves, const char *numbers)
{
    struct record record = record_of(game, position, moves);
    struct review review;
    struct text listed = {0};
    REQUIRE(review_begin(&review, &record, REVIEW_EVERY_SEAT, &error));
    for (int i = 0; i < review.count; i++) {
        text_printf(&listed, "%d", review.moves[i].number);
    }
    assert_string_equal(text_string(&listed), numbers);
    text_free(&listed);
    review_free(&review);
    record_free(&record);
}

TEST(moves_are_numbered_as_on_a_scoresheet)
{
    check_numbers("othello", NULL, "d3 c3 b3 b2 f5 a3 a1 c1 e3", "1234567809");
    check_numbers("russian", NULL, "c3-d4 offer:1 b6-a5 d4-c5", "112");
    check_numbers("english", NULL, "11-15 24-20 8-11", "112");
    check_numbers("russian", "B:Wa1:Bh8", "h8-g7 a1-b2 g7-h6", "122");
}

TEST(hidden_hands_make_no_difference)
{
    /* The eldest's hand and all that is bid and played are the same in each. */
    static const char *const deals[] = {"Ks Fh Cd/Qs Dh Gc/Cs Kh Kc/Ds Qh Mc",
                                        "Ks Fh Cd/Qs Mh Fd/Cs Gh Kd/Ds Jh Md",
                                        "Ks Fh Cd/?/?/?"};
    struct review reviews[COUNT_OF(deals)];
    for (int i = 0; i < COUNT_OF(deals); i++) {
        struct record record =
            record_of("batarde", deals[i], "3nt 0nt 0nt 1nt Ks Qs Cs Ds Cd");
        reviews[i] = review_of(&record, 1, INT32_MAX);
        assert_int_equal(reviews[i].count, 3);
        for (int j = 0; j < reviews[i].count; j++) {
            const struct judged_move *move = &reviews[i].moves[j];
            const struct comparison *first = &reviews[0].moves[j].comparison;
            assert_true(move->comparison.best.score == first->best.score);
            assert_true(move->comparison.played.score == first->played.score);
            assert_true(
                action_same(move->comparison.best.line, first->best.line));
        }
        assert_true(reviews[i].moves[0].grade >= GRADE_MISTAKE);
        record_free(&record);
    }
    for (int i = 0; i < COUNT_OF(deals); i++) {
        review_free(&reviews[i]);
    }
}

TEST(an_unseen_hand_is_not_judged)
{
    struct record record = record_of("batarde", "Ks Fh Cd/?/?/?", "1nt 0nt");
    struct review review = review_of(&record, REVIEW_EVERY_SEAT, 1);
    assert_int_equal(review.moves[1].grade, GRADE_UNJUDGED);
    assert_true(isnan(review_accuracy(&review, 1)));
    review_free(&review);
    record_free(&record);
}

TEST(a_garbled_answer_is_refused)
{
    static const char *const answers[] = {
        "", "0 0 1 f5", "0 0 1 a1\n0 0 1 f5\n", "x 0 1 f5\n0 0 1 f5\n"};
    struct record record = record_of("othello", NULL, "");
    struct comparison comparison;
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_false(
            comparison_read(&record.start, answers[i], &comparison, &error));
    }
    record_free(&record);
}

/* A .mo file of one message. */
static const struct {
    uint32_t header[5];
    uint32_t rows[2][2];
    char strings[21];
} mumbles = {
    {0x950412de, 0, 1, 20, 28}, {{15, 36}, {4, 52}}, "Better was {1}.\0Hmm."};
static const struct language mumbling = {"mm", "Mumbling", ',',
                                         (const char *)&mumbles};

TEST(a_review_replaces_notes_that_were_written_in_another_language)
{
    struct record record = record_of("othello4", NULL, "b1 c1 d1");
    struct review review = review_of(&record, REVIEW_EVERY_SEAT, 100);
    struct text foreign = {0};
    struct text english = {0};
    language_use(&mumbling);
    REQUIRE(review_annotate(&review, &record, &error) &&
            saved_game_format.write(&record, &foreign, &error));
    language_use(&english_language);
    REQUIRE(review_annotate(&review, &record, &error) &&
            saved_game_format.write(&record, &english, &error));
    assert_non_null(strstr(foreign.data, "Hmm."));
    assert_null(strstr(english.data, "Hmm."));
    assert_non_null(strstr(english.data, "Better was"));
    text_free(&foreign);
    text_free(&english);
    review_free(&review);
    record_free(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_review_replaces_notes_that_were_written_in_another_language),
        cmocka_unit_test(exact_losses_and_lines_agree_with_minimax),
        cmocka_unit_test(grades_accuracy_and_turning_points_follow_the_losses),
        cmocka_unit_test(a_closer_look_is_carried_back_too),
        cmocka_unit_test(only_a_win_thrown_away_gets_the_closest_look),
        cmocka_unit_test(a_decided_game_has_no_blunders),
        cmocka_unit_test(
            the_score_moves_only_by_the_losses_on_any_number_of_threads),
        cmocka_unit_test(moves_are_numbered_as_on_a_scoresheet),
        cmocka_unit_test(hidden_hands_make_no_difference),
        cmocka_unit_test(an_unseen_hand_is_not_judged),
        cmocka_unit_test(a_garbled_answer_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
