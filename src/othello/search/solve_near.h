/* The solver near the end, where nodes must be cheap: no evaluation, no shared
 * table and no polling. See solve_last.h for what it returns. */
#ifndef PARLOUR_OTHELLO_SEARCH_SOLVE_NEAR_H
#define PARLOUR_OTHELLO_SEARCH_SOLVE_NEAR_H

#include "othello/search/move_list.h"
#include "othello/search/solve_last.h"

enum { RANKED_EMPTIES = 7 };

/* Holds the whole position, so it is never mistaken and never out of date. */
struct near_entry {
    bits mover;
    bits other;
    int8_t lower;
    int8_t upper;
    uint8_t move;
};

enum { NEAR_ENTRIES = NEAR_END_BYTES / sizeof(struct near_entry) };

static inline struct near_entry *near_entry(const struct search_worker *worker,
                                            bits mover, bits other)
{
    othello_bits both = mover * 0x9e3779b97f4a7c15 + other * 0xbf58476d1ce4e5b9;
    uint64_t hash = ((uint64_t)both ^ (uint64_t)(both >> 64)) >> 32;
    return (struct near_entry *)worker->near_end + (hash * NEAR_ENTRIES >> 32);
}

static int solve_near(struct search_worker *worker, bits mover, bits other,
                      bits moves, bits odd, int empties, int bar);

/* Tries the moves in odd quadrants first, and corners first of those. */
static ALWAYS_INLINE int solve_by_parity(struct search_worker *worker,
                                         bits mover, bits other, bits moves,
                                         bits odd, int empties, int bar)
{
    int best = NO_SCORE;
    do {
        bits choice = moves & odd ? moves & odd : moves;
        bits corners = choice & (bits)worker->shape.corners;
        int square = bits_first(corners ? corners : choice);
        moves ^= bit_at(square);
        bits flips = bits_flips(mover, other, square);
        bits next_mover = other ^ flips;
        bits next_other = mover | flips | bit_at(square);
        bits next_odd = odd ^ (bits)worker->quadrant_of[square];
        int score =
            empties == 5
                ? solve_4(worker, next_mover, next_other, -bar, next_odd)
                : solve_near(worker, next_mover, next_other,
                             legal_moves(worker, next_mover, next_other),
                             next_odd, empties - 1, -bar);
        best = larger(best, -score);
    } while (moves && best < bar);
    return best;
}

/* Fastest first: few replies make a small tree, and are a good sign too. */
static inline int near_promise(const struct search_worker *worker, bits mover,
                               bits other, const struct move *move, bits odd)
{
    enum {
        REPLY = 16,
        CORNER_REPLY = 16,
        OPENING = 4,
        ODD_QUADRANT = 8,
        SQUARE = 1
    };
    bits placed = bit_at(move->square);
    bits own = mover | move->flips | placed;
    bits empty = empty_squares(worker, own, other);
    return -REPLY * bits_count(move->replies) -
           CORNER_REPLY *
               bits_count(move->replies & (bits)worker->shape.corners) -
           OPENING * bits_count(empty & neighbours(own)) +
           ODD_QUADRANT * ((odd & placed) != 0) +
           SQUARE * worker->square_value[move->square];
}

static ALWAYS_INLINE int near_move(struct search_worker *worker, bits mover,
                                   bits other, const struct move *move,
                                   bits odd, int empties, int bar)
{
    return -solve_near(
        worker, other ^ move->flips, mover | move->flips | bit_at(move->square),
        move->replies, odd ^ (bits)worker->quadrant_of[move->square],
        empties - 1, -bar);
}

static int solve_ranked(struct search_worker *worker, bits mover, bits other,
                        bits moves, bits odd, int empties, int bar)
{
    struct near_entry *slot = near_entry(worker, mover, other);
    struct near_entry known = {mover, other, NO_SCORE, -NO_SCORE,
                               OTHELLO_NO_MOVE};
    if (slot->mover == mover && slot->other == other) {
        known = *slot;
        if (known.lower > bar || known.upper < bar) {
            return known.lower > bar ? known.lower : known.upper;
        }
    }
    struct move_list list;
    list.count = 0;
    do {
        struct move *move = &list.moves[list.count];
        move_make(worker, mover, other, bits_first(moves), move);
        int promise = near_promise(worker, mover, other, move, odd);
        list_rank(&list, list.count++,
                  move->square == known.move ? SCORE_INFINITE : promise);
        moves &= moves - 1;
    } while (moves);
    int best = NO_SCORE;
    for (list.untried = list.count; list.untried > 0;) {
        const struct move *move = list_take(&list);
        best = larger(best,
                      near_move(worker, mover, other, move, odd, empties, bar));
        if (best > bar) {
            known.lower = (int8_t)best;
            known.move = (uint8_t)move->square;
            *slot = known;
            return best;
        }
    }
    known.upper = (int8_t)best;
    *slot = known;
    return best;
}

/* For five or more empty squares; `moves` are the legal ones. */
static int solve_near(struct search_worker *worker, bits mover, bits other,
                      bits moves, bits odd, int empties, int bar)
{
    int score = 0;
    worker->nodes++;
    if (stability_cuts(worker, mover, other, empties, bar, &score)) {
        return score;
    }
    if (!moves) {
        moves = legal_moves(worker, other, mover);
        return moves ? -solve_near(worker, other, mover, moves, odd, empties,
                                   -bar)
                     : final_discs(mover, other, empties);
    }
    if (empties == 5) {
        return solve_by_parity(worker, mover, other, moves, odd, 5, bar);
    }
    return empties < RANKED_EMPTIES
               ? solve_by_parity(worker, mover, other, moves, odd, empties, bar)
               : solve_ranked(worker, mover, other, moves, odd, empties, bar);
}

static inline bits odd_quadrants(const struct search_worker *worker, bits empty)
{
    bits odd = 0;
    for (int i = 0; i < 4; i++) {
        bits quadrant = (bits)worker->shape.quadrants[i];
        odd |= bits_count(empty & quadrant) & 1 ? quadrant : 0;
    }
    return odd;
}

/* The way in, for any small number of empty squares. */
static int solve_small(struct search_worker *worker, bits mover, bits other,
                       bits moves, int bar)
{
    bits empty = empty_squares(worker, mover, other);
    bits odd = odd_quadrants(worker, empty);
    int empties = bits_count(empty);
    if (empties > 4) {
        return solve_near(worker, mover, other, moves, odd, empties, bar);
    }
    int at[3] = {0};
    for (int i = 0; i < 3 && empty; i++, empty &= empty - 1) {
        at[i] = bits_first(empty);
    }
    switch (empties) {
    case 4:
        return solve_4(worker, mover, other, bar, odd);
    case 3:
        return solve_3(worker, mover, other, bar, at[0], at[1], at[2]);
    case 2:
        return solve_2(worker, mover, other, bar, at[0], at[1]);
    case 1:
        return solve_1(worker, mover, other, at[0]);
    default:
        return final_discs(mover, other, 0);
    }
}

#endif
