/* The Othello engine: give it a request, and it searches until it is done, out
 * of time or told to stop. A search allocates nothing. */
#ifndef PARLOUR_OTHELLO_ENGINE_ENGINE_H
#define PARLOUR_OTHELLO_ENGINE_ENGINE_H

#include "games/othello/eval/evaluator.h"
#include "games/othello/kernels/kernel.h"
#include "games/othello/search/tuning.h"

struct othello_engine;

struct othello_engine_options {
    int size; /* of the board; an engine plays one */
    int threads;
    size_t table_bytes;
    const struct othello_kernel *kernel;
    /* As in struct othello_evaluator. They must outlive the engine. */
    const struct othello_weights *weights;
    const struct othello_network *network;
};

struct othello_report {
    int move;  /* OTHELLO_PASS if forced; OTHELLO_NO_MOVE if the game is over */
    int score; /* for the mover, in OTHELLO_DISC units */
    int depth;
    bool exact; /* the score is the result of perfect play */
    uint64_t nodes;
    double seconds;
    int step; /* of its iterations, in a count that only rises; 0 before any */
    bool is_last_step;
};

struct othello_line {
    int count;
    uint8_t moves[2 * OTHELLO_MAX_CELLS]; /* with the passes */
};

struct othello_request {
    struct othello_board board;
    othello_bits excluded; /* moves not to consider; must leave one */
    int depth;             /* 0: on to the exact end of the game */
    double seconds;        /* 0: no limit */
    /* With a limit: after about this long, start no deeper search; sooner if
     * the best move stands firm, and later if not. 0: no sooner. */
    double enough_seconds;
    uint64_t nodes;        /* 0: no limit */
    uint64_t enough_nodes; /* after so many, start no deeper search */
    /* Both may be NULL. They are called on the caller's thread: the first many
     * times a millisecond, the second after each iteration. */
    bool (*should_stop)(void *context);
    void (*on_report)(void *context, const struct othello_report *report);
    void *context;
    /* If not NULL, only the iteration after this report's is run. */
    const struct othello_report *resume;
    bool result_only; /* an exact score is then one disc either way, or none */
};

/* NULL on failure. An engine runs one search at a time. */
struct othello_engine *
othello_engine_create(const struct othello_engine_options *options,
                      struct error *error);
void othello_engine_destroy(struct othello_engine *engine);

/* Forgets earlier searches, so that the next on one thread is repeatable. */
void othello_engine_forget(struct othello_engine *engine);

/* Gives up the table for a larger one, now or once a search needs it, unless
 * memory is short. */
void othello_engine_grow_table(struct othello_engine *engine, size_t bytes);

/* For the tuner; an engine starts with USUAL_TUNING. */
void othello_engine_tune(struct othello_engine *engine,
                         const struct othello_tuning *tuning);

/* The mover's score without any search. */
int othello_engine_evaluate(struct othello_engine *engine,
                            const struct othello_board *board);

/* Always gives a legal move if there is one, however soon it is stopped. */
struct othello_report
othello_engine_search(struct othello_engine *engine,
                      const struct othello_request *request);

/* The line of a report on `request`, as far as the table has it. It may be
 * called from on_report(). */
void othello_engine_recall_line(struct othello_engine *engine,
                                const struct othello_request *request,
                                const struct othello_report *report,
                                struct othello_line *line);

/* The whole line, by searching again for what the table has lost: to the
 * report's depth, or if that is exact to an end with its score. Of the limits
 * it heeds only should_stop(). */
void othello_engine_find_line(struct othello_engine *engine,
                              const struct othello_request *request,
                              const struct othello_report *report,
                              struct othello_line *line);

#endif
