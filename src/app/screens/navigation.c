/* Moving between screens, dialogs and games. */
#include "app/screens/screens.h"

#include "app/model/brain.h"
#include "app/model/card_play.h"
#include "app/model/log.h"
#include "app/platform/platform.h"
#include "base/file.h"
#include "table/game_files.h"

#include <string.h>

bool can_continue(const struct app *app)
{
    return app->last_game.readable && !app->last_game.over;
}

bool shows_table(const struct app *app)
{
    return app->play.open && (app->screen == SCREEN_GAME ||
                              (app->screen == SCREEN_ROOM && app->table_shown));
}

static const char *usual_focus(const struct app *app)
{
    if (app->screen == SCREEN_HOME) {
        return can_continue(app) ? "continue" : "play.0";
    }
    return app->screen == SCREEN_GAME || shows_table(app) ? "board"
           : app->screen == SCREEN_SETUP                  ? "play"
                                                          : "back";
}

void leave_screen(struct app *app)
{
    const struct room *room = room_on_show(app);
    if (app->screen == SCREEN_GAME) {
        play_save(&app->play);
        card_play_cover(&app->play);
        remarks_clear(&app->remarks);
    }
    if (room && room->answer && app->play.thought == THINKING_NOTHING) {
        thinker_stop();
    }
    if (room && room->leave) {
        room->leave(app);
    }
}

void list_saved_games(struct app *app)
{
    if (app->screen == SCREEN_HOME) {
        string_copy(app->last_game.name, STORED_NAME_SIZE,
                    *app->play.name ? app->play.name : app->settings.last_game);
        if (app->play.save_failed) {
            shelf_describe_record(&app->last_game, &app->play.table.record);
        } else {
            shelf_describe(&app->last_game);
        }
    } else if (app->screen == SCREEN_SAVED) {
        shelf_refresh(&app->shelf);
    }
}

void go_to(struct app *app, enum screen screen)
{
    if (app->screen != screen) {
        leave_screen(app);
    }
    if (screen == SCREEN_SETTINGS) {
        app->settings_opener = app->screen;
        text_clear(&app->access.attention.microphones);
        ears_list(&app->access.attention.microphones);
    }
    app->screen = screen;
    list_saved_games(app);
    app->pages_turned++;
    app->scroll = (struct scroll){0};
    close_dialog(app);
}

void open_dialog(struct app *app, enum dialog_kind kind, const char *focus)
{
    app->dialog_kind = kind;
    app->is_opening = false;
    app->objection = phrase_of("");
    app->dialog = (struct dialog){.opened_at = app->ui.now};
    ui_focus(&app->ui, focus);
}

void close_dialog(struct app *app)
{
    app->dialog_kind = DIALOG_NONE;
    app->is_opening = false;
    app->dialog.dismissed = false;
    app->cards.focused = false;
    ui_focus(&app->ui, usual_focus(app));
}

void show_notice(struct app *app, const char *title, const char *story)
{
    app->notice[0] = phrase_of(title);
    app->notice[1] = phrase_of(story);
    log_line("%s: %s", title, story);
    open_dialog(app, DIALOG_NOTICE, "ok");
}

void ask_for_name(struct app *app, char name[NAME_SIZE])
{
    app->naming = name;
    text_field_set(&app->field, name, NAME_SIZE);
    open_dialog(app, DIALOG_NAME, "field");
}

static void view_afresh(struct app *app)
{
    int size = app->play.scene->has_cards
                   ? 0
                   : app->play.scene->size(app->play.shown.state.game);
    app->cards = (struct card_view){0};
    app->viewing =
        (struct viewing){.cursor = (size / 2 - 1) * size + size / 2 - 1,
                         .result_seen = play_is_over(&app->play)};
}

void show_game(struct app *app)
{
    view_afresh(app);
    go_to(app, SCREEN_GAME);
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
    if (app->screen == SCREEN_HOME) {
        list_saved_games(app);
    } else if (app->screen == SCREEN_GAME &&
               node_count != app->play.table.record.node_count) {
        close_dialog(app);
        remarks_add(&app->remarks, REMARK_GAME,
                    tr("This game has gone on in another window."));
    }
}

bool must_stay_at_table(struct app *app)
{
    struct play *play = &app->play;
    bool must = play->remote.send && play->remote.seat != SEAT_NONE &&
                !play->remote.replaying && !play->remote.halted &&
                !play_is_over(play);
    if (must) {
        play_refuse(play, tr("Finish or leave this game first."));
    }
    return must;
}

void return_from_room(struct app *app, const char *name)
{
    struct phrase kept = phrase_of(name);
    go_to(app, app->online.stage == ONLINE_OFF ? SCREEN_HOME : SCREEN_ONLINE);
    if (*kept.text) {
        continue_game(app, kept.text);
    }
}

void start_practice(struct app *app, struct record *record,
                    struct practice practice)
{
    play_save_or_tell(&app->play);
    /* A host's guests play on, and a tournament's next round still comes. */
    if (app->play.remote.send) {
        online_leave_table(app);
        app->online.cue = CUE_NONE;
    }
    play_open_practice(&app->play, record, practice);
    view_afresh(app);
}

void ask_engine(const char *task, const struct game *game, const char *text)
{
    struct text job = {0};
    brain_write_task(task, game, text, &job);
    thinker_start(text_string(&job));
    text_free(&job);
}

static void enter_or_explain(struct app *app, bool ok, struct record *record,
                             const char *name, struct error *error)
{
    struct game_state end =
        ok ? record_cursor_at(record, record->end).state : record->start;
    if (ok && game_check_all_seen(&end, error)) {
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
    const struct play *play = &app->play;
    if (!play->remote.send) {
        go_to(app, SCREEN_HOME);
    } else if (play->remote.is_direct && !play->remote.halted &&
               !play_is_over(play)) {
        ask_question(app, ASK_LEAVE_DIRECT);
    } else if (app->online.unanswered_move.length) {
        ask_question(app, ASK_LEAVE_UNSENT);
    } else {
        app->leaves_game = true;
    }
}

struct button rematch_button(const struct app *app, enum look look)
{
    return !app->play.remote.send || online_offers_rematch(app)
               ? (struct button){"rematch", tr("Rematch"), ICON_AGAIN, look}
               : (struct button){"rematch", tr("Go on"), ICON_PLAY, look};
}

void start_rematch(struct app *app)
{
    struct record record = {0};
    struct error error;
    if (app->play.remote.send) {
        if (online_offers_rematch(app)) {
            ONLINE_ASK(&app->online, "rematch", "table",
                       app->online.table.text);
        } else {
            leave_game(app);
        }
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
        go_to(app, SCREEN_GAME);
        return;
    }
    enter_or_explain(app, shelf_load(name, &record, &error), &record, kept.text,
                     &error);
}

void open_game_from(struct app *app, const struct text *bytes, const char *path)
{
    struct record record = {0};
    struct error error;
    bool has_more = false;
    bool ok = game_from_source(intake_source(app, path), bytes, &record,
                               &has_more, &error);
    const char *source = path ? file_name(path) : tr("The pasted text");
    /* It gets a place of its own on the shelf, and the file is left alone. */
    enter_or_explain(app, ok, &record, ok ? NULL : source, &error);
    if (ok && has_more) {
        remarks_add(&app->remarks, REMARK_SAID,
                    tr("This is the first of several games in it."));
    }
}

void open_game_file(struct app *app, const char *path)
{
    intake_add_path(app, path);
    intake_open(app);
}
