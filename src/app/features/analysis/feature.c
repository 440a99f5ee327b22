#include "app/features/analysis/inside.h"

#include "app/store/stored.h"
#include "base/json.h"
#include "table/catalogue.h"

#include <stdlib.h>
#include <string.h>

void analysis_complain(struct shell *shell, const struct error *error)
{
    show_trouble(shell, TR("That could not be done: {1}", error->message));
}

void analysis_seat(struct analysis_board *board, const struct game_state *state,
                   struct practice practice)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    if (!record_begin(&record, state, &cursor, &error)) {
        analysis_complain(board->shell, &error);
        return;
    }
    /* The board stays as the player has turned it, while it is the same one. */
    struct viewing viewing = *board->viewing;
    bool same_board = board->play->open &&
                      board->play->serial == board->table_serial &&
                      board->play->shown.state.game == state->game;
    practice.context = board;
    start_practice(board->shell, &record, practice);
    *board->viewing = same_board ? viewing : *board->viewing;
    board->table_serial = board->play->serial;
}

void analysis_show(struct analysis_board *board, enum analysis_page page)
{
    show_screen(board->shell, &analysis_screen);
    board->page = page;
    if (!analysis_restore(board)) {
        open_screen(board->shell, "home");
        return;
    }
    (page == PAGE_EDITOR ? position_seat : analysis_seat_notebook)(board);
    if (page == PAGE_GAMES) {
        game_list_refresh(board);
    }
    if (!dialog_on_show(board->shell)) {
        ui_focus(board->ui, page == PAGE_GAMES ? "field" : "board");
    }
}

/* Its path is "GAME/POSITION", with '_' for each space. */
struct screen_address position_address(const struct game_state *state)
{
    struct text path = {0};
    text_printf(&path, "%s/", state->game->name);
    state->game->write_position(state, &path);
    struct screen_address address =
        address_of_name("analysis", text_string(&path));
    text_free(&path);
    return address;
}

static void open_path(struct analysis_board *board, const char *path)
{
    struct phrase words = phrase_of(path);
    char *position = words.text + strcspn(words.text, "/");
    struct game_state state;
    struct error error;
    if (*position) {
        *position++ = '\0';
    }
    for (char *gap = position; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    const struct game *game = catalogue_find_game(words.text);
    if (!game || !analysis_has_board(game) ||
        !game_start(&state, game, 0, *position ? position : NULL, &error)) {
        show_trouble(board->shell, tr("That link holds no position."));
    } else if (strcmp(position_address(&state).text,
                      position_address(&board->notebook.cursor.state).text) !=
               0) {
        analysis_open_state(board, &state, false);
    }
}

static void enter(void *context, const struct screen_args *args)
{
    struct analysis_board *board = context;
    if (args->record) {
        analysis_open(board, args->record, args->node, false);
        return;
    }
    if (args->position) {
        edit_position(board, args->position, args->doubtful);
        return;
    }
    show_screen(board->shell, &analysis_screen);
    analysis_catch_up(board, "");
    if (string_same(args->path, "games")) {
        analysis_show_games(board, archive_next_game(board->archive));
        return;
    }
    analysis_show(board, PAGE_BOARD);
    if (is_showing(board->shell, "analysis") && *args->path) {
        open_path(board, args->path);
    } else if (is_showing(board->shell, "analysis")) {
        position_resume(board);
    }
}

static void run(void *context)
{
    struct analysis_board *board = context;
    static void (*const pages[])(struct analysis_board *) = {
        analysis_page, position_page, game_list_page};
    if (!board->play->open || board->play->serial != board->table_serial) {
        analysis_show(board,
                      board->page); /* another screen has had the table */
    }
    if (board->play->open && board->play->serial == board->table_serial) {
        pages[board->page](board);
    }
}

static void leave(void *context)
{
    struct analysis_board *board = context;
    thinking_leave(board);
    book_put_away(&board->book); /* another window may replace it */
    board->passes_soon = false;
    board->editor.stored = (struct draft){0}; /* for the next visit */
    games_in_play_free(&board->games_in_play);
}

static void close_analysis(void *context)
{
    struct analysis_board *board = context;
    if (board->save_failed) {
        stored_rescue_game(&board->notebook.record);
    }
    thinking_close(board);
    games_in_play_free(&board->games_in_play);
    book_close(&board->book);
    notebook_close(&board->notebook);
    notebook_close(&board->incoming);
    free(board->written);
    text_free(&board->note.before);
    search_results_free(&board->list.found);
    search_results_free(&board->explorer.found);
}

static bool has_unsaved(const void *context)
{
    const struct analysis_board *board = context;
    return board->save_failed || board->editor.stored.save_failed;
}

static void store_again(void *context)
{
    struct analysis_board *board = context;
    if (board->editor.stored.save_failed) {
        position_store(board);
    }
    if (board->save_failed) {
        analysis_keep(board);
    }
}

static void probe_scores(const struct analysis *analysis, const char *key,
                         const struct lines *lines, struct text *json)
{
    json_begin_list(json, key);
    for (int i = 0; i < lines->count; i++) {
        const struct scored_line *line = &lines->at[i];
        json_begin_list(json, NULL);
        json_string(json, NULL,
                    play_move_name(&analysis->state, line->pv.at).text);
        json_string(json, NULL,
                    scores_words(analysis->state.game, &line->report).text);
        json_integer(json, NULL, line->pv.count);
        json_end_list(json);
    }
    json_end_list(json);
}

static void probe(const void *context, struct text *json)
{
    const struct analysis_board *board = context;
    struct viewing *viewing = board->viewing;
    static const char *const pages[] = {"board", "editor", "games"};
    const struct game_state *state = &board->play->shown.state;
    struct text position = {0};
    if (!is_showing(board->shell, "analysis") || !board->play->open) {
        return;
    }
    state->game->write_position(state, &position);
    json_begin_object(json, "analysis");
    json_string(json, "page", pages[board->page]);
    json_string(json, "position", text_string(&position));
    json_integer(json, "moves", board->written_count);
    json_bool(json, "main_line", notebook_is_on_main_line(&board->notebook));
    json_bool(json, "thinking", board->thinking.asked_slice > 0);
    json_bool(json, "exact", analysis_is_exact(&board->analysis));
    json_integer(json, "depth", board->analysis.lines.depth);
    json_integer(json, "nodes", (int64_t)board->analysis.lines.nodes);
    probe_scores(&board->analysis, "scores", &board->analysis.lines, json);
    probe_scores(&board->analysis, "book", &board->book.lines, json);
    json_string(json, "objection", board->editor.objection.words.text);
    json_integer(json, "listed", board->list.found.all.games);
    json_integer(json, "here", board->explorer.found.all.games);
    json_begin_list(json, "squares");
    for (int cell = 0; cell < board_size(viewing) * board_size(viewing);
         cell++) {
        probe_point(board->ui, NULL,
                    centre_of(cell_on_screen(
                        viewing, board_flipped_cell(viewing, cell))),
                    json);
    }
    json_end_list(json);
    json_end_object(json);
    text_free(&position);
}

static void open_analysis(void *context, const struct services *services)
{
    *(struct analysis_board *)context = (struct analysis_board){
        services->shell,  services->ui,      services->settings,
        services->sounds, services->remarks, services->engine,
        services->play,   services->viewing, services->tabletop,
        services->access, services->archive};
}

static struct screen_address address(const void *context)
{
    const struct analysis_board *board = context;
    const struct game_state *state = &board->notebook.cursor.state;
    return board->page == PAGE_BOARD && state->game
               ? position_address(state)
               : address_of("analysis",
                            board->page == PAGE_GAMES ? "games" : "");
}

static int depth(const void *context)
{
    const struct analysis_board *board = context;
    return board->page != PAGE_BOARD;
}

const struct screen analysis_screen = {"analysis",
                                       sizeof(struct analysis_board),
                                       open_analysis,
                                       run,
                                       .close = close_analysis,
                                       .enter = enter,
                                       .address = address,
                                       .leave = leave,
                                       .holds_work = true,
                                       .take_files = analysis_take_files,
                                       .update = analysis_update,
                                       .take = analysis_take,
                                       .has_unsaved = has_unsaved,
                                       .save_again = store_again,
                                       .catch_up = analysis_catch_up,
                                       .probe = probe,
                                       .depth = depth};
