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

void microphone_button(struct accessibility *access, struct rect rect)
{
    struct ui *ui = access->ui;
    const struct listener_status *status = &access->input.status;
    bool listens = status->mode != LISTEN_NOT;
    if (BUTTON(ui, rect, "listen", NULL, ICON_MICROPHONE,
               listens ? LOOK_ACCENT : LOOK_PLAIN)) {
        listen_once(access);
    }
    if (listens) {
        draw_meter(
            ui, (struct rect){rect.x + 9, rect.y + rect.h - 9, rect.w - 18, 4},
            status->level);
    }
}

static void typed_move(void *context, struct rect *area)
{
    struct accessibility *access = context;
    struct ui *ui = access->ui;
    const struct scene *scene = access->play->scene;
    struct phrase questions = FILLED(IN_ENGLISH("{1}"), scene->typed_questions);
    ui_text(ui, area, STYLE_QUIET,
            TR("Or ask, in English: {1}.", questions.text), GUTTER);
    bool entered =
        ui_text_field(ui, cut_top(area, TOUCH, PAD),
                      dialog_field(access->shell), scene->typed_move);
    if (confirm_buttons(access->shell, area, tr("OK")) || entered) {
        const char *words = string_trim(dialog_field(access->shell)->text);
        close_dialog(access->shell);
        if (*words) {
            obey_words(access, words);
        }
    }
}

static const struct dialog_type typed_move_dialog = {
    "typed move", TO_TRANSLATE("Type a move"), typed_move, .has_field = true};

void ask_for_move(struct accessibility *access)
{
    text_field_set(dialog_field(access->shell), "", MOVE_SIZE);
    open_dialog(access->shell, &typed_move_dialog, "field", access);
}

void voice_menu_rows(struct accessibility *access, struct rect *area)
{
    if (menu_row(access->ui, area, "say-move", tr("Say a move"),
                 ICON_MICROPHONE)) {
        close_dialog(access->shell);
        listen_once(access);
    }
    if (menu_row(access->ui, area, "type-move", tr("Type a move"), ICON_PEN)) {
        ask_for_move(access);
    }
}

static void consent(void *context, struct rect *area)
{
    struct accessibility *access = context;
    ui_text(access->ui, area, STYLE_BODY,
            tr("Your browser does the listening, and it may send the "
               "sound to its maker. Parlour gets only the words. You can "
               "take this back in the settings."),
            PAD);
    if (!confirm_buttons(access->shell, area, tr("Allow"))) {
        return;
    }
    access->settings->allows_recogniser = true;
    close_dialog(access->shell);
    if (access->input.wants_hands_free) {
        set_hands_free(access, true);
    } else if (!access->settings->hands_free) {
        listen_once(access);
    }
}

void ask_for_consent(struct accessibility *access)
{
    static const struct dialog_type dialog = {
        "consent", TO_TRANSLATE("Let the browser listen?"), consent};
    open_dialog(access->shell, &dialog, "no", access);
}

static void choose_microphone(struct accessibility *access, struct rect *area)
{
    struct app_settings *settings = access->settings;
    char names[MOST_MICROPHONES][sizeof settings->microphone];
    const char *labels[MOST_MICROPHONES] = {tr("The usual one")};
    struct text line = {0};
    int count = 1;
    int chosen = *settings->microphone ? -1 : 0;
    for (struct scanner scanner = {text_string(&access->input.microphones), 1};
         count < MOST_MICROPHONES && scanner_line(&scanner, &line); count++) {
        const char *space = strchr(text_string(&line), ' ');
        string_copy(names[count], sizeof names[count], space ? space + 1 : "");
        labels[count] = string_trim(names[count]);
        chosen = strcmp(labels[count], settings->microphone) ? chosen : count;
    }
    text_free(&line);
    if (count == 1 && chosen == 0) {
        return;
    }
    ui_caption(access->ui, area, tr("Microphone"));
    if (!ui_choices(access->ui, area, "microphone", labels, count, &chosen)) {
        return;
    }
    string_copy(settings->microphone, sizeof settings->microphone,
                chosen ? labels[chosen] : "");
}

void choose_access(struct accessibility *access, struct rect *area)
{
    struct ui *ui = access->ui;
    struct app_settings *settings = access->settings;
    const char *const sizes[] = {tr("Normal"), tr("Large"), tr("Largest")};
    int speaks = settings->speaks;
    int hands_free = settings->hands_free;
    ui_caption(ui, area, tr("Text size"));
    ui_choices(ui, area, "text-size", sizes, COUNT_OF(sizes),
               &settings->text_size);
    ui_caption(ui, area, tr("Voice"));
    if (ui_switch(ui, area, "speak", tr("Speak moves and menus"), &speaks)) {
        set_speaking(access, speaks);
    }
    if (ui_switch(ui, area, "hands-free", tr("Listen hands-free"),
                  &hands_free)) {
        set_hands_free(access, hands_free);
    }
    if (*english_notice().text) {
        ui_text(ui, area, STYLE_QUIET, english_notice().text, GAP);
    }
    if (recogniser_is_remote() && settings->allows_recogniser &&
        ui_switch(ui, area, "recogniser", tr("Let the browser listen"),
                  &settings->allows_recogniser)) {
        settings->hands_free = false;
    }
    if (platform_can_vibrate()) {
        ui_switch(ui, area, "vibrate", tr("Vibrate"), &settings->vibrates);
    }
    choose_microphone(access, area);
}
