/* The solver far from the end, where any effort on the choice of move repays
 * itself. See solve_last.h for what it returns. That is void once the worker
 * has stopped. */
#ifndef PARLOUR_OTHELLO_SEARCH_SOLVE_FAR_H
#define PARLOUR_OTHELLO_SEARCH_SOLVE_FAR_H

#include "games/othello/search/bracket.h"
#include "games/othello/search/midgame.h"
#include "games/othello/search/proof_size.h"
#include "games/othello/search/solve_near.h"

static int solve_far(struct search_worker *worker, const struct node *node,
                     bits moves, int bar);

/* Whether a finding about the game's end answers the question, and how. */
static inline bool entry_decides(const struct othello_tt_entry *known,
                                 int empties, int bar, int *score)
{
    bool above = known->lower > bar * OTHELLO_DISC;
    *score = (above ? known->lower : known->upper) / OTHELLO_DISC;
    return entry_covers(known, empties, SELECTIVITY_EXACT) &&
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
        struct othello_tt_entry known =
            transposition_find(child_key(worker, node, move));
        int score = 0;
        if (entry_decides(&known, node->empties - 1, -bar, &score) &&
            -score > bar) {
            *best = (struct search_outcome){-score, move->square};
            return true;
        }
    }
    return false;
}

static void solve_rank(struct search_worker *worker, const struct node *node,
                       struct move_list *list, int bar)
{
    int beyond = 10 * node->empties - worker->tuning.sizing_from;
    int rounds = beyond < 0 ? 0 : 1 + beyond / worker->tuning.sizing_every;
    if (list->count > 1) {
        rank_by_proofs(worker, node, list, bar, rounds, true);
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
    struct node child = node_after(node, move->square, move->flips);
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

static int solve_far(struct search_worker *worker, const struct node *node,
                     bits moves, int bar)
{
    int empties = node->empties;
    int score = 0;
    assert(bar % 2 != 0);
    assert(moves == legal_moves(worker, node->mover, node->other));
    worker->nodes++;
    if (must_stop(worker) || stability_cuts(worker, node->mover, node->other,
                                            empties, bar, &score)) {
        return score;
    }
    if (!moves) {
        bits replies = legal_moves(worker, node->other, node->mover);
        struct node passed = node_passed(node);
        return replies ? -solve_far(worker, &passed, replies, -bar)
                       : final_discs(node->mover, node->other, empties);
    }
    struct open_node task = {key_of(&worker->table, node->mover, node->other),
                             empties, SELECTIVITY_EXACT, bar * OTHELLO_DISC,
                             bar * OTHELLO_DISC + 1};
    struct othello_tt_entry known = transposition_find(task.key);
    if (entry_decides(&known, empties, bar, &score)) {
        return score;
    }
    bool shared = worker->team->parallel && empties >= SHARED_EMPTIES;
    if (shared) {
        node_open(worker, task);
    }
    /* The move of a shallow search is no better than a fresh ranking. */
    int first = known.depth + worker->tuning.trusted_lead >= empties
                    ? known.move
                    : OTHELLO_NO_MOVE;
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

/* The result in OTHELLO_DISC units, or a bound outside the window. */
static int solve_within(struct search_worker *worker, const struct node *node,
                        bits moves, int alpha, int beta)
{
    int guess = evaluate_once(worker, node, moves);
    struct bracket known =
        bracket_of(worker->shape.cells, larger(alpha, smaller(guess, beta)));
    while (known.lower < known.upper && known.lower * OTHELLO_DISC < beta &&
           known.upper * OTHELLO_DISC > alpha && !worker->stopped) {
        bracket_narrow(&known,
                       solve_far(worker, node, moves, bracket_bar(&known)));
    }
    return known.guess * OTHELLO_DISC;
}

#endif
