/* What one thread of a search works with. */
#ifndef PARLOUR_OTHELLO_SEARCH_WORKER_H
#define PARLOUR_OTHELLO_SEARCH_WORKER_H

#include "games/othello/eval/evaluator.h"
#include "games/othello/rules/shape.h"
#include "games/othello/search/line_tables.h"
#include "games/othello/search/transposition.h"
#include "games/othello/search/tuning.h"

/* How sure a search must be to cut a move short: from SELECTIVITY_USUAL, which
 * prunes most, to SELECTIVITY_EXACT, which never guesses. */
enum { SELECTIVITY_USUAL = 0, SELECTIVITY_EXACT = 4 };

enum {
    CLAIM_SLOTS = 1 << 12,
    NEAR_END_BYTES = 768 << 10,
    NODES_BETWEEN_POLLS = 2048,
    GUESS_SLOTS = 1 << 15,
};

/* One search of the root: to `depth` plies, or to the end of the game if that
 * covers its empty squares. Scores are in OTHELLO_DISC units. */
struct search_job {
    struct othello_board board;
    othello_bits moves; /* to choose among; not empty */
    int first_move;
    int depth;
    int selectivity;
    int alpha;
    int beta; /* to the end of the game, the window is alpha to alpha + 1 */
};

struct search_outcome {
    int score; /* a bound, if it lies outside the window */
    int move;
};

/* The errors of struct margins, by empty squares. */
struct search_errors {
    int16_t unsearched[OTHELLO_MAX_CELLS + 1][MARGIN_DEPTH + 1];
    int16_t midgame[OTHELLO_MAX_CELLS + 1][MARGIN_DEPTH + 1];
};

/* What the threads of one engine share. */
struct search_team {
    const struct othello_weights *weights;
    const struct othello_network *network;
    bool learned; /* it has one of those */
    struct search_errors errors;
    /* The positions that some thread is searching now. */
    _Atomic uint64_t claims[CLAIM_SLOTS];
    _Atomic uint64_t nodes; /* of all, as of their last polls */
    atomic_bool halt;
    bool parallel;
    /* Only the first worker asks these. */
    double deadline;
    uint64_t most_nodes;
    bool (*should_stop)(void *context);
    void *context;
};

/* A node on the way from the root, which another thread may settle first. */
struct open_node {
    struct key key;
    int depth;
    int selectivity;
    int alpha;
    int beta;
};

struct search_worker {
    uint64_t nodes;
    uint64_t next_poll;
    bool stopped;
    bool is_first;
    int selectivity;
    int solved_empties; /* from so few, the principal variation is solved */
    const struct node *root;
    int better_move; /* than the root's first, in a job that was stopped */
    struct othello_tuning tuning;
    int16_t history[2][OTHELLO_MAX_CELLS]; /* see search/midgame.h */
    struct search_team *team;
    struct transpositions table;
    struct othello_shape shape;
    othello_bits quadrant_of[OTHELLO_MAX_CELLS];
    othello_bits around[OTHELLO_MAX_CELLS];
    int8_t square_value[OTHELLO_MAX_CELLS];

    struct line_tables lines; /* its own, to save a load at each use */

    /* Each has fewer empty squares than the last. */
    struct open_node open[OTHELLO_MAX_CELLS + 1];
    int open_count;
    int settled; /* the open node to unwind to while stopped, or -1 */

    /* The solver's cache for the last plies, small enough to stay close to
     * the core. Each kernel gives it its own layout. */
    void *near_end;

    /* The network's recent values, each under 48 bits of its position's hash.
     */
    uint64_t guesses[GUESS_SLOTS];
};

/* Those that the team's network has measured, and guesses for the rest. */
void search_team_set_errors(struct search_team *team);

/* False if memory runs out. The team must outlive the worker. */
bool search_worker_create(struct search_worker *worker,
                          struct search_team *team, int size);
void search_worker_destroy(struct search_worker *worker);

/* Sets `stopped` if time is up, the caller or another thread says stop, or
 * another thread has settled an open node. */
void search_worker_poll(struct search_worker *worker);

#endif
