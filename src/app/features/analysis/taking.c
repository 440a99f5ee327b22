/* Files and pastes. One of many games opens as a list, from any screen. One
 * game or position comes here only while the analysis is on show. */
#include "app/features/analysis/inside.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

/* A browser cannot look beside a file, so its names come by themselves. */
static bool take_names(struct analysis_board *board,
                       const struct incoming *file)
{
    if (!archive_take_names(board->archive, file)) {
        return false;
    }
    if (board->archive->collection.count > 0) {
        analysis_show(board, PAGE_GAMES);
    }
    show_prompt(board->shell,
                tr("The names are read, for any WTHOR file that you open."));
    return true;
}

bool analysis_has_board(const struct game *game)
{
    return scene_check(game, &(struct error){0}) && scene_of(game)->setting_up;
}

/* An untouched start gives way to the file's own game. */
static void suit_board(struct analysis_board *board, const struct game *game)
{
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    if (analysis_restore(board) && board->notebook.record.start.game != game &&
        !board->notebook.edited && board->written_count == 0 &&
        game_start(&start, game, 0, NULL, &unused)) {
        analysis_open_state(board, &start, false);
    }
}

void analysis_show_games(struct analysis_board *board, const struct game *game)
{
    if (game && analysis_has_board(game)) {
        suit_board(board, game);
    }
    board->list.follows_board = false;
    board->list.scroll = (struct scroll){0};
    board->tab = TAB_GAMES;
    analysis_show(board, PAGE_GAMES);
}

bool analysis_take_files(void *context, const struct incoming *files, int count)
{
    struct analysis_board *board = context;
    if (!archive_take_files(board->archive, files, count)) {
        return false;
    }
    analysis_show_games(board, board->archive->entry.game);
    archive_tell_of_cut(board->archive);
    return true;
}

/* Moves that can be played from the position on the board. */
static bool take_continuation(struct analysis_board *board,
                              const struct text *bytes)
{
    struct notebook *notebook = &board->notebook;
    struct text text = {0};
    struct table table = {0};
    struct error unused; /* it may still be a whole game */
    bool ok = unicode_decode(bytes->data, bytes->length, &text, &unused) &&
              table_open(&table, &notebook->cursor.state, &unused) &&
              table_play_text(&table, text_string(&text), &unused) &&
              table.record.node_count > 1;
    for (int node = 1; ok && node < table.record.node_count; node++) {
        ok = table.record.nodes[node].action.kind == ACTION_MOVE;
    }
    struct action *moves =
        ok ? calloc((size_t)table.record.node_count, sizeof *moves) : NULL;
    for (int node = 1; moves && node < table.record.node_count; node++) {
        moves[node - 1] = table.record.nodes[node].action;
    }
    ok = moves != NULL;
    if (ok) {
        close_dialog(board->shell);
        analysis_play_moves(board, moves, table.record.node_count - 1);
    }
    free(moves);
    table_close(&table);
    text_free(&text);
    return ok;
}

/* Bare moves or a position are first tried as of the game on the board;
 * anything else, last. */
static bool take_one(struct analysis_board *board, const struct text *bytes,
                     const char *path)
{
    struct record record = {0};
    struct error unused; /* the app's own opening says what is wrong */
    struct game_source sources[] = {intake_source(board->shell, path),
                                    {"-", board->play->shown.state.game}};
    bool is_bare = !path && !sources[0].game && !strchr(bytes->data, '[');
    for (int i = 0; i < (path ? 1 : 2) && !record.nodes; i++) {
        game_from_source(sources[i != is_bare], bytes, &record, NULL, &unused);
    }
    bool ok = record.nodes && analysis_has_board(record.start.game);
    if (ok && board->page == PAGE_EDITOR) {
        struct record_cursor end = record_cursor_at(&record, record.end);
        close_dialog(board->shell);
        position_set_state(board, &end.state);
    } else if (ok) {
        analysis_open(board, &record, record.end, false);
    }
    record_free(&record);
    return ok;
}

bool analysis_take(void *context, const struct event *event)
{
    struct analysis_board *board = context;
    struct text bytes = event_bytes(event);
    struct incoming file = incoming_of_event(event);
    bool on_show = is_showing(board->shell, "analysis");
    if (book_take(board, event)) {
        return true;
    }
    if (on_show && board->page == PAGE_EDITOR) {
        return take_one(board, &bytes, event->path);
    }
    return take_names(board, &file) ||
           (on_show && board->page == PAGE_BOARD && !event->path &&
            board->notebook.cursor.node != RECORD_ROOT &&
            take_continuation(board, &bytes)) ||
           analysis_take_files(board, &file, 1) ||
           (on_show && take_one(board, &bytes, event->path)) ||
           (on_show && board->page == PAGE_BOARD &&
            take_continuation(board, &bytes));
}

/* What starts with a move was most likely meant to go on from the board. */
void analysis_take_typed(struct analysis_board *board, const char *text)
{
    const struct game_state *state = &board->play->shown.state;
    const char *first = string_skip_space(text);
    struct record record = {0};
    struct table table = {0};
    struct action move;
    struct error error;
    if (!*first || intake_holds_back(board->shell, text) ||
        analysis_take(board, &(struct event){EVENT_PASTE, .text = text,
                                             .length = strlen(text)})) {
        return;
    }
    bool continues = board->page == PAGE_BOARD && *first != '-' &&
                     game_read_action(state, &first, &move, &error);
    bool is_readable = continues ? table_open(&table, state, &error) &&
                                       table_play_text(&table, text, &error)
                                 : game_from_text(text, &record, &error);
    object_to_opening(board->shell,
                      is_readable
                          ? tr("That cannot be done here.")
                          : TR("This cannot be opened: {1}", error.message));
    table_close(&table);
    record_free(&record);
}
