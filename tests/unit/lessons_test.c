/* The lesson language, its runner, and every lesson that ships. */
#include "support/check.h"

#include "coach/lessons/run.h"
#include "coach/lessons/syllabus.h"
#include "support/allocations.h"
#include "table/catalogue.h"

/* What follows this starts at line 5. */
#define HEAD(game) "parlour-lesson 1\ntitle T\ngame " game "\nposition start\n"
#define OTHELLO HEAD("othello")
#define CARDS "parlour-lesson 1\ntitle T\ngame batarde\nposition Ks/Qs/Js\n"

static bool read_string(const char *string, struct lesson *lesson,
                        struct error *error)
{
    return lesson_read(&(struct text){(char *)string, strlen(string)}, lesson,
                       error);
}

static void expect_cue(struct lesson_run *run, enum lesson_cue cue,
                       const char *words)
{
    struct error error;
    assert_int_equal(lesson_next(run, &error), cue);
    if (words) {
        assert_string_equal(run->words, words);
    }
}

static void answer(struct lesson_run *run, const char *move,
                   enum lesson_verdict verdict)
{
    struct action action;
    struct error error;
    REQUIRE(game_read_action(&run->state, &move, &action, &error));
    REQUIRE(lesson_answer(run, &action, &error));
    assert_int_equal(run->verdict, verdict);
}

static const char sample[] = OTHELLO "point f5 F5-d5\n"
                                     "ASK First\n"
                                     "# a remark\n"
                                     "  |   question\n"
                                     "right f5\n"
                                     "  say Yes\n"
                                     "wrong d3, c4\n"
                                     "\tplay c3\n"
                                     "\tsay No\n"
                                     "play f4\n"
                                     "say Then\n"
                                     "game english\n"
                                     "position start\n"
                                     "after 11-15\n"
                                     "you black\n"
                                     "point 1\n"
                                     "say Last\n";

TEST(a_wrong_answer_is_answered_and_taken_back)
{
    struct lesson lesson;
    struct lesson_run run;
    struct error error;
    REQUIRE(read_string(sample, &lesson, &error));
    lesson_begin(&run, &lesson);
    expect_cue(&run, LESSON_SETS, NULL);
    expect_cue(&run, LESSON_ASKS, "First question");
    answer(&run, "c4", ANSWER_WRONG);
    expect_cue(&run, LESSON_PLAYS, NULL);
    expect_cue(&run, LESSON_SAYS, "No");
    assert_int_equal(run.marks.count, 0);
    expect_cue(&run, LESSON_TAKES_BACK, NULL);
    assert_true(run.was_told && game_is_at_start(&run.state));
    expect_cue(&run, LESSON_ASKS, "First question");
    assert_int_equal(run.marks.count, 2);
    assert_memory_equal(&run.marks.list[1],
                        (&(struct lesson_mark){MARK_ARROW, 37, 35}),
                        sizeof(struct lesson_mark));
    answer(&run, "e6", ANSWER_WRONG);
    expect_cue(&run, LESSON_TAKES_BACK, NULL);
    assert_false(run.was_told);
    expect_cue(&run, LESSON_ASKS, "First question");
    answer(&run, "f5", ANSWER_RIGHT);
    expect_cue(&run, LESSON_SAYS, "Yes");
    expect_cue(&run, LESSON_PLAYS, NULL);
    expect_cue(&run, LESSON_SAYS, "Then");
    expect_cue(&run, LESSON_SETS, NULL);
    expect_cue(&run, LESSON_SAYS, "Last");
    assert_true(run.seat == 0 && game_turn(&run.state) == 1);
    assert_int_equal(run.marks.list[0].at, 1);
    expect_cue(&run, LESSON_ENDS, NULL);
    lesson_free(&lesson);
}

TEST(going_back_starts_a_position_again_and_then_the_one_before)
{
    struct lesson lesson;
    struct lesson_run run;
    struct error error;
    REQUIRE(read_string(OTHELLO "say A\nposition start\nsay B\nask C\nright f5",
                        &lesson, &error));
    lesson_begin(&run, &lesson);
    while (lesson_next(&run, &error) != LESSON_ASKS) {
    }
    for (int i = 0; i < 3; i++) {
        lesson_go_back(&run);
        expect_cue(&run, LESSON_SETS, NULL);
        expect_cue(&run, LESSON_SAYS, i == 0 ? "B" : "A");
    }
    lesson_free(&lesson);
}

static const struct {
    const char *text;
    int line;
    const char *cause;
} faults[] = {
    {"", 1, "empty"},
    {"\n\ntitle T", 3, "starts with 'parlour-lesson 1'"},
    {"parlour-lesson 2", 1, "newer Parlour"},
    {"parlour-lesson 1\ngame chess", 2, "no game 'chess'"},
    {"parlour-lesson 1\nposition start", 2, "'game' must come before"},
    {"parlour-lesson 1\ngame othello\nsay A", 3, "followed by 'position'"},
    {"parlour-lesson 1\ngame othello\nposition start\nsay A", 1, "no 'title'"},
    {OTHELLO, 1, "no 'say' or 'ask'"},
    {OTHELLO "title U", 5, "already"},
    {OTHELLO "order first", 5, "a number"},
    {OTHELLO "\nshout A", 6, "'shout' is not a command"},
    {OTHELLO "say", 5, "must follow"},
    {OTHELLO "  say A", 5, "indented"},
    {OTHELLO "say A\nafter f5", 6, "straight after 'position'"},
    {OTHELLO "you red\nsay A", 5, "no seat 'red'"},
    {OTHELLO "say A\nposition\n| XO\n| X", 6, ""},
    {OTHELLO "say A\nplay f5 a1", 6, "a1"},
    {OTHELLO "point k9\nsay A", 5, "k9"},
    {OTHELLO "point a1-a1\nsay A", 5, "arrow"},
    {OTHELLO "right f5", 5, "must follow 'ask'"},
    {OTHELLO "ask A\nwrong f5", 5, "no 'right' answer"},
    {OTHELLO "ask A\nright a1", 6, "a1"},
    {OTHELLO "ask A\nright resign:1", 6, "not a move of the learner"},
    {OTHELLO "you white\nask A\nright f5", 7, "who is White"},
    {OTHELLO "ask A\nright f5\nwrong f5", 7, "earlier answer"},
    {OTHELLO "ask A\nright other\nwrong f5", 7, "may follow"},
    {OTHELLO "ask A\nright f5 e6 d3 c4\nwrong other", 7, "no other move"},
    {OTHELLO "ask A\nright f5 d3\nplay f6", 7, "after the answer d3"},
    {OTHELLO "ask A\nright f5\nwrong other\n play f6", 8, "after the answer"},
    {OTHELLO "say A\ncheck moves 3", 6, "is 4, not 3"},
    {OTHELLO "say A\ncheck points 2 3", 6, "'2 2'"},
    {OTHELLO "say A\ncheck turn white", 6, "Black is on turn"},
    {OTHELLO "say A\ncheck result fine", 6, "'win'"},
    {OTHELLO "say A\ncheck score 3", 6, "'above'"},
    {OTHELLO "say A\ncheck luck", 6, "'check' takes"},
    {HEAD("othello4") "position XO-------------- O\nask A\nright pass", 6,
     "forced pass"},
    {HEAD("russian") "ask A\nright offer:1", 6, "not a move of the learner"},
    {HEAD("russian") "point a2\nsay A", 5, "light square"},
    {CARDS "point Qs\nsay A", 5, "cannot see Qs"},
    {CARDS "say A\ncheck result win", 6, "games of two"},
    {CARDS "position Ks/?/?\nsay A", 5, "unseen"},
};

TEST(a_fault_is_reported_with_its_line)
{
    for (int i = 0; i < COUNT_OF(faults); i++) {
        struct lesson lesson;
        struct error error;
        if (read_string(faults[i].text, &lesson, &error)) {
            fail_msg("accepted: %s", faults[i].text);
        }
        assert_contains(error.message, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
    }
}

static void expect_too_much(const char *start, const char *more, int times,
                            const char *cause)
{
    struct text text = {0};
    struct lesson lesson;
    struct error error;
    text_add(&text, start);
    for (int i = 0; i < times; i++) {
        text_add(&text, more);
    }
    assert_false(lesson_read(&text, &lesson, &error));
    assert_contains(error.message, cause);
    text_free(&text);
}

TEST(a_lesson_has_limits)
{
    expect_too_much(OTHELLO "say ", "a", LESSON_MAX_TEXT + 1, "280 bytes");
    expect_too_much(OTHELLO, "say A\n", LESSON_MAX_STEPS, "2000 commands");
    expect_too_much(OTHELLO "say A\npoint", " a1", 33, "at most 32");
    expect_too_much(OTHELLO "say A", "\n", LESSON_MAX_BYTES, "256 KB");
    expect_too_much("parlour-lesson 1\ntitle T\ngame international\n",
                    "position start\nask A\nright other\n", 600, "5000 ways");
}

TEST(the_engine_finds_a_false_claim)
{
    static const char *const claims[][2] = {
        {HEAD("othello4") "say A\ncheck result win", "a loss, not a win"},
        {HEAD("othello4") "you 2\nsay A\ncheck result loss", "a win, not"},
        {HEAD("russian") "say A\ncheck score above 1", "not above 1"}};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        struct lesson lesson;
        struct error error;
        REQUIRE(read_string(claims[i][0], &lesson, &error));
        assert_false(lesson_prove(&lesson, &error));
        assert_contains(error.message, claims[i][1]);
        lesson_free(&lesson);
    }
}

TEST(running_out_of_memory_is_an_error)
{
    struct lesson lesson;
    struct error error;
    long before = allocations_made();
    REQUIRE(read_string(sample, &lesson, &error));
    int steps = lesson.step_count;
    lesson_free(&lesson);
    for (long count = allocations_made() - before; count-- > 0;) {
        allocations_fail_after(count);
        bool ok = read_string(sample, &lesson, &error);
        allocations_fail_after(-1);
        if (ok) {
            assert_int_equal(lesson.step_count, steps);
        } else {
            assert_contains(error.message, "memory");
        }
        lesson_free(&lesson);
    }
}

static void play_by_hints(const struct syllabus_entry *entry)
{
    struct lesson_run run;
    struct error error;
    int asks = 0;
    int says = 0;
    lesson_begin(&run, &entry->lesson);
    for (enum lesson_cue cue;
         (cue = lesson_next(&run, &error)) != LESSON_ENDS;) {
        REQUIRE(cue != LESSON_FAILS && cue != LESSON_TAKES_BACK);
        says += cue == LESSON_SAYS;
        asks += cue == LESSON_ASKS;
        if (cue == LESSON_ASKS) {
            struct action hint = lesson_hint(&run);
            REQUIRE(lesson_answer(&run, &hint, &error));
        }
    }
    if (asks < says) {
        fail_msg("%s has %d moves to make, and %d pages to read", entry->name,
                 asks, says);
    }
}

TEST(every_shipped_lesson_plays_through_and_is_true)
{
    struct syllabus syllabus = {0};
    struct error error;
    REQUIRE(syllabus_add_shipped(&syllabus, &error));
    assert_true(syllabus.count >= 15);
    for (int i = 0; i < syllabus.count; i++) {
        const struct syllabus_entry *entry = &syllabus.entries[i];
        if (!lesson_prove(&entry->lesson, &error)) {
            fail_msg("%s:%d: %s", entry->name, error.line, error.message);
        }
        play_by_hints(entry);
    }
    syllabus_free(&syllabus);
}

TEST(a_users_lesson_follows_those_that_ship_and_replaces_itself)
{
    struct syllabus syllabus = {0};
    struct text bytes = {(char *)sample, strlen(sample)};
    struct error error;
    REQUIRE(syllabus_add_shipped(&syllabus, &error));
    int shipped = syllabus.count;
    for (int i = 0; i < 2; i++) {
        const struct syllabus_entry *own =
            syllabus_add(&syllabus, "a/othello-rules.lesson", &bytes, &error);
        REQUIRE(own);
        assert_int_equal(syllabus.count, shipped + 1);
        assert_ptr_equal(lesson_game(&own[-1].lesson),
                         catalogue_find_game("othello"));
        assert_string_equal(own[1].name, "draughts-rules");
    }
    assert_ptr_equal(syllabus_find(&syllabus, "othello-rules"),
                     syllabus.entries);
    syllabus_free(&syllabus);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_answer_is_answered_and_taken_back),
        cmocka_unit_test(
            going_back_starts_a_position_again_and_then_the_one_before),
        cmocka_unit_test(a_fault_is_reported_with_its_line),
        cmocka_unit_test(a_lesson_has_limits),
        cmocka_unit_test(the_engine_finds_a_false_claim),
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(every_shipped_lesson_plays_through_and_is_true),
        cmocka_unit_test(
            a_users_lesson_follows_those_that_ship_and_replaces_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
