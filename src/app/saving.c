#include "app/saving.h"

#include "app/screens/screens.h"
#include "base/clock.h"

#include <string.h>

static const double SECONDS_BETWEEN_TRIES = 5;

void save_settings(struct app *app)
{
    struct error error;
    if (app->play.open && *app->play.name &&
        strcmp(app->settings.last_game, app->play.name) != 0) {
        string_copy(app->settings.last_game, sizeof app->settings.last_game,
                    app->play.name);
        app->settings_changed = true;
    }
    /* Not at every step of a slider. */
    if (app->settings_changed && !app->ui.down) {
        app->settings_changed = false;
        app->settings_unsaved = !settings_save(&app->settings, &error);
        if (app->settings_unsaved) {
            remarks_add(
                &app->remarks, REMARK_TROUBLE,
                TR_WITH("The settings could not be saved: {1}", error.message)
                    .text);
        }
    }
}

static bool has_unsaved(const struct app *app)
{
    return app->play.save_failed || app->settings_unsaved ||
           app->online.token_unsaved || rooms_have_unsaved(app);
}

void save_again(struct app *app)
{
    struct error told;
    if (app->play.save_failed) {
        play_save(&app->play);
    }
    if (app->settings_unsaved) {
        app->settings_unsaved = !settings_save(&app->settings, &told);
    }
    if (app->online.token_unsaved) {
        online_store_token(&app->online, &told);
    }
    rooms_save_again(app);
}

double saving_update(struct app *app)
{
    double now = clock_now();
    if (has_unsaved(app) && app->saves_again_at > 0 &&
        now >= app->saves_again_at) {
        app->saves_again_at = 0;
        save_again(app);
        if (!has_unsaved(app)) {
            remarks_end(&app->remarks, REMARK_TROUBLE);
            remarks_add(&app->remarks, REMARK_SAID, tr("Saving works again."));
            app->stirred = true;
            return 0;
        }
    }
    if (!has_unsaved(app)) {
        app->saves_again_at = 0;
        return INFINITY;
    }
    if (app->saves_again_at == 0) {
        app->saves_again_at = now + SECONDS_BETWEEN_TRIES;
    }
    return app->saves_again_at - now;
}
