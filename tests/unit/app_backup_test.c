/* Nothing is lost to a failing disk, or on the way to another home. */
#include "support/two_windows.h"

#include "app/features/profile/state.h"
#include "app/platform/platform.h"
#include "app/store/backup_file.h"
#include "base/file.h"

TEST(a_game_that_leaves_the_table_unsaved_is_saved_later)
{
    disk_plan(DISK_STAYS_FULL, 1);
    press_named(app, "play.friend");
    play(app, "f5 d6");
    app_open(app, "brazilian");
    assert_false(app_may_close(app));
    disk_mend();
    live(app, 6);
    assert_int_equal(take_census().moves, 2);
    assert_false(app_has_unsaved(app));
}

TEST(what_cannot_be_saved_at_the_end_is_exported)
{
    struct text text = {0};
    struct error error;
    REQUIRE(store_write("games", &text, &error)); /* in its folder's way */
    press_named(app, "play.friend");
    play(app, "f5 d6");
    restart();
    REQUIRE(file_read("unsaved.parlour", &text, &error));
    assert_contains(text_string(&text), "play d6");
    text_free(&text);
}

static void import_file(const char *path)
{
    struct text bytes = {0};
    struct error error;
    REQUIRE(file_read(path, &bytes, &error));
    paste(app, text_string(&bytes));
    text_free(&bytes);
}

TEST(a_backup_takes_everything_to_another_home_once)
{
    struct text backup = {0};
    struct error error;
    import_file(PROJECT_FOLDER "/tests/samples/1.backup");
    press_named(app, "ok");
    app_open(app, "othello4");
    live(app, 0.5);
    play_resign(&app->play);
    live(app, 0.5);
    enter(app, "analysis");
    play(app, "c4");
    text_add(&backup, "secret");
    REQUIRE(store_write("sessions/server", &backup, &error));
    text_clear(&backup);
    open_screen(&app->shell, "settings");
    live(app, 0.5);
    press_named(app, "export");
    struct census before = take_census();
    REQUIRE(before.games == 2 && before.themes == 1 && before.entries > 0);
    REQUIRE(file_read("parlour.backup", &backup, &error));
    assert_null(strstr(text_string(&backup), "secret"));

    app_destroy(app);
    home_make();
    app = open_window();
    for (int times = 0; times < 2; times++) {
        paste(app, text_string(&backup));
        assert_true(shows(app, times ? "already had everything" : "added"));
        press_named(app, "ok");
        struct census after = take_census();
        assert_int_equal(after.games, before.games);
        assert_int_equal(after.moves, before.moves);
        assert_int_equal(after.themes, before.themes);
        assert_int_equal(after.entries, before.entries);
        assert_int_equal(after.analysed_moves, 1);
        assert_int_equal(after.settings.volume, 3);
    }
    text_free(&backup);
}

static void import_game(const char *moves, const char *rest)
{
    paste(app, TR_WITH("parlour-backup 1\nfile games/a.parlour\n"
                       "| parlour-game 1\n| game othello\n{1}| end\n{2}",
                       moves, rest)
                   .text);
}

TEST(an_import_replaces_only_an_earlier_state_of_a_game)
{
    import_game("| play f5\n", "end\n");
    import_game("| play f5\n| play d6\n", "end\n");
    import_game("| play f5\n", "end\n");
    assert_int_equal(take_census().moves, 2);
    import_game("| play d3\n", "end\n");
    assert_int_equal(take_census().games, 2);
    assert_int_equal(take_census().moves, 3);
}

TEST(a_faulty_backup_gives_its_sound_part_and_names_the_line)
{
    import_game("| play f5\n", "file games/b.parlour\n| parlour-game 1\n");
    assert_true(shows(app, "line 8: the file has been cut short"));
    import_game("", "file games/../profile\n| x\nend\n");
    assert_true(shows(app, "line 6: no file can have that name"));
    import_game("", "\nfile games../profile\n| x\nend\n");
    assert_true(shows(app, "line 7: no file can have that name"));
    import_game("", "file sessions/server\n| x\nend\n");
    assert_true(shows(app, "keeps no such file"));
    paste(app, "parlour-backup 2\nend\n");
    assert_true(shows(app, "newer Parlour"));
    assert_int_equal(take_census().games, 1);
}

static void expect_text(void *expected, const char *name,
                        const struct text *text)
{
    assert_string_equal(name, "lessons/a");
    assert_string_equal(text_string(text), text_string(expected));
    text_clear(expected);
}

TEST(any_text_comes_out_of_a_backup_as_it_went_in)
{
    static const char *const pieces[] = {"\n",     " ", "|", "end",
                                         "file x", "é", "\t"};
    for (int i = 0; i < 200; i++) {
        struct text text = {0};
        struct text file = {0};
        struct error error;
        for (int count = below(20); count > 0; count--) {
            text_add(&text, ANY(pieces));
        }
        text_add_char(&text, '\n');
        backup_begin(&file);
        REQUIRE(backup_add(&file, "lessons/a", &text));
        backup_end(&file);
        assert_true(backup_read(&file, expect_text, &text, &error));
        assert_int_equal(text.length, 0);
        text_free(&text);
        text_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_TWO_WINDOWS(a_game_that_leaves_the_table_unsaved_is_saved_later),
        IN_TWO_WINDOWS(what_cannot_be_saved_at_the_end_is_exported),
        IN_TWO_WINDOWS(a_backup_takes_everything_to_another_home_once),
        IN_TWO_WINDOWS(an_import_replaces_only_an_earlier_state_of_a_game),
        IN_TWO_WINDOWS(a_faulty_backup_gives_its_sound_part_and_names_the_line),
        IN_TWO_WINDOWS(any_text_comes_out_of_a_backup_as_it_went_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
