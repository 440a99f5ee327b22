/* Events at awkward moments, of the kind that the monkey finds. */
#include "support/check.h"

#include "app/platform/platform.h"
#include "monkey/world.h"
#include "play/manners.h"

static struct app *app;

static int set_up(void **unused)
{
    (void)unused;
    world_begin(1);
    home_make();
    app = start_app();
    app_lose_graphics(app);
    return 0;
}

static int tear_down(void **unused)
{
    (void)unused;
    app_destroy(app);
    home_remove();
    return 0;
}

static void sit_at_remote_table(void)
{
    online_open_direct(&app->online, false);
    live(app, 1);
    REQUIRE(is_showing(&app->shell, "game") && remote_has_table(&app->play));
}

TEST(a_link_dropped_on_a_remote_game_leads_to_the_lobby_at_once)
{
    sit_at_remote_table();
    app_open(app, "http://server.invalid");
    send_key(app, KEY_TAB);
    assert_true(is_showing(&app->shell, "online"));
}

TEST(a_refused_move_leaves_no_trace)
{
    struct record *record = &app->play.table.record;
    sit_at_remote_table();
    online_take_news(&app->online, LINK_MESSAGE, "f5");
    live(app, 2);
    live(app, 2);
    obey_words(&app->access, "d6");
    assert_int_equal(record->node_count, 3);
    remote_drop_guess(&app->play);
    assert_int_equal(record->node_count, 2);
    assert_int_equal(record->end, 1);
    assert_int_equal(record->nodes[1].first_child, RECORD_NONE);
}

TEST(on_a_phone_the_next_move_does_not_hide_trouble)
{
    app_resize(app, 360, 640, 1, 1);
    app_open(app, "othello");
    remarks_add(&app->remarks, REMARK_TROUBLE, "It could not be saved.");
    remarks_add(&app->remarks, REMARK_GAME, "Your move.");
    live(app, 0.5);
    assert_true(shows(app, "could not be saved"));
}

TEST(without_a_voice_the_app_does_not_claim_to_speak)
{
    world.lacks_voice = true;
    set_speaking(&app->access, true);
    live(app, 0.1);
    live(app, 0.1);
    assert_true(shows(app, "No voice."));
    assert_false(shows(app, "Parlour speaks."));
    assert_false(app->settings.speaks);
}

TEST(the_way_back_leads_through_the_screens_that_were_opened)
{
    press_named(app, "play.friend");
    obey_words(&app->access, "f5");
    press_named(app, "more");
    press_named(app, "analyse");
    press_named(app, "more");
    press_named(app, "review");
    assert_true(is_showing(&app->shell, "review"));
    press_named(app, "back");
    assert_true(is_showing(&app->shell, "analysis"));
    press_named(app, "back");
    press_named(app, "more");
    press_named(app, "settings");
    press_named(app, "theme-editor");
    press_named(app, "back");
    press_named(app, "back");
    assert_true(is_showing(&app->shell, "game") &&
                play_can(&app->play, CAN_RESUME));
    assert_int_equal(app->play.table.cursor.node, 1);
}

static void count_answer(void *count, const char *text)
{
    *(int *)count += *text != '\0';
}

TEST(an_answer_goes_to_whoever_asked_on_any_screen)
{
    int count = 0;
    engine_start(&app->engine, "1 garbled", count_answer, &count);
    open_screen(&app->shell, "puzzles");
    open_screen(&app->shell, "about");
    live(app, 1);
    send_text(app, EVENT_ANSWER, "f5"); /* which nobody awaits */
    assert_int_equal(count, 1);
}

TEST(a_hint_comes_though_another_screen_has_covered_the_game)
{
    press_named(app, "play.friend");
    play_ask_hint(&app->play);
    assert_true(app_go_to(app, "settings"));
    send_key(app, KEY_TAB);
    live(app, 1);
    assert_true(app->play.has_hint);
}

TEST(two_people_can_agree_to_a_draw_at_othello)
{
    press_named(app, "play.friend");
    send_key(app, 'd');
    live(app, 0.1);
    press_named(app, "no");
    send_key(app, 'd');
    live(app, 0.5);
    assert_true(shows(app, "Make a move before"));
    obey_words(&app->access, "f5");
    send_key(app, 'd');
    live(app, 0.1);
    press_named(app, "yes");
    assert_true(play_is_over(&app->play));
    assert_string_equal(play_reason(&app->play).text,
                        "The players agreed to a draw.");
}

TEST(the_computer_declines_a_draw_at_othello_and_the_game_goes_on)
{
    press_named(app, "play.othello");
    send_key(app, 'd');
    for (int i = 0; i < 4; i++) {
        live(app, 0.5);
    }
    assert_true(shows(app, "wants to play on"));
    assert_true(play_awaits_person(&app->play));
}

static void face_level_10(const char *position, const char *answer)
{
    struct record record = {0};
    struct game_state start;
    struct error error;
    assert_true(
        game_start(&start, game_named("english"), 0, position, &error) &&
        record_of_seats(&record, &start, (const char *[]){"", "10"},
                        (const char *[2]){0}, "5+3,1+0", &error) &&
        manners_allow_resigning(&record, &error));
    open_record(&app->shell, true, &record, NULL, &error);
    live(app, 0);
    engine_thread_stop();
    send_text(app, EVENT_ANSWER, answer);
    for (int i = 0; i < 4; i++) {
        live(app, 0.5);
    }
}

TEST(the_computers_offer_and_resignation_reach_the_player)
{
    face_level_10("W:WK32,K31:BK1,K2", "offer:2 0 0");
    assert_true(shows(app, "Level 10 offers a draw."));
    press_named(app, "no");
    for (int i = 0; i < 4; i++) {
        live(app, 0.5);
    }
    assert_true(play_awaits_person(&app->play));
    assert_true(table_time_left(&app->play.table, 0) > 200);
    assert_true(table_time_left(&app->play.table, 1) <= 60);
    face_level_10("W:WK32:BK1,K2,K3,K4,K5,K6,K7", "resign:2 0 0");
    assert_string_equal(play_reason(&app->play).text, "Level 10 resigned.");
}

static void restart(void)
{
    app_destroy(app);
    app = start_app();
    app_lose_graphics(app);
}

static void check_address(const char *asked, const char *shown)
{
    assert_true(app_go_to(app, asked));
    live(app, 0.1);
    assert_string_equal(app_address(app).text, shown);
}

TEST(each_address_leads_back_to_itself_from_any_other)
{
    static const char *const addresses[] = {
        "home",          "about",         "saved",
        "setup",         "settings",      "theme-editor",
        "camera",        "online",        "analysis/russian/W:Wc3,Ke1:Bf6",
        "rules/russian", "rules/batarde", "lessons",
        "profile",       "profile/vault", "profile/achievements",
        "puzzles",       "puzzles/daily", "puzzles/russian/2/3"};
    for (int i = 0; i < COUNT_OF(addresses) * COUNT_OF(addresses); i++) {
        const char *from = addresses[i / COUNT_OF(addresses)];
        const char *to = addresses[i % COUNT_OF(addresses)];
        check_address(from, from);
        check_address(to, to);
    }
}

TEST(a_game_its_review_and_a_lesson_reopen_after_a_restart)
{
    press_named(app, "play.friend");
    obey_words(&app->access, "f5");
    struct screen_address game = app_address(app);
    struct screen_address review = address_of("review", app->play.name);
    restart();
    check_address(review.text, "home"); /* as it is still being played */
    assert_true(shows(app, "Cannot review the game"));
    check_address(game.text, game.text);
    assert_int_equal(app->play.table.cursor.node, 1);
    play_resign(&app->play);
    check_address("review", review.text);
    app_go_to(app, "lessons/brazilian");
    struct screen_address lesson = app_address(app);
    assert_true(string_starts(lesson.text, "lessons/"));
    restart();
    check_address(review.text, review.text);
    check_address(lesson.text, lesson.text);
    assert_string_equal(app->play.shown.state.game->name, "brazilian");
}

TEST(a_stale_address_leads_as_near_as_it_can)
{
    static const char *const cases[][2] = {
        {"game", "home"},
        {"review", "home"},
        {"game/gone.parlour", "home"},
        {"review/../settings", "home"},
        {"rules/chess", "rules/othello"},
        {"lessons/gone", "lessons"},
        {"profile/attic", "profile"},
        {"puzzles/othello/6/1", "puzzles"},
        {"puzzles/othello/1/99999", "puzzles"},
        {"online/no code", "online"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_address(cases[i][0], cases[i][1]);
    }
    assert_false(app_go_to(app, "nowhere"));
    assert_false(app_go_to(app, "hom"));
    assert_false(app_go_to(app, ""));
}

TEST(no_address_leads_away_from_a_remote_game)
{
    sit_at_remote_table();
    assert_false(app_go_to(app, "puzzles/daily"));
    assert_true(is_showing(&app->shell, "game") &&
                remote_has_table(&app->play));
}

#define IN_FRESH_APP(test)                                                     \
    cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FRESH_APP(
            a_link_dropped_on_a_remote_game_leads_to_the_lobby_at_once),
        IN_FRESH_APP(a_refused_move_leaves_no_trace),
        IN_FRESH_APP(two_people_can_agree_to_a_draw_at_othello),
        IN_FRESH_APP(
            the_computer_declines_a_draw_at_othello_and_the_game_goes_on),
        IN_FRESH_APP(the_computers_offer_and_resignation_reach_the_player),
        IN_FRESH_APP(a_hint_comes_though_another_screen_has_covered_the_game),
        IN_FRESH_APP(each_address_leads_back_to_itself_from_any_other),
        IN_FRESH_APP(a_game_its_review_and_a_lesson_reopen_after_a_restart),
        IN_FRESH_APP(a_stale_address_leads_as_near_as_it_can),
        IN_FRESH_APP(no_address_leads_away_from_a_remote_game),
        IN_FRESH_APP(the_way_back_leads_through_the_screens_that_were_opened),
        IN_FRESH_APP(an_answer_goes_to_whoever_asked_on_any_screen),
        IN_FRESH_APP(on_a_phone_the_next_move_does_not_hide_trouble),
        IN_FRESH_APP(without_a_voice_the_app_does_not_claim_to_speak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
