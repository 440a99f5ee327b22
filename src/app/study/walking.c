/* Moving about in the notebook, with the table and the engine following. */
#include "app/study/inside.h"

#include "app/platform/platform.h"
#include "base/clock.h"

static const double PASS_BREATH = 0.5; /* seconds */

static void arrive(struct app *app)
{
    struct study *study = study_of(app);
    study->passes_soon = false;
    study->scrolls[TAB_SCORES].offset = study->scrolls[TAB_GAMES].offset = 0;
    analysis_begin(&study->analysis, &study->notebook.cursor.state);
    explorer_refresh(app);
    mark_as_helped(&study->games_in_play, &study->notebook.record,
                   study->notebook.cursor.node, &app->remarks);
}

/* The table reorders variations as it goes, so it has a record of its own. */
static void follow_notebook(struct app *app)
{
    struct record_cursor cursor;
    struct error error;
    if (!notebook_retrace(&study_of(app)->notebook, &app->play.table.record,
                          &cursor, &error)) {
        study_complain(app, &error);
    }
    practice_go_to(&app->play, cursor.node);
    arrive(app);
}

static void add_moves(struct app *app, const struct action *moves, int count)
{
    struct notebook *notebook = &study_of(app)->notebook;
    struct error error;
    bool grown = false;
    for (int i = 0; i < count; i++) {
        grown |= notebook_find(notebook, &moves[i]) == RECORD_NONE;
        if (!notebook_play(notebook, &moves[i], &error)) {
            study_complain(app, &error);
            break;
        }
    }
    if (grown) {
        study_keep(app);
    }
}

static void expect_pass(struct study *study)
{
    struct action pass;
    study->passes_soon = game_implied(&study->notebook.cursor.state, &pass);
}

void study_play(struct app *app, const struct action *moves, int count)
{
    add_moves(app, moves, count);
    follow_notebook(app);
    expect_pass(study_of(app));
}

static void moved(void *app, const struct action *action)
{
    add_moves(app, action, 1);
    arrive(app);
    expect_pass(study_of(app));
}

static bool pass_if_due(struct app *app)
{
    struct notebook *notebook = &study_of(app)->notebook;
    struct action pass;
    if (!game_implied(&notebook->cursor.state, &pass)) {
        return false;
    }
    study_play(app, &pass, 1);
    remarks_add(&app->remarks, REMARK_GAME,
                TR_WITH("{1} has no move that turns a disc, and passes.",
                        seat_colour(&notebook->record, pass.seat))
                    .text);
    return true;
}

static bool pressed(void *app, int cell)
{
    (void)cell;
    return pass_if_due(app);
}

static void hint(void *app)
{
    study_tell_best(app);
}

static void undo(void *app)
{
    study_step_back(app);
}

void study_seat_notebook(struct app *app)
{
    study_seat(app, &study_of(app)->notebook.record.start,
               (struct practice){.movers = EVERY_SEAT,
                                 .moved = moved,
                                 .pressed = pressed,
                                 .hint = hint,
                                 .undo = undo});
    if (app->play.serial == study_of(app)->table_serial) {
        follow_notebook(app);
    }
}

void study_go_to(struct app *app, int node)
{
    struct notebook *notebook = &study_of(app)->notebook;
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
                     TR_WITH("{1}: {2}",
                             seat_colour(&notebook->record, entry->action.seat),
                             play_move_name(&before.state, &entry->action).text)
                         .text);
    }
}

void study_step_back(struct app *app)
{
    const struct notebook *notebook = &study_of(app)->notebook;
    study_go_to(app, notebook->record.nodes[notebook->cursor.node].parent);
}

void study_step_on(struct app *app)
{
    const struct notebook *notebook = &study_of(app)->notebook;
    int next = notebook_next(notebook, notebook->cursor.node);
    if (next == RECORD_NONE) {
        pass_if_due(app);
    }
    study_go_to(app, next);
}

void study_delete(struct app *app)
{
    struct error error;
    if (!notebook_delete(&study_of(app)->notebook, &error)) {
        study_complain(app, &error);
        return;
    }
    study_keep(app);
    follow_notebook(app);
}

void study_tell_best(struct app *app)
{
    const struct analysis *analysis = &study_of(app)->analysis;
    const struct appraisal *best = &analysis->moves[0].appraisal;
    if (analysis->count == 0 || best->depth == 0) {
        play_refuse(&app->play, tr("No move has a score yet."));
        return;
    }
    remarks_add(&app->remarks, REMARK_GAME,
                TR_WITH("The best move is {1}: {2}.",
                        play_move_name(&analysis->state, best->line).text,
                        scores_words(analysis->state.game, best).text)
                    .text);
}

/* A short slice is left to end, as stopping one costs a browser its worker. */
static void drive_engine(struct app *app)
{
    struct study *study = study_of(app);
    struct text job = {0};
    bool wanted = study->page == PAGE_BOARD && !study->paused && !app->hidden;
    if (study->asked_slice > 2 * ANALYSIS_SLICE &&
        (!wanted || study->asked_serial != study->analysis.serial)) {
        thinker_stop();
        study->asked_slice = 0;
    }
    if (wanted && study->asked_slice == 0 &&
        analysis_write_job(&study->analysis, &app->play.table.record, &job)) {
        ask_engine("study", study->analysis.state.game, text_string(&job));
        study->asked_slice = study->analysis.slice;
        study->asked_serial = study->analysis.serial;
    }
    text_free(&job);
}

double study_update(struct app *app)
{
    struct study *study = study_of(app);
    if (room_on_show(app) != &study_room ||
        app->play.serial != study->table_serial) {
        return INFINITY;
    }
    double until_pass = app->play.still_at + PASS_BREATH - clock_now();
    bool passes = study->passes_soon && study->page == PAGE_BOARD &&
                  app->dialog_kind == DIALOG_NONE;
    if (passes && until_pass <= 0) {
        pass_if_due(app);
    }
    drive_engine(app);
    return passes && until_pass > 0 ? until_pass : INFINITY;
}

void study_take_answer(struct app *app, const char *answer)
{
    struct study *study = study_of(app);
    study->asked_slice = 0;
    app->play.loading = 0;
    if (*answer == '!') {
        study->paused = true;
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            TR_WITH("The computer could not think: {1}", answer + 1).text);
    } else {
        analysis_take_answer(&study->analysis, answer);
    }
}
