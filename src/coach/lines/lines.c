/* The lines are deepened in rounds, a step of the engine's for each. Where only
 * some moves are wanted, each line is the best of the moves not yet listed. */
#include "coach/lines/lines.h"

#include "base/clock.h"
#include "coach/lines/twins.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct watch {
    const struct player_request *request;
    bool has_stopped;
};

struct finder {
    const struct lines_request *request;
    struct game_view view;
    struct lines *lines;
    struct action moves[GAME_MAX_ACTIONS];
    int move_count;
    bool takes_all;
    double started;
    bool is_over;
};

bool lines_exist_in(const struct game *game, struct error *error)
{
    return !game->hide_state ||
           FAIL(error, "a game with hidden cards has no lines to analyse");
}

static bool must_stop(void *context)
{
    struct watch *watch = context;
    const struct player_request *request = watch->request;
    watch->has_stopped =
        watch->has_stopped || request->should_stop(request->context);
    return watch->has_stopped;
}

bool line_deepen(struct player *player, struct player_request request,
                 uint64_t nodes_so_far, struct scored_line *line,
                 struct error *error)
{
    struct scored_line deeper;
    struct player_report last = line->report;
    struct player_request asked = request;
    struct watch watch = {&asked};
    last.nodes = nodes_so_far;
    deeper.pv.count = 0;
    request.start = request.view;
    request.purpose = PLAYER_ANALYSE;
    request.spends_nodes = true; /* so that it keeps to no usual time */
    request.should_stop = request.should_stop ? must_stop : NULL;
    request.context = &watch;
    request.line = &deeper.pv;
    request.resume = &last;
    if (!player->move(player, &request, &deeper.report, error)) {
        return false;
    }
    line->report.nodes = deeper.report.nodes;
    if (watch.has_stopped || (deeper.report.step == 0 && last.step > 0)) {
        return true;
    }
    if (!deeper.report.acts) {
        return FAIL(error, "the engine gave no move");
    }
    /* An answer that took no search is final. */
    deeper.report.is_last_step |= deeper.report.step == 0;
    deeper.report.step =
        deeper.report.step > last.step ? deeper.report.step : last.step + 1;
    if (deeper.pv.count == 0) {
        deeper.pv.at[deeper.pv.count++] = deeper.report.action;
    }
    line->report = deeper.report;
    line->pv.count = deeper.pv.count;
    memcpy(line->pv.at, deeper.pv.at,
           (size_t)deeper.pv.count * sizeof *deeper.pv.at);
    return true;
}

static bool is_better(const struct player_report *one,
                      const struct player_report *other)
{
    return one->step > 0 && (other->step == 0 || one->score > other->score);
}

void lines_rank(struct lines *lines)
{
    int least = INT32_MAX;
    int most = 0;
    for (int i = 0; i < lines->count; i++) {
        const struct player_report *report = &lines->at[i].report;
        least = !report->exact && report->depth < least ? report->depth : least;
        most = report->depth > most ? report->depth : most;
        int place = i;
        while (place > 0 && is_better(report, &lines->at[place - 1].report)) {
            place--;
        }
        if (place < i) {
            struct scored_line line = lines->at[i];
            memmove(&lines->at[place + 1], &lines->at[place],
                    (size_t)(i - place) * sizeof line);
            lines->at[place] = line;
        }
    }
    lines->depth = least < most ? least : most;
}

/* The first round is too short to need a limit, and gives each line a score. */
static struct player_request request_for(struct finder *finder, bool is_first)
{
    const struct lines_request *asked = finder->request;
    uint64_t nodes = finder->lines->nodes;
    double left = asked->seconds - (clock_now() - finder->started);
    struct player_request request = {&finder->view, .depth = asked->depth};
    if (!is_first) {
        request.nodes = asked->nodes ? asked->nodes - nodes : 0;
        request.seconds = asked->seconds > 0 ? left : 0;
        request.should_stop = asked->should_stop;
        request.context = asked->context;
        finder->is_over =
            (asked->nodes && nodes >= asked->nodes) ||
            (asked->seconds > 0 && left <= 0) ||
            (asked->should_stop && asked->should_stop(asked->context));
    }
    return request;
}

/* If the line at `index` has found another move than `old`'s, the old line
 * moves down, in place of the new move's or else of the last. */
static void push_down(struct lines *lines, int index,
                      const struct scored_line *old)
{
    if (!old->report.acts ||
        action_same(&old->report.action, &lines->at[index].report.action)) {
        return;
    }
    int last = index + 1;
    while (last < lines->count - 1 &&
           !action_same(&lines->at[last].report.action,
                        &lines->at[index].report.action)) {
        last++;
    }
    if (last < lines->count) {
        memmove(&lines->at[index + 2], &lines->at[index + 1],
                (size_t)(last - index - 1) * sizeof *old);
        lines->at[index + 1] = *old;
        /* It has yet to be compared with the moves that are not listed. */
        for (int i = index + 1; i <= last; i++) {
            lines->at[i].report.is_last_step = false;
        }
    }
}

/* Where every move has a line. */
static const struct action *own_move(const struct finder *finder, int index)
{
    const struct player_report *report = &finder->lines->at[index].report;
    return report->acts ? &report->action : &finder->moves[index];
}

static bool deepen(struct finder *finder, int index, struct error *error)
{
    struct lines *lines = finder->lines;
    struct scored_line *line = &lines->at[index];
    struct scored_line old = *line;
    struct player_request request = request_for(finder, old.report.step == 0);
    if (finder->is_over) {
        return true;
    }
    struct action listed[GAME_MAX_ACTIONS];
    if (finder->takes_all) {
        request.only = own_move(finder, index);
    }
    for (int i = 0; !finder->takes_all && i < index; i++) {
        listed[request.excluded_count++] = lines->at[i].report.action;
        request.excluded = listed;
    }
    if (!line_deepen(finder->request->player, request, lines->nodes, line,
                     error)) {
        return false;
    }
    lines->nodes += line->report.nodes;
    finder->is_over = line->report.step == old.report.step;
    push_down(lines, index, &old);
    return true;
}

static bool is_listed(const struct lines *lines, int count,
                      const struct action *move)
{
    for (int i = 0; i < count; i++) {
        if (action_same(&lines->at[i].report.action, move)) {
            return true;
        }
    }
    return false;
}

/* Fills the line at `index` from a twin above it, if it has one. Where only
 * some moves are wanted, any twin of those above is as good as they are. */
static bool take_from_twin(struct finder *finder, int index)
{
    struct lines *lines = finder->lines;
    const struct action *moves =
        finder->takes_all ? own_move(finder, index) : finder->moves;
    int count = finder->takes_all ? 1 : finder->move_count;
    struct scored_line old = lines->at[index];
    for (const struct action *move = moves; move < moves + count; move++) {
        bool is_free = !is_listed(lines, index, move);
        for (int i = 0; is_free && i < index; i++) {
            if (line_for_twin(&finder->view.known, &lines->at[i], *move,
                              &lines->at[index])) {
                push_down(lines, index, &old);
                return true;
            }
        }
    }
    return false;
}

static bool run_round(struct finder *finder, struct error *error)
{
    struct lines *lines = finder->lines;
    bool has_worked = false;
    for (int i = 0; i < lines->count; i++) {
        struct player_report *report = &lines->at[i].report;
        if (!take_from_twin(finder, i) && !finder->is_over &&
            !report->is_last_step) {
            if (!deepen(finder, i, error)) {
                return false;
            }
            has_worked = true;
        }
        /* A deeper search has shown that this move is no better than that. */
        if (finder->is_over && !finder->takes_all && i > 0 && !report->exact) {
            report->score = fmin(report->score, lines->at[i - 1].report.score);
        }
    }
    finder->is_over |= !has_worked;
    lines_rank(lines);
    lines->seconds = clock_now() - finder->started;
    if (!finder->is_over && finder->request->on_depth) {
        finder->request->on_depth(finder->request->context, lines);
    }
    return true;
}

bool lines_find(const struct lines_request *request,
                const struct game_state *state, struct lines *lines,
                struct error *error)
{
    int seat = game_turn(state);
    lines_free(lines);
    if (!lines_exist_in(state->game, error)) {
        return false;
    }
    if (seat == SEAT_NONE) {
        return true;
    }
    struct finder finder = {request, game_view(state, seat), lines,
                            .started = clock_now()};
    finder.move_count = game_actions(state, seat, ACTION_MOVE, finder.moves);
    finder.takes_all = request->count >= finder.move_count;
    int count = finder.takes_all ? finder.move_count : request->count;
    if (!(lines->at = calloc((size_t)count, sizeof *lines->at))) {
        return FAIL_NO_MEMORY(error);
    }
    lines->count = count;
    while (!finder.is_over) {
        if (!run_round(&finder, error)) {
            lines_free(lines);
            return false;
        }
    }
    return true;
}

void lines_free(struct lines *lines)
{
    free(lines->at);
    *lines = (struct lines){0};
}

void line_write(const struct game_state *state, const struct player_line *line,
                struct text *out)
{
    struct game_state at = *state;
    for (int i = 0; i < line->count; i++) {
        text_add(out, i > 0 ? " " : "");
        game_write_action(&at, &line->at[i], out);
        game_apply(&at, &line->at[i]);
    }
}

void line_read(const struct game_state *state, const char **text,
               struct player_line *line)
{
    struct game_state at = *state;
    struct error unused; /* a fault ends the line */
    for (line->count = 0; line->count < PLAYER_LINE_PLIES; line->count++) {
        struct action *move = &line->at[line->count];
        const char *rest = *text + strspn(*text, " ");
        if (*rest == '\n' || !game_read_action(&at, &rest, move, &unused) ||
            move->kind != ACTION_MOVE || !game_play(&at, move, &unused)) {
            return;
        }
        *text = rest;
    }
}
