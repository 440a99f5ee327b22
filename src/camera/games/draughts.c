#include "camera/games/adapter.h"

#include "camera/picture/faults.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"
#include "games/draughts/rules/notation.h"

static int size_of(const struct game *game)
{
    return draughts_size(draughts_rules_of(game));
}

/* Empty for a light square, or a cell off the board. */
static draughts_bits bit_of(int size, int cell)
{
    return cell >= 0 && cell < size * size && (cell / size + cell % size) % 2
               ? draughts_bit(draughts_square(cell / size, cell % size))
               : 0;
}

static void cells_of(const struct game_state *state, enum cell *cells)
{
    struct draughts_board board = draughts_board_of(state);
    int size = draughts_size(board.rules);
    for (int i = 0; i < size * size; i++) {
        draughts_bits bit = bit_of(size, i);
        if (bit & draughts_pieces(&board, DRAUGHTS_WHITE)) {
            cells[i] = CELL_LIGHT;
        } else if (bit & draughts_pieces(&board, DRAUGHTS_BLACK)) {
            cells[i] = CELL_DARK;
        } else {
            cells[i] = CELL_EMPTY;
        }
    }
}

/* No man stays on the far row, so one that seems to is a doubtful king. */
static bool state_of(const struct game *game, const enum cell *cells,
                     const bool *stacked, enum cell turn, bool *unsure,
                     struct game_state *state, struct error *error)
{
    enum draughts_rules rules = draughts_rules_of(game);
    int size = draughts_size(rules);
    draughts_bits pieces[2] = {0};
    draughts_bits kings = 0;
    for (int i = 0; i < size * size; i++) {
        enum draughts_colour colour =
            cells[i] == CELL_LIGHT ? DRAUGHTS_WHITE : DRAUGHTS_BLACK;
        draughts_bits bit = cells[i] == CELL_EMPTY ? 0 : bit_of(size, i);
        pieces[colour] |= bit;
        kings |= stacked[i] ? bit : bit & draughts_far_row(rules, colour);
        unsure[i] |= !stacked[i] && (bit & kings);
    }
    enum draughts_colour mover = draughts_starter(rules);
    if (turn != CELL_EMPTY) {
        mover = turn == CELL_LIGHT ? DRAUGHTS_WHITE : DRAUGHTS_BLACK;
    }
    *state = draughts_state_of(&(struct draughts_board){
        pieces[mover], pieces[!mover], kings, mover, rules});
    return (pieces[0] | pieces[1]) ||
           FAIL_AS(error, FAULT_NO_PIECES, "there are no pieces on the board");
}

static void name_cell(const struct game *game, int cell, struct text *out)
{
    int size = size_of(game);
    if (bit_of(size, cell)) {
        text_add(out, draughts_square_name(draughts_rules_of(game),
                                           draughts_first(bit_of(size, cell)))
                          .text);
    }
}

/* A piece, then its target; or each landing, where the target leaves a choice.
 */
static enum pick pick(const struct game_state *state, struct picking *picking,
                      int cell, struct action *move)
{
    struct draughts_board board = draughts_board_of(state);
    int size = draughts_size(board.rules);
    draughts_bits bit = bit_of(size, cell);
    if (!bit || game_turn(state) == SEAT_NONE ||
        picking->count >= PICKING_MOST_CELLS) {
        return PICK_REFUSED;
    }
    struct draughts_moves moves;
    struct draughts_moves matches;
    struct draughts_route path = {picking->count};
    draughts_list_moves(&board, &moves);
    for (int i = 0; i < picking->count; i++) {
        path.squares[i] = draughts_first(bit_of(size, picking->cells[i]));
    }
    bool lands =
        path.count > 0 && (bit & draughts_next_landings(&board, &moves, &path));
    path.squares[path.count++] = draughts_first(bit);
    draughts_match_path(&board, &moves, &path, &matches);
    bool goes_on = lands && draughts_next_landings(&board, &moves, &path);
    if (matches.count == 1 && !goes_on) {
        *move = draughts_action(&board, matches.at[0]);
        picking->count = 0;
        return PICK_MOVE;
    }
    if (lands) {
        picking->cells[picking->count++] = cell;
        return PICK_MORE;
    }
    for (int i = 0; i < moves.count; i++) {
        if (move_start(&board, moves.at[i]) == bit) {
            bool put_back = picking->count > 0 && picking->cells[0] == cell;
            *picking = (struct picking){!put_back, {cell}};
            return PICK_MORE;
        }
    }
    return PICK_REFUSED;
}

const struct camera_adapter draughts_camera = {
    true, draughts_plays, size_of, cells_of, state_of, name_cell, pick};
