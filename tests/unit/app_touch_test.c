/* What a player with only a finger means, and is told. */
#include "support/check.h"

#include "monkey/world.h"

static struct app *app;

static int set_up(void **unused)
{
    (void)unused;
    world_begin(1);
    world.is_orderly = true;
    home_make();
    app = start_app();
    app_lose_graphics(app);
    app_resize(app, 390, 844, 1, 1);
    live(app, 1);
    return 0;
}

static int tear_down(void **unused)
{
    (void)unused;
    app_destroy(app);
    home_remove();
    return 0;
}

static void paste(const char *text)
{
    send_text(app, EVENT_PASTE, text);
    live(app, 1);
}

static struct point square(const char *name)
{
    int cell = ('8' - name[1]) * 8 + name[0] - 'a';
    return centre_of(
        cell_on_screen(&app->viewing, board_flipped_cell(&app->viewing, cell)));
}

static void drag(const char *from, const char *to)
{
    struct point end = square(to);
    send_pointer(app, EVENT_POINTER_DOWN, square(from));
    send_pointer(app, EVENT_POINTER_MOVE, point_blend(square(from), end, 0.5F));
    send_pointer(app, EVENT_POINTER_MOVE, end);
    send_pointer(app, EVENT_POINTER_UP, end);
    live(app, 0.5);
}

static void hear(const char *message)
{
    app_event(
        app, &(struct event){EVENT_LINK, .key = LINK_MESSAGE, .text = message});
    live(app, 0.5);
}

TEST(a_drag_from_a_piece_is_explained_and_never_turns_the_table)
{
    paste("[GameType \"25\"]\n1. c3-d4 b6-c5 *");
    drag("g3", "h4");
    assert_true(app->viewing.turned.yaw == 0);
    assert_true(shows(app, "Capturing is compulsory"));
    assert_null(find_control(app, "unturn"));
    drag("a4", "e4");
    assert_true(app->viewing.turned.yaw != 0);
    press_named(app, "unturn");
    assert_true(app->viewing.turned.yaw == 0);
}

TEST(a_drop_on_ones_own_man_says_that_the_square_is_taken)
{
    press_named(app, "play.brazilian");
    drag("c3", "e3");
    assert_true(shows(app, "That square is taken."));
}

TEST(an_earlier_position_is_never_shown_as_your_move)
{
    paste("f5 d6");
    press_named(app, "previous");
    assert_true(shows(app, "An earlier position"));
    assert_false(shows(app, "Your move"));
    press_named(app, "back");
    press_named(app, "continue");
    assert_true(play_is_live(&app->play));
}

TEST(play_names_its_clock_and_takes_none_from_another_game)
{
    app->settings.setup.clock = CLOCK_WHOLE_GAME;
    live(app, 1);
    assert_true(shows(app, "Level 2 · 5 min + 3 s"));
    press_named(app, "play.brazilian");
    assert_false(table_has_clocks(&app->play.table));
    play_resign(&app->play);
    live(app, 2);
    live(app, 1);
    press_named(app, "setup");
    assert_string_equal(app->settings.setup.game, "brazilian");
}

TEST(continue_outlives_the_latest_game_and_an_old_one_says_why_it_ended)
{
    const char *const games[] = {"f5", "f5 d6", "f5 d6 c3"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        paste(games[i]);
        if (i == 0) {
            play_resign(&app->play);
        }
        play_save(&app->play);
        live(app, 5);
    }
    app_go_to(app, "saved");
    live(app, 1);
    press_named(app, "delete.0");
    press_named(app, "yes");
    press_named(app, "back");
    press_named(app, "continue");
    assert_int_equal(app->play.table.cursor.node, 2);
    app_go_to(app, "saved");
    live(app, 1);
    press_named(app, "game.1");
    assert_true(shows(app, "White resigned."));
}

TEST(a_theme_shows_though_something_from_the_vault_was_worn)
{
    app->rewards.ledger.standing.worn[SLOT_BOARD] = 0;
    app_go_to(app, "settings");
    live(app, 1);
    press_named(app, "theme.1");
    assert_int_equal(app->rewards.ledger.standing.worn[SLOT_BOARD],
                     NO_TREASURE);
    assert_true(shows(app, "back in the vault"));
}

static void enter_lobby(void)
{
    app_open(app, "https://server.invalid");
    for (int i = 0; i < 4; i++) {
        live(app, 0.2);
    }
}

TEST(a_refused_sign_up_keeps_what_was_typed)
{
    const struct text_field *field = dialog_field(&app->shell);
    enter_lobby();
    press_named(app, "account.0");
    press_named(app, "sign-up");
    send_text(app, EVENT_TYPED, "Rival");
    press_named(app, "yes");
    send_text(app, EVENT_TYPED, "a good password");
    assert_true(field->is_secret);
    press_named(app, "show");
    assert_false(field->is_secret);
    press_named(app, "yes");
    assert_true(shows(app, "taken"));
    assert_string_equal(field->text, "Rival");
    press_named(app, "yes");
    assert_string_equal(field->text, "a good password");
}

#define TERMS                                                                  \
    "\"table\": \"K7QD2M\", \"you\": 1, \"host\": 1, \"access\": "             \
    "\"invitation\", "
#define ANN "{\"seat\": 1, \"name\": \"Ann\", \"presence\": \"here\"}"

TEST(a_declined_challenge_waits_no_more)
{
    enter_lobby();
    hear("{\"type\": \"table\", " TERMS
         "\"game\": \"othello\", \"seats\": 2, \"state\": \"waiting\", "
         "\"number\": 1, "
         "\"players\": [" ANN
         ", {\"seat\": 2, \"name\": \"Bo\", \"invited\": true}]}");
    assert_int_equal(app->online.page, PAGE_WAITING);
    app_event(
        app,
        &(struct event){
            EVENT_LINK, .key = LINK_MESSAGE,
            .text =
                "{\"type\": \"event\", \"kind\": \"leave\", \"seat\": 2, " TERMS
                "\"game\": \"othello\", \"seats\": 2, "
                "\"state\": \"waiting\", \"number\": 2, \"players\": [" ANN
                "]}"});
    app_frame(app);
    assert_int_equal(app->online.page, PAGE_LOBBY);
    assert_true(shows(app, "Bo will not play."));
}

/* The first deal for three, as Ann sees it. */
static void sit_at_cards(const char *state)
{
    struct text message = {0};
    press_named(app, "play.batarde");
    live(app, 1);
    const struct record *record = &app->play.table.record;
    text_printf(&message,
                "{\"type\": \"table\", " TERMS
                "\"game\": \"batarde\", \"seats\": 4, \"state\": \"%s\", "
                "\"patience_ms\": 90000, \"turn_ms\": 70000, \"players\": [" ANN
                ", "
                "{\"seat\": 2, \"name\": \"Bo\", \"presence\": \"away\"}], "
                "\"actions\": [\"",
                state);
    game_write_action(&record->start, &record->nodes[1].action, &message);
    text_add(&message, "\"]}");
    enter_lobby();
    hear(text_string(&message));
    text_free(&message);
}

TEST(at_cards_absence_and_a_slow_turn_are_told_and_home_leads_back)
{
    sit_at_cards("playing");
    assert_true(shows(app, "Away"));
    assert_true(shows(app, "20 s"));
    for (int i = 0; i < 3 && !is_showing(&app->shell, "home"); i++) {
        press_named(app, "back");
    }
    assert_true(shows(app, "Your online game"));
    send_text(app, EVENT_PRESS, "rejoin");
    assert_string_equal(app->online.table.text, "K7QD2M");
}

TEST(a_finished_online_game_opens_at_its_end_and_a_replay_can_be_skipped)
{
    sit_at_cards("over");
    assert_int_equal(app->play.table.cursor.node, 1);
    play_request(&app->play, PLAY_REPLAY);
    assert_int_equal(app->play.table.cursor.node, RECORD_ROOT);
    play_request(&app->play, PLAY_SKIP);
    assert_int_equal(app->play.shown.node,
                     app->play.table.record.nodes[RECORD_ROOT].first_child);
    assert_int_equal(app->play.remote.followed, 1);
}

#define IN_FRESH_APP(test)                                                     \
    cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FRESH_APP(
            a_drag_from_a_piece_is_explained_and_never_turns_the_table),
        IN_FRESH_APP(a_drop_on_ones_own_man_says_that_the_square_is_taken),
        IN_FRESH_APP(an_earlier_position_is_never_shown_as_your_move),
        IN_FRESH_APP(play_names_its_clock_and_takes_none_from_another_game),
        IN_FRESH_APP(
            continue_outlives_the_latest_game_and_an_old_one_says_why_it_ended),
        IN_FRESH_APP(a_theme_shows_though_something_from_the_vault_was_worn),
        IN_FRESH_APP(a_refused_sign_up_keeps_what_was_typed),
        IN_FRESH_APP(a_declined_challenge_waits_no_more),
        IN_FRESH_APP(
            at_cards_absence_and_a_slow_turn_are_told_and_home_leads_back),
        IN_FRESH_APP(
            a_finished_online_game_opens_at_its_end_and_a_replay_can_be_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
