#include "coach/analysis/analysis.h"

#include "coach/analysis/move_text.h"
#include "game/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double LONGEST_SLICE = 8;
static const int64_t MOST_TO_COUNT = INT64_C(1) << 52;

bool analysis_begin(struct analysis *analysis, const struct game_state *state,
                    struct error *error)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct lines *lines = &analysis->lines;
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    analysis->state = *state;
    analysis->serial++;
    analysis->slice = ANALYSIS_FIRST_SLICE;
    lines_free(lines);
    if (count > 0 && !(lines->at = calloc((size_t)count, sizeof *lines->at))) {
        return FAIL_NO_MEMORY(error);
    }
    for (; lines->count < count; lines->count++) {
        struct scored_line *line = &lines->at[lines->count];
        line->report = (struct player_report){true, moves[lines->count]};
        line->pv.at[line->pv.count++] = line->report.action;
    }
    return true;
}

void analysis_free(struct analysis *analysis)
{
    lines_free(&analysis->lines);
}

bool analysis_is_exact(const struct analysis *analysis)
{
    bool exact = analysis->lines.count > 0;
    for (int i = 0; i < analysis->lines.count; i++) {
        exact &= analysis->lines.at[i].report.exact;
    }
    return exact;
}

bool analysis_can_deepen(const struct analysis *analysis)
{
    bool open = false;
    for (int i = 0; i < analysis->lines.count; i++) {
        open |= !analysis->lines.at[i].report.is_last_step;
    }
    return open;
}

void analysis_write_job(const struct analysis *analysis,
                        const struct record *record, struct text *job)
{
    struct error unused; /* the text keeps its failure */
    text_printf(job, "%d %ld", analysis->serial,
                lround(1000 * analysis->slice));
    for (int i = 0; i < analysis->lines.count; i++) {
        if (!analysis->lines.at[i].report.is_last_step) {
            move_text_write(&analysis->state, &analysis->lines.at[i], job);
        }
    }
    text_add_char(job, '\n');
    saved_game_format.write(record, job, &unused);
}

/* Takes "MILLISECONDS NODES MOVE...", and returns how many moves got deeper. */
static int take_moves(struct analysis *analysis, const char *text,
                      bool takes_order, double *seconds)
{
    struct lines *lines = &analysis->lines;
    struct scored_line found;
    int taken = 0;
    *seconds = fmax(*seconds,
                    (double)move_text_number(&text, 0, MOST_TO_COUNT) / 1000);
    lines->nodes += (uint64_t)move_text_number(&text, 0, MOST_TO_COUNT);
    while (move_text_read(&analysis->state, &text, &found)) {
        for (int i = takes_order ? taken : 0;
             found.report.step > 0 && i < lines->count; i++) {
            if (action_same(&lines->at[i].report.action, found.pv.at)) {
                int place = takes_order ? taken : i;
                lines->at[i] = lines->at[place];
                lines->at[place] = found;
                taken++;
                break;
            }
        }
    }
    return taken;
}

void analysis_take_answer(struct analysis *analysis, const char *answer)
{
    double seconds = 0;
    int taken = 0;
    for (; answer; answer = strchr(answer, '\n')) {
        if (move_text_number(&answer, 0, INT32_MAX) != analysis->serial) {
            return;
        }
        taken += take_moves(analysis, answer, false, &seconds);
    }
    /* Even an instant answer costs something, so that any allowance ends. */
    analysis->lines.seconds += fmax(seconds, ANALYSIS_FIRST_SLICE);
    /* Each slice must first find its way back to where the last one stopped. */
    analysis->slice = taken == 0 || analysis->slice < ANALYSIS_SLICE
                          ? fmin(2 * analysis->slice, LONGEST_SLICE)
                          : fmax(analysis->slice / 2, ANALYSIS_SLICE);
    lines_rank(&analysis->lines);
}

void analysis_write_found(const struct analysis *analysis, struct text *out)
{
    const struct lines *lines = &analysis->lines;
    text_printf(out, "%.0f %" PRIu64, 1000 * lines->seconds, lines->nodes);
    for (int i = 0; i < lines->count && lines->at[i].report.step > 0; i++) {
        move_text_write(&analysis->state, &lines->at[i], out);
    }
}

void analysis_read_found(struct analysis *analysis, const char *text)
{
    take_moves(analysis, text, true, &analysis->lines.seconds);
    lines_rank(&analysis->lines);
}
