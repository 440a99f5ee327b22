/* The draughts engine: give it a request, and it searches until it is deep
 * enough or told to stop. It allocates only when it is created. */
#ifndef PARLOUR_DRAUGHTS_ENGINE_ENGINE_H
#define PARLOUR_DRAUGHTS_ENGINE_ENGINE_H

#include "games/draughts/eval/weights.h"
#include "games/draughts/kernels/kernel.h"
#include "games/draughts/rules/standing.h"
#include "games/draughts/search/scores.h"

struct draughts_engine;
struct draughts_tuning;

struct draughts_engine_options {
    const struct draughts_kernel *kernel;
    int threads;
    size_t table_bytes;
    /* Both must outlive the engine. With no weights it is the paper's engine.
     */
    const struct draughts_weights *weights;
    const struct draughts_endgames *endgames; /* may be NULL */
};

struct draughts_report {
    draughts_move move;
    int score; /* for the mover, in DRAUGHTS_MAN units */
    int depth;
    bool exact; /* the database gave the result */
    uint64_t nodes;
    bool is_last; /* a deeper search would add nothing, or is not wanted */
};

struct draughts_request {
    const struct draughts_standing *standing;
    const struct draughts_moves *moves; /* to choose from: at least one */
    int depth;                          /* 0: no limit */
    uint64_t nodes;                     /* 0: no limit */
    double
        enough_seconds; /* after this long start no deeper search; 0: never */
    /* Both may be NULL. They are called on the caller's thread: the first many
     * times a millisecond, the second after each iteration. */
    bool (*should_stop)(void *context);
    void (*on_report)(void *context, const struct draughts_report *report);
    void *context;
    /* If not 0, it searches even a position that the database knows, and looks
     * up none with more pieces than this. */
    int only_look_up;
    /* If not NULL, only the iteration after this report's is run. */
    const struct draughts_report *resume;
};

/* Copies the options, and starts its threads. NULL on failure, which the second
 * accepts. It runs one search at a time. */
struct draughts_engine *
draughts_engine_create(const struct draughts_engine_options *options,
                       struct error *error);
void draughts_engine_destroy(struct draughts_engine *engine);

/* Replaces the usual margins, for the tuner. */
void draughts_engine_tune(struct draughts_engine *engine,
                          const struct draughts_tuning *tuning);

/* Forgets earlier searches, so that the next on one thread is repeatable. */
void draughts_engine_forget(struct draughts_engine *engine);

/* Always gives one of the moves, however soon it is stopped. In a known ending
 * that is any that keeps the result. */
struct draughts_report
draughts_engine_search(struct draughts_engine *engine,
                       const struct draughts_request *request);

/* What the table has of a position: its move is 0 if nothing, and it is `exact`
 * if the score is more than a bound. It may be called from on_report(). */
struct draughts_report
draughts_engine_recall(const struct draughts_engine *engine,
                       const struct draughts_board *board);

#endif
