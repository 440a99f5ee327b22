/* Moving about in the notebook, with the table and the engine following. */
#include "app/features/analysis/inside.h"

#include "base/clock.h"

static const double PASS_BREATH = 0.5; /* seconds */

static void arrive(struct analysis_board *board)
{
    board->passes_soon = false;
    board->scrolls[TAB_SCORES].offset = board->scrolls[TAB_GAMES].offset = 0;
    board->scrolls[TAB_BOOK].offset = 0;
    board->unfolded_in = NULL;
    board->book.has_lines = false;
    thinking_follow(board);
    explorer_refresh(board);
    mark_as_helped(&board->games_in_play, &board->notebook.record,
                   board->notebook.cursor.node, board->remarks);
}

/* The table reorders variations as it goes, so it has a record of its own. */
static void follow_notebook(struct analysis_board *board)
{
    struct record_cursor cursor;
    struct error error;
    if (!notebook_retrace(&board->notebook, &board->play->table.record, &cursor,
                          &error)) {
        analysis_complain(board->shell, &error);
    }
    practice_go_to(board->play, cursor.node);
    arrive(board);
}

static void add_moves(struct analysis_board *board, const struct action *moves,
                      int count)
{
    struct notebook *notebook = &board->notebook;
    struct error error;
    bool grown = false;
    for (int i = 0; i < count; i++) {
        grown |= notebook_find(notebook, &moves[i]) == RECORD_NONE;
        if (!notebook_play(notebook, &moves[i], &error)) {
            analysis_complain(board->shell, &error);
            break;
        }
    }
    if (grown) {
        analysis_keep(board);
    }
}

static void expect_pass(struct analysis_board *board)
{
    struct action pass;
    board->passes_soon = game_implied(&board->notebook.cursor.state, &pass);
}

void analysis_play_moves(struct analysis_board *board,
                         const struct action *moves, int count)
{
    add_moves(board, moves, count);
    follow_notebook(board);
    expect_pass(board);
}

static void moved(void *board, const struct action *action)
{
    add_moves(board, action, 1);
    arrive(board);
    expect_pass(board);
}

static bool pass_if_due(struct analysis_board *board)
{
    struct notebook *notebook = &board->notebook;
    struct action pass;
    if (!game_implied(&notebook->cursor.state, &pass)) {
        return false;
    }
    analysis_play_moves(board, &pass, 1);
    show_prompt(board->shell,
                TR("{1} has no move that turns a disc, and passes.",
                   seat_colour(&notebook->record, pass.seat)));
    return true;
}

static bool pressed(void *board, int cell)
{
    (void)cell;
    return pass_if_due(board);
}

static void hint(void *board)
{
    analysis_tell_best(board);
}

static void undo(void *board)
{
    analysis_step_back(board);
}

void analysis_seat_notebook(struct analysis_board *board)
{
    analysis_seat(board, &board->notebook.record.start,
                  (struct practice){.movers = EVERY_SEAT,
                                    .moved = moved,
                                    .pressed = pressed,
                                    .hint = hint,
                                    .undo = undo});
    if (board->play->serial == board->table_serial) {
        follow_notebook(board);
    }
}

void analysis_go_to(struct analysis_board *board, int node)
{
    struct notebook *notebook = &board->notebook;
    if (node == RECORD_NONE || node == notebook->cursor.node) {
        return;
    }
    notebook_go_to(notebook, node);
    follow_notebook(board);
    if (node == RECORD_ROOT) {
        remarks_tell(board->remarks, tr("First position"));
    } else {
        const struct record_node *entry = &notebook->record.nodes[node];
        struct record_cursor before =
            record_cursor_at(&notebook->record, entry->parent);
        remarks_tell(board->remarks,
                     TR("{1}: {2}",
                        seat_colour(&notebook->record, entry->action.seat),
                        play_move_name(&before.state, &entry->action).text));
    }
}

void analysis_step_back(struct analysis_board *board)
{
    const struct notebook *notebook = &board->notebook;
    analysis_go_to(board, notebook->record.nodes[notebook->cursor.node].parent);
}

void analysis_step_on(struct analysis_board *board)
{
    const struct notebook *notebook = &board->notebook;
    int next = notebook_next(notebook, notebook->cursor.node);
    if (next == RECORD_NONE) {
        pass_if_due(board);
    }
    analysis_go_to(board, next);
}

void analysis_delete(struct analysis_board *board)
{
    struct error error;
    if (!notebook_delete(&board->notebook, &error)) {
        analysis_complain(board->shell, &error);
        return;
    }
    analysis_keep(board);
    follow_notebook(board);
}

void analysis_add_line(struct analysis_board *board,
                       const struct player_line *line)
{
    struct notebook *notebook = &board->notebook;
    int here = notebook->cursor.node;
    add_moves(board, line->at, line->count);
    notebook_go_to(notebook, here);
    analysis_go_to(board, notebook_find(notebook, line->at));
    board->tab = TAB_LINES;
}

void analysis_tell_best(struct analysis_board *board)
{
    const struct analysis *analysis = &board->analysis;
    const struct scored_line *best = analysis->lines.at;
    if (!best || best->report.step == 0) {
        play_refuse(board->play, tr("No move has a score yet."));
        return;
    }
    show_prompt(board->shell,
                TR("The best move is {1}: {2}.",
                   play_move_name(&analysis->state, &best->report.action).text,
                   scores_words(analysis->state.game, &best->report).text));
}

double analysis_update(void *context)
{
    struct analysis_board *board = context;
    if (book_update(board)) {
        return 0;
    }
    if (!is_showing(board->shell, "analysis") ||
        board->play->serial != board->table_serial) {
        return INFINITY;
    }
    double until_pass = board->play->still_at + PASS_BREATH - clock_now();
    bool passes = board->passes_soon && board->page == PAGE_BOARD &&
                  !dialog_on_show(board->shell);
    if (passes && until_pass <= 0) {
        pass_if_due(board);
    }
    thinking_drive(board);
    return passes && until_pass > 0 ? until_pass : INFINITY;
}
