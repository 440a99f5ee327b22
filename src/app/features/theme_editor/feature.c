/* Beginning, keeping, sharing and receiving themes. */
#include "app/features/theme_editor/state.h"

#include "app/rewards/rewards.h"
#include "base/file.h"
#include "base/json.h"

struct theme_editor *theme_editor_of(const struct app *app)
{
    return screen_state(app, &theme_editor_screen);
}

void show_gallery(struct app *app)
{
    theme_editor_of(app)->is_editing = false;
    draft_remove(&theme_editor_of(app)->stored);
    show_screen(app, &theme_editor_screen);
}

void start_design(struct app *app, const struct theme *from, bool is_new)
{
    struct theme_editor *editor = theme_editor_of(app);
    if (is_new && app->themes.count == MAX_THEMES) {
        show_prompt(
            app, tr("There is no room for another theme. Delete one first."));
        return;
    }
    *editor = (struct theme_editor){true, *from, *from, is_new,
                                    .warning = theme_warning(from)};
    choose_swatch(editor, 0);
    show_screen(app, &theme_editor_screen);
}

void use_theme(struct app *app, const char *name)
{
    string_copy(app->settings.theme, sizeof app->settings.theme, name);
    app->settings_changed = true;
    /* What is worn from the vault would hide it. */
    struct ledger *ledger = &app->rewards->ledger;
    for (enum vault_slot slot = SLOT_BOARD; slot <= SLOT_PIECES; slot++) {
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
        show_news(app, TR("Exported as {1}", text_string(&place)));
    } else {
        show_notice(app, tr("The theme was not exported"), error.message);
    }
    text_free(&file);
    text_free(&place);
}

static void save(struct app *app, const char *name)
{
    struct theme_editor *editor = theme_editor_of(app);
    struct theme theme = editor->draft;
    const char *old = editor->is_new ? "" : editor->unchanged.name;
    struct phrase told;
    struct error error;
    string_copy(theme.name, sizeof theme.name, name);
    own_themes_load(&app->themes, &told);
    bool is_taken = themes_have(&app->themes, name) && !string_same(name, old);
    bool parts =
        themes_have(&app->themes, old) &&
        !theme_same(themes_find(&app->themes, old), &editor->unchanged);
    if (parts) {
        themes_make_name_free(&app->themes, &theme);
    }
    if (!*name || is_taken) {
        editor->objection = *name ? TO_TRANSLATE("Another theme has that name.")
                                  : TO_TRANSLATE("A theme needs a name.");
        remarks_tell(&app->remarks, tr(editor->objection));
    } else if (own_theme_keep(&app->themes, &theme, parts ? "" : old, &error)) {
        if (parts) {
            show_trouble(app,
                         tr("Another window has changed this theme too. Both "
                            "are among your themes."));
        }
        use_theme(app, theme.name);
        show_gallery(app);
        rewards_design_theme(app, theme.name);
    } else {
        show_notice(app, tr("The theme was not saved"), error.message);
    }
}

static void naming(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct theme_editor *editor = theme_editor_of(app);
    const char *note = editor->objection ? editor->objection : editor->warning;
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
    ui_text(&app->ui, area, STYLE_BODY, tr("Your changes will be lost."), PAD);
    if (confirm_buttons(app, area, tr("Leave"))) {
        show_gallery(app);
    }
}

static void deleting(struct app *app, struct rect *area)
{
    const char *name = theme_editor_of(app)->unchanged.name;
    ui_text(&app->ui, area, STYLE_BODY, name, PAD);
    if (confirm_buttons(app, area, tr("Delete"))) {
        struct error error;
        if (!own_theme_remove(&app->themes, name, &error)) {
            show_trouble(app, error.message);
        } else if (string_same(app->settings.theme, name)) {
            string_copy(app->settings.theme, sizeof app->settings.theme,
                        app->themes.list->name);
            app->settings_changed = true;
        }
        close_dialog(app);
    }
}

static const struct dialog_type name_dialog = {
    "theme name", TO_TRANSLATE("Name your theme"), naming, .has_field = true};
const struct dialog_type leave_theme_dialog = {
    "leave theme", TO_TRANSLATE("Leave without saving?"), leaving};
const struct dialog_type delete_theme_dialog = {
    "delete theme", TO_TRANSLATE("Delete this theme?"), deleting};

void ask_for_theme_name(struct app *app)
{
    struct theme_editor *editor = theme_editor_of(app);
    struct theme named = editor->draft;

    editor->objection = NULL;
    if (editor->is_new) {
        string_copy(named.name, sizeof named.name, tr("My theme"));
        themes_make_name_free(&app->themes, &named);
    }
    text_field_set(&app->field, named.name, sizeof named.name);
    open_dialog(app, &name_dialog, "field");
}

static void enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    show_screen(app, &theme_editor_screen);
    design_resume(app);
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
        if (theme_editor_of(app)->is_editing) {
            show_prompt(app, tr("Save your theme before you open a game."));
        }
        return theme_editor_of(app)->is_editing;
    }
    if (!own_theme_receive(&app->themes, &bytes, &theme, &error)) {
        show_notice(app, tr("The theme was not added"),
                    phrase_of_error(file_name(path), &error).text);
        return true;
    }
    const char *warning = theme_warning(&theme);
    close_dialog(app);
    show_news(app, TR("{1} is now among your themes.", theme.name));
    /* One that is hard to read could keep its owner from changing back. */
    if (warning) {
        show_trouble(app, tr(warning));
    } else {
        use_theme(app, theme.name);
    }
    return true;
}

static void run(struct app *app)
{
    (theme_editor_of(app)->is_editing ? editor_page : gallery_page)(app);
}

static void dress(struct app *app)
{
    if (theme_editor_of(app)->is_editing) {
        app->ui.theme = &theme_editor_of(app)->draft;
    }
}

static void leave(struct app *app)
{
    struct theme_editor *editor = theme_editor_of(app);
    editor->is_editing = false;
    editor->stored = (struct draft){0}; /* it waits for the next args */
}

static void open_themes(struct app *app)
{
    struct phrase fault;
    if (!own_themes_load(&app->themes, &fault)) {
        show_notice(app, tr("A theme is faulty"),
                    TR("It was left out. {1}", fault.text));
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
    return theme_editor_of(app)->stored.save_failed;
}

static void probe(const struct app *app, struct text *json)
{
    const struct theme_editor *editor = theme_editor_of(app);
    if (editor->is_editing) {
        json_string(json, "warning", editor->warning ? editor->warning : "");
    }
}

const struct screen theme_editor_screen = {.name = "theme editor",
                                           .state_size =
                                               sizeof(struct theme_editor),
                                           .run = run,
                                           .open = open_themes,
                                           .enter = enter,
                                           .leave = leave,
                                           .holds_work = true,
                                           .take = take,
                                           .dress = dress,
                                           .has_unsaved = has_unsaved,
                                           .save_again = design_store,
                                           .catch_up = catch_up_themes,
                                           .probe = probe};
