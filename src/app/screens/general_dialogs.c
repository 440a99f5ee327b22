#include "app/screens/screens.h"

#include <string.h>

static void name(struct app *app, struct rect *area)
{
    bool entered = ui_text_field(&app->ui, cut_top(area, TOUCH, PAD),
                                 &app->field, tr("Name"));
    if (confirm_buttons(app, area, tr("OK")) || entered) {
        string_copy(app->naming, NAME_SIZE, string_trim(app->field.text));
        app->settings_changed = true;
        close_dialog(app);
    }
}

static void deletion(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct shelf_entry *entry = &app->shelf.entries[app->subject];
    ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 entry->title.text, 0);
    ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                 entry->detail.text, PAD);
    if (confirm_buttons(app, area, tr("Delete"))) {
        struct error error;
        if (!shelf_remove(entry->name, &error)) {
            remarks_add(&app->remarks, REMARK_TROUBLE, error.message);
        } else if (strcmp(app->play.name, entry->name) == 0) {
            app->play.save_failed = false;
            play_close(&app->play);
        }
        shelf_refresh(&app->shelf);
        close_dialog(app);
    }
}

static void opening(struct app *app, struct rect *area)
{
    if (opening_form(app, area,
                     tr("Type or paste a game, or choose a file: a transcript, "
                        "PDN, PGN, GGF, SGF, OBF or WTHOR. You can drop a file "
                        "on the window too."),
                     "f5 d6 c3 d3") &&
        !intake_holds_back(app, app->field.text)) {
        open_game_from(app,
                       &(struct text){.data = app->field.text,
                                      .length = strlen(app->field.text)},
                       NULL);
    }
}

static void notice(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    ui_paragraph(ui, area, ui_type(ui, STYLE_BODY), ALIGN_LEFT,
                 app->notice[1].text, PAD);
    ok_button(app, area);
}

void general_dialog(struct app *app)
{
    /* In the order of enum dialog_kind. */
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area);
        bool has_field;
    } dialogs[] = {{TO_TRANSLATE("Give a name"), name, true},
                   {TO_TRANSLATE("Delete this game?"), deletion},
                   {TO_TRANSLATE("Open a game"), opening, true},
                   {TO_TRANSLATE("Choose a file"), browser_dialog},
                   {TO_TRANSLATE("Which letters?"), encoding_dialog},
                   {TO_TRANSLATE("Which rules?"), rules_dialog},
                   {"", notice},
                   {TO_TRANSLATE("Type a move"), typed_move_dialog, true},
                   {TO_TRANSLATE("Let the browser listen?"), consent_dialog}};
    enum dialog_kind kind = app->dialog_kind;
    const char *title = kind == DIALOG_NOTICE
                            ? app->notice[0].text
                            : tr(dialogs[kind - DIALOG_NAME].title);
    struct rect area = dialog_begin(
        &app->ui, &app->dialog, title,
        dialog_room(app, dialogs[kind - DIALOG_NAME].has_field), true);
    dialogs[kind - DIALOG_NAME].contents(app, &area);
    dialog_end(&app->ui, &app->dialog, area);
}
