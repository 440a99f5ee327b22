/* Between the engine's threads (engine.c) and its iterations and lines. */
#ifndef PARLOUR_OTHELLO_ENGINE_JOBS_H
#define PARLOUR_OTHELLO_ENGINE_JOBS_H

#include "games/othello/engine/engine.h"
#include "games/othello/search/worker.h"

/* Starts the node count and sets when to stop. */
void engine_begin(struct othello_engine *engine,
                  const struct othello_request *request, double deadline);

/* Runs a job on all threads. False if it was stopped first: the outcome then
 * has only a move, if one had already beaten the first. */
bool engine_run(struct othello_engine *engine, const struct search_job *job,
                struct search_outcome *outcome);

/* The table's best move, which may be any number. */
int engine_known_move(const struct othello_engine *engine,
                      const struct othello_board *board);

const struct othello_tuning *engine_tuning(const struct othello_engine *engine);
bool engine_has_network(const struct othello_engine *engine);
uint64_t engine_nodes(const struct othello_engine *engine);

#endif
