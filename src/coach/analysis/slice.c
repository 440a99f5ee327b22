/* The engine's side of an analysis.
 *
 * A job is the line "SERIAL MILLISECONDS MOVE..." and a saved game. Its answer
 * is "SERIAL MILLISECONDS NODES MOVE...", with the moves that got deeper. */
#include "coach/analysis/analysis.h"

#include "base/clock.h"
#include "coach/analysis/move_text.h"
#include "coach/lines/twins.h"
#include "table/game_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct slice {
    const struct analyst *analyst;
    struct game_view view;
    double ends_at;
    bool is_over;
    uint64_t nodes;
    int count;
    struct slice_move {
        struct scored_line line;
        bool is_own;
        bool has_news;
    } * moves;
};

static bool is_over(void *context)
{
    struct slice *slice = context;
    const struct analyst *analyst = slice->analyst;
    slice->is_over =
        slice->is_over || clock_now() > slice->ends_at ||
        (analyst->should_stop && analyst->should_stop(analyst->context));
    return slice->is_over;
}

/* The one that stands for a move and its twins. */
static const struct action *least_twin(const struct slice *slice, int index)
{
    const struct action *move = &slice->moves[index].line.report.action;
    const struct action *least = move;
    for (int i = 0; i < slice->count; i++) {
        const struct action *other = &slice->moves[i].line.report.action;
        if (memcmp(other, least, sizeof *other) < 0 &&
            moves_are_twins(&slice->view.known, move, other)) {
            least = other;
        }
    }
    return least;
}

/* By the moves themselves and not their ranks, so that a move stays with the
 * table that knows it. */
static void share_out(struct slice *slice)
{
    int shares = slice->analyst->shares > 0 ? slice->analyst->shares : 1;
    for (int i = 0; i < slice->count; i++) {
        const struct action *move = least_twin(slice, i);
        int place = 0;
        for (int j = 0; j < slice->count; j++) {
            place += memcmp(&slice->moves[j].line.report.action, move,
                            sizeof *move) < 0;
        }
        slice->moves[i].is_own = place % shares == slice->analyst->share;
    }
}

static bool read_moves(struct slice *slice, const char *text,
                       struct error *error)
{
    struct action legal[GAME_MAX_ACTIONS];
    const struct game_state *state = &slice->view.known;
    int most = game_actions(state, game_turn(state), ACTION_MOVE, legal);
    if (most > 0 &&
        !(slice->moves = calloc((size_t)most, sizeof *slice->moves))) {
        return FAIL_NO_MEMORY(error);
    }
    while (slice->count < most &&
           move_text_read(state, &text, &slice->moves[slice->count].line)) {
        slice->count++;
    }
    share_out(slice);
    return true;
}

/* The shallowest, and of those the best; NULL if all are done. */
static struct slice_move *next_move(struct slice *slice)
{
    struct slice_move *next = NULL;
    for (int i = 0; i < slice->count; i++) {
        struct slice_move *move = &slice->moves[i];
        if (move->is_own && !move->line.report.is_last_step &&
            (!next || move->line.report.step < next->line.report.step)) {
            next = move;
        }
    }
    return next;
}

static void tell_twins(struct slice *slice, const struct slice_move *move)
{
    for (int i = 0; move->has_news && i < slice->count; i++) {
        struct slice_move *twin = &slice->moves[i];
        twin->has_news |= line_for_twin(&slice->view.known, &move->line,
                                        twin->line.report.action, &twin->line);
    }
}

/* A first step is short, and is always taken, so that every move has a score.
 */
static bool work(struct slice *slice, struct error *error)
{
    for (struct slice_move *move; (move = next_move(slice));) {
        struct player_report *report = &move->line.report;
        struct action only = report->action;
        int step = report->step;
        struct player_request request = {&slice->view, .only = &only,
                                         .should_stop = step ? is_over : NULL,
                                         .context = slice};
        if (step > 0 && is_over(slice)) {
            break;
        }
        if (!line_deepen(slice->analyst->player, request, 0, &move->line,
                         error)) {
            return false;
        }
        slice->nodes += report->nodes;
        report->is_last_step |= report->step == step && !slice->is_over;
        move->has_news |= report->step > step || report->is_last_step;
        tell_twins(slice, move);
    }
    return true;
}

bool analysis_do_job(const struct analyst *analyst, const char *job,
                     struct text *answer, struct error *error)
{
    struct record record = {0};
    double began = clock_now();
    const char *game = strchr(job, '\n');
    int serial = (int)move_text_number(&job, 0, INT32_MAX);
    double seconds = (double)move_text_number(&job, 0, INT32_MAX) / 1000;
    struct slice slice = {analyst, .ends_at = began + seconds};
    bool ok = game ? game_from_text(game + 1, &record, error)
                   : FAIL(error, "the job is garbled");
    if (ok) {
        struct record_cursor end = record_cursor_at(&record, record.end);
        slice.view = game_view(&end.state, game_turn(&end.state));
        ok = read_moves(&slice, job, error) && work(&slice, error);
    }
    text_printf(answer, "%d %.0f %" PRIu64, serial,
                1000 * (clock_now() - began), slice.nodes);
    for (int i = 0; i < slice.count; i++) {
        if (slice.moves[i].has_news) {
            move_text_write(&slice.view.known, &slice.moves[i].line, answer);
        }
    }
    free(slice.moves);
    record_free(&record);
    return ok && (!answer->failed || FAIL_NO_MEMORY(error));
}
