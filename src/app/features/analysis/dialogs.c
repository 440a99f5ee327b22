#include "app/features/analysis/inside.h"

#include "app/access/access.h"
#include "app/tables/board.h"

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

void analysis_ask(struct analysis_board *board,
                  const struct dialog_type *dialog, const char *focus)
{
    const char *note = note_of(&board->notebook);

    board->chosen_game = board->play->shown.state.game;
    text_area_set(dialog_field(board->shell),
                  dialog == &analysis_note_dialog && fits_field(note) ? note
                                                                      : "");
    text_free(&board->note.before);
    board->note = (struct note_in_hand){
        .was_edited = board->notebook.edited,
        .field = digest_of(dialog_field(board->shell)->text)};
    text_add(&board->note.before, note);
    open_dialog(board->shell, dialog, focus, board);
}

/* In the plainest format that loses nothing. */
void analysis_copy(struct analysis_board *board)
{
    const struct record *record = &board->notebook.record;
    const struct scene *scene = board->play->scene;
    bool is_plain = true;
    for (int i = 0; i < record->node_count; i++) {
        is_plain &= record->nodes[i].next_sibling == RECORD_NONE &&
                    !record->nodes[i].comment;
    }
    copy_record(board->shell, record,
                is_plain ? scene->copy_format : scene->formats->extension);
}

static void copy_position(struct analysis_board *board)
{
    const struct game_state *state = &board->notebook.cursor.state;
    struct text text = {0};
    state->game->write_position(state, &text);
    platform_copy(text_string(&text));
    show_prompt(board->shell, tr("The position is copied."));
    text_free(&text);
}

/* A row that closes the menu before it acts. */
static bool chosen(struct analysis_board *board, struct rect *area,
                   const char *key, const char *label, enum icon icon)
{
    bool pressed = menu_row(board->ui, area, key, label, icon);
    if (pressed) {
        close_dialog(board->shell);
    }
    return pressed;
}

static void line_rows(struct analysis_board *board, struct rect *area)
{
    struct notebook *notebook = &board->notebook;
    const struct scored_line *best = board->analysis.lines.at;
    if (!notebook_is_on_main_line(notebook) &&
        chosen(board, area, "promote", tr("Make this the main line"),
               ICON_STAR)) {
        notebook_promote(notebook);
        analysis_keep(board);
    }
    if (notebook_other_line(notebook) != RECORD_NONE &&
        chosen(board, area, "other", tr("Go to the next variation"),
               ICON_LIST)) {
        analysis_go_to(board, notebook_other_line(notebook));
    }
    if (best && best->report.step > 0 &&
        chosen(board, area, "best", tr("Add the best line"), ICON_HINT)) {
        analysis_add_line(board, &best->pv);
    }
    if (chosen(board, area, "note", tr("Write a note"), ICON_SPEECH)) {
        analysis_ask(board, &analysis_note_dialog, "field");
    }
    if (notebook->cursor.node != RECORD_ROOT &&
        chosen(board, area, "delete", tr("Delete from this move on"),
               ICON_BIN)) {
        analysis_ask(board, &analysis_delete_dialog, "no");
    }
}

static void menu(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    const struct game_state *state = &board->notebook.cursor.state;
    if (chosen(board, area, "new", tr("New analysis"), ICON_PLUS)) {
        analysis_ask(board, &analysis_new_dialog, "yes");
    }
    line_rows(board, area);
    if (board->notebook.record.node_count > 1 &&
        chosen(board, area, "review", tr("Review"), ICON_GRAPH)) {
        open_screen_with(
            board->shell, "review",
            (struct screen_args){.record = &board->notebook.record});
        return;
    }
    if (board->notebook.record.node_count > 1 &&
        chosen(board, area, "repertoire", tr("Save as a repertoire"),
               ICON_BOOK)) {
        open_screen_with(
            board->shell, "repertoire",
            (struct screen_args){.record = &board->notebook.record});
        return;
    }
    if (chosen(board, area, "copy", tr("Copy the moves"), ICON_COPY)) {
        analysis_copy(board);
    }
    if (chosen(board, area, "copy_position", tr("Copy the position"),
               ICON_COPY)) {
        copy_position(board);
    }
    if (can_copy_link(board->shell) &&
        chosen(board, area, "link", tr("Copy a link to the position"),
               ICON_LINK)) {
        copy_link(board->shell, position_address(state));
    }
    if (chosen(board, area, "export", tr("Export"), ICON_EXPORT)) {
        analysis_ask(board, &analysis_export_dialog, "parlour");
    }
    if (game_turn(state) != SEAT_NONE &&
        chosen(board, area, "play", tr("Play from here"), ICON_PLAY)) {
        analysis_play_from(board, state);
        return;
    }
    if (chosen(board, area, "engine", tr("Engine settings"), ICON_SETTINGS)) {
        analysis_ask(board, &analysis_engine_dialog, "ok");
    }
    if (chosen(board, area, "view",
               board->settings->from_above ? tr("View from your chair")
                                           : tr("View from above"),
               ICON_ABOVE)) {
        board_toggle_view(board->tabletop);
    }
    board->viewing->swapped ^=
        board->play->scene->carrying &&
        chosen(board, area, "flip", tr("Turn the board round"), ICON_AGAIN);
    voice_menu_rows(board->access, area);
}

static void opening(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    if (opening_form(
            board->shell, area,
            tr("Type or paste moves, a position or whole games, or choose "
               "a file. You can drop one on the window too."),
            tr("Moves or a position"))) {
        struct text typed = {0}; /* a question would clear the field */
        text_add(&typed, dialog_field(board->shell)->text);
        analysis_take_typed(board, text_string(&typed));
        text_free(&typed);
    }
}

static void choosing(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    struct setup setup = {0};
    string_copy(setup.game, sizeof setup.game, board->chosen_game->name);
    choose_board_game(board->ui, area, &setup);
    board->chosen_game = game_named(setup.game);
    cut_top(area, GAP, 0);
    if (!confirm_buttons(board->shell, area, tr("OK"))) {
        return;
    }
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    close_dialog(board->shell);
    if (board->page == PAGE_EDITOR) {
        position_set_game(board, board->chosen_game);
    } else if (game_start(&start, board->chosen_game, 0, NULL, &unused)) {
        analysis_open_state(board, &start, false);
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

static void note(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    struct error error;
    bool entered = ui_text_area(board->ui, area, dialog_field(board->shell),
                                tr("A note on this move"));
    /* Only Cancel drops the words: a stray press outside must not. */
    bool closes = dialog_frame(board->shell)->dismissed;
    closes |= confirm_buttons(board->shell, area, tr("OK")) || entered;
    struct digest field = digest_of(dialog_field(board->shell)->text);
    bool ok = true;
    if (dialog_frame(board->shell)->dismissed && !closes &&
        board->note.is_changed) {
        ok = notebook_set_comment(&board->notebook,
                                  text_string(&board->note.before), &error);
        board->notebook.edited = board->note.was_edited;
        analysis_keep(board);
    } else if (strcmp(field.text, board->note.field.text) != 0) {
        board->note.field = field;
        ok = take_typed_note(board, dialog_field(board->shell)->text, &error);
        analysis_keep(board);
    }
    if (!ok) {
        analysis_complain(board->shell, &error);
    } else if (closes) {
        board->tab = TAB_LINES;
        close_dialog(board->shell);
    }
}

static void exporting(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    const char *extension = choose_format(board->tabletop, area, false);
    if (extension) {
        export_record(board->shell, &board->notebook.record, extension);
    }
    diagram_rows(board->tabletop, area, &board->notebook.record,
                 board->notebook.cursor.node);
    if (chosen(board, area, "add_to_saved", tr("Add to the saved games"),
               ICON_LIST) &&
        analysis_save_as_game(board)) {
        show_news(board->shell, tr("It is among your saved games."));
    }
}

static void say(struct ui *ui, struct rect *area, const char *text)
{
    ui_text(ui, area, STYLE_BODY, text, PAD);
}

static void deletion(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    say(board->ui, area,
        TR_COUNT("{1} move will be deleted.", "{1} moves will be deleted.",
                 notebook_count_from_here(&board->notebook))
            .text);
    if (confirm_buttons(board->shell, area, tr("Delete"))) {
        close_dialog(board->shell);
        analysis_delete(board);
    }
}

static void replacing(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    struct ui *ui = board->ui;
    say(ui, area,
        tr("The analysis board holds your own work. It can go among your saved "
           "games first."));
    bool keeps = BUTTON(ui, cut_top(area, TOUCH, GAP), "keep",
                        tr("Save it, and go on"), .look = LOOK_ACCENT);
    struct rect row = cut_top(area, TOUCH, 0);
    dialog_frame(board->shell)->dismissed |=
        BUTTON(ui, column_of(row, 0, 2, GAP), "no", tr("Cancel"));
    if (BUTTON(ui, column_of(row, 1, 2, GAP), "yes", tr("Discard")) ||
        (keeps && analysis_save_as_game(board))) {
        analysis_accept_incoming(board);
    }
}

static void discarding(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    say(board->ui, area, tr("Your changes to the position will be lost."));
    if (confirm_buttons(board->shell, area, tr("Discard"))) {
        position_leave(board);
    }
}

static void damage(void *context, struct rect *area)
{
    struct analysis_board *board = context;
    struct ui *ui = board->ui;
    const struct archive *archive = board->archive;
    int damaged = archive->collection.damaged;
    say(ui, area, tr("These were left out, and the others are open."));
    for (int i = 0; i < damaged && i < COLLECTION_FAULTS_KEPT; i++) {
        ui_text(ui, area, STYLE_QUIET,
                archive->has_several_files
                    ? archive->collection.faults[i].message
                    : phrase_of_error(archive->entry.name,
                                      &archive->collection.faults[i])
                          .text,
                GAP);
    }
    if (damaged > COLLECTION_FAULTS_KEPT) {
        say(ui, area,
            TR_COUNT("{1} more is damaged.", "{1} more are damaged.",
                     damaged - COLLECTION_FAULTS_KEPT)
                .text);
    }
    ok_button(board->shell, area);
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
