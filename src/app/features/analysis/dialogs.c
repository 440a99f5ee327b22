#include "app/features/analysis/inside.h"

#include "app/access/access.h"
#include "app/tables/board.h"
#include "table/game_files.h"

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

void analysis_ask(struct app *app, const struct dialog_type *dialog,
                  const char *focus)
{
    struct analysis_board *board = analysis_of(app);
    const char *note = note_of(&board->notebook);

    board->chosen_game = app->play.shown.state.game;
    text_area_set(&app->field,
                  dialog == &analysis_note_dialog && fits_field(note) ? note
                                                                      : "");
    text_free(&board->note.before);
    board->note = (struct note_in_hand){.was_edited = board->notebook.edited,
                                        .field = digest_of(app->field.text)};
    text_add(&board->note.before, note);
    open_dialog(app, dialog, focus);
}

/* In the plainest format that loses nothing. */
void analysis_copy(struct app *app)
{
    const struct record *record = &analysis_of(app)->notebook.record;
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
        show_prompt(app, tr("The moves are copied."));
    } else {
        analysis_complain(app, &error);
    }
    text_free(&text);
}

static void copy_position(struct app *app)
{
    const struct game_state *state = &analysis_of(app)->notebook.cursor.state;
    struct text text = {0};
    state->game->write_position(state, &text);
    platform_copy(text_string(&text));
    show_prompt(app, tr("The position is copied."));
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
    struct analysis_board *board = analysis_of(app);
    struct notebook *notebook = &board->notebook;
    const struct appraisal *best = &board->analysis.moves[0].appraisal;
    if (!notebook_is_on_main_line(notebook) &&
        chosen(app, area, "promote", tr("Make this the main line"),
               ICON_STAR)) {
        notebook_promote(notebook);
        analysis_keep(app);
    }
    if (notebook_other_line(notebook) != RECORD_NONE &&
        chosen(app, area, "other", tr("Go to the next variation"), ICON_LIST)) {
        analysis_go_to(app, notebook_other_line(notebook));
    }
    if (board->analysis.count > 0 && best->depth > 0 &&
        chosen(app, area, "best", tr("Add the best line"), ICON_HINT)) {
        struct appraisal line = *best;
        int here = notebook->cursor.node;
        analysis_play_moves(app, line.line, line.length);
        analysis_go_to(app, here);
        analysis_go_to(app, notebook_find(notebook, line.line));
        board->tab = TAB_LINES;
    }
    if (chosen(app, area, "note", tr("Write a note"), ICON_SPEECH)) {
        analysis_ask(app, &analysis_note_dialog, "field");
    }
    if (notebook->cursor.node != RECORD_ROOT &&
        chosen(app, area, "delete", tr("Delete from this move on"), ICON_BIN)) {
        analysis_ask(app, &analysis_delete_dialog, "no");
    }
}

static void menu(struct app *app, struct rect *area)
{
    const struct game_state *state = &analysis_of(app)->notebook.cursor.state;
    if (chosen(app, area, "new", tr("New analysis"), ICON_PLUS)) {
        analysis_ask(app, &analysis_new_dialog, "yes");
    }
    line_rows(app, area);
    if (analysis_of(app)->notebook.record.node_count > 1 &&
        chosen(app, area, "review", tr("Review"), ICON_GRAPH)) {
        open_screen(app, "review",
                    &(struct screen_args){
                        .record = &analysis_of(app)->notebook.record});
        return;
    }
    if (chosen(app, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        analysis_copy(app);
    }
    if (chosen(app, area, "copy_position", tr("Copy the position"),
               ICON_COPY)) {
        copy_position(app);
    }
    if (chosen(app, area, "export", tr("Export"), ICON_EXPORT)) {
        analysis_ask(app, &analysis_export_dialog, "parlour");
    }
    if (game_turn(state) != SEAT_NONE &&
        chosen(app, area, "play", tr("Play from here"), ICON_PLAY)) {
        analysis_play_from(app, state);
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
        analysis_take_typed(app, text_string(&typed));
        text_free(&typed);
    }
}

static void choosing(struct app *app, struct rect *area)
{
    struct analysis_board *board = analysis_of(app);
    struct setup setup = {0};
    string_copy(setup.game, sizeof setup.game, board->chosen_game->name);
    choose_board_game(&app->ui, area, &setup);
    board->chosen_game = game_named(setup.game);
    cut_top(area, GAP, 0);
    if (!confirm_buttons(app, area, tr("OK"))) {
        return;
    }
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    close_dialog(app);
    if (board->page == PAGE_EDITOR) {
        position_set_game(app, board->chosen_game);
    } else if (game_start(&start, board->chosen_game, 0, NULL, &unused)) {
        analysis_open_state(app, &start, false);
    }
}

static bool take_typed_note(struct analysis_board *board, const char *typed,
                            struct error *error)
{
    const char *before = text_string(&board->note.before);
    struct text text = {0};
    text_printf(&text, "%s\n%s", fits_field(before) ? "" : before, typed);
    bool ok = text.failed || board->note.before.failed
                  ? FAIL_NO_MEMORY(error)
                  : notebook_set_comment(&board->notebook,
                                         string_trim(text.data), error);
    board->note.is_changed |= ok;
    text_free(&text);
    return ok;
}

static void note(struct app *app, struct rect *area)
{
    struct analysis_board *board = analysis_of(app);
    struct error error;
    bool entered =
        ui_text_area(&app->ui, area, &app->field, tr("A note on this move"));
    /* Only Cancel drops the words: a stray press outside must not. */
    bool closes = app->dialog.dismissed;
    closes |= confirm_buttons(app, area, tr("OK")) || entered;
    struct digest field = digest_of(app->field.text);
    bool ok = true;
    if (app->dialog.dismissed && !closes && board->note.is_changed) {
        ok = notebook_set_comment(&board->notebook,
                                  text_string(&board->note.before), &error);
        board->notebook.edited = board->note.was_edited;
        analysis_keep(app);
    } else if (strcmp(field.text, board->note.field.text) != 0) {
        board->note.field = field;
        ok = take_typed_note(board, app->field.text, &error);
        analysis_keep(app);
    }
    if (!ok) {
        analysis_complain(app, &error);
    } else if (closes) {
        board->tab = TAB_LINES;
        close_dialog(app);
    }
}

static void exporting(struct app *app, struct rect *area)
{
    const char *extension = choose_format(app, area, false);
    if (extension) {
        export_record(app, &analysis_of(app)->notebook.record, extension);
    }
    if (chosen(app, area, "shelf", tr("Add to the saved games"), ICON_LIST) &&
        analysis_save_as_game(app)) {
        show_news(app, tr("It is among your saved games."));
    }
}

static void say(struct app *app, struct rect *area, const char *text)
{
    ui_text(&app->ui, area, STYLE_BODY, text, PAD);
}

static void deletion(struct app *app, struct rect *area)
{
    say(app, area,
        TR_COUNT("{1} move will be deleted.", "{1} moves will be deleted.",
                 notebook_count_from_here(&analysis_of(app)->notebook))
            .text);
    if (confirm_buttons(app, area, tr("Delete"))) {
        close_dialog(app);
        analysis_delete(app);
    }
}

static void replacing(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    say(app, area,
        tr("The analysis board holds your own work. It can go among your saved "
           "games first."));
    bool keeps = BUTTON(ui, cut_top(area, TOUCH, GAP), "keep",
                        tr("Save it, and go on"), .look = LOOK_ACCENT);
    struct rect row = cut_top(area, TOUCH, 0);
    app->dialog.dismissed |=
        BUTTON(ui, column_of(row, 0, 2, GAP), "no", tr("Cancel"));
    if (BUTTON(ui, column_of(row, 1, 2, GAP), "yes", tr("Discard")) ||
        (keeps && analysis_save_as_game(app))) {
        analysis_accept_incoming(app);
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
    const struct archive *archive = &analysis_of(app)->archive;
    int damaged = archive->collection.damaged;
    say(app, area, tr("These were left out, and the others are open."));
    for (int i = 0; i < damaged && i < COLLECTION_FAULTS_KEPT; i++) {
        ui_text(ui, area, STYLE_QUIET,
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

const struct dialog_type analysis_menu_dialog = {
    "analysis menu", TO_TRANSLATE("Analysis"), menu};
const struct dialog_type analysis_open_dialog = {
    "analysis open", TO_TRANSLATE("Open"), opening, .has_field = true};
const struct dialog_type analysis_new_dialog = {
    "analysis new", TO_TRANSLATE("Which game?"), choosing};
const struct dialog_type analysis_note_dialog = {
    "analysis note", TO_TRANSLATE("Write a note"), note, .has_field = true};
const struct dialog_type analysis_export_dialog = {
    "analysis export", TO_TRANSLATE("Export"), exporting};
const struct dialog_type analysis_delete_dialog = {
    "analysis delete", TO_TRANSLATE("Delete these moves?"), deletion};
const struct dialog_type analysis_replace_dialog = {
    "analysis replace", TO_TRANSLATE("Save your analysis?"), replacing};
const struct dialog_type analysis_discard_dialog = {
    "analysis discard", TO_TRANSLATE("Leave the position?"), discarding};
const struct dialog_type analysis_damage_dialog = {
    "analysis damage", TO_TRANSLATE("Damaged games"), damage};
