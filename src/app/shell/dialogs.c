#include "app/shell/shell.h"

#include "app/messages/log.h"

#include <string.h>

void open_dialog_on(struct app *app, const struct dialog_type *type,
                    const char *focus, void *context)
{
    app->dialog_type = type;
    app->dialog_context = context;
    app->is_opening = false;
    app->objection = phrase_of("");
    app->dialog = (struct dialog){.opened_at = app->ui.now};
    ui_focus(&app->ui, focus);
}

void open_dialog(struct app *app, const struct dialog_type *type,
                 const char *focus)
{
    open_dialog_on(app, type, focus, NULL);
}

void close_dialog(struct app *app)
{
    const struct screen *screen = screen_on_show(app);
    app->dialog_type = NULL;
    app->is_opening = false;
    app->dialog.dismissed = false;
    app->viewing.focused = false;
    if (screen->focus) {
        ui_focus(&app->ui, screen->focus(app));
    } else {
        ui_focus(&app->ui, shows_table(app) ? "board" : "back");
    }
}

bool shows_dialog(const struct app *app, const char *name)
{
    return app->dialog_type && strcmp(app->dialog_type->name, name) == 0;
}

void run_dialog(struct app *app)
{
    const struct dialog_type *type = app->dialog_type;
    struct phrase title =
        type->heading ? type->heading(app) : phrase_of(tr(type->title));
    struct rect room = page_of(&app->ui, INFINITY);
    if (type->is_beside_table) {
        room = app->viewing.result_room;
    } else if (type->has_field) {
        room.h = fminf(room.h, fmaxf(room.h / 2, 420));
    }
    struct rect area = dialog_begin(&app->ui, &app->dialog, title.text, room,
                                    !type->is_beside_table);
    type->contents(app, &area);
    dialog_end(&app->ui, &app->dialog, area);
    if (app->dialog.dismissed && type->dismissed) {
        type->dismissed(app);
    }
    if (app->dialog.dismissed) {
        close_dialog(app);
    }
}

static void name(struct app *app, struct rect *area)
{
    bool entered = ui_text_field(&app->ui, cut_top(area, TOUCH, PAD),
                                 &app->field, tr("Name"));
    if (confirm_buttons(app, area, tr("OK")) || entered) {
        string_copy(app->dialog_context, NAME_SIZE,
                    string_trim(app->field.text));
        app->settings_changed = true;
        close_dialog(app);
    }
}

static const struct dialog_type name_dialog = {
    "name", TO_TRANSLATE("Give a name"), name, .has_field = true};

void ask_for_name(struct app *app, char name[NAME_SIZE])
{
    text_field_set(&app->field, name, NAME_SIZE);
    open_dialog_on(app, &name_dialog, "field", name);
}

static void notice(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    ui_text(ui, area, STYLE_BODY, app->notice[1].text, PAD);
    ok_button(app, area);
}

static struct phrase notice_title(const struct app *app)
{
    return app->notice[0];
}

static const struct dialog_type notice_dialog = {"notice", NULL, notice,
                                                 .heading = notice_title};

void show_notice(struct app *app, const char *title, const char *story)
{
    app->notice[0] = phrase_of(title);
    app->notice[1] = phrase_of(story);
    log_line("%s: %s", title, story);
    open_dialog(app, &notice_dialog, "ok");
}

void show_prompt(struct app *app, const char *words)
{
    remarks_add(&app->remarks, REMARK_GAME, words);
}

void show_news(struct app *app, const char *words)
{
    remarks_add(&app->remarks, REMARK_SAID, words);
}

void show_trouble(struct app *app, const char *words)
{
    remarks_add(&app->remarks, REMARK_TROUBLE, words);
}
