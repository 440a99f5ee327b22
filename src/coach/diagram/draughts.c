#include "coach/diagram/adapter.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/notation.h"

static int cell_of(enum draughts_rules rules, int square)
{
    return draughts_size(rules) * draughts_row(square) +
           draughts_column(square);
}

static void lay_out(const struct game_state *state, struct diagram_board *out)
{
    struct draughts_board board = draughts_board_of(state);
    bool has_letters = draughts_uses_letters(board.rules);
    out->size = draughts_size(board.rules);
    out->is_chequered = true;
    out->rows = has_letters ? ROWS_FROM_FOOT : ROWS_UNNAMED;
    out->mover = board.turn == DRAUGHTS_WHITE ? LIGHT_PIECE : DARK_PIECE;
    for (int number = 1; number <= draughts_squares(board.rules); number++) {
        int square = draughts_numbered(board.rules, number);
        struct diagram_cell *cell = &out->cells[cell_of(board.rules, square)];
        draughts_bits bit = draughts_bit(square);
        if (bit & (board.mover | board.other)) {
            cell->piece = bit & draughts_pieces(&board, DRAUGHTS_WHITE)
                              ? LIGHT_PIECE
                              : DARK_PIECE;
        }
        cell->is_king = bit & board.kings;
        cell->name = has_letters ? 0 : number;
    }
}

static int path(const struct game_state *state, const struct action *move,
                int cells[DIAGRAM_MOST_CELLS])
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route route =
        draughts_route_of(&board, draughts_move_of(move));
    for (int i = 0; i < route.count; i++) {
        cells[i] = cell_of(board.rules, route.squares[i]);
    }
    return route.count;
}

const struct diagram_adapter draughts_diagrams = {draughts_plays, lay_out,
                                                  path};
