/* A search keeps no line, as that would slow it. The line is read from the
 * table afterwards, and proved move by move where it must be exact. */
#include "games/othello/engine/jobs.h"

#include <assert.h>
#include <math.h>

/* Of the search for a move that the table has lost. */
enum { GAP_DEPTH = 6 };

struct walk {
    struct othello_engine *engine;
    const struct othello_request *request;
    struct othello_board board;
    int plies_left; /* passes cost none */
    int score;      /* for the mover */
};

static int recall(const struct walk *walk)
{
    int move = engine_known_move(walk->engine, &walk->board);
    return othello_is_legal(&walk->board, move) ? move : OTHELLO_NO_MOVE;
}

static int search_again(const struct walk *walk, struct search_job job)
{
    struct search_outcome outcome;
    job.board = walk->board;
    job.moves = othello_moves(&walk->board);
    job.first_move = recall(walk);
    if (!engine_run(walk->engine, &job, &outcome)) {
        return OTHELLO_NO_MOVE;
    }
    assert(outcome.score > job.alpha);
    return outcome.move;
}

static int recall_or_guess(const struct walk *walk)
{
    int move = recall(walk);
    struct search_job job = {
        .depth = walk->plies_left < GAP_DEPTH ? walk->plies_left : GAP_DEPTH,
        .alpha = -SCORE_INFINITE,
        .beta = SCORE_INFINITE};
    return move == OTHELLO_NO_MOVE ? search_again(walk, job) : move;
}

/* No move does better than the score, so any that reaches it is the best. */
static int prove(const struct walk *walk)
{
    const struct othello_request *request = walk->request;
    if (othello_unfilled_centre(&walk->board)) {
        struct othello_request rest = {walk->board,
                                       .should_stop = request->should_stop,
                                       .context = request->context};
        struct othello_report best = othello_engine_search(walk->engine, &rest);
        return best.exact ? best.move : OTHELLO_NO_MOVE;
    }
    int alpha = walk->score - OTHELLO_DISC;
    return search_again(walk,
                        (struct search_job){.depth = walk->plies_left,
                                            .selectivity = SELECTIVITY_EXACT,
                                            .alpha = alpha,
                                            .beta = alpha + 1});
}

static void follow(struct othello_engine *engine,
                   const struct othello_request *request,
                   const struct othello_report *report,
                   int (*next)(const struct walk *walk),
                   struct othello_line *line)
{
    struct walk walk = {engine, request, request->board,
                        report->exact ? othello_empties(&request->board)
                                      : report->depth,
                        report->score};
    line->count = 0;
    for (int move = report->move; move != OTHELLO_NO_MOVE;) {
        line->moves[line->count++] = (uint8_t)move;
        walk.board = othello_after(&walk.board, move);
        walk.plies_left -= move != OTHELLO_PASS;
        walk.score = -walk.score;
        othello_bits moves = othello_moves(&walk.board);
        if (walk.plies_left <= 0 || othello_is_over(&walk.board)) {
            return;
        }
        if (othello_count(moves) <= 1) {
            move = moves ? othello_first(moves) : OTHELLO_PASS;
        } else if (othello_unfilled_centre(&walk.board) && next != prove) {
            return; /* the table and the kernels know nothing of placing */
        } else {
            move = next(&walk);
        }
    }
}

void othello_engine_recall_line(struct othello_engine *engine,
                                const struct othello_request *request,
                                const struct othello_report *report,
                                struct othello_line *line)
{
    follow(engine, request, report, recall, line);
}

void othello_engine_find_line(struct othello_engine *engine,
                              const struct othello_request *request,
                              const struct othello_report *report,
                              struct othello_line *line)
{
    struct othello_request unlimited = {.should_stop = request->should_stop,
                                        .context = request->context,
                                        .resume = report};
    engine_begin(engine, &unlimited, INFINITY);
    follow(engine, request, report, report->exact ? prove : recall_or_guess,
           line);
}
