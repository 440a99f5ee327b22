#include "app/features/analysis/inside.h"

#include "app/store/stored.h"
#include "base/json.h"

#include <stdlib.h>

struct analysis_board *analysis_of(const struct app *app)
{
    return screen_state(app, &analysis_screen);
}

void analysis_complain(struct app *app, const struct error *error)
{
    show_trouble(app, TR("That could not be done: {1}", error->message));
}

void analysis_seat(struct app *app, const struct game_state *state,
                   struct practice practice)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    if (!record_begin(&record, state, &cursor, &error)) {
        analysis_complain(app, &error);
        return;
    }
    /* The board stays as the player has turned it, while it is the same one. */
    struct viewing viewing = app->viewing;
    bool same_board = app->play.open &&
                      app->play.serial == analysis_of(app)->table_serial &&
                      app->play.shown.state.game == state->game;
    practice.context = app;
    start_practice(app, &record, practice);
    app->viewing = same_board ? viewing : app->viewing;
    analysis_of(app)->table_serial = app->play.serial;
}

void analysis_show(struct app *app, enum analysis_page page)
{
    struct analysis_board *board = analysis_of(app);
    show_screen(app, &analysis_screen);
    board->page = page;
    if (!analysis_restore(app)) {
        open_screen(app, "home", NULL);
        return;
    }
    (page == PAGE_EDITOR ? position_seat : analysis_seat_notebook)(app);
    if (page == PAGE_GAMES) {
        game_list_refresh(app);
    }
    if (!app->dialog_type) {
        ui_focus(&app->ui, page == PAGE_GAMES ? "field" : "board");
    }
}

static void enter(struct app *app, const struct screen_args *args)
{
    if (args->record) {
        analysis_open(app, args->record, args->node, false);
        return;
    }
    if (args->position) {
        edit_position(app, args->position, args->doubtful);
        return;
    }
    show_screen(app, &analysis_screen);
    analysis_catch_up(app, "");
    analysis_show(app, PAGE_BOARD);
    if (is_showing(app, "analysis")) {
        position_resume(app);
    }
}

static void run(struct app *app)
{
    static void (*const pages[])(struct app *) = {analysis_page, position_page,
                                                  game_list_page};
    struct analysis_board *board = analysis_of(app);
    if (!app->play.open || app->play.serial != board->table_serial) {
        analysis_show(app, board->page); /* another screen has had the table */
    }
    if (app->play.open && app->play.serial == board->table_serial) {
        pages[board->page](app);
    }
}

static void leave(struct app *app)
{
    analysis_stop_engine(app);
    analysis_of(app)->passes_soon = false;
    analysis_of(app)->editor.stored = (struct draft){0}; /* for the next args */
    games_in_play_free(&analysis_of(app)->games_in_play);
}

static void close_study(struct app *app)
{
    struct analysis_board *board = analysis_of(app);
    if (board->save_failed) {
        stored_rescue_game(&board->notebook.record);
    }
    games_in_play_free(&board->games_in_play);
    notebook_close(&board->notebook);
    notebook_close(&board->incoming);
    free(board->written);
    text_free(&board->note.before);
    collection_close(&board->archive.collection);
    findings_free(&board->archive.listed);
    findings_free(&board->archive.here);
    for (int i = 0; i < COLLECTION_NAME_LISTS; i++) {
        text_free(&board->archive.name_lists[i]);
    }
}

static bool has_unsaved(const struct app *app)
{
    const struct analysis_board *board = analysis_of(app);
    return board->save_failed || board->editor.stored.save_failed;
}

static void store_again(struct app *app)
{
    if (analysis_of(app)->editor.stored.save_failed) {
        position_store(app);
    }
    if (analysis_of(app)->save_failed) {
        analysis_keep(app);
    }
}

static void probe_scores(const struct analysis *analysis, struct text *json)
{
    json_begin_list(json, "scores");
    for (int i = 0; i < analysis->count; i++) {
        const struct appraisal *appraisal = &analysis->moves[i].appraisal;
        json_begin_list(json, NULL);
        json_string(json, NULL,
                    play_move_name(&analysis->state, appraisal->line).text);
        json_string(json, NULL,
                    scores_words(analysis->state.game, appraisal).text);
        json_end_list(json);
    }
    json_end_list(json);
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const pages[] = {"board", "editor", "games"};
    const struct analysis_board *board = analysis_of(app);
    const struct game_state *state = &app->play.shown.state;
    struct text position = {0};
    if (!is_showing(app, "analysis") || !app->play.open) {
        return;
    }
    state->game->write_position(state, &position);
    json_begin_object(json, "analysis");
    json_string(json, "page", pages[board->page]);
    json_string(json, "position", text_string(&position));
    json_integer(json, "moves", board->written_count);
    json_bool(json, "main_line", notebook_is_on_main_line(&board->notebook));
    json_bool(json, "thinking", board->asked_slice > 0);
    json_bool(json, "exact", analysis_is_exact(&board->analysis));
    json_integer(json, "depth", analysis_depth(&board->analysis));
    probe_scores(&board->analysis, json);
    json_string(json, "objection", board->editor.objection.words.text);
    json_integer(json, "listed", board->archive.listed.all.games);
    json_integer(json, "here", board->archive.here.all.games);
    json_begin_list(json, "squares");
    for (int cell = 0; cell < board_size(app) * board_size(app); cell++) {
        probe_point(
            app, NULL,
            centre_of(cell_on_screen(app, board_flipped_cell(app, cell))),
            json);
    }
    json_end_list(json);
    json_end_object(json);
    text_free(&position);
}

const struct screen analysis_screen = {"analysis",
                                       sizeof(struct analysis_board),
                                       run,
                                       .close = close_study,
                                       .enter = enter,
                                       .leave = leave,
                                       .holds_work = true,
                                       .take_files = analysis_take_files,
                                       .update = analysis_update,
                                       .take = analysis_take,
                                       .has_unsaved = has_unsaved,
                                       .save_again = store_again,
                                       .catch_up = analysis_catch_up,
                                       .probe = probe};
