/* Principal variation search to a depth that stops short of the game's end.
 * Scores fail soft, in OTHELLO_DISC units, and are void once the worker has
 * stopped. A pass costs no depth. */
#ifndef PARLOUR_OTHELLO_SEARCH_MIDGAME_H
#define PARLOUR_OTHELLO_SEARCH_MIDGAME_H

#include "games/othello/search/probcut.h"
#include "games/othello/search/sharing.h"

static int solve_within(struct search_worker *worker, const struct node *node,
                        bits moves, int alpha, int beta);

/* A square is worth much the same in neighbouring positions. So each side
 * learns what a move there has lately added to the evaluation, and near the
 * leaves that stands in for evaluating every move. */
static inline int16_t *history_of(struct search_worker *worker,
                                  const struct node *node)
{
    return worker->history[node->empties & 1];
}

/* A move's score by the evaluation, where that of `node` is `guess`. */
static inline int evaluate_move(struct search_worker *worker,
                                const struct node *node,
                                const struct move *move, int guess)
{
    struct node child = node_after(node, move->square, move->flips);
    int16_t *gain = &history_of(worker, node)[move->square];
    int score = -evaluate_once(worker, &child, move->replies);
    worker->nodes++;
    *gain = (int16_t)(*gain + (score - guess - *gain) *
                                  worker->tuning.history_pace / 64);
    return score;
}

/* The least gain with which a move is still worth a search. */
static inline int least_gain(const struct search_worker *worker, int guess,
                             int depth, int alpha, int beta)
{
    return beta == alpha + 1 && depth <= FUTILITY_DEPTH && worker->team->network
               ? alpha - guess - worker->tuning.futility -
                     worker->tuning.futility_per_ply * (depth - 1)
               : -SCORE_INFINITE;
}

/* Depth 1, where the table costs more than it saves. */
static int midgame_frontier(struct search_worker *worker,
                            const struct node *node, bits moves, int guess,
                            int alpha, int beta)
{
    const int16_t *gains = history_of(worker, node);
    int least = least_gain(worker, guess, 1, alpha, beta);
    int best = -SCORE_INFINITE;
    do {
        int rank = INT32_MIN;
        for (bits rest = moves; rest; rest &= rest - 1) {
            int square = bits_first(rest);
            rank = larger(rank, rank_of(gains[square], square));
        }
        if (rank_promise(rank) < least && best > -SCORE_INFINITE) {
            break;
        }
        struct move move;
        move_make(worker, node->mover, node->other, rank_index(rank), &move);
        best = larger(best, evaluate_move(worker, node, &move, guess));
        moves ^= bit_at(move.square);
    } while (moves && best < beta);
    return best;
}

static void midgame_rank(struct search_worker *worker, const struct node *node,
                         struct move_list *list, int guess, int depth,
                         int alpha)
{
    int look = depth < SEARCHED_RANK_DEPTH ? 0 : (depth - 5) / 3;
    for (int i = 0; i < list->count; i++) {
        const struct move *move = &list->moves[i];
        struct node child = node_after(node, move->square, move->flips);
        int score = guess + history_of(worker, node)[move->square];
        if (depth >= EVALUATED_RANK_DEPTH) {
            score = evaluate_move(worker, node, move, guess);
        }
        if (look > 0 && list->count > 1 &&
            score > alpha - HOPELESS_DISCS * OTHELLO_DISC) {
            score =
                -midgame(worker, &child, move->replies, look, -SCORE_INFINITE,
                         HOPELESS_DISCS * OTHELLO_DISC - alpha);
        }
        list_rank(list, i,
                  score -
                      worker->tuning.reply_cost * reply_weight(worker, move));
    }
}

enum move_standing { MOVE_ELDEST, MOVE_YOUNGER, MOVE_UNLIKELY };

static inline int midgame_move(struct search_worker *worker,
                               const struct node *node, const struct move *move,
                               int depth, int alpha, int beta,
                               enum move_standing standing)
{
    struct node child = node_after(node, move->square, move->flips);
    if (standing == MOVE_UNLIKELY) {
        int score = -midgame(worker, &child, move->replies, depth - 3,
                             -alpha - 1, -alpha);
        if (score <= alpha) {
            return score;
        }
    }
    if (standing != MOVE_ELDEST && beta > alpha + 1) {
        int score = -midgame(worker, &child, move->replies, depth - 1,
                             -alpha - 1, -alpha);
        if (score <= alpha || score >= beta) {
            return score;
        }
        /* Even if time runs out, the root has a better move now. */
        worker->better_move = node == worker->root && !worker->stopped
                                  ? move->square
                                  : worker->better_move;
    }
    return -midgame(worker, &child, move->replies, depth - 1, -beta, -alpha);
}

static inline bits likely_moves(struct search_worker *worker,
                                const struct node *node, bits moves, int least)
{
    bits likely = 0;
    for (; moves; moves &= moves - 1) {
        int square = bits_first(moves);
        likely |= (bits)(history_of(worker, node)[square] >= least) << square;
    }
    return likely;
}

/* Searches `moves`, `first` first if it is one; the others are not even made
 * unless they are needed. `guess` is the node's evaluation. */
static struct search_outcome midgame_moves(struct search_worker *worker,
                                           const struct node *node, bits moves,
                                           int first, int guess,
                                           struct open_node task)
{
    struct search_outcome best = {-SCORE_INFINITE, OTHELLO_NO_MOVE};
    if (first < OTHELLO_PASS && (moves & bit_at(first))) {
        struct move move;
        move_make(worker, node->mover, node->other, first, &move);
        best.move = first;
        best.score = midgame_move(worker, node, &move, task.depth, task.alpha,
                                  task.beta, MOVE_ELDEST);
        moves ^= bit_at(first);
        if (best.score >= task.beta || worker->stopped) {
            return best;
        }
    }
    if (task.depth <= FUTILITY_DEPTH) {
        bits likely = likely_moves(
            worker, node, moves,
            least_gain(worker, guess, task.depth, task.alpha, task.beta));
        moves = likely || best.move != OTHELLO_NO_MOVE ? likely : moves;
    }
    struct move_queue queue;
    list_fill(worker, node->mover, node->other, moves, &queue.list);
    midgame_rank(worker, node, &queue.list, guess, task.depth, task.alpha);
    queue_start(&queue, worker->team->parallel && task.depth >= SHARED_DEPTH);
    bool reduces = task.depth >= REDUCTION_DEPTH && worker->team->network &&
                   node != worker->root;
    int leading = -SCORE_INFINITE;
    while (best.score < task.beta && !worker->stopped) {
        bool eldest = best.move == OTHELLO_NO_MOVE;
        const struct move *move =
            queue_next(worker, &queue, task.key.check, eldest);
        if (!move) {
            break;
        }
        enum move_standing standing = eldest ? MOVE_ELDEST : MOVE_YOUNGER;
        leading = larger(leading, move->promise);
        if (reduces && move->promise < leading - worker->tuning.reduction) {
            standing = MOVE_UNLIKELY;
        }
        int score =
            midgame_move(worker, node, move, task.depth,
                         larger(task.alpha, best.score), task.beta, standing);
        queue_release(&queue);
        if (score > best.score) {
            best = (struct search_outcome){score, move->square};
        }
    }
    return best;
}

static inline void remember(struct search_worker *worker,
                            const struct open_node *task,
                            struct search_outcome best)
{
    bool improves = best.score > task->alpha;
    struct othello_tt_entry entry = {
        .lower = (int16_t)(improves ? best.score : -SCORE_INFINITE),
        .upper =
            (int16_t)(best.score < task->beta ? best.score : SCORE_INFINITE),
        .move = (uint8_t)(improves ? best.move : OTHELLO_NO_MOVE),
        .depth = (uint8_t)task->depth,
        .selectivity = (uint8_t)task->selectivity};
    transposition_store(&worker->table, task->key, entry);
}

static int midgame_inner(struct search_worker *worker, const struct node *node,
                         bits moves, int guess, struct open_node task)
{
    struct othello_tt_entry known = transposition_find(task.key);
    if (entry_covers(&known, task.depth, task.selectivity)) {
        if (known.lower >= task.beta || known.lower == known.upper) {
            return known.lower;
        }
        if (known.upper <= task.alpha) {
            return known.upper;
        }
    }
    if (task.depth >= PROBCUT_DEPTH && task.beta == task.alpha + 1) {
        int verdict =
            probcut(worker, node, moves, guess, task.depth, task.alpha);
        if (verdict != 0) {
            return verdict > 0 ? task.beta : task.alpha;
        }
    }
    bool shared = worker->team->parallel && task.depth >= SHARED_DEPTH;
    if (shared) {
        node_open(worker, task);
    }
    struct search_outcome best =
        midgame_moves(worker, node, moves, known.move, guess, task);
    if (shared && node_close(worker)) {
        return midgame_inner(worker, node, moves, guess, task);
    }
    if (!worker->stopped) {
        remember(worker, &task, best);
    }
    return best.score;
}

/* The network is least sure just before the end. The principal variation has
 * so few nodes that it can be solved there, and a rival that only looked better
 * is then found out. A search that ranks moves has an open window. */
static inline bool is_worth_solving(const struct search_worker *worker,
                                    const struct node *node, int alpha,
                                    int beta)
{
    return beta > alpha + 1 && node->empties <= worker->solved_empties &&
           alpha > -SCORE_INFINITE && beta < SCORE_INFINITE;
}

/* `moves` are the node's legal ones; `depth` is less than its empty squares. */
static int midgame(struct search_worker *worker, const struct node *node,
                   bits moves, int depth, int alpha, int beta)
{
    assert(alpha < beta && depth >= 0 && depth <= node->empties);
    worker->nodes++;
    if (moves && is_worth_solving(worker, node, alpha, beta)) {
        return solve_within(worker, node, moves, alpha, beta);
    }
    if (depth == 0) {
        return evaluate_once(worker, node, moves);
    }
    if (!moves) {
        bits replies = legal_moves(worker, node->other, node->mover);
        struct node passed = node_passed(node);
        return -midgame(worker, &passed, replies, replies ? depth : 0, -beta,
                        -alpha);
    }
    /* Near a wipe-out the evaluation prunes little, and stable discs much. */
    int most = 0;
    if (alpha >= worker->shape.cells * OTHELLO_DISC / 2 &&
        stability_cuts(worker, node->mover, node->other, 0,
                       alpha / OTHELLO_DISC + 1, &most)) {
        return most * OTHELLO_DISC;
    }
    struct key key = key_of(&worker->table, node->mover, node->other);
    if (depth > 1) {
        __builtin_prefetch(key.bucket);
    }
    int guess = evaluate_once(worker, node, moves);
    int score = 0;
    if (beta == alpha + 1 && (worker->team->network || depth > 2) &&
        stands_clear(worker, node, guess, depth, alpha, &score)) {
        return score;
    }
    if (depth == 1) {
        return midgame_frontier(worker, node, moves, guess, alpha, beta);
    }
    return must_stop(worker)
               ? 0
               : midgame_inner(worker, node, moves, guess,
                               (struct open_node){key, depth,
                                                  worker->selectivity, alpha,
                                                  beta});
}

#endif
