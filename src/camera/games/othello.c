#include "camera/games/adapter.h"

#include "games/othello/rules/game.h"
#include "games/othello/rules/notation.h"

static int square_of(int size, int cell)
{
    return othello_square(size, cell / size, cell % size);
}

static void cells_of(const struct game_state *state, enum cell *cells)
{
    static const enum cell by_colour[] = {[OTHELLO_BLACK] = CELL_DARK,
                                          [OTHELLO_WHITE] = CELL_LIGHT,
                                          [OTHELLO_EMPTY] = CELL_EMPTY};
    struct othello_board board = othello_board_of(state);
    for (int i = 0; i < board.size * board.size; i++) {
        cells[i] = by_colour[othello_at(&board, square_of(board.size, i))];
    }
}

static bool start_with(const struct game *game, const enum cell *cells,
                       bool black, struct game_state *state,
                       struct error *error)
{
    char text[BOARD_MOST_CELLS + 3] = "";
    int count = othello_size_of(game) * othello_size_of(game);
    for (int i = 0; i < count; i++) {
        text[i] = "-OX"[cells[i]];
    }
    text[count] = ' ';
    text[count + 1] = black ? 'X' : 'O';
    return game_start(state, game, 0, text, error);
}

static bool state_of(const struct game *game, const enum cell *cells,
                     const bool *stacked, enum cell turn, bool *unsure,
                     struct game_state *state, struct error *error)
{
    int size = othello_size_of(game);
    int discs = 0;
    (void)stacked;
    for (int i = 0; i < size * size; i++) {
        discs += cells[i] != CELL_EMPTY;
    }
    /* No game gets past its fourth disc with a hole in the centre. */
    for (int i = 0; i < 4 && discs >= 4; i++) {
        int cell = (size / 2 - i / 2) * size + size / 2 - i % 2;
        unsure[cell] |= cells[cell] == CELL_EMPTY;
    }
    bool black = turn == CELL_EMPTY ? discs % 2 == 0 : turn == CELL_DARK;
    if (!start_with(game, cells, black, state, error)) {
        return false;
    }
    struct othello_board board = othello_board_of(state);
    return turn != CELL_EMPTY || !othello_must_pass(&board) ||
           start_with(game, cells, !black, state, error);
}

static void name_cell(const struct game *game, int cell, struct text *out)
{
    int size = othello_size_of(game);
    text_add(out, othello_move_name(size, square_of(size, cell)).text);
}

static enum pick pick(const struct game_state *state, struct picking *picking,
                      int cell, struct action *move)
{
    struct othello_board board = othello_board_of(state);
    if (cell < 0 || cell >= board.size * board.size ||
        game_turn(state) == SEAT_NONE ||
        !othello_is_legal(&board, square_of(board.size, cell))) {
        return PICK_REFUSED;
    }
    picking->count = 0;
    *move = othello_action(board.turn, square_of(board.size, cell));
    return PICK_MOVE;
}

const struct camera_adapter othello_camera = {
    false, othello_plays, othello_size_of, cells_of, state_of, name_cell, pick};
