/* Events at awkward moments, of the kind that the monkey finds. */
#include "support/check.h"

#include "monkey/world.h"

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
    REQUIRE(app->screen == SCREEN_GAME && app->play.remote.send);
}

TEST(a_link_dropped_on_a_remote_game_leads_to_the_lobby_at_once)
{
    sit_at_remote_table();
    app_open(app, "http://server.invalid");
    send_key(app, KEY_TAB);
    assert_int_equal(app->screen, SCREEN_ONLINE);
}

TEST(a_refused_move_leaves_no_trace)
{
    struct record *record = &app->play.table.record;
    sit_at_remote_table();
    online_take_news(&app->online, LINK_MESSAGE, "f5");
    live(app, 2);
    live(app, 2);
    obey_words(app, "d6");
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
    set_speaking(app, true);
    live(app, 0.1);
    live(app, 0.1);
    assert_true(shows(app, "No voice."));
    assert_false(shows(app, "Parlour speaks."));
    assert_false(app->settings.speaks);
}

#define IN_FRESH_APP(test)                                                     \
    cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FRESH_APP(
            a_link_dropped_on_a_remote_game_leads_to_the_lobby_at_once),
        IN_FRESH_APP(a_refused_move_leaves_no_trace),
        IN_FRESH_APP(on_a_phone_the_next_move_does_not_hide_trouble),
        IN_FRESH_APP(without_a_voice_the_app_does_not_claim_to_speak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
