/* Nothing is lost to a second window. */
#include "support/two_windows.h"

#include "app/features/analysis/inside.h"
#include "app/platform/platform.h"

TEST(an_idle_window_writes_nothing_and_takes_up_the_newer_game)
{
    open_one_game_twice();
    press_named(app, "back");
    play(other, "d6 c3 d3 c4 f4");
    app_event(app, &(struct event){EVENT_HIDDEN});
    assert_int_equal(take_census().moves, 6);
    press_named(app, "continue");
    assert_int_equal(plies(app), 6);
    play(app, "c5");
    live(other, 2);
    assert_int_equal(plies(other), 7);
    assert_int_equal(take_census().games, 1);
}

TEST(an_idle_window_runs_no_clock)
{
    app->settings.setup.clock = 2;
    open_one_game_twice();
    play(other, "d6");
    live(app, 2);
    app_event(other, &(struct event){EVENT_HIDDEN});
    live(app, 1000);
    live(app, 1);
    assert_true(table_has_clocks(&app->play.table));
    assert_false(play_is_over(&app->play));
    come_to(app);
    live(app, 1000);
    assert_true(play_is_over(&app->play));
}

TEST(games_that_differ_are_both_kept)
{
    open_one_game_twice();
    play(other, "d6 c3");
    obey_words(&app->access, "f6");
    live(app, 0.1);
    assert_true(shows(app, "Both are among your saved games"));
    play(app, "e6 f4");
    assert_int_equal(take_census().games, 2);
    assert_int_equal(take_census().moves, 3 + 4);
}

TEST(a_write_that_a_browser_undoes_is_kept_beside_the_other)
{
    struct text theirs = {0};
    struct error error;
    open_one_game_twice();
    struct phrase name = TR_WITH("games/{1}", app->play.name);
    play(app, "f6");
    text_add(&theirs, "parlour-game 1\ngame othello\nplay f5\nplay d6\nend\n");
    REQUIRE(store_write(name.text, &theirs, &error));
    app_event(app, &(struct event){EVENT_STORE, .key = STORE_OVERTAKEN,
                                   .text = name.text});
    assert_int_equal(take_census().games, 2);
    assert_int_equal(take_census().moves, 4);
    text_free(&theirs);
}

TEST(an_idle_window_does_not_bring_back_a_deleted_game)
{
    struct error error;
    open_one_game_twice();
    REQUIRE(saved_game_remove(app->play.name, &error));
    restart();
    assert_int_equal(take_census().games, 0);
}

TEST(each_window_saves_only_the_settings_that_it_changed)
{
    app->settings.volume = 2;
    live(app, 0.1);
    send_key(other, 'x');
    assert_int_equal(take_census().settings.volume, 2);
    assert_true(take_census().settings.speaks);
    come_to(app);
    assert_true(app->settings.speaks);
}

TEST(settings_that_another_tab_overtook_are_merged_with_its_own)
{
    struct text theirs = {0};
    struct error error;
    for (int volume = 3; volume >= 2; volume--) {
        app->settings.volume = volume;
        app->settings.vibrates = false;
        live(app, 0.1);
    }
    text_add(&theirs, "parlour-settings 1\nspeak = on\n");
    REQUIRE(store_write("settings", &theirs, &error));
    app_event(app, &(struct event){EVENT_STORE, .key = STORE_OVERTAKEN,
                                   .text = "settings"});
    assert_int_equal(take_census().settings.volume, 2);
    assert_false(take_census().settings.vibrates);
    assert_true(take_census().settings.speaks);
    text_free(&theirs);
}

TEST(a_spent_token_does_not_erase_another_windows_new_one)
{
    REQUIRE(online_connect(&app->online, "http://server.invalid"));
    REQUIRE(online_connect(&other->online, "http://server.invalid"));
    online_keep_token(&app->online, "spent");
    online_keep_token(&other->online, "new");
    online_take_news(&app->online, LINK_MESSAGE,
                     "{\"type\": \"ok\", \"to\": \"hello\"}");
    assert_string_equal(app->online.token, "new");
}

TEST(an_analysis_is_taken_up_or_kept_beside_the_other)
{
    enter(app, "analysis");
    enter(other, "analysis");
    play(app, "f5 d6");
    send_pointer(other, EVENT_POINTER_MOVE, (struct point){1, 1});
    live(other, 0.5);
    assert_int_equal(STATE_OF(other, "analysis", analysis_board)->written_count,
                     2);
    play(other, "c3 d3");
    obey_words(&app->access, "c5");
    live(app, 0.1);
    assert_true(shows(app, "among your saved games"));
    assert_int_equal(take_census().analysed_moves, 3);
    assert_int_equal(take_census().moves, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_TWO_WINDOWS(
            an_idle_window_writes_nothing_and_takes_up_the_newer_game),
        IN_TWO_WINDOWS(an_idle_window_runs_no_clock),
        IN_TWO_WINDOWS(games_that_differ_are_both_kept),
        IN_TWO_WINDOWS(a_write_that_a_browser_undoes_is_kept_beside_the_other),
        IN_TWO_WINDOWS(an_idle_window_does_not_bring_back_a_deleted_game),
        IN_TWO_WINDOWS(each_window_saves_only_the_settings_that_it_changed),
        IN_TWO_WINDOWS(
            settings_that_another_tab_overtook_are_merged_with_its_own),
        IN_TWO_WINDOWS(a_spent_token_does_not_erase_another_windows_new_one),
        IN_TWO_WINDOWS(an_analysis_is_taken_up_or_kept_beside_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
