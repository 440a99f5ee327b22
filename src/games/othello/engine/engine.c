#include "games/othello/engine/jobs.h"

#include "base/memory.h"
#include "base/thread_pool.h"

#include <stdlib.h>

/* A larger table takes longer to touch than an easy position takes to solve, so
 * it waits until a search has gone on for so many nodes. */
enum { EAGER_TABLE_BYTES = 64 << 20, EAGER_NODES = 2000000 };

struct othello_engine {
    struct search_team team;
    const struct othello_kernel *kernel;
    struct transpositions table;
    size_t table_wanted; /* in bytes */
    struct thread_pool *pool;
    const struct search_job *job;
    struct search_outcome outcome;
    atomic_bool answered;
    int worker_count;
    struct search_worker workers[];
};

struct othello_engine *
othello_engine_create(const struct othello_engine_options *options,
                      struct error *error)
{
    int threads = options->threads > 0 ? options->threads : 1;
    struct othello_engine *engine = memory_for_table(
        sizeof *engine + (size_t)threads * sizeof engine->workers[0]);
    if (!engine) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    engine->kernel = options->kernel;
    engine->team.weights = options->size == 8 ? options->weights : NULL;
    engine->team.network = options->network;
    engine->team.learned = engine->team.weights || engine->team.network;
    search_team_set_errors(&engine->team);
    bool ok = transpositions_create(&engine->table, options->table_bytes);
    while (ok && engine->worker_count < threads) {
        ok = search_worker_create(&engine->workers[engine->worker_count++],
                                  &engine->team, options->size);
    }
    engine->workers[0].is_first = true;
    othello_engine_tune(engine, &USUAL_TUNING);
    if (ok || FAIL_NO_MEMORY(error)) {
        engine->pool = thread_pool_create(threads, error);
    }
    if (!engine->pool) {
        othello_engine_destroy(engine);
        return NULL;
    }
    return engine;
}

void othello_engine_destroy(struct othello_engine *engine)
{
    if (!engine) {
        return;
    }
    thread_pool_destroy(engine->pool);
    for (int i = 0; i < engine->worker_count; i++) {
        search_worker_destroy(&engine->workers[i]);
    }
    transpositions_destroy(&engine->table);
    free(engine);
}

void othello_engine_forget(struct othello_engine *engine)
{
    transpositions_clear(&engine->table);
    for (int i = 0; i < engine->worker_count; i++) {
        memset(engine->workers[i].near_end, 0, NEAR_END_BYTES);
        memset(engine->workers[i].history, 0,
               sizeof engine->workers[i].history);
    }
}

static void grow_table(struct othello_engine *engine, size_t bytes)
{
    struct transpositions larger;
    if (bytes / sizeof(struct bucket) > engine->table.bucket_count &&
        transpositions_create(&larger, bytes)) {
        transpositions_destroy(&engine->table);
        engine->table = larger;
    }
    for (int i = 0; i < engine->worker_count; i++) {
        engine->workers[i].table = engine->table;
    }
}

void othello_engine_grow_table(struct othello_engine *engine, size_t bytes)
{
    engine->table_wanted = bytes;
    grow_table(engine, bytes < EAGER_TABLE_BYTES ? bytes : EAGER_TABLE_BYTES);
}

void othello_engine_tune(struct othello_engine *engine,
                         const struct othello_tuning *tuning)
{
    for (int i = 0; i < engine->worker_count; i++) {
        engine->workers[i].tuning = *tuning;
    }
}

const struct othello_tuning *engine_tuning(const struct othello_engine *engine)
{
    return &engine->workers[0].tuning;
}

void engine_begin(struct othello_engine *engine,
                  const struct othello_request *request, double deadline)
{
    engine->team.deadline = deadline;
    engine->team.most_nodes = request->nodes ? request->nodes : UINT64_MAX;
    atomic_store(&engine->team.nodes, 0);
    engine->team.should_stop = request->should_stop;
    engine->team.context = request->context;
    engine->table.age += !request->resume || request->resume->step == 0;
    for (int i = 0; i < engine->worker_count; i++) {
        engine->workers[i].table = engine->table;
        engine->workers[i].nodes = 0;
        engine->workers[i].next_poll = NODES_BETWEEN_POLLS;
    }
}

/* Every thread searches the whole job, and the first to finish answers. They
 * share the work through the table and their claims: see search/sharing.h. */
static void work(void *context, int member)
{
    struct othello_engine *engine = context;
    struct search_worker *worker = &engine->workers[member];
    struct search_outcome outcome;
    worker->stopped = false;
    worker->open_count = 0;
    worker->better_move = OTHELLO_NO_MOVE;
    engine->kernel->search(worker, engine->job, &outcome);
    if (!worker->stopped && !atomic_exchange(&engine->answered, true)) {
        engine->outcome = outcome;
        atomic_store(&engine->team.halt, true);
    }
}

bool engine_run(struct othello_engine *engine, const struct search_job *job,
                struct search_outcome *outcome)
{
    if (engine_nodes(engine) > EAGER_NODES) {
        grow_table(engine, engine->table_wanted);
    }
    engine->job = job;
    engine->team.parallel = engine->worker_count > 1 &&
                            job->depth >= PARALLEL_DEPTH &&
                            othello_empties(&job->board) >= PARALLEL_EMPTIES;
    atomic_store(&engine->answered, false);
    atomic_store(&engine->team.halt, false);
    if (engine->team.parallel) {
        thread_pool_run(engine->pool, work, engine);
    } else {
        work(engine, 0);
    }
    bool answered = atomic_load(&engine->answered);
    *outcome = answered
                   ? engine->outcome
                   : (struct search_outcome){0, engine->workers[0].better_move};
    return answered;
}

int othello_engine_evaluate(struct othello_engine *engine,
                            const struct othello_board *board)
{
    struct search_outcome outcome;
    engine_begin(engine, &(struct othello_request){*board}, 0);
    engine_run(engine, &(struct search_job){*board, othello_moves(board)},
               &outcome);
    return outcome.score;
}

int engine_known_move(const struct othello_engine *engine,
                      const struct othello_board *board)
{
    return transposition_find(
               key_of(&engine->table, board->mover, board->other))
        .move;
}

bool engine_has_network(const struct othello_engine *engine)
{
    return engine->team.network != NULL;
}

uint64_t engine_nodes(const struct othello_engine *engine)
{
    uint64_t nodes = 0;
    for (int i = 0; i < engine->worker_count; i++) {
        nodes += engine->workers[i].nodes;
    }
    return nodes;
}
