/* The buttons, dialogs and settings of voice and sight. */
#include "app/access/access.h"

#include "base/scanner.h"

#include <string.h>

enum { MOST_MICROPHONES = 8, MOVE_SIZE = 120 };

static void draw_meter(struct ui *ui, struct rect rect, float level)
{
    paint_rect(ui->paint, rect, 2, faded(ui->theme->on_accent, 0.25F));
    rect.w *= clamp(level, 0, 1);
    paint_rect(ui->paint, rect, 2, ui->theme->on_accent);
}

void microphone_button(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    const struct listener_status *ears = &app->access->attention.status;
    bool listens = ears->mode != LISTEN_NOT;
    if (BUTTON(ui, rect, "listen", NULL, ICON_MICROPHONE,
               listens ? LOOK_ACCENT : LOOK_PLAIN)) {
        listen_once(app);
    }
    if (listens) {
        draw_meter(
            ui, (struct rect){rect.x + 9, rect.y + rect.h - 9, rect.w - 18, 4},
            ears->level);
    }
}

static void typed_move(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct scene *scene = app->play.scene;
    struct phrase questions = phrase_filled(
        IN_ENGLISH("{1}"), (const char *[3]){scene->typed_questions});
    ui_text(ui, area, STYLE_QUIET,
            TR("Or ask, in English: {1}.", questions.text), 12);
    bool entered = ui_text_field(ui, cut_top(area, TOUCH, PAD), &app->field,
                                 scene->typed_move);
    if (confirm_buttons(app, area, tr("OK")) || entered) {
        const char *words = string_trim(app->field.text);
        close_dialog(app);
        if (*words) {
            obey_words(app, words);
        }
    }
}

static const struct dialog_type typed_move_dialog = {
    "typed move", TO_TRANSLATE("Type a move"), typed_move, .has_field = true};

void ask_for_move(struct app *app)
{
    text_field_set(&app->field, "", MOVE_SIZE);
    open_dialog(app, &typed_move_dialog, "field");
}

void voice_menu_rows(struct app *app, struct rect *area)
{
    if (menu_row(app, area, "say-move", tr("Say a move"), ICON_MICROPHONE)) {
        close_dialog(app);
        listen_once(app);
    }
    if (menu_row(app, area, "type-move", tr("Type a move"), ICON_PEN)) {
        ask_for_move(app);
    }
}

static void consent(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    ui_text(ui, area, STYLE_BODY,
            tr("Your browser does the listening, and it may send the "
               "sound to its maker. Parlour gets only the words. You can "
               "take this back in the settings."),
            PAD);
    if (!confirm_buttons(app, area, tr("Allow"))) {
        return;
    }
    app->settings.allows_recogniser = app->settings_changed = true;
    close_dialog(app);
    if (app->access->attention.wants_hands_free) {
        set_hands_free(app, true);
    } else if (!app->settings.hands_free) {
        listen_once(app);
    }
}

void ask_for_consent(struct app *app)
{
    static const struct dialog_type dialog = {
        "consent", TO_TRANSLATE("Let the browser listen?"), consent};
    open_dialog(app, &dialog, "no");
}

static bool choose_microphone(struct app *app, struct rect *area)
{
    struct app_settings *settings = &app->settings;
    char names[MOST_MICROPHONES][sizeof settings->microphone];
    const char *labels[MOST_MICROPHONES] = {tr("The usual one")};
    struct text line = {0};
    int count = 1;
    int chosen = *settings->microphone ? -1 : 0;
    for (struct scanner scanner = {text_string(
                                       &app->access->attention.microphones),
                                   1};
         count < MOST_MICROPHONES && scanner_line(&scanner, &line); count++) {
        const char *space = strchr(text_string(&line), ' ');
        string_copy(names[count], sizeof names[count], space ? space + 1 : "");
        labels[count] = string_trim(names[count]);
        chosen = strcmp(labels[count], settings->microphone) ? chosen : count;
    }
    text_free(&line);
    if (count == 1 && chosen == 0) {
        return false;
    }
    ui_caption(&app->ui, area, tr("Microphone"));
    if (!ui_choices(&app->ui, area, "microphone", labels, count, &chosen)) {
        return false;
    }
    string_copy(settings->microphone, sizeof settings->microphone,
                chosen ? labels[chosen] : "");
    return true;
}

bool choose_access(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct app_settings *settings = &app->settings;
    const char *const sizes[] = {tr("Normal"), tr("Large"), tr("Largest")};
    int speaks = settings->speaks;
    int hands_free = settings->hands_free;
    ui_caption(ui, area, tr("Text size"));
    bool changed = ui_choices(ui, area, "text-size", sizes, COUNT_OF(sizes),
                              &settings->text_size);
    ui_caption(ui, area, tr("Voice"));
    if (ui_switch(ui, area, "speak", tr("Speak moves and menus"), &speaks)) {
        set_speaking(app, speaks);
    }
    if (ui_switch(ui, area, "hands-free", tr("Listen hands-free"),
                  &hands_free)) {
        set_hands_free(app, hands_free);
    }
    if (*english_notice().text) {
        ui_text(ui, area, STYLE_QUIET, english_notice().text, GAP);
    }
    if (ears_are_foreign() && settings->allows_recogniser &&
        ui_switch(ui, area, "recogniser", tr("Let the browser listen"),
                  &settings->allows_recogniser)) {
        settings->hands_free = false;
        changed = true;
    }
    changed |=
        platform_can_vibrate() &&
        ui_switch(ui, area, "vibrate", tr("Vibrate"), &settings->vibrates);
    return choose_microphone(app, area) || changed;
}
