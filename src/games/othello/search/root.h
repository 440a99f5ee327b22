/* A kernel's way into the search. The root is not kept in the table, as a job
 * may leave out some of its moves. */
#ifndef PARLOUR_OTHELLO_SEARCH_ROOT_H
#define PARLOUR_OTHELLO_SEARCH_ROOT_H

#include "games/othello/search/solve_far.h"

static void search_root(struct search_worker *worker,
                        const struct search_job *job,
                        struct search_outcome *outcome)
{
    struct node root = {(bits)job->board.mover, (bits)job->board.other,
                        othello_empties(&job->board)};
    struct open_node task = {key_of(&worker->table, root.mover, root.other),
                             job->depth, job->selectivity, job->alpha,
                             job->beta};
    worker->nodes++;
    worker->root = &root;
    if (job->depth == 0) {
        *outcome = (struct search_outcome){
            evaluate(worker, &root, (bits)job->moves), OTHELLO_NO_MOVE};
    } else if (job->depth < root.empties) {
        worker->selectivity = job->selectivity;
        worker->solved_empties =
            worker->team->network && job->depth >= SOLVED_LINE_DEPTH
                ? job->depth / 2 + worker->tuning.solved_line
                : 0;
        *outcome = midgame_moves(
            worker, &root, (bits)job->moves, job->first_move,
            evaluate_once(worker, &root,
                          legal_moves(worker, root.mover, root.other)),
            task);
    } else {
        *outcome = solve_moves(worker, &root, (bits)job->moves, job->first_move,
                               task.key.check, job->alpha / OTHELLO_DISC);
        outcome->score *= OTHELLO_DISC;
    }
    worker->root = NULL;
}

#endif
