#include "app/shell/saving.h"

#include "app/shell/shell.h"
#include "base/clock.h"
#include "base/file.h"

#include <string.h>

static const double SECONDS_BETWEEN_TRIES = 5;
static const double SECONDS_BETWEEN_LOOKS = 1;
static const double SECONDS_AWAY = 3;
static const double SECONDS_TO_SETTLE = 2; /* for a browser's write */

static bool store_settings(struct app *app, struct error *error)
{
    struct saving *saving = &app->saving;
    if (saving->settings_saved_at == 0 ||
        clock_now() - saving->settings_saved_at > SECONDS_TO_SETTLE) {
        saving->settled_settings = saving->stored_settings;
    }
    saving->settings_saved_at = clock_now();
    saving->settings_unsaved =
        !settings_save(&app->settings, &saving->stored_settings, error);
    return !saving->settings_unsaved;
}

void save_settings(struct app *app)
{
    struct error error;
    if (app->play.open && *app->play.name &&
        strcmp(app->saving.noted_game, app->play.name) != 0) {
        string_copy(app->saving.noted_game, sizeof app->saving.noted_game,
                    app->play.name);
        string_copy(app->settings.last_game, sizeof app->settings.last_game,
                    app->play.name);
        app->settings_changed = true;
    }
    /* Not at every step of a slider. */
    if (app->settings_changed && !app->ui.down) {
        app->settings_changed = false;
        if (!store_settings(app, &error)) {
            show_trouble(
                app, TR("The settings could not be saved: {1}", error.message));
        }
    }
}

bool app_has_unsaved(const struct app *app)
{
    bool any = false;
    EACH_SCREEN_WITH(app, screen, has_unsaved)
    {
        any |= (*screen)->has_unsaved(app);
    }
    return app->play.save_failed || app->play.unsaved ||
           app->saving.store_is_failing || app->saving.settings_unsaved ||
           app->online.token_unsaved || any;
}

void save_again(struct app *app)
{
    struct error told;
    play_save_again(&app->play);
    if (app->saving.settings_unsaved) {
        store_settings(app, &told);
    }
    if (app->online.token_unsaved) {
        online_store_token(&app->online, &told);
    }
    EACH_SCREEN_WITH(app, screen, has_unsaved)
    {
        if ((*screen)->has_unsaved(app)) {
            (*screen)->save_again(app);
        }
    }
}

bool app_may_close(struct app *app)
{
    play_save(&app->play);
    save_again(app);
    if (!app_has_unsaved(app) || app->saving.warned_of_closing) {
        return true;
    }
    app->saving.warned_of_closing = true;
    show_notice(
        app, tr("Not everything is saved"),
        tr("Make room on the disk, and it will be. Or copy your game "
           "from its menu. Close Parlour again to leave all the same."));
    return false;
}

static void take_in(struct app *app, const char *overtaken)
{
    app->saving.caught_up_at = clock_now();
    if (string_starts(overtaken, "games/") &&
        strcmp(file_name(overtaken), app->play.name) == 0) {
        app->play.revision = (struct revision){0};
        play_save(&app->play);
    }
    if (string_same(overtaken, "settings") &&
        app->saving.settings_saved_at > 0) {
        app->saving.stored_settings = app->saving.settled_settings;
        app->settings_changed = true;
        save_settings(app);
    }
    catch_up_game(app);
    settings_catch_up(&app->settings, &app->saving.stored_settings);
    EACH_SCREEN_WITH(app, screen, catch_up)
    {
        (*screen)->catch_up(app, overtaken);
    }
    /* A dialog, or a press that has begun, is about a row of the old list. */
    if (!app->dialog_type && !app->ui.down) {
        refresh_screen(app);
    }
}

void catch_up(struct app *app)
{
    take_in(app, "");
}

static void take_store_news(struct app *app, const struct event *event)
{
    if (event->key == STORE_FAILING) {
        app->saving.store_is_failing = true;
        show_trouble(app, TR("The browser could not save: {1}", event->text));
    } else if (event->key == STORE_MENDED) {
        app->saving.store_is_failing = false;
    } else {
        take_in(app, event->text);
    }
}

void saving_watch(struct app *app, const struct event *event)
{
    bool is_players = event->kind == EVENT_SHOWN || event->kind == EVENT_KEY ||
                      event->kind == EVENT_POINTER_MOVE ||
                      event->kind == EVENT_POINTER_DOWN ||
                      event->kind == EVENT_PRESS;
    /* A pointer can come back to a window that has not lost the focus. */
    bool returns = event->kind == EVENT_POINTER_MOVE && !app->ui.down &&
                   clock_now() - app->saving.touched_at > SECONDS_AWAY;
    app->saving.touched_at = is_players ? clock_now() : app->saving.touched_at;
    if (event->kind == EVENT_STORE) {
        take_store_news(app, event);
    } else if (event->kind == EVENT_SHOWN || returns) {
        catch_up(app);
    }
    app->play.is_idle &= !is_players;
}

static void tell_of_mending(struct app *app)
{
    remarks_end(&app->remarks, REMARK_TROUBLE);
    show_news(app, tr("Saving works again."));
    app->saving.warned_of_closing = false;
    app->stirred = true;
}

double saving_update(struct app *app)
{
    double now = clock_now();
    /* A desktop gives no news, and a clock must not run in a stale game. */
    if (now - app->saving.caught_up_at >= SECONDS_BETWEEN_LOOKS) {
        int serial = app->play.serial;
        app->saving.caught_up_at = now;
        catch_up_game(app);
        if (serial != app->play.serial) {
            return 0;
        }
    }
    if (app->saving.saves_again_at > 0 && now >= app->saving.saves_again_at) {
        app->saving.saves_again_at = 0;
        save_again(app);
        if (!app_has_unsaved(app)) {
            tell_of_mending(app);
            return 0;
        }
    }
    if (app->saving.saves_again_at == 0 && app_has_unsaved(app)) {
        app->saving.saves_again_at = now + SECONDS_BETWEEN_TRIES;
    }
    return app->saving.saves_again_at > 0 ? app->saving.saves_again_at - now
                                          : INFINITY;
}
