/* Which encoding is a file in, and by which rules was it played? */
#include "app/shell/state.h"

#include "base/unicode.h"
#include "table/catalogue.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *script;
} encodings[INTAKE_ENCODINGS] = {
    {"Windows-1252", TO_TRANSLATE("Western European")},
    {"Windows-1250", TO_TRANSLATE("Central European")},
    {"Windows-1251", TO_TRANSLATE("Cyrillic")},
    {"Shift_JIS", TO_TRANSLATE("Japanese")},
    {"GB18030", TO_TRANSLATE("Chinese")},
    {"Big5", TO_TRANSLATE("Chinese")},
    {"EUC-JP", TO_TRANSLATE("Japanese")},
    {"EUC-KR", TO_TRANSLATE("Korean")},
    {"KOI8-R", TO_TRANSLATE("Cyrillic")},
    {"CP866", TO_TRANSLATE("Cyrillic")},
    {"Windows-1257", TO_TRANSLATE("Baltic")},
    {"Windows-1254", TO_TRANSLATE("Turkish")},
    {"CP850", TO_TRANSLATE("Western European")}};

/* The words round the first character beyond ASCII; a player's name if one has
 * any. */
static void take_sample(const char *text, char sample[SAMPLE_SIZE])
{
    static const char *const leads[] = {"[White ", "[Black ", "PB[", "PW["};
    static const char ends[] = "\n\t\"[]{};|";
    const char *found = NULL;
    for (const char *at = text; *at;) {
        size_t length = strcspn(at, ends);
        bool is_plain = true;
        bool is_name = false;
        for (size_t i = 0; i < length; i++) {
            is_plain &= (unsigned char)at[i] < 0x80;
        }
        for (int i = 0; !is_plain && i < COUNT_OF(leads); i++) {
            size_t back = strlen(leads[i]) + (*leads[i] == '[');
            is_name |= (size_t)(at - text) >= back &&
                       string_starts(at - back, leads[i]);
        }
        found = is_name || (!is_plain && !found) ? at : found;
        if (is_name) {
            break;
        }
        at += length + (at[length] != '\0');
    }
    string_copy(sample, SAMPLE_SIZE, found ? string_skip_space(found) : "?");
    sample[strcspn(sample, ends)] = '\0';
    unicode_make_printable(sample);
}

static void explain(struct shell *shell, struct rect *area, const char *story)
{
    const struct intake *intake = &shell->intake;
    ui_text(shell->ui, area, STYLE_QUIET,
            TR(story, incoming_name(&intake->files[intake->subject]).text),
            PAD);
}

static void encoding_rows(void *context, struct rect *area)
{
    struct shell *shell = context;
    struct ui *ui = shell->ui;
    struct intake *intake = &shell->intake;
    const char *chosen = NULL;
    explain(shell, area,
            TO_TRANSLATE("{1} does not say how its letters are stored. Choose "
                         "the line that reads right."));
    for (int i = 0; i < INTAKE_ENCODINGS; i++) {
        if (!*intake->samples[i]) {
            continue;
        }
        struct phrase kind =
            TR_WITH("{1} · {2}", tr(encodings[i].script), encodings[i].name);
        struct phrase name =
            TR_WITH("{1} · {2}", intake->samples[i], kind.text);
        struct rect row = cut_top(area, 56, 0);
        chosen = BUTTON(ui, row, numbered_key("encoding.", i).text,
                        .look = LOOK_BARE, .name = name.text)
                     ? encodings[i].name
                     : chosen;
        row = inset(row, GAP, SNUG);
        ui_lettering(ui, cut_top(&row, 24, 0), ui_type(ui, STYLE_STRONG),
                     ALIGN_LEFT, intake->samples[i]);
        ui_lettering(ui, row, ui_type(ui, STYLE_SMALL), ALIGN_LEFT, kind.text);
    }
    if (chosen) {
        intake->encoding = chosen;
        intake_open(shell);
    }
}

static void rules_rows(void *context, struct rect *area)
{
    struct shell *shell = context;
    struct intake *intake = &shell->intake;
    struct doubt doubt = intake->doubt;
    const struct game *chosen = NULL;
    char *rest = doubt.fitting;
    explain(
        shell, area,
        strchr(rest, ' ')
            ? TO_TRANSLATE("{1} does not name its rules. These fit, with the "
                           "likeliest first.")
            : TO_TRANSLATE("{1} does not name its rules, and much of it fits "
                           "none that Parlour plays. Some of it fits these."));
    for (int i = 0; *rest; i++) {
        const struct game *game = catalogue_find_game(string_next_word(&rest));
        if (game && scene_check(game, &(struct error){0}) &&
            WIDE_BUTTON(shell->ui, area, numbered_key("rules.", i).text,
                        game_board_name(game).text,
                        .look = i == 0 ? LOOK_ACCENT : 0)) {
            chosen = game;
        }
    }
    if (chosen) {
        intake->rules = chosen;
        intake_open(shell);
    }
}

static const struct dialog_type encoding_dialog = {
    "encoding", TO_TRANSLATE("Which letters?"), encoding_rows};
static const struct dialog_type rules_dialog = {
    "which rules", TO_TRANSLATE("Which rules?"), rules_rows};

void ask_for_encoding(struct shell *shell)
{
    struct intake *intake = &shell->intake;
    const struct text *bytes = &intake->files[intake->subject].bytes;
    char first[KEY_SIZE] = "";
    for (int i = INTAKE_ENCODINGS - 1; i >= 0; i--) {
        struct text text = {0};
        *intake->samples[i] = '\0';
        if (unicode_decode_as(encodings[i].name, bytes->data, bytes->length,
                              &text, &(struct error){0})) {
            take_sample(text.data, intake->samples[i]);
            snprintf(first, sizeof first, "encoding.%d", i);
        }
        text_free(&text);
    }
    open_dialog(shell, &encoding_dialog, first, shell);
}

void ask_for_rules(struct shell *shell)
{
    open_dialog(shell, &rules_dialog, "rules.0", shell);
}
