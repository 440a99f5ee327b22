/* Moving about in the notebook, with the table and the engine following. */
#include "app/features/analysis/inside.h"

#include "base/clock.h"

static const double PASS_BREATH = 0.5; /* seconds */

static void arrive(struct app *app)
{
    struct analysis_board *board = analysis_of(app);
    board->passes_soon = false;
    board->scrolls[TAB_SCORES].offset = board->scrolls[TAB_GAMES].offset = 0;
    analysis_begin(&board->analysis, &board->notebook.cursor.state);
    explorer_refresh(app);
    mark_as_helped(&board->games_in_play, &board->notebook.record,
                   board->notebook.cursor.node, &app->remarks);
}

/* The table reorders variations as it goes, so it has a record of its own. */
static void follow_notebook(struct app *app)
{
    struct record_cursor cursor;
    struct error error;
    if (!notebook_retrace(&analysis_of(app)->notebook, &app->play.table.record,
                          &cursor, &error)) {
        analysis_complain(app, &error);
    }
    practice_go_to(&app->play, cursor.node);
    arrive(app);
}

static void add_moves(struct app *app, const struct action *moves, int count)
{
    struct notebook *notebook = &analysis_of(app)->notebook;
    struct error error;
    bool grown = false;
    for (int i = 0; i < count; i++) {
        grown |= notebook_find(notebook, &moves[i]) == RECORD_NONE;
        if (!notebook_play(notebook, &moves[i], &error)) {
            analysis_complain(app, &error);
            break;
        }
    }
    if (grown) {
        analysis_keep(app);
    }
}

static void expect_pass(struct analysis_board *board)
{
    struct action pass;
    board->passes_soon = game_implied(&board->notebook.cursor.state, &pass);
}

void analysis_play_moves(struct app *app, const struct action *moves, int count)
{
    add_moves(app, moves, count);
    follow_notebook(app);
    expect_pass(analysis_of(app));
}

static void moved(void *app, const struct action *action)
{
    add_moves(app, action, 1);
    arrive(app);
    expect_pass(analysis_of(app));
}

static bool pass_if_due(struct app *app)
{
    struct notebook *notebook = &analysis_of(app)->notebook;
    struct action pass;
    if (!game_implied(&notebook->cursor.state, &pass)) {
        return false;
    }
    analysis_play_moves(app, &pass, 1);
    show_prompt(app, TR("{1} has no move that turns a disc, and passes.",
                        seat_colour(&notebook->record, pass.seat)));
    return true;
}

static bool pressed(void *app, int cell)
{
    (void)cell;
    return pass_if_due(app);
}

static void hint(void *app)
{
    analysis_tell_best(app);
}

static void undo(void *app)
{
    analysis_step_back(app);
}

void analysis_seat_notebook(struct app *app)
{
    analysis_seat(app, &analysis_of(app)->notebook.record.start,
                  (struct practice){.movers = EVERY_SEAT,
                                    .moved = moved,
                                    .pressed = pressed,
                                    .hint = hint,
                                    .undo = undo});
    if (app->play.serial == analysis_of(app)->table_serial) {
        follow_notebook(app);
    }
}

void analysis_go_to(struct app *app, int node)
{
    struct notebook *notebook = &analysis_of(app)->notebook;
    if (node == RECORD_NONE || node == notebook->cursor.node) {
        return;
    }
    notebook_go_to(notebook, node);
    follow_notebook(app);
    if (node == RECORD_ROOT) {
        remarks_tell(&app->remarks, tr("First position"));
    } else {
        const struct record_node *entry = &notebook->record.nodes[node];
        struct record_cursor before =
            record_cursor_at(&notebook->record, entry->parent);
        remarks_tell(&app->remarks,
                     TR("{1}: {2}",
                        seat_colour(&notebook->record, entry->action.seat),
                        play_move_name(&before.state, &entry->action).text));
    }
}

void analysis_step_back(struct app *app)
{
    const struct notebook *notebook = &analysis_of(app)->notebook;
    analysis_go_to(app, notebook->record.nodes[notebook->cursor.node].parent);
}

void analysis_step_on(struct app *app)
{
    const struct notebook *notebook = &analysis_of(app)->notebook;
    int next = notebook_next(notebook, notebook->cursor.node);
    if (next == RECORD_NONE) {
        pass_if_due(app);
    }
    analysis_go_to(app, next);
}

void analysis_delete(struct app *app)
{
    struct error error;
    if (!notebook_delete(&analysis_of(app)->notebook, &error)) {
        analysis_complain(app, &error);
        return;
    }
    analysis_keep(app);
    follow_notebook(app);
}

void analysis_tell_best(struct app *app)
{
    const struct analysis *analysis = &analysis_of(app)->analysis;
    const struct appraisal *best = &analysis->moves[0].appraisal;
    if (analysis->count == 0 || best->depth == 0) {
        play_refuse(&app->play, tr("No move has a score yet."));
        return;
    }
    show_prompt(app, TR("The best move is {1}: {2}.",
                        play_move_name(&analysis->state, best->line).text,
                        scores_words(analysis->state.game, best).text));
}

static void take_answer(void *context, const char *answer)
{
    struct app *app = context;
    struct analysis_board *board = analysis_of(app);
    board->asked_slice = 0;
    if (*answer == '!') {
        board->paused = true;
        show_trouble(app, TR("The computer could not think: {1}", answer + 1));
    } else {
        analysis_take_answer(&board->analysis, answer);
    }
}

void analysis_stop_engine(struct app *app)
{
    engine_cancel(&app->engine, take_answer);
    analysis_of(app)->asked_slice = 0;
}

/* A short slice is left to end, as stopping one costs a browser its worker. */
static void drive_engine(struct app *app)
{
    struct analysis_board *board = analysis_of(app);
    struct text job = {0};
    bool wanted = board->page == PAGE_BOARD && !board->paused && !app->hidden;
    if (board->asked_slice > 2 * ANALYSIS_SLICE &&
        (!wanted || board->asked_serial != board->analysis.serial)) {
        analysis_stop_engine(app);
    }
    if (wanted && board->asked_slice == 0 &&
        analysis_write_job(&board->analysis, &app->play.table.record, &job)) {
        engine_start_task(&app->engine, "analysis", board->analysis.state.game,
                          text_string(&job), take_answer, app);
        board->asked_slice = board->analysis.slice;
        board->asked_serial = board->analysis.serial;
    }
    text_free(&job);
}

double analysis_update(struct app *app)
{
    struct analysis_board *board = analysis_of(app);
    if (!is_showing(app, "analysis") ||
        app->play.serial != board->table_serial) {
        return INFINITY;
    }
    double until_pass = app->play.still_at + PASS_BREATH - clock_now();
    bool passes =
        board->passes_soon && board->page == PAGE_BOARD && !app->dialog_type;
    if (passes && until_pass <= 0) {
        pass_if_due(app);
    }
    drive_engine(app);
    return passes && until_pass > 0 ? until_pass : INFINITY;
}
