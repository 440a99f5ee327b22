/* The solver far from the end, where any effort on the choice of move repays
 * itself. See solve_last.h for what it returns; below RIGOUR_EXACT that is a
 * likely bound, not a sure one. It is void once the worker has stopped. */
#ifndef PARLOUR_OTHELLO_SEARCH_SOLVE_FAR_H
#define PARLOUR_OTHELLO_SEARCH_SOLVE_FAR_H

#include "othello/search/midgame.h"
#include "othello/search/solve_near.h"

/* The fewest empty squares at which each method is used. */
enum {
    FAR_EMPTIES = 12,

    CHILD_LOOKUP_EMPTIES = 13,
    SHARED_EMPTIES = 14,
    SEARCHED_RANK_EMPTIES = 16,
};

static int solve_far(struct search_worker *worker, const struct node *node,
                     bits moves, int bar);

/* Nodes too near the end to guess are exact in every pass. */
static inline int solve_rigour(const struct search_worker *worker, int empties)
{
    return empties < PROBCUT_EMPTIES ? RIGOUR_EXACT : worker->solve_rigour;
}

/* Whether a finding about the game's end answers the question, and how. */
static inline bool finding_decides(const struct search_worker *worker,
                                   const struct finding *known, int empties,
                                   int bar, int *score)
{
    bool above = known->lower > bar * OTHELLO_DISC;
    *score = (above ? known->lower : known->upper) / OTHELLO_DISC;
    return finding_covers(known, empties, solve_rigour(worker, empties)) &&
           (above || known->upper < bar * OTHELLO_DISC);
}

static inline struct key child_key(const struct search_worker *worker,
                                   const struct node *node,
                                   const struct move *move)
{
    return key_of(&worker->table, node->other ^ move->flips,
                  node->mover | move->flips | bit_at(move->square));
}

/* Looks for a move that the table already knows to be good enough. */
static bool child_cuts(const struct search_worker *worker,
                       const struct node *node, const struct move_list *list,
                       int bar, struct search_outcome *best)
{
    for (int i = 0; i < list->count; i++) {
        const struct move *move = &list->moves[i];
        struct finding known =
            transposition_find(child_key(worker, node, move));
        int score = 0;
        if (finding_decides(worker, &known, node->empties - 1, -bar, &score) &&
            -score > bar) {
            *best = (struct search_outcome){-score, move->square};
            return true;
        }
    }
    return false;
}

/* The best move to try is not the strongest, but the one that clears the bar
 * with the smallest tree: so few replies count for much. */
static void solve_rank(struct search_worker *worker, const struct node *node,
                       struct move_list *list, int bar)
{
    enum { REPLY = 2 * OTHELLO_DISC, OPENING = 20, HOPELESS = 10, AMPLE = 36 };
    int look = larger(0, (node->empties - SEARCHED_RANK_EMPTIES + 2) / 2);
    int floor = (bar - HOPELESS) * OTHELLO_DISC;
    int ceiling = (bar + AMPLE) * OTHELLO_DISC;
    for (int i = 0; list->count > 1 && i < list->count; i++) {
        const struct move *move = &list->moves[i];
        struct node child;
        node_play(worker, node, move->square, move->flips, &child);
        bits empty = empty_squares(worker, child.mover, child.other);
        int value =
            -midgame(worker, &child, move->replies, look, -ceiling, -floor);
        list_rank(list, i,
                  smaller(value, ceiling) - REPLY * reply_weight(worker, move) -
                      OPENING * bits_count(empty & neighbours(child.other)));
    }
}

static inline int solve_move(struct search_worker *worker,
                             const struct node *node, const struct move *move,
                             int bar)
{
    if (node->empties <= FAR_EMPTIES) {
        return -solve_small(worker, node->other ^ move->flips,
                            node->mover | move->flips | bit_at(move->square),
                            move->replies, -bar);
    }
    struct node child;
    node_play(worker, node, move->square, move->flips, &child);
    return -solve_far(worker, &child, move->replies, -bar);
}

/* Searches `moves`, `first` first if it is one. */
static struct search_outcome solve_moves(struct search_worker *worker,
                                         const struct node *node, bits moves,
                                         int first, uint64_t check, int bar)
{
    struct search_outcome best = {NO_SCORE, OTHELLO_NO_MOVE};
    struct move_queue queue;
    struct move_list *list = &queue.list;
    list_fill(worker, node->mover, node->other, moves, list);
    for (int i = 0; node->empties > FAR_EMPTIES && i < list->count; i++) {
        __builtin_prefetch(child_key(worker, node, &list->moves[i]).bucket);
    }
    if (node->empties >= CHILD_LOOKUP_EMPTIES &&
        child_cuts(worker, node, list, bar, &best)) {
        return best;
    }
    if (first < OTHELLO_PASS && (moves & bit_at(first))) {
        struct move *move =
            &list->moves[bits_count(moves & (bit_at(first) - 1))];
        best =
            (struct search_outcome){solve_move(worker, node, move, bar), first};
        if (best.score > bar || worker->stopped) {
            return best;
        }
        list->untried = --list->count;
        *move = list->moves[list->count];
    }
    solve_rank(worker, node, list, bar);
    queue_start(&queue,
                worker->team->parallel && node->empties >= SHARED_EMPTIES);
    while (best.score < bar && !worker->stopped) {
        const struct move *move =
            queue_next(worker, &queue, check, best.move == OTHELLO_NO_MOVE);
        if (!move) {
            break;
        }
        int score = solve_move(worker, node, move, bar);
        queue_release(&queue);
        if (score > best.score) {
            best = (struct search_outcome){score, move->square};
        }
    }
    return best;
}

/* ProbCut against the game's result: +1, -1 or 0, as probcut() gives. */
static int solve_probcut(struct search_worker *worker, const struct node *node,
                         bits moves, int bar)
{
    const struct othello_network *network = worker->team->network;
    int shallow = shallow_for_ending(node->empties);
    int error = network
                    ? network->margins
                          .ending[margin_slot(node->empties, MARGIN_EMPTIES)]
                    : 0;
    error =
        error ? error * ENDING_SIXTEENTHS / 16 : 170 - 8 * smaller(shallow, 8);
    return probcut(worker, node, moves, shallow, bar * OTHELLO_DISC,
                   rigour_margin(worker->solve_rigour, error));
}

static int solve_far(struct search_worker *worker, const struct node *node,
                     bits moves, int bar)
{
    int empties = node->empties;
    int score = 0;
    worker->nodes++;
    if (must_stop(worker) || stability_cuts(worker, node->mover, node->other,
                                            empties, bar, &score)) {
        return score;
    }
    if (!moves) {
        bits replies = legal_moves(worker, node->other, node->mover);
        struct node passed;
        node_pass(node, &passed);
        return replies ? -solve_far(worker, &passed, replies, -bar)
                       : final_discs(node->mover, node->other, empties);
    }
    struct open_node task = {key_of(&worker->table, node->mover, node->other),
                             empties, solve_rigour(worker, empties),
                             bar * OTHELLO_DISC, bar * OTHELLO_DISC + 1};
    struct finding known = transposition_find(task.key);
    if (finding_decides(worker, &known, empties, bar, &score)) {
        return score;
    }
    if (task.rigour != RIGOUR_EXACT) {
        int verdict = solve_probcut(worker, node, moves, bar);
        if (verdict != 0) {
            return bar + verdict;
        }
    }
    bool shared = worker->team->parallel && empties >= SHARED_EMPTIES;
    if (shared) {
        node_open(worker, task);
    }
    /* The move of a shallow search is no better than a fresh ranking. */
    int first = known.depth >= empties ? known.move : OTHELLO_NO_MOVE;
    struct search_outcome best =
        solve_moves(worker, node, moves, first, task.key.check, bar);
    if (shared && node_close(worker)) {
        return solve_far(worker, node, moves, bar);
    }
    if (!worker->stopped) {
        remember(worker, &task,
                 (struct search_outcome){best.score * OTHELLO_DISC, best.move});
    }
    return best.score;
}

#endif
