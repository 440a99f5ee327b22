/* The moves of a node, to be tried in order of promise. */
#ifndef PARLOUR_OTHELLO_SEARCH_MOVE_LIST_H
#define PARLOUR_OTHELLO_SEARCH_MOVE_LIST_H

#include "othello/search/node.h"

enum { MAX_MOVES = BITS_STRIDE * BITS_STRIDE, RANK_SLOTS = 128 };

struct move {
    bits flips;
    bits replies;
    int square;
};

/* A rank is a move's promise times RANK_SLOTS plus its index, so the greatest
 * is found without a branch. */
struct move_list {
    struct move moves[MAX_MOVES];
    int ranks[MAX_MOVES];
    int count;
    int untried;
};

static ALWAYS_INLINE void move_make(const struct search_worker *worker,
                                    bits mover, bits other, int square,
                                    struct move *move)
{
    move->square = square;
    move->flips = bits_flips(mover, other, square);
    move->replies = legal_moves(worker, other ^ move->flips,
                                mover | move->flips | bit_at(square));
}

static ALWAYS_INLINE void list_fill(const struct search_worker *worker,
                                    bits mover, bits other, bits squares,
                                    struct move_list *list)
{
    int count = 0;
    for (; squares; squares &= squares - 1) {
        move_make(worker, mover, other, bits_first(squares),
                  &list->moves[count]);
        list->ranks[count] = count;
        count++;
    }
    list->count = list->untried = count;
}

static inline void list_rank(struct move_list *list, int index, int promise)
{
    list->ranks[index] = promise * RANK_SLOTS + index;
}

/* Takes the most promising of the untried moves. */
static ALWAYS_INLINE const struct move *list_take(struct move_list *list)
{
    int best = list->ranks[--list->untried];
    for (int i = 0; i < list->untried; i++) {
        int rank = list->ranks[i];
        list->ranks[i] = smaller(rank, best);
        best = larger(rank, best);
    }
    return &list->moves[best & (RANK_SLOTS - 1)];
}

/* How many replies a move leaves, counting a corner twice. */
static inline int reply_weight(const struct search_worker *worker,
                               const struct move *move)
{
    return bits_count(move->replies) +
           bits_count(move->replies & (bits)worker->shape.corners);
}

#endif
