/* What the searches share: making a move, and the ends of a game. */
#ifndef PARLOUR_DRAUGHTS_SEARCH_NODE_H
#define PARLOUR_DRAUGHTS_SEARCH_NODE_H

#include "games/draughts/eval/layers.h"
#include "games/draughts/rules/generate.h"
#include "games/draughts/search/worker.h"

/* Counts a node; false if the search must unwind. */
static ALWAYS_INLINE bool visit(struct draughts_worker *worker)
{
    if (++worker->nodes >= worker->next_poll) {
        worker->poll(worker);
    }
    return !worker->stopped;
}

/* Below MOVE_CODES. It tells all men's steps apart. */
static ALWAYS_INLINE uint8_t move_code(const struct draughts_board *board,
                                       draughts_move move)
{
    return (uint8_t)(2 * draughts_first(move_end(board, move)) +
                     (draughts_first(move_start(board, move)) & 1));
}

static ALWAYS_INLINE void play_on_board(const struct draughts_node *node,
                                        draughts_move move,
                                        struct draughts_node *child)
{
    child->board = board_after(RULES, &node->board, move);
    child->last_move = move_code(&node->board, move);
    child->counts =
        draws_after(&node->counts, &node->board, move, &child->board);
}

static ALWAYS_INLINE void update_windows(const struct window_layout *layout,
                                         const struct draughts_node *node,
                                         draughts_move move,
                                         struct draughts_node *child)
{
    const struct draughts_board *board = &node->board;
    window_indexes windows = node->windows;
    draughts_bits start = move_start(board, move);
    draughts_bits end = move_end(board, move);
    if (!(start & board->kings)) {
        windows -= layout->man[board->turn][draughts_first(start)];
        if (!(end & child->board.kings)) {
            windows += layout->man[board->turn][draughts_first(end)];
        }
    }
    for (draughts_bits men = move_victims(board, move) & ~board->kings; men;
         men &= men - 1) {
        windows -= layout->man[!board->turn][draughts_first(men)];
    }
    child->windows = windows;
}

/* Also brings the evaluation up to date. */
static ALWAYS_INLINE void play(const struct draughts_worker *worker,
                               const struct draughts_node *node,
                               draughts_move move, struct draughts_node *child)
{
    const struct draughts_weights *weights = worker->weights;
    play_on_board(node, move, child);
    if (weights->network) {
        accumulator_after(weights->network, &node->board, move, &child->board,
                          &node->accumulator, &child->accumulator);
    } else {
        update_windows(&weights->layout, node, move, child);
    }
}

/* One repetition counts as a draw: what was good once will be good again. */
static ALWAYS_INLINE bool is_drawn(struct draughts_worker *worker,
                                   const struct draughts_node *node,
                                   uint64_t key, int ply)
{
    uint64_t *here = &worker->keys[KEYS_KEPT + ply];
    *here = key;
    if (!node->board.kings) {
        return false;
    }
    for (int back = 4;
         back <= node->counts.plies[DRAW_KING_MOVES] && back <= KEYS_KEPT;
         back += 2) {
        if (here[-back] == key) {
            return true;
        }
    }
    /* A win on the last move stands. */
    return node->counts.plies_left == 0 &&
           (can_slide(&node->board) || can_capture(&node->board));
}

/* A win is stored by its distance from the position, not from the root. */
static ALWAYS_INLINE int score_moved(int score, int plies)
{
    if (score > SCORE_HIGHEST_GUESS) {
        return score + plies;
    }
    return score < -SCORE_HIGHEST_GUESS ? score - plies : score;
}

static ALWAYS_INLINE bool settles(const struct tt_entry *entry, int score,
                                  int alpha, int beta)
{
    return ((entry->bounds & BOUND_LOWER) && score >= beta) ||
           ((entry->bounds & BOUND_UPPER) && score <= alpha);
}

static ALWAYS_INLINE void move_to_front(struct draughts_moves *moves, int place)
{
    draughts_move move = moves->at[place];
    for (; place > 0; place--) {
        moves->at[place] = moves->at[place - 1];
    }
    moves->at[0] = move;
}

#endif
