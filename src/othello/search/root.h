/* A kernel's way into the search. The root is not kept in the table, as a job
 * may leave out some of its moves. */
#ifndef PARLOUR_OTHELLO_SEARCH_ROOT_H
#define PARLOUR_OTHELLO_SEARCH_ROOT_H

#include "othello/search/solve_far.h"

static void search_root(struct search_worker *worker,
                        const struct search_job *job,
                        struct search_outcome *outcome)
{
    struct node root;
    node_start(worker, &root, &job->board);
    struct open_node task = {key_of(&worker->table, root.mover, root.other),
                             job->depth, job->rigour, job->alpha, job->beta};
    worker->nodes++;
    if (job->depth == 0) {
        *outcome = (struct search_outcome){
            evaluate(worker, &root, (bits)job->moves), OTHELLO_NO_MOVE};
        return;
    }
    if (job->depth < root.empties) {
        worker->midgame_rigour = job->rigour;
        *outcome = midgame_moves(worker, &root, (bits)job->moves,
                                 job->first_move, task);
        return;
    }
    worker->midgame_rigour = RIGOUR_LOWEST;
    worker->solve_rigour = job->rigour;
    *outcome = solve_moves(worker, &root, (bits)job->moves, job->first_move,
                           task.key.check, job->alpha / OTHELLO_DISC);
    outcome->score *= OTHELLO_DISC;
}

#endif
