/* The engine's work on the position on show, and what is kept of it. */
#include "app/features/analysis/inside.h"

#include "app/engine/worker.h"
#include "app/platform/engine_room.h"
#include "app/store/stored.h"

/* So much thought is worth a write: once the engine rests, and while it works.
 */
static const double WORTH_STORING = 1;
static const double TOO_MUCH_TO_LOSE = 30;

/* A failure loses only time, so nobody is told of it. */
static void store_findings(struct analysis_board *board)
{
    struct thinking *thinking = &board->thinking;
    struct text bytes = {0};
    struct error unused;
    if (thinking->unstored_seconds > 0) {
        findings_keep(&thinking->findings, &board->analysis);
        findings_write(&thinking->findings, &bytes);
        store_write(STORED_FINDINGS, &bytes, &unused);
        thinking->unstored_seconds = 0;
    }
    text_free(&bytes);
}

void thinking_follow(struct analysis_board *board)
{
    struct thinking *thinking = &board->thinking;
    struct error error;
    if (!thinking->has_read_findings) {
        struct text bytes = {0};
        store_read(STORED_FINDINGS, &bytes);
        findings_read(&thinking->findings, &bytes);
        thinking->has_read_findings = true;
        text_free(&bytes);
    }
    findings_keep(&thinking->findings, &board->analysis);
    if (!analysis_begin(&board->analysis, &board->notebook.cursor.state,
                        &error)) {
        analysis_complain(board->shell, &error);
    }
    findings_recall(&thinking->findings, &board->analysis);
    thinking->since = 0;
}

bool thinking_rests(const struct analysis_board *board)
{
    int allowed = board->settings->analysis.seconds;
    return board->thinking.paused ||
           (allowed > 0 &&
            board->analysis.lines.seconds - board->thinking.since >= allowed);
}

void thinking_toggle(struct analysis_board *board)
{
    board->thinking.paused = !thinking_rests(board);
    board->thinking.since = board->analysis.lines.seconds;
}

static void take_answer(void *context, const char *answer)
{
    struct analysis_board *board = context;
    struct thinking *thinking = &board->thinking;
    double before = board->analysis.lines.seconds;
    thinking->asked_slice = 0;
    if (*answer == '!') {
        thinking->paused = true;
        show_trouble(board->shell,
                     TR("The computer could not think: {1}", answer + 1));
    } else {
        analysis_take_answer(&board->analysis, answer);
        thinking->unstored_seconds += board->analysis.lines.seconds - before;
    }
    /* At once: a frame would keep the engine waiting, and a hidden page has
     * none. */
    if (board->play->serial == board->table_serial) {
        thinking_drive(board);
    }
}

static void stop_engine(struct analysis_board *board)
{
    engine_cancel(board->engine, take_answer);
    board->thinking.asked_slice = 0;
}

static void ask_engine(struct analysis_board *board)
{
    const struct analysis *analysis = &board->analysis;
    struct analysis_choices choices = thinking_choices(board);
    struct text job = {0};
    worker_write_analysis(analysis->state.game, choices.threads,
                          choices.megabytes, &job);
    analysis_write_job(analysis, &board->play->table.record, &job);
    engine_start(board->engine, text_string(&job), take_answer, board);
    board->thinking.asked_slice = analysis->slice;
    board->thinking.asked_serial = analysis->serial;
    text_free(&job);
}

/* Only a search without end goes on out of sight. */
void thinking_drive(struct analysis_board *board)
{
    struct thinking *thinking = &board->thinking;
    bool wanted =
        board->page == PAGE_BOARD && !thinking_rests(board) &&
        analysis_can_deepen(&board->analysis) &&
        (!board->ui->hidden || board->settings->analysis.seconds == 0);
    bool is_stale = thinking->asked_serial != board->analysis.serial;
    /* A short slice is left to end, if that saves anything. */
    if (thinking->asked_slice > 2 * ANALYSIS_SLICE
            ? is_stale || !wanted
            : thinking->asked_slice > 0 && is_stale &&
                  engine_room().stops_freely) {
        stop_engine(board);
    }
    if (wanted && thinking->asked_slice == 0) {
        ask_engine(board);
    }
    if (thinking->unstored_seconds >=
        (wanted ? TOO_MUCH_TO_LOSE : WORTH_STORING)) {
        store_findings(board);
    }
}

void thinking_leave(struct analysis_board *board)
{
    stop_engine(board);
    store_findings(board);
}

void thinking_close(struct analysis_board *board)
{
    store_findings(board);
    findings_free(&board->thinking.findings);
    analysis_free(&board->analysis);
}
