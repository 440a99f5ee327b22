/* The hot loops, compiled once for each rule set and instruction set. */
#ifndef PARLOUR_DRAUGHTS_KERNELS_KERNEL_H
#define PARLOUR_DRAUGHTS_KERNELS_KERNEL_H

#include "base/error.h"
#include "games/draughts/rules/moves.h"

struct draughts_endgames;
struct draughts_worker;
struct draughts_job;
struct draughts_terms;

struct draughts_kernel {
    void (*list_moves)(const struct draughts_board *board,
                       struct draughts_moves *moves);
    uint64_t (*perft)(const struct draughts_board *board, int depth,
                      bool all_routes);
    /* Searches a job's moves, and moves the best to the front. */
    int (*search)(struct draughts_worker *worker, struct draughts_job *job);
    int (*search_classic)(struct draughts_worker *worker,
                          struct draughts_job *job);
    /* What the evaluation sees besides its windows. */
    void (*list_terms)(const struct draughts_board *board,
                       struct draughts_terms *terms);
    /* A value of endgames/slice.h. */
    int (*look_up)(const struct draughts_endgames *endgames,
                   const struct draughts_board *board);
    /* The plies to the end of a position whose `value` is a win or a loss, or
     * NO_DISTANCE. */
    int (*distance)(const struct draughts_endgames *endgames,
                    const struct draughts_board *board, int value);
};

/* The fastest that this processor can run. */
const struct draughts_kernel *draughts_kernel(enum draughts_rules rules);

/* By name, or the fastest for NULL. NULL on failure. */
const struct draughts_kernel *draughts_kernel_for(enum draughts_rules rules,
                                                  const char *name,
                                                  struct error *error);

/* The names that this processor can run, fastest first; then NULL. */
const char *draughts_kernel_name(int index);

#endif
