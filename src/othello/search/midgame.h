/* Principal variation search to a depth that stops short of the game's end.
 * Scores fail soft, in OTHELLO_DISC units, and are void once the worker has
 * stopped. A pass costs no depth. */
#ifndef PARLOUR_OTHELLO_SEARCH_MIDGAME_H
#define PARLOUR_OTHELLO_SEARCH_MIDGAME_H

#include "othello/search/evaluate.h"
#include "othello/search/sharing.h"

enum { SHARED_DEPTH = 6 };

/* The part of a measured error that rigour_margin() takes as its unit. */
enum { MIDGAME_SIXTEENTHS = 11, ENDING_SIXTEENTHS = 13 };

static int midgame(struct search_worker *worker, const struct node *node,
                   bits moves, int depth, int alpha, int beta);

/* How far a shallow search must clear the window. */
static inline int rigour_margin(int rigour, int error)
{
    static const int sixteenths[RIGOUR_EXACT] = {16, 23, 31, 40, 50};
    return sixteenths[rigour] * error / 16;
}

/* How far a search to `shallow` strays from one to `deep`. Without a network it
 * is set by hand. */
static inline int midgame_error(const struct search_worker *worker, int empties,
                                int shallow, int deep)
{
    const struct othello_network *network = worker->team->network;
    int measured =
        network ? network->margins.midgame[network->head_of[empties]]
                                          [margin_slot(deep, MARGIN_DEPTH)]
                : 0;
    return measured ? measured * MIDGAME_SIXTEENTHS / 16
                    : (70 + 3 * (deep - shallow) - 5 * smaller(shallow, 6)) *
                          (100 - empties) / 64;
}

/* ProbCut: +1 if a shallow search is so far above the null window at `alpha`
 * that a deep one should be too, -1 if so far below, else 0. The static value
 * says which side is worth the try. */
static int probcut(struct search_worker *worker, const struct node *node,
                   bits moves, int shallow, int alpha, int margin)
{
    int guess = evaluate_once(worker, node, moves);
    int slack = shallow ? margin : 0;
    int above = alpha + margin;
    int below = alpha - margin;
    if (guess > above - slack &&
        (!shallow ||
         midgame(worker, node, moves, shallow, above, above + 1) > above)) {
        return 1;
    }
    if (guess <= below + slack &&
        (!shallow ||
         midgame(worker, node, moves, shallow, below, below + 1) <= below)) {
        return -1;
    }
    return 0;
}

/* Below ProbCut's depth: whether the network's value is too far from the null
 * window at `alpha` for the last plies to matter. */
static inline bool stands_clear(struct search_worker *worker,
                                const struct node *node, bits moves, int depth,
                                int alpha, int *score)
{
    int margin = midgame_error(worker, node->empties, 0, depth + 2);
    int guess = evaluate_once(worker, node, moves);
    *score = guess > alpha ? guess - margin : guess + margin;
    return guess > alpha + margin || guess <= alpha - margin;
}

/* Depth 1, where the table and ordering cost more than they save. */
static int midgame_frontier(struct search_worker *worker,
                            const struct node *node, bits moves, int beta)
{
    int best = -SCORE_INFINITE;
    bits later =
        moves & (bits)(worker->shape.x_squares | worker->shape.c_squares);
    for (moves ^= later; (moves || later) && best < beta; moves &= moves - 1) {
        if (!moves) {
            moves = later;
            later = 0;
        }
        struct move move;
        struct node child;
        move_make(worker, node->mover, node->other, bits_first(moves), &move);
        node_play(worker, node, move.square, move.flips, &child);
        worker->nodes++;
        best = larger(best, -evaluate_once(worker, &child, move.replies));
    }
    return best;
}

static void midgame_rank(struct search_worker *worker, const struct node *node,
                         struct move_list *list, int depth, int alpha)
{
    enum { REPLY = 12, SQUARE = 6, HOPELESS = 12 * OTHELLO_DISC };
    int look = depth < 8 ? 0 : (depth - 5) / 3;
    for (int i = 0; list->count > 1 && i < list->count; i++) {
        const struct move *move = &list->moves[i];
        int promise = -REPLY * reply_weight(worker, move);
        if (depth <= 2) {
            promise += SQUARE * worker->square_value[move->square];
        } else {
            struct node child;
            node_play(worker, node, move->square, move->flips, &child);
            promise -= midgame(worker, &child, move->replies, look,
                               -SCORE_INFINITE, HOPELESS - alpha);
        }
        list_rank(list, i, promise);
    }
}

static inline int midgame_move(struct search_worker *worker,
                               const struct node *node, const struct move *move,
                               int depth, int alpha, int beta, bool eldest)
{
    struct node child;
    node_play(worker, node, move->square, move->flips, &child);
    if (!eldest && beta > alpha + 1) {
        int score = -midgame(worker, &child, move->replies, depth - 1,
                             -alpha - 1, -alpha);
        if (score <= alpha || score >= beta) {
            return score;
        }
    }
    return -midgame(worker, &child, move->replies, depth - 1, -beta, -alpha);
}

/* Searches `moves`, `first` first if it is one; the others are not even made
 * unless they are needed. */
static struct search_outcome midgame_moves(struct search_worker *worker,
                                           const struct node *node, bits moves,
                                           int first, struct open_node task)
{
    struct search_outcome best = {-SCORE_INFINITE, OTHELLO_NO_MOVE};
    if (first < OTHELLO_PASS && (moves & bit_at(first))) {
        struct move move;
        move_make(worker, node->mover, node->other, first, &move);
        best.move = first;
        best.score = midgame_move(worker, node, &move, task.depth, task.alpha,
                                  task.beta, true);
        moves ^= bit_at(first);
        if (best.score >= task.beta || worker->stopped) {
            return best;
        }
    }
    struct move_queue queue;
    list_fill(worker, node->mover, node->other, moves, &queue.list);
    midgame_rank(worker, node, &queue.list, task.depth, task.alpha);
    queue_start(&queue, worker->team->parallel && task.depth >= SHARED_DEPTH);
    while (best.score < task.beta && !worker->stopped) {
        bool eldest = best.move == OTHELLO_NO_MOVE;
        const struct move *move =
            queue_next(worker, &queue, task.key.check, eldest);
        if (!move) {
            break;
        }
        int score =
            midgame_move(worker, node, move, task.depth,
                         larger(task.alpha, best.score), task.beta, eldest);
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
    struct finding finding = {
        .lower = (int16_t)(improves ? best.score : -SCORE_INFINITE),
        .upper =
            (int16_t)(best.score < task->beta ? best.score : SCORE_INFINITE),
        .move = (uint8_t)(improves ? best.move : OTHELLO_NO_MOVE),
        .depth = (uint8_t)task->depth,
        .rigour = (uint8_t)task->rigour};
    transposition_store(&worker->table, task->key, finding);
}

static int midgame_inner(struct search_worker *worker, const struct node *node,
                         bits moves, int depth, int alpha, int beta)
{
    struct open_node task = {key_of(&worker->table, node->mover, node->other),
                             depth, worker->midgame_rigour, alpha, beta};
    struct finding known = transposition_find(task.key);
    if (finding_covers(&known, depth, task.rigour)) {
        if (known.lower >= beta || known.lower == known.upper) {
            return known.lower;
        }
        if (known.upper <= alpha) {
            return known.upper;
        }
    }
    if (depth >= PROBCUT_DEPTH && beta == alpha + 1) {
        int shallow = shallow_for_depth(depth);
        int margin = rigour_margin(
            task.rigour, midgame_error(worker, node->empties, shallow, depth));
        int verdict = probcut(worker, node, moves, shallow, alpha,
                              uses_patterns(worker) ? margin : 2 * margin);
        if (verdict != 0) {
            return verdict > 0 ? beta : alpha;
        }
    }
    bool shared = worker->team->parallel && depth >= SHARED_DEPTH;
    if (shared) {
        node_open(worker, task);
    }
    struct search_outcome best =
        midgame_moves(worker, node, moves, known.move, task);
    if (shared && node_close(worker)) {
        return midgame_inner(worker, node, moves, depth, alpha, beta);
    }
    if (!worker->stopped) {
        remember(worker, &task, best);
    }
    return best.score;
}

/* `moves` are the node's legal ones; `depth` is less than its empty squares. */
static int midgame(struct search_worker *worker, const struct node *node,
                   bits moves, int depth, int alpha, int beta)
{
    worker->nodes++;
    if (depth == 0) {
        return evaluate_once(worker, node, moves);
    }
    if (!moves) {
        bits replies = legal_moves(worker, node->other, node->mover);
        struct node passed;
        node_pass(node, &passed);
        return -midgame(worker, &passed, replies, replies ? depth : 0, -beta,
                        -alpha);
    }
    int score = 0;
    if (depth < PROBCUT_DEPTH && beta == alpha + 1 && worker->team->network &&
        worker->midgame_rigour == RIGOUR_MIDGAME &&
        stands_clear(worker, node, moves, depth, alpha, &score)) {
        return score;
    }
    if (depth == 1) {
        return midgame_frontier(worker, node, moves, beta);
    }
    return must_stop(worker)
               ? 0
               : midgame_inner(worker, node, moves, depth, alpha, beta);
}

#endif
