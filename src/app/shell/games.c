/* Starting, showing and leaving the game at the table. */
#include "app/shell/shell.h"

#include "base/file.h"
#include "table/game_files.h"

#include <string.h>

bool shows_table(const struct app *app)
{
    return app->play.open && (is_showing(app, "game") || app->table_shown);
}

static void view_afresh(struct app *app)
{
    int size = board_size(app);
    memset(app->table_state, 0, app->play.scene->table->state_size);
    app->viewing =
        (struct viewing){.cursor = (size / 2 - 1) * size + size / 2 - 1,
                         .result_seen = play_is_over(&app->play)};
}

void show_game(struct app *app)
{
    view_afresh(app);
    app->put_aside[0] = '\0';
    open_screen(app, "game", NULL);
}

void catch_up_game(struct app *app)
{
    int node_count = app->play.table.record.node_count;
    struct viewing viewing = app->viewing;
    if (!play_catch_up(&app->play)) {
        return;
    }
    view_afresh(app);
    app->viewing.turned = viewing.turned;
    app->viewing.swapped = viewing.swapped;
    app->stirred = true;
    if (is_showing(app, "home")) {
        refresh_screen(app);
    } else if (is_showing(app, "game") &&
               node_count != app->play.table.record.node_count) {
        close_dialog(app);
        show_prompt(app, tr("This game has gone on in another window."));
    }
}

bool must_stay_at_table(struct app *app)
{
    struct play *play = &app->play;
    bool must = !play_can(play, CAN_LEAVE);
    if (must) {
        play_refuse(play, tr("Finish or leave this game first."));
    }
    return must;
}

void start_practice(struct app *app, struct record *record,
                    struct practice practice)
{
    play_save_or_tell(&app->play);
    if (!practice_has_table(&app->play)) {
        string_copy(app->put_aside, sizeof app->put_aside, app->play.name);
    }
    /* A host's guests play on, and a tournament's next round still comes. */
    if (remote_has_table(&app->play)) {
        online_leave_table(&app->online);
        app->online.cue = CUE_NONE;
    }
    play_open_practice(&app->play, record, practice);
    view_afresh(app);
}

static void enter_or_explain(struct app *app, bool ok, struct record *record,
                             const char *name, struct error *error)
{
    struct game_state end =
        ok ? record_cursor_at(record, record->end).state : record->start;
    if (ok && scene_check(end.game, error) &&
        game_check_all_seen(&end, error)) {
        /* A game of our own ends any sitting elsewhere. */
        online_disconnect(&app->online);
        app->online.cue = CUE_NONE;
        play_save_or_tell(&app->play);
        play_open(&app->play, record, name);
        show_game(app);
        return;
    }
    record_free(record);
    struct phrase cause = phrase_of_error(name ? name : "", error);
    if (app->is_opening) {
        object_to_opening(app, cause.text);
    } else {
        show_notice(app, tr("Cannot open the game"), cause.text);
    }
}

void start_game_from(struct app *app, struct record *record)
{
    enter_or_explain(app, true, record, NULL, &(struct error){0});
}

void start_game(struct app *app, const struct setup *setup)
{
    struct record record = {0};
    struct error error;
    enter_or_explain(app, record_of_setup(setup, &record, &error), &record,
                     NULL, &error);
}

void leave_game(struct app *app)
{
    if (!play_request(&app->play, WISH_LEAVE)) {
        open_screen(app, "home", NULL);
    }
}

struct button rematch_button(const struct app *app, enum look look)
{
    return play_can(&app->play, CAN_REMATCH)
               ? (struct button){"rematch", tr("Rematch"), ICON_AGAIN, look}
               : (struct button){"rematch", tr("Go on"), ICON_PLAY, look};
}

void start_rematch(struct app *app)
{
    struct record record = {0};
    struct error error;
    if (play_request(&app->play, play_can(&app->play, CAN_REMATCH)
                                     ? WISH_REMATCH
                                     : WISH_LEAVE)) {
        return;
    }
    enter_or_explain(
        app, record_of_rematch(&app->play.table.record, &record, &error),
        &record, NULL, &error);
}

void continue_game(struct app *app, const char *name)
{
    struct record record = {0};
    struct error error;
    struct phrase kept = phrase_of(name);
    /* What is in memory may be ahead of the disk, if that is full. */
    if (app->play.open && strcmp(app->play.name, name) == 0) {
        catch_up_game(app);
        app->play.is_idle = false;
        open_screen(app, "game", NULL);
        return;
    }
    enter_or_explain(app, saved_game_load(name, &record, &error), &record,
                     kept.text, &error);
}

void open_game_from(struct app *app, const struct text *bytes, const char *path)
{
    struct record record = {0};
    struct error error;
    bool has_more = false;
    bool ok = game_from_source(intake_source(app, path), bytes, &record,
                               &has_more, &error);
    const char *source = path ? file_name(path) : tr("The pasted text");
    /* It gets a place of its own among the saved games, and the file is left
     * alone. */
    enter_or_explain(app, ok, &record, ok ? NULL : source, &error);
    if (ok && has_more) {
        show_news(app, tr("This is the first of several games in it."));
    }
}

void open_game_file(struct app *app, const char *path)
{
    intake_add_path(app, path);
    intake_open(app);
}
