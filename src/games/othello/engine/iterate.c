/* Iterative deepening: ever deeper searches, then the deepest again with ever
 * less guessing, then the exact one. */
#include "games/othello/engine/jobs.h"

#include "base/clock.h"
#include "games/othello/search/bracket.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

struct iteration {
    struct othello_engine *engine;
    const struct othello_request *request;
    double started;
    bool is_limited; /* by time or nodes */
    int sign;        /* -1 if the request's mover must pass first */
    int last_depth;  /* 0 if it solves */
    struct search_job job;
    struct othello_report best; /* for the job's mover */
    int steady; /* iterations since its move changed or its score fell */
};

static struct othello_report report_of(const struct iteration *iteration)
{
    struct othello_report report = iteration->best;
    report.score *= iteration->sign;
    report.move = iteration->sign < 0 ? OTHELLO_PASS : report.move;
    report.nodes = engine_nodes(iteration->engine);
    report.seconds = clock_now() - iteration->started;
    return report;
}

/* Searches one window. A move that beats it is the best so far, even if the
 * iteration is never finished. */
static bool probe(struct iteration *iteration, int alpha, int beta, int *score)
{
    struct search_job *job = &iteration->job;
    struct search_outcome outcome;
    job->alpha = alpha;
    job->beta = beta;
    job->first_move = iteration->best.move;
    if (!engine_run(iteration->engine, job, &outcome)) {
        if (outcome.move != OTHELLO_NO_MOVE) {
            iteration->best.move = outcome.move;
        }
        return false;
    }
    if (outcome.score > alpha) {
        iteration->best.move = outcome.move;
    }
    *score = outcome.score;
    return true;
}

/* Searches a narrow window round the last score, and widens it on failure. */
static bool search_to_depth(struct iteration *iteration, int *score)
{
    int window = iteration->job.depth < ASPIRATION_DEPTH
                     ? SCORE_INFINITE / 2
                     : engine_tuning(iteration->engine)->aspiration;
    int alpha = *score - window;
    int beta = *score + window;
    while (probe(iteration, alpha, beta, score)) {
        if (*score > alpha && *score < beta) {
            return true;
        }
        window *= 2;
        alpha = *score <= alpha ? *score - window : alpha;
        beta = *score >= beta ? *score + window : beta;
    }
    return false;
}

static bool search_to_end(struct iteration *iteration, int *score)
{
    int size = iteration->job.board.size;
    bool result_only = iteration->request->result_only;
    struct bracket known = bracket_of(result_only ? 2 : size * size, *score);
    while (known.lower < known.upper) {
        int alpha = bracket_bar(&known) * OTHELLO_DISC;
        if (!probe(iteration, alpha, alpha + 1, score)) {
            return false;
        }
        bracket_narrow(&known, *score / OTHELLO_DISC);
    }
    int discs = known.guess;
    *score = (result_only ? (discs > 0) - (discs < 0) : discs) * OTHELLO_DISC;
    return true;
}

/* A deeper search seldom overturns a move that has stood for long. */
static double patience(const struct iteration *iteration)
{
    static const double by_steadiness[] = {1.8, 1.4, 1.1, 0.9, 0.8, 0.7, 0.6};
    int last = COUNT_OF(by_steadiness) - 1;
    return by_steadiness[iteration->steady < last ? iteration->steady : last];
}

/* Runs one iteration; false if there should be no more. */
static bool deepen(struct iteration *iteration, int depth, int selectivity)
{
    const struct othello_request *request = iteration->request;
    bool to_end = depth == othello_empties(&iteration->job.board);
    struct othello_report before = iteration->best;
    int score = before.score;
    int step = depth * (SELECTIVITY_EXACT + 1) + selectivity;
    if (request->resume && step <= request->resume->step) {
        return true;
    }
    iteration->job.depth = depth;
    iteration->job.selectivity = selectivity;
    if (!(to_end ? search_to_end : search_to_depth)(iteration, &score)) {
        return false;
    }
    bool shaken = iteration->best.move != before.move ||
                  score < before.score - 2 * OTHELLO_DISC;
    iteration->steady = shaken ? 0 : iteration->steady + 1;
    iteration->best.score = score;
    iteration->best.depth = depth;
    iteration->best.exact = to_end;
    iteration->best.step = step;
    iteration->best.is_last_step = to_end || depth == iteration->last_depth;
    struct othello_report report = report_of(iteration);
    if (request->on_report) {
        request->on_report(request->context, &report);
    }
    return !request->resume &&
           (request->enough_seconds <= 0 ||
            report.seconds < request->enough_seconds * patience(iteration)) &&
           (request->enough_nodes == 0 || report.nodes < request->enough_nodes);
}

/* The depth of the last search before the exact one. It gives the solver its
 * first moves, but is not worth much where solving is quick. */
static int depth_before_solving(const struct iteration *iteration, int empties)
{
    if (!engine_has_network(iteration->engine)) {
        return empties - PLAIN_SOLVE_LEAD;
    }
    int depth =
        2 * (empties - engine_tuning(iteration->engine)->deepening_from) -
        empties % 2;
    bool hurried = iteration->is_limited && empties >= CAREFUL_EMPTIES;
    return hurried || depth > empties - SOLVE_LEAD ? empties - SOLVE_LEAD
                                                   : depth;
}

/* The empty squares of the position that is as hard to solve as this job. */
static int hardness(const struct iteration *iteration)
{
    const struct othello_request *request = iteration->request;
    bool is_forced =
        request->resume && othello_count(iteration->job.moves) == 1;
    return othello_empties(&iteration->job.board) - is_forced;
}

static void iterate(struct iteration *iteration, int depth_limit)
{
    int empties = othello_empties(&iteration->job.board);
    bool solves = depth_limit <= 0 || depth_limit >= empties;
    int hard = hardness(iteration);
    int last = solves ? depth_before_solving(iteration, hard) + empties - hard
                      : depth_limit;
    iteration->last_depth = solves ? 0 : depth_limit;
    if (last < 1) {
        /* The solver closes in faster from a good guess. */
        struct search_outcome guess;
        engine_run(iteration->engine, &iteration->job, &guess);
        iteration->best.score = guess.score;
    }
    /* Odd and even depths disagree by a tempo, so the steps keep to one. */
    for (int depth = 2 - last % 2; depth <= last; depth += 2) {
        if (!deepen(iteration, depth, SELECTIVITY_USUAL)) {
            return;
        }
    }
    if (!solves) {
        return;
    }
    int spare = hard - (iteration->is_limited ? CAREFUL_EMPTIES
                                              : CAREFUL_SOLVE_EMPTIES);
    for (int selectivity = SELECTIVITY_USUAL + 1;
         engine_has_network(iteration->engine) && spare >= 0 &&
         selectivity < SELECTIVITY_EXACT;
         selectivity++, spare -= 2) {
        if (!deepen(iteration, last, selectivity)) {
            return;
        }
    }
    deepen(iteration, empties, SELECTIVITY_EXACT);
}

static struct othello_report search_flips(struct othello_engine *engine,
                                          const struct othello_request *request)
{
    const struct othello_board *board = &request->board;
    struct iteration iteration = {
        .engine = engine,
        .request = request,
        .started = clock_now(),
        .is_limited =
            !request->resume && (request->seconds > 0 || request->nodes > 0),
        .sign = 1,
        .job.board = *board};
    engine_begin(engine, request,
                 request->seconds > 0 ? iteration.started + request->seconds
                                      : INFINITY);
    if (othello_is_over(board)) {
        iteration.best.move = OTHELLO_NO_MOVE;
        int lead = othello_final_score(board);
        iteration.best.score =
            (request->result_only ? (lead > 0) - (lead < 0) : lead) *
            OTHELLO_DISC;
        iteration.best.exact = true;
        return report_of(&iteration);
    }
    iteration.job.moves = othello_moves(board) & ~request->excluded;
    if (!othello_moves(board)) {
        iteration.sign = -1;
        iteration.job.board = othello_after(board, OTHELLO_PASS);
        iteration.job.moves = othello_moves(&iteration.job.board);
    }
    iteration.best.move = othello_first(iteration.job.moves);
    const struct othello_report *last = request->resume;
    if (last && last->step > 0) {
        iteration.best.score = iteration.sign * last->score;
        if (last->move < OTHELLO_PASS &&
            (iteration.job.moves & othello_bit(last->move))) {
            iteration.best.move = last->move;
        }
    }
    iterate(&iteration, request->depth);
    return report_of(&iteration);
}

/* Reversi's first moves flip nothing, which the kernels do not know. There are
 * at most 24 ways through them, so each gets a search of its own. */
static struct othello_report
search_placings(struct othello_engine *engine,
                const struct othello_request *request, othello_bits moves)
{
    double started = clock_now();
    struct othello_request part = *request;
    part.excluded = 0;
    part.on_report = NULL;
    part.depth -= part.depth > 1;
    part.seconds /= othello_count(moves);
    part.enough_seconds /= othello_count(moves);
    part.enough_nodes /= (uint64_t)othello_count(moves);
    part.nodes /= (uint64_t)othello_count(moves);
    struct othello_report best = {.score = -SCORE_INFINITE,
                                  .exact = true,
                                  .step = INT32_MAX,
                                  .is_last_step = true};
    for (; moves; moves &= moves - 1) {
        part.board = othello_after(&request->board, othello_first(moves));
        struct othello_report reply = othello_engine_search(engine, &part);
        best.nodes += reply.nodes;
        best.exact &= reply.exact;
        best.is_last_step &= reply.is_last_step;
        best.step = reply.step < best.step ? reply.step : best.step;
        if (-reply.score > best.score) {
            best.move = othello_first(moves);
            best.score = -reply.score;
            best.depth = reply.depth + 1;
        }
    }
    best.seconds = clock_now() - started;
    return best;
}

struct othello_report
othello_engine_search(struct othello_engine *engine,
                      const struct othello_request *request)
{
    othello_bits centre = othello_unfilled_centre(&request->board);
    struct othello_report report =
        centre ? search_placings(engine, request, centre & ~request->excluded)
               : search_flips(engine, request);
    assert(report.move == OTHELLO_NO_MOVE
               ? othello_is_over(&request->board)
               : othello_is_legal(&request->board, report.move));
    return report;
}
