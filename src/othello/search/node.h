/* A position inside a search.
 *
 * The headers of this folder are compiled once into each kernel, after the
 * bits_*.h that defines `bits` and its operations. */
#ifndef PARLOUR_OTHELLO_SEARCH_NODE_H
#define PARLOUR_OTHELLO_SEARCH_NODE_H

#include "othello/engine/worker.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

/* A feature's value is mover_sums + 2 * other_sums. Keeping the two apart
 * makes a change of turn a swap. */
struct node {
    struct feature_sums mover_sums;
    struct feature_sums other_sums;
    bits mover;
    bits other;
    int empties;
};

static inline bits bit_at(int square)
{
    return (bits)1 << square;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline bool uses_patterns(const struct search_worker *worker)
{
    return worker->team->learned;
}

static inline bits legal_moves(const struct search_worker *worker, bits mover,
                               bits other)
{
    return bits_moves(mover, other) & (bits)worker->shape.inside;
}

static inline bits empty_squares(const struct search_worker *worker, bits mover,
                                 bits other)
{
    return (bits)worker->shape.inside & ~(mover | other);
}

/* The squares next to a set, less some on the rim. */
static inline bits neighbours(bits set)
{
    bits inner = set & BITS_INNER_COLUMNS;
    bits row = set | inner << 1 | inner >> 1;
    return row | row << BITS_STRIDE | row >> BITS_STRIDE;
}

/* The result in discs, when neither side can move. */
static inline int final_discs(bits mover, bits other, int empties)
{
    int lead = bits_count(mover) - bits_count(other);
    return lead + ((lead > 0) - (lead < 0)) * empties;
}

static inline bool must_stop(struct search_worker *worker)
{
    if (worker->nodes >= worker->next_poll) {
        search_worker_poll(worker);
    }
    return worker->stopped;
}

static ALWAYS_INLINE struct feature_sums
sum_place_values(const struct search_worker *worker, bits set)
{
    const struct feature_sums *values = worker->team->place_values;
    struct feature_sums sums = {{0}};
    for (; set; set &= set - 1) {
        const struct feature_sums *square = &values[bits_first(set)];
        for (int i = 0; i < FEATURE_LANES; i++) {
            sums.lane[i] += square->lane[i];
        }
    }
    return sums;
}

static void node_start(const struct search_worker *worker, struct node *node,
                       const struct othello_board *board)
{
    *node = (struct node){.mover = (bits)board->mover,
                          .other = (bits)board->other,
                          .empties = othello_empties(board)};
    if (uses_patterns(worker)) {
        node->mover_sums = sum_place_values(worker, node->mover);
        node->other_sums = sum_place_values(worker, node->other);
    }
}

static ALWAYS_INLINE void node_play(const struct search_worker *worker,
                                    const struct node *restrict node,
                                    int square, bits flips,
                                    struct node *restrict child)
{
    child->mover = node->other ^ flips;
    child->other = node->mover | flips | bit_at(square);
    child->empties = node->empties - 1;
    if (uses_patterns(worker)) {
        struct feature_sums flipped = sum_place_values(worker, flips);
        const struct feature_sums *placed = &worker->team->place_values[square];
        for (int i = 0; i < FEATURE_LANES; i++) {
            child->mover_sums.lane[i] =
                (uint16_t)(node->other_sums.lane[i] - flipped.lane[i]);
            child->other_sums.lane[i] =
                (uint16_t)(node->mover_sums.lane[i] + flipped.lane[i] +
                           placed->lane[i]);
        }
    }
}

static inline void node_pass(const struct node *node, struct node *child)
{
    *child = (struct node){node->other_sums, node->mover_sums, node->other,
                           node->mover, node->empties};
}

#endif
