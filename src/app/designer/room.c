/* Beginning, keeping, sharing and receiving themes. */
#include "app/designer/designer.h"

#include "app/platform/platform.h"
#include "app/progress/state.h"
#include "base/file.h"
#include "base/json.h"

struct designer *designer_of(const struct app *app)
{
    return room_state(app, &designer_room);
}

void show_gallery(struct app *app)
{
    designer_of(app)->is_editing = false;
    draft_remove(&designer_of(app)->stored);
    go_to_room(app, &designer_room);
}

void start_design(struct app *app, const struct theme *from, bool is_new)
{
    struct designer *designer = designer_of(app);
    if (is_new && app->themes.count == MAX_THEMES) {
        remarks_add(
            &app->remarks, REMARK_GAME,
            tr("There is no room for another theme. Delete one first."));
        return;
    }
    *designer = (struct designer){designer->opener,
                                  true,
                                  *from,
                                  *from,
                                  is_new,
                                  .warning = theme_warning(from)};
    choose_swatch(designer, 0);
    go_to_room(app, &designer_room);
}

void use_theme(struct app *app, const char *name)
{
    string_copy(app->settings.theme, sizeof app->settings.theme, name);
    app->settings_changed = true;
    /* What is worn from the vault would hide it. */
    struct ledger *ledger = &progress_of(app)->ledger;
    for (enum slot slot = SLOT_BOARD; slot <= SLOT_PIECES; slot++) {
        if (ledger->standing.worn[slot] != NO_TREASURE) {
            profile_wear(ledger, slot, NO_TREASURE);
        }
    }
}

void share_theme(struct app *app, const struct theme *theme)
{
    struct text file = {0};
    struct text place = {0};
    struct error error;
    fields_write(&theme_format, theme, &file);
    if (platform_export(theme_file_name(theme->name).text, &file, &place,
                        &error)) {
        remarks_add(&app->remarks, REMARK_SAID,
                    TR_WITH("Exported as {1}", text_string(&place)).text);
    } else {
        show_notice(app, tr("The theme was not exported"), error.message);
    }
    text_free(&file);
    text_free(&place);
}

void ask_designer(struct app *app, enum design_question question)
{
    struct designer *designer = designer_of(app);
    struct theme named = designer->draft;
    designer->question = question;
    designer->objection = NULL;
    if (designer->is_new) {
        string_copy(named.name, sizeof named.name, tr("My theme"));
        themes_make_name_free(&app->themes, &named);
    }
    text_field_set(&app->field, named.name, sizeof named.name);
    open_dialog(app, DIALOG_ROOM, question == DESIGN_NAME ? "field" : "no");
}

static void save(struct app *app, const char *name)
{
    struct designer *designer = designer_of(app);
    struct theme theme = designer->draft;
    const char *old = designer->is_new ? "" : designer->unchanged.name;
    struct phrase told;
    struct error error;
    string_copy(theme.name, sizeof theme.name, name);
    own_themes_load(&app->themes, &told);
    bool is_taken = themes_have(&app->themes, name) && !string_same(name, old);
    bool parts =
        themes_have(&app->themes, old) &&
        !theme_same(themes_find(&app->themes, old), &designer->unchanged);
    if (parts) {
        themes_make_name_free(&app->themes, &theme);
    }
    if (!*name || is_taken) {
        designer->objection = *name
                                  ? TO_TRANSLATE("Another theme has that name.")
                                  : TO_TRANSLATE("A theme needs a name.");
        remarks_tell(&app->remarks, tr(designer->objection));
    } else if (own_theme_keep(&app->themes, &theme, parts ? "" : old, &error)) {
        if (parts) {
            remarks_add(&app->remarks, REMARK_TROUBLE,
                        tr("Another window has changed this theme too. Both "
                           "are among your themes."));
        }
        use_theme(app, theme.name);
        show_gallery(app);
        progress_design_theme(app, theme.name);
    } else {
        show_notice(app, tr("The theme was not saved"), error.message);
    }
}

static void naming(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct designer *designer = designer_of(app);
    const char *note =
        designer->objection ? designer->objection : designer->warning;
    bool entered =
        ui_text_field(ui, cut_top(area, TOUCH, PAD), &app->field, tr("Name"));
    if (note) {
        ui_objection(ui, area, tr(note));
    }
    if (confirm_buttons(app, area, tr("Save")) || entered) {
        struct phrase name = phrase_of(app->field.text);
        save(app, string_trim(name.text));
    }
}

static void leaving(struct app *app, struct rect *area)
{
    ui_paragraph(&app->ui, area, ui_type(&app->ui, STYLE_BODY), ALIGN_LEFT,
                 tr("Your changes will be lost."), PAD);
    if (confirm_buttons(app, area, tr("Leave"))) {
        show_gallery(app);
    }
}

static void deleting(struct app *app, struct rect *area)
{
    const char *name = designer_of(app)->unchanged.name;
    ui_paragraph(&app->ui, area, ui_type(&app->ui, STYLE_BODY), ALIGN_LEFT,
                 name, PAD);
    if (confirm_buttons(app, area, tr("Delete"))) {
        struct error error;
        if (!own_theme_remove(&app->themes, name, &error)) {
            remarks_add(&app->remarks, REMARK_TROUBLE, error.message);
        } else if (string_same(app->settings.theme, name)) {
            string_copy(app->settings.theme, sizeof app->settings.theme,
                        app->themes.list->name);
            app->settings_changed = true;
        }
        close_dialog(app);
    }
}

static void dialog(struct app *app)
{
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area);
    } dialogs[] = {{TO_TRANSLATE("Name your theme"), naming},
                   {TO_TRANSLATE("Leave without saving?"), leaving},
                   {TO_TRANSLATE("Delete this theme?"), deleting}};
    enum design_question question = designer_of(app)->question;
    struct rect area =
        dialog_begin(&app->ui, &app->dialog, tr(dialogs[question].title),
                     dialog_room(app, question == DESIGN_NAME), true);
    dialogs[question].contents(app, &area);
    dialog_end(&app->ui, &app->dialog, area);
}

static bool take(struct app *app, const struct event *event)
{
    struct text bytes = {.data = (char *)event->text, .length = event->length};
    const char *path = event->path ? event->path : tr("The pasted text");
    struct theme theme;
    struct error error;
    if (!string_same(file_extension(path), "theme") &&
        !fields_recognise(&theme_format, &bytes)) {
        /* A game would take the player away from an unsaved draft. */
        if (designer_of(app)->is_editing) {
            remarks_add(&app->remarks, REMARK_GAME,
                        tr("Save your theme before you open a game."));
        }
        return designer_of(app)->is_editing;
    }
    if (!own_theme_receive(&app->themes, &bytes, &theme, &error)) {
        show_notice(app, tr("The theme was not added"),
                    phrase_of_error(file_name(path), &error).text);
        return true;
    }
    const char *warning = theme_warning(&theme);
    close_dialog(app);
    remarks_add(&app->remarks, REMARK_SAID,
                TR_WITH("{1} is now among your themes.", theme.name).text);
    /* One that is hard to read could keep its owner from changing back. */
    if (warning) {
        remarks_add(&app->remarks, REMARK_TROUBLE, tr(warning));
    } else {
        use_theme(app, theme.name);
    }
    return true;
}

static void screen(struct app *app)
{
    (designer_of(app)->is_editing ? editor_page : gallery_page)(app);
}

static void dress(struct app *app)
{
    if (designer_of(app)->is_editing) {
        app->ui.theme = &designer_of(app)->draft;
    }
}

static double note_opener(struct app *app)
{
    if (room_on_show(app) != &designer_room) {
        designer_of(app)->opener = room_on_show(app);
    }
    return INFINITY;
}

static void leave(struct app *app)
{
    struct designer *designer = designer_of(app);
    designer->is_editing = false;
    designer->stored = (struct draft){0}; /* it waits for the next visit */
}

static void open_themes(struct app *app)
{
    struct phrase fault;
    if (!own_themes_load(&app->themes, &fault)) {
        show_notice(app, tr("A theme is faulty"),
                    TR_WITH("It was left out. {1}", fault.text).text);
    }
}

static void catch_up_themes(struct app *app, const char *overtaken)
{
    struct phrase told;
    (void)overtaken;
    own_themes_load(&app->themes, &told);
    design_catch_up(app);
}

static bool has_unsaved(const struct app *app)
{
    return designer_of(app)->stored.save_failed;
}

static void probe(const struct app *app, struct text *json)
{
    const struct designer *designer = designer_of(app);
    if (designer->is_editing) {
        json_string(json, "warning",
                    designer->warning ? designer->warning : "");
    }
}

const struct room designer_room = {.name = "designer",
                                   .state_size = sizeof(struct designer),
                                   .screen = screen,
                                   .open = open_themes,
                                   .enter = design_resume,
                                   .leave = leave,
                                   .dialog = dialog,
                                   .update = note_opener,
                                   .take = take,
                                   .dress = dress,
                                   .has_unsaved = has_unsaved,
                                   .save_again = design_store,
                                   .catch_up = catch_up_themes,
                                   .probe = probe};
