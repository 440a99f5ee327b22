#include "app/study/inside.h"

#include "app/platform/platform.h"
#include "app/review/review.h"
#include "table/game_files.h"

#include <stdio.h>
#include <string.h>

static const char *note_of(const struct notebook *notebook)
{
    const char *note = notebook->record.nodes[notebook->cursor.node].comment;
    return note ? note : "";
}

/* A note that is longer still, from a file, is added to instead. */
static bool fits_field(const char *note)
{
    return strlen(note) < TEXT_AREA_SIZE;
}

void study_ask(struct app *app, enum study_dialog dialog)
{
    static const char *const focuses[] = {
        "new", "field", "yes", "field", "parlour", "no", "keep", "no", "ok"};
    struct study *study = study_of(app);
    const char *note = note_of(&study->notebook);
    study->dialog = dialog;
    study->chosen_game = app->play.shown.state.game;
    text_area_set(&app->field,
                  dialog == STUDY_NOTE && fits_field(note) ? note : "");
    open_dialog(app, DIALOG_ROOM, focuses[dialog]);
}

/* In the plainest format that loses nothing. */
void study_copy(struct app *app)
{
    const struct record *record = &study_of(app)->notebook.record;
    const struct scene *scene = app->play.scene;
    bool is_plain = true;
    struct text text = {0};
    struct error error;
    for (int i = 0; i < record->node_count; i++) {
        is_plain &= record->nodes[i].next_sibling == RECORD_NONE &&
                    !record->nodes[i].comment;
    }
    if (format_of_extension(is_plain ? scene->copy_format
                                     : scene->formats->extension)
            ->write(record, &text, &error)) {
        platform_copy(string_trim(text.data));
        remarks_add(&app->remarks, REMARK_GAME, tr("The moves are copied."));
    } else {
        study_complain(app, &error);
    }
    text_free(&text);
}

static void copy_position(struct app *app)
{
    const struct game_state *state = &study_of(app)->notebook.cursor.state;
    struct text text = {0};
    state->game->write_position(state, &text);
    platform_copy(text_string(&text));
    remarks_add(&app->remarks, REMARK_GAME, tr("The position is copied."));
    text_free(&text);
}

/* A row that closes the menu before it acts. */
static bool chosen(struct app *app, struct rect *area, const char *key,
                   const char *label, enum icon icon)
{
    bool pressed = menu_row(app, area, key, label, icon);
    if (pressed) {
        close_dialog(app);
    }
    return pressed;
}

static void line_rows(struct app *app, struct rect *area)
{
    struct study *study = study_of(app);
    struct notebook *notebook = &study->notebook;
    const struct appraisal *best = &study->analysis.moves[0].appraisal;
    if (!notebook_is_on_main_line(notebook) &&
        chosen(app, area, "promote", tr("Make this the main line"),
               ICON_STAR)) {
        notebook_promote(notebook);
        study_keep(app);
    }
    if (notebook_other_line(notebook) != RECORD_NONE &&
        chosen(app, area, "other", tr("Go to the next variation"), ICON_LIST)) {
        study_go_to(app, notebook_other_line(notebook));
    }
    if (study->analysis.count > 0 && best->depth > 0 &&
        chosen(app, area, "best", tr("Add the best line"), ICON_HINT)) {
        struct appraisal line = *best;
        int here = notebook->cursor.node;
        study_play(app, line.line, line.length);
        study_go_to(app, here);
        study_go_to(app, notebook_find(notebook, line.line));
        study->tab = TAB_LINES;
    }
    if (chosen(app, area, "note", tr("Write a note"), ICON_SPEECH)) {
        study_ask(app, STUDY_NOTE);
    }
    if (notebook->cursor.node != RECORD_ROOT &&
        chosen(app, area, "delete", tr("Delete from this move on"), ICON_BIN)) {
        study_ask(app, STUDY_DELETE);
    }
}

static void menu(struct app *app, struct rect *area)
{
    const struct game_state *state = &study_of(app)->notebook.cursor.state;
    if (chosen(app, area, "new", tr("New analysis"), ICON_PLUS)) {
        study_ask(app, STUDY_NEW);
    }
    line_rows(app, area);
    if (study_of(app)->notebook.record.node_count > 1 &&
        chosen(app, area, "review", tr("Review"), ICON_GRAPH)) {
        review_record(app, &study_of(app)->notebook.record);
        return;
    }
    if (chosen(app, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        study_copy(app);
    }
    if (chosen(app, area, "copy_position", tr("Copy the position"),
               ICON_COPY)) {
        copy_position(app);
    }
    if (chosen(app, area, "export", tr("Export"), ICON_EXPORT)) {
        study_ask(app, STUDY_EXPORT);
    }
    if (game_turn(state) != SEAT_NONE &&
        chosen(app, area, "play", tr("Play from here"), ICON_PLAY)) {
        study_play_from(app, state);
        return;
    }
    if (chosen(app, area, "view",
               app->settings.from_above ? tr("View from your chair")
                                        : tr("View from above"),
               ICON_ABOVE)) {
        board_toggle_view(app);
    }
    app->viewing.swapped ^=
        app->play.scene->carrying &&
        chosen(app, area, "flip", tr("Turn the board round"), ICON_AGAIN);
    voice_menu_rows(app, area);
}

static void opening(struct app *app, struct rect *area)
{
    if (opening_form(
            app, area,
            tr("Type or paste moves, a position or whole games, or choose "
               "a file. You can drop one on the window too."),
            tr("Moves or a position"))) {
        struct text typed = {0}; /* a question would clear the field */
        text_add(&typed, app->field.text);
        study_take_typed(app, text_string(&typed));
        text_free(&typed);
    }
}

static void choosing(struct app *app, struct rect *area)
{
    struct study *study = study_of(app);
    struct setup setup = {0};
    string_copy(setup.game, sizeof setup.game, study->chosen_game->name);
    choose_board_game(&app->ui, area, &setup);
    study->chosen_game = game_named(setup.game);
    cut_top(area, GAP, 0);
    if (!confirm_buttons(app, area, tr("OK"))) {
        return;
    }
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    close_dialog(app);
    if (study->page == PAGE_EDITOR) {
        position_set_game(app, study->chosen_game);
    } else if (game_start(&start, study->chosen_game, 0, NULL, &unused)) {
        study_open_state(app, &start, false);
    }
}

static void note(struct app *app, struct rect *area)
{
    struct notebook *notebook = &study_of(app)->notebook;
    struct error error;
    bool entered =
        ui_text_area(&app->ui, area, &app->field, tr("A note on this move"));
    /* Only Cancel drops the words: a stray press outside must not. */
    bool closes = app->dialog.dismissed;
    if (!confirm_buttons(app, area, tr("OK")) && !entered && !closes) {
        return;
    }
    const char *kept = fits_field(note_of(notebook)) ? "" : note_of(notebook);
    struct text text = {0};
    text_printf(&text, "%s\n%s", kept, app->field.text);
    if (text.failed
            ? FAIL_NO_MEMORY(&error)
            : notebook_set_comment(notebook, string_trim(text.data), &error)) {
        study_of(app)->tab = TAB_LINES;
        study_keep(app);
        close_dialog(app);
    } else {
        study_complain(app, &error);
    }
    text_free(&text);
}

static void exporting(struct app *app, struct rect *area)
{
    for (const struct export_format *format = app->play.scene->formats;
         format->extension; format++) {
        if (menu_row(app, area, format->extension, tr(format->words),
                     ICON_FILE)) {
            export_record(app, &study_of(app)->notebook.record,
                          format->extension);
        }
    }
    if (chosen(app, area, "shelf", tr("Add to the saved games"), ICON_LIST) &&
        study_shelve(app)) {
        remarks_add(&app->remarks, REMARK_SAID,
                    tr("It is among your saved games."));
    }
}

static void say(struct app *app, struct rect *area, const char *text)
{
    ui_paragraph(&app->ui, area, ui_type(&app->ui, STYLE_BODY), ALIGN_LEFT,
                 text, PAD);
}

static void deletion(struct app *app, struct rect *area)
{
    say(app, area,
        TR_COUNT("{1} move will be deleted.", "{1} moves will be deleted.",
                 notebook_count_from_here(&study_of(app)->notebook))
            .text);
    if (confirm_buttons(app, area, tr("Delete"))) {
        close_dialog(app);
        study_delete(app);
    }
}

static void replacing(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    say(app, area,
        tr("The analysis board holds your own work. It can go among your saved "
           "games first."));
    bool keeps = ui_button(
        ui, cut_top(area, TOUCH, GAP),
        (struct button){"keep", tr("Save it, and go on"), .look = LOOK_ACCENT});
    struct rect row = cut_top(area, TOUCH, 0);
    app->dialog.dismissed |= ui_button(ui, column_of(row, 0, 2, GAP),
                                       (struct button){"no", tr("Cancel")});
    if (ui_button(ui, column_of(row, 1, 2, GAP),
                  (struct button){"yes", tr("Discard")}) ||
        (keeps && study_shelve(app))) {
        study_accept_incoming(app);
    }
}

static void discarding(struct app *app, struct rect *area)
{
    say(app, area, tr("Your changes to the position will be lost."));
    if (confirm_buttons(app, area, tr("Discard"))) {
        position_leave(app);
    }
}

static void damage(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    const struct archive *archive = &study_of(app)->archive;
    int damaged = archive->collection.damaged;
    say(app, area, tr("These were left out, and the others are open."));
    for (int i = 0; i < damaged && i < COLLECTION_FAULTS_KEPT; i++) {
        ui_paragraph(ui, area, ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                     archive->has_several_files
                         ? archive->collection.faults[i].message
                         : phrase_of_error(archive->name.text,
                                           &archive->collection.faults[i])
                               .text,
                     GAP);
    }
    if (damaged > COLLECTION_FAULTS_KEPT) {
        say(app, area,
            TR_COUNT("{1} more is damaged.", "{1} more are damaged.",
                     damaged - COLLECTION_FAULTS_KEPT)
                .text);
    }
    ok_button(app, area);
}

void study_dialog(struct app *app)
{
    /* In the order of enum study_dialog. */
    static const struct {
        const char *title;
        void (*contents)(struct app *app, struct rect *area);
        bool has_field;
    } dialogs[] = {{TO_TRANSLATE("Analysis"), menu},
                   {TO_TRANSLATE("Open"), opening, true},
                   {TO_TRANSLATE("Which game?"), choosing},
                   {TO_TRANSLATE("Write a note"), note, true},
                   {TO_TRANSLATE("Export"), exporting},
                   {TO_TRANSLATE("Delete these moves?"), deletion},
                   {TO_TRANSLATE("Save your analysis?"), replacing},
                   {TO_TRANSLATE("Leave the position?"), discarding},
                   {TO_TRANSLATE("Damaged games"), damage}};
    enum study_dialog kind = study_of(app)->dialog;
    struct rect area =
        dialog_begin(&app->ui, &app->dialog, tr(dialogs[kind].title),
                     dialog_room(app, dialogs[kind].has_field), true);
    dialogs[kind].contents(app, &area);
    dialog_end(&app->ui, &app->dialog, area);
}
