#include "support/reference.h"

#include <string.h>

static bool holds(const struct othello_board *board, othello_bits discs,
                  int row, int column)
{
    return row >= 0 && row < board->size && column >= 0 &&
           column < board->size &&
           (discs & othello_bit(othello_square(board->size, row, column)));
}

othello_bits reference_flips(const struct othello_board *board, int square)
{
    othello_bits flips = 0;
    if ((board->mover | board->other) & othello_bit(square)) {
        return 0;
    }
    for (int way = 0; way < 9; way++) {
        int down = way / 3 - 1;
        int across = way % 3 - 1;
        int row = othello_row(board->size, square) + down;
        int column = othello_column(board->size, square) + across;
        othello_bits run = 0;
        for (; holds(board, board->other, row, column);
             row += down, column += across) {
            run |= othello_bit(othello_square(board->size, row, column));
        }
        flips |= holds(board, board->mover, row, column) ? run : 0;
    }
    return flips;
}

othello_bits reference_moves(const struct othello_board *board)
{
    othello_bits moves = 0;
    for (int row = 0; row < board->size; row++) {
        for (int column = 0; column < board->size; column++) {
            int square = othello_square(board->size, row, column);
            moves |= reference_flips(board, square) ? othello_bit(square) : 0;
        }
    }
    return moves;
}

static struct othello_board after(const struct othello_board *board,
                                  othello_bits move)
{
    othello_bits flips = move ? reference_flips(board, othello_first(move)) : 0;
    return (struct othello_board){board->other ^ flips,
                                  board->mover | flips | move, !board->turn,
                                  board->size, false};
}

uint64_t reference_perft(const struct othello_board *board, int depth)
{
    if (depth == 0) {
        return 1;
    }
    uint64_t leaves = 0;
    othello_bits moves = reference_moves(board);
    struct othello_board next = after(board, 0);
    if (!moves) {
        return reference_moves(&next) ? reference_perft(&next, depth - 1) : 1;
    }
    for (; moves; moves &= moves - 1) {
        next = after(board, moves & -moves);
        leaves += reference_perft(&next, depth - 1);
    }
    return leaves;
}

static int solve(const struct othello_board *board, int alpha, int beta)
{
    othello_bits moves = reference_moves(board);
    struct othello_board next = after(board, 0);
    if (!moves && reference_moves(&next)) {
        return -solve(&next, -beta, -alpha);
    }
    if (!moves) {
        int own = othello_count(board->mover);
        int other = othello_count(board->other);
        int cells = board->size * board->size;
        return own > other   ? cells - 2 * other
               : own < other ? 2 * own - cells
                             : 0;
    }
    for (; moves && alpha < beta; moves &= moves - 1) {
        next = after(board, moves & -moves);
        int score = -solve(&next, -beta, -alpha);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

int reference_solve(const struct othello_board *board)
{
    return solve(board, -OTHELLO_MAX_CELLS - 1, OTHELLO_MAX_CELLS + 1);
}

struct othello_board strewn_board(struct rng *rng, int size)
{
    struct othello_board board = {.size = size};
    double filled = rng_unit(rng);
    double own = rng_unit(rng);
    for (int cell = 0; cell < size * size; cell++) {
        if (rng_unit(rng) < filled) {
            *(rng_unit(rng) < own ? &board.mover : &board.other) |=
                othello_bit(othello_square(size, cell / size, cell % size));
        }
    }
    return board;
}

struct othello_board played_board(struct rng *rng, int size, int empties)
{
    struct othello_board board = othello_start(size, false);
    while (othello_empties(&board) > empties && !othello_is_over(&board)) {
        othello_bits moves = othello_moves(&board);
        board = othello_after(&board,
                              moves ? othello_any(moves, rng) : OTHELLO_PASS);
    }
    return board;
}

extern const struct othello_kernel emulated_avx512_kernel;

const struct othello_kernel *kernel_under_test(int size, int index)
{
    if (othello_is_wide(size)) {
        return index == 0 ? &othello_kernel_wide : NULL;
    }
    if (index-- == 0) {
        return &othello_kernel_wasm; /* it needs no intrinsics */
    }
#ifdef __x86_64__
    if (strcmp(othello_kernel_at(0)->name, "scalar") != 0 && index-- == 0) {
        return &emulated_avx512_kernel;
    }
#endif
    return othello_kernel_at(index);
}
