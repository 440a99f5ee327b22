/* What one thread of the search works with. */
#ifndef PARLOUR_DRAUGHTS_SEARCH_WORKER_H
#define PARLOUR_DRAUGHTS_SEARCH_WORKER_H

#include "games/draughts/endgames/endgames.h"
#include "games/draughts/eval/weights.h"
#include "games/draughts/rules/standing.h"
#include "games/draughts/search/scores.h"
#include "games/draughts/search/transposition.h"
#include "games/draughts/search/tuning.h"

struct draughts_request;

enum {
    MAX_PLY = 120,
    NODES_BETWEEN_POLLS = 1024,
    HISTORY_TOP = 2048,
    MOVE_CODES = 2 * DRAUGHTS_BITS
};

struct draughts_node {
    union {
        struct accumulator accumulator; /* for a network */
        window_indexes windows;         /* for plain weights */
    };
    struct draughts_board board;
    struct draw_counts counts;
    uint8_t last_move; /* see move_code() */
};

struct draughts_job {
    struct draughts_node root;
    struct draughts_moves moves;
    int depth;
    int alpha;
    int beta;
};

struct draughts_worker {
    _Alignas(64) struct draughts_tt tt;
    const struct draughts_weights *weights;
    const struct draughts_endgames *endgames;
    int endgame_pieces; /* 0 to look nothing up */
    bool stopped;

    struct draughts_tuning tuning;

    uint64_t nodes;
    uint64_t next_poll;
    void (*poll)(struct draughts_worker *worker); /* may set `stopped` */
    atomic_bool *halt;
    const struct draughts_request *request; /* NULL but for the first thread */

    /* The game's last positions, and from KEYS_KEPT on the search's. */
    uint64_t keys[KEYS_KEPT + MAX_PLY + 1];
    /* How often each move has been the best, within HISTORY_TOP of zero: by its
     * start and end, and by its code after that of the last move. */
    int16_t history[2][DRAUGHTS_BITS][DRAUGHTS_BITS];
    int16_t reply_history[2][MOVE_CODES][MOVE_CODES];
};

#endif
