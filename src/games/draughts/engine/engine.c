/* Every thread deepens the same search, and they help each other only through
 * the transposition table. The first thread's answer counts. */
#include "games/draughts/engine/engine.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread_pool.h"
#include "games/draughts/engine/verdict.h"
#include "games/draughts/search/worker.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 80 };

/* A shallower iteration on its own ends before another thread could wake. */
enum { SHARED_STEP_DEPTH = 10 };

struct draughts_engine {
    struct draughts_engine_options options;
    struct draughts_tt tt;
    struct thread_pool *pool;
    atomic_bool halt;
    const struct draughts_request *request;
    struct draughts_report best;
    struct draughts_worker workers[];
};

struct draughts_engine *
draughts_engine_create(const struct draughts_engine_options *options,
                       struct error *error)
{
    int threads = options->threads > 0 ? options->threads : 1;
    struct draughts_engine *engine = memory_for_table(
        sizeof *engine + (size_t)threads * sizeof engine->workers[0]);
    if (!engine) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    size_t buckets = 1;
    while (2 * buckets * BUCKET_ENTRIES * sizeof(uint64_t) <=
           options->table_bytes) {
        buckets *= 2;
    }
    engine->options = *options;
    engine->options.threads = threads;
    engine->tt.bucket_mask = buckets - 1;
    engine->tt.entries =
        memory_for_table(buckets * BUCKET_ENTRIES * sizeof(uint64_t));
    bool has_table = engine->tt.entries || FAIL_NO_MEMORY(error);
    if (!has_table || !(engine->pool = thread_pool_create(threads, error))) {
        draughts_engine_destroy(engine);
        return NULL;
    }
    draughts_engine_tune(engine, &(struct draughts_tuning){
                                     DRAUGHTS_TUNING(DRAUGHTS_TUNING_VALUE)});
    draughts_engine_forget(engine);
    return engine;
}

void draughts_engine_destroy(struct draughts_engine *engine)
{
    if (engine) {
        thread_pool_destroy(engine->pool);
        free((void *)engine->tt.entries);
        free(engine);
    }
}

void draughts_engine_tune(struct draughts_engine *engine,
                          const struct draughts_tuning *tuning)
{
    for (int i = 0; i < engine->options.threads; i++) {
        engine->workers[i].tuning = *tuning;
    }
}

void draughts_engine_forget(struct draughts_engine *engine)
{
    if (engine->tt.age > 0) {
        memset((void *)engine->tt.entries, 0,
               (engine->tt.bucket_mask + 1) * BUCKET_ENTRIES *
                   sizeof(uint64_t));
    }
    engine->tt.age = 0;
    for (int i = 0; i < engine->options.threads; i++) {
        struct draughts_worker *worker = &engine->workers[i];
        memset(worker->history, 0, sizeof worker->history);
        memset(worker->reply_history, 0, sizeof worker->reply_history);
    }
}

static void poll_for_stop(struct draughts_worker *worker)
{
    const struct draughts_request *request = worker->request;
    worker->next_poll = worker->nodes + NODES_BETWEEN_POLLS;
    if (request &&
        ((request->nodes && worker->nodes >= request->nodes) ||
         (request->should_stop && request->should_stop(request->context)))) {
        atomic_store_explicit(worker->halt, true, memory_order_relaxed);
    }
    worker->stopped = atomic_load_explicit(worker->halt, memory_order_relaxed);
}

/* Searches a narrow window round the last score, and widens it on failure. */
static int search_round(const struct draughts_kernel *kernel,
                        struct draughts_worker *worker,
                        struct draughts_job *job, int guess)
{
    int width =
        job->depth < ASPIRATION_DEPTH || abs(guess) > SCORE_HIGHEST_GUESS
            ? 2 * SCORE_INFINITE
            : worker->tuning.aspiration;
    job->alpha = guess - width;
    job->beta = guess + width;
    for (;;) {
        job->alpha =
            job->alpha < -SCORE_HIGHEST_GUESS ? -SCORE_INFINITE : job->alpha;
        job->beta =
            job->beta > SCORE_HIGHEST_GUESS ? SCORE_INFINITE : job->beta;
        int score = kernel->search(worker, job);
        if (worker->stopped || (score > job->alpha && score < job->beta)) {
            return score;
        }
        width *= 2;
        job->alpha = score <= job->alpha ? score - width : job->alpha;
        job->beta = score >= job->beta ? score + width : job->beta;
    }
}

/* The paper's MTD(f): it closes in with yes-or-no searches. */
static int close_in(const struct draughts_kernel *kernel,
                    struct draughts_worker *worker, struct draughts_job *job,
                    int guess)
{
    for (int lower = -SCORE_INFINITE, upper = SCORE_INFINITE;
         lower < upper && !worker->stopped;) {
        job->beta = guess + (guess == lower);
        guess = kernel->search_classic(worker, job);
        *(guess < job->beta ? &upper : &lower) = guess;
    }
    return guess;
}

static void deepen(void *context, int member)
{
    struct draughts_engine *engine = context;
    const struct draughts_request *request = engine->request;
    const struct draughts_standing *standing = request->standing;
    struct draughts_worker *worker = &engine->workers[member];
    struct draughts_job job = {
        .root = {.board = standing->board, .counts = standing->counts},
        .moves = *request->moves};
    double started = request->enough_seconds > 0 ? clock_now() : 0;
    int last = request->depth > 0 && request->depth < MAX_DEPTH ? request->depth
                                                                : MAX_DEPTH;
    const struct draughts_report *resume = request->resume;
    int score = resume ? resume->score : 0;
    for (int i = 1; resume && i < job.moves.count; i++) {
        if (job.moves.at[i] == resume->move) {
            job.moves.at[i] = job.moves.at[0];
            job.moves.at[0] = resume->move;
        }
    }
    if (worker->weights && worker->weights->network) {
        accumulator_of(worker->weights->network, &standing->board,
                       &job.root.accumulator);
    } else if (worker->weights) {
        windows_of(&worker->weights->layout, &standing->board,
                   &job.root.windows);
    }
    /* Every other helper skips a depth, so that the threads spread out. */
    for (job.depth = resume ? resume->depth + 1 + member % 2 : 1;
         job.depth <= last && !worker->stopped; job.depth += 1 + member % 2) {
        score = (worker->weights ? search_round : close_in)(
            engine->options.kernel, worker, &job, score);
        if (member > 0 || worker->stopped) {
            continue;
        }
        int distance =
            (abs(score) > SCORE_KNOWN_WIN ? SCORE_WIN : SCORE_KNOWN_WIN) -
            abs(score);
        engine->best = (struct draughts_report){
            job.moves.at[0], score, job.depth, .nodes = worker->nodes,
            .is_last = distance + 4 < job.depth || job.depth == last};
        if (request->on_report) {
            request->on_report(request->context, &engine->best);
        }
        if (engine->best.is_last || resume ||
            (request->enough_seconds > 0 &&
             clock_now() - started >= request->enough_seconds)) {
            break;
        }
    }
    if (member == 0) {
        /* A move that beat the best in an unfinished iteration is better. */
        engine->best.move = job.moves.at[0];
        atomic_store(&engine->halt, true);
    }
}

static struct draughts_report run(struct draughts_engine *engine,
                                  const struct draughts_request *request,
                                  int endgame_pieces)
{
    const struct draughts_engine_options *options = &engine->options;
    engine->request = request;
    engine->best = (struct draughts_report){0};
    engine->tt.age +=
        !request->resume || request->resume->depth == 0 || engine->tt.age == 0;
    atomic_store(&engine->halt, false);
    for (int i = 0; i < options->threads; i++) {
        struct draughts_worker *worker = &engine->workers[i];
        worker->tt = engine->tt;
        worker->weights = options->weights;
        worker->endgames = options->endgames;
        worker->endgame_pieces = endgame_pieces;
        worker->nodes = 0;
        worker->next_poll = NODES_BETWEEN_POLLS;
        worker->stopped = false;
        worker->poll = poll_for_stop;
        worker->halt = &engine->halt;
        worker->request = i == 0 ? request : NULL;
        memcpy(worker->keys, request->standing->earlier,
               sizeof request->standing->earlier);
        worker->keys[KEYS_KEPT] = draughts_key(&request->standing->board);
    }
    if (request->resume && request->resume->depth < SHARED_STEP_DEPTH) {
        deepen(engine, 0);
    } else {
        thread_pool_run(engine->pool, deepen, engine);
    }
    engine->best.nodes = 0;
    for (int i = 0; i < options->threads; i++) {
        engine->best.nodes += engine->workers[i].nodes;
    }
    return engine->best;
}

struct draughts_report
draughts_engine_search(struct draughts_engine *engine,
                       const struct draughts_request *request)
{
    const struct draughts_endgames *endgames = engine->options.endgames;
    struct endgame_verdict verdict;
    if (!endgames || request->only_look_up) {
        return run(engine, request, endgames ? request->only_look_up : 0);
    }
    return endgames_judge(endgames, &request->standing->board, request->moves,
                          &verdict)
               ? verdict_report(&verdict)
               : run(engine, request, endgames->pieces);
}

struct draughts_report
draughts_engine_recall(const struct draughts_engine *engine,
                       const struct draughts_board *board)
{
    struct tt_entry known = tt_probe(&engine->tt, draughts_key(board));
    struct draughts_moves moves;
    engine->options.kernel->list_moves(board, &moves);
    return (struct draughts_report){
        known.bounds && known.move < moves.count ? moves.at[known.move] : 0,
        known.score, known.depth, known.bounds == (BOUND_LOWER | BOUND_UPPER)};
}
