#include "coach/diagram/adapter.h"

#include "games/othello/rules/game.h"

static enum piece_colour piece_of(enum othello_colour colour)
{
    static const enum piece_colour pieces[] = {[OTHELLO_BLACK] = DARK_PIECE,
                                               [OTHELLO_WHITE] = LIGHT_PIECE,
                                               [OTHELLO_EMPTY] = NO_PIECE};
    return pieces[colour];
}

static void lay_out(const struct game_state *state, struct diagram_board *out)
{
    struct othello_board board = othello_board_of(state);
    int size = out->size = board.size;
    out->rows = ROWS_FROM_TOP;
    out->mover = piece_of(board.turn);
    for (int cell = 0; cell < size * size; cell++) {
        out->cells[cell].piece = piece_of(
            othello_at(&board, othello_square(size, cell / size, cell % size)));
    }
}

static int path(const struct game_state *state, const struct action *move,
                int cells[DIAGRAM_MOST_CELLS])
{
    int size = othello_size_of(state->game);
    int square = othello_move_of(move);
    *cells = size * othello_row(size, square) + othello_column(size, square);
    return square != OTHELLO_PASS;
}

const struct diagram_adapter othello_diagrams = {othello_plays, lay_out, path,
                                                 .has_grids = true};
