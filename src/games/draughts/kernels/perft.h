/* Counts the leaves of the game tree, with no table and no symmetry. */
#ifndef PARLOUR_DRAUGHTS_KERNELS_PERFT_H
#define PARLOUR_DRAUGHTS_KERNELS_PERFT_H

#include "games/draughts/rules/generate.h"

/* Most captures are one jump by a man, and those can be counted all at once.
 * Returns -1 if any could go on. */
static ALWAYS_INLINE int count_single_jumps(const struct draughts_board *board)
{
    static const int directions[] = {UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT};
    draughts_bits open[4];
    draughts_bits goes_on = 0;
    int count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        bool allowed = men_take_backwards(RULES) ||
                       (i < 2) == (board->turn == DRAUGHTS_WHITE);
        open[i] = allowed ? jump_starts(board->other, empty_squares(board),
                                        directions[i])
                          : 0;
    }
    draughts_bits crowning =
        crowns_on_the_way(RULES) ? draughts_far_row(RULES, board->turn) : 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        /* The way back, 3 - i, has the same victim. */
        draughts_bits landings =
            shifted(open[i] & board->mover, 2 * directions[i]);
        goes_on |= landings & (open[i] | open[i ^ 1] | open[i ^ 2] | crowning);
        count += draughts_count(landings);
    }
    return goes_on ? -1 : count;
}

static ALWAYS_INLINE int count_moves(const struct draughts_board *board,
                                     bool all_routes)
{
    if (!can_capture(board)) {
        return count_man_steps(board) + count_king_slides(board);
    }
    int singles = board->mover & board->kings ? -1 : count_single_jumps(board);
    if (singles >= 0) {
        return singles;
    }
    struct draughts_board copy =
        *board; /* so that `board` stays in registers */
    struct draughts_moves moves;
    list_captures(&copy, all_routes, &moves);
    return moves.count;
}

/* Two plies where only men can step, without a list of the first. */
static ALWAYS_INLINE uint64_t
count_after_steps(const struct draughts_board *board, enum draughts_colour turn,
                  bool all_routes)
{
    struct draughts_board known = {board->mover, board->other, board->kings,
                                   turn, RULES};
    uint64_t leaves = 0;
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        for (draughts_bits ends = man_steps(&known, side); ends;
             ends &= ends - 1) {
            draughts_bits end = ends & -ends;
            draughts_bits start =
                draughts_step(end, -draughts_forward(turn, side));
            struct draughts_board next = {
                known.other, known.mover ^ start ^ end,
                known.kings | (end & draughts_far_row(RULES, turn)), !turn,
                RULES};
            leaves += (uint64_t)count_moves(&next, all_routes);
        }
    }
    return leaves;
}

static uint64_t perft(const struct draughts_board *board, int depth,
                      bool all_routes)
{
    if (depth <= 1) {
        return depth == 0 ? 1 : (uint64_t)count_moves(board, all_routes);
    }
    struct draughts_moves moves;
    if (can_capture(board)) {
        list_captures(board, all_routes, &moves);
    } else if (depth == 2 && !(board->mover & board->kings)) {
        return board->turn == DRAUGHTS_WHITE
                   ? count_after_steps(board, DRAUGHTS_WHITE, all_routes)
                   : count_after_steps(board, DRAUGHTS_BLACK, all_routes);
    } else {
        list_slides(board, &moves);
    }
    uint64_t leaves = 0;
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = board_after(RULES, board, moves.at[i]);
        leaves += depth == 2 ? (uint64_t)count_moves(&next, all_routes)
                             : perft(&next, depth - 1, all_routes);
    }
    return leaves;
}

#endif
