/* The engine's values for a tree of moves, one position at a time.
 *
 * Each is a job and an answer in text, so that the engine can be on another
 * thread or in a Web Worker. */
#ifndef PARLOUR_COACH_PREPARATION_VALUATION_H
#define PARLOUR_COACH_PREPARATION_VALUATION_H

#include "coach/review/appraisal.h"
#include "game/record.h"

/* In the game's points, for the side that moves. */
struct engine_value {
    bool is_known;
    bool exact;
    double score;
};

struct node_value {
    struct engine_value move; /* that leads here */
    double loss;              /* of that move, beside the best */
    bool is_wanted;           /* the position here, with the moves from it */
    struct engine_value position;
    struct action best;
};

/* Starts as {0}. */
struct valuation {
    const struct record *record;
    struct node_value *values; /* for each node */
    int wanted;
    int done;
    int next;
};

/* The record must last, and not change. No position is wanted yet. */
bool valuation_begin(struct valuation *valuation, const struct record *record,
                     struct error *error);
void valuation_free(struct valuation *valuation);

/* Does nothing for a node at which the game is over. */
void valuation_want(struct valuation *valuation, int node);

/* False if all are done. */
bool valuation_write_job(const struct valuation *valuation, struct text *job);

/* An appraiser without limits takes a quick look, and a closer one at any move
 * that seems weak. */
bool valuation_do_job(struct appraiser appraiser, const struct game *game,
                      const char *job, struct text *answer,
                      struct error *error);

/* Takes the answer to the last job. */
void valuation_take_answer(struct valuation *valuation, const char *answer);

/* Those three at once, for the next position. One that is stopped stays open.
 */
bool valuation_step(struct valuation *valuation, struct appraiser appraiser,
                    struct error *error);

/* Whether a move loses at least what a review calls an inaccuracy. */
bool valuation_is_weak(const struct valuation *valuation, int node);

#endif
