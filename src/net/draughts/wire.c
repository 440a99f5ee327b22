#include "net/draughts/wire.h"

#include "games/draughts/rules/fen.h"
#include "games/draughts/rules/moves.h"

#include <string.h>

void wire_write_board(const struct draughts_board *board, const char *letters,
                      struct text *out)
{
    text_add_bytes(out, board->turn == DRAUGHTS_WHITE ? "W" : letters + 1, 1);
    for (draughts_bits rest = draughts_inside(board->rules); rest;
         rest &= rest - 1) {
        draughts_bits bit = rest & -rest;
        const char *pair = "e";
        if (bit & draughts_pieces(board, DRAUGHTS_WHITE)) {
            pair = "wW";
        } else if (bit & draughts_pieces(board, DRAUGHTS_BLACK)) {
            pair = letters;
        }
        text_add_char(out, pair[!!(bit & board->kings)]);
    }
}

bool wire_read_board(enum draughts_rules rules, const char *text,
                     const char *letters, struct draughts_board *board,
                     struct error *error)
{
    int squares = draughts_squares(rules);
    draughts_bits pieces[2] = {0, 0};
    draughts_bits kings = 0;
    if (strlen(text) != 1 + (size_t)squares ||
        (*text != 'W' && *text != letters[1])) {
        return FAIL(error, "a position is W or %c, then %d squares", letters[1],
                    squares);
    }
    for (int number = 1; number <= squares; number++) {
        draughts_bits bit = draughts_bit(draughts_numbered(rules, number));
        char letter = char_lower(text[number]);
        enum draughts_colour colour =
            letter == 'w' ? DRAUGHTS_WHITE : DRAUGHTS_BLACK;
        bool king = letter != text[number];
        if (letter == 'e') {
            continue;
        }
        if ((letter != 'w' && letter != letters[0]) ||
            (!king && (bit & draughts_far_row(rules, colour)))) {
            return FAIL(error, "square %d cannot hold '%c'", number,
                        text[number]);
        }
        pieces[colour] |= bit;
        kings |= king ? bit : 0;
    }
    enum draughts_colour turn = *text == 'W' ? DRAUGHTS_WHITE : DRAUGHTS_BLACK;
    *board = (struct draughts_board){pieces[turn], pieces[!turn], kings, turn,
                                     rules};
    return true;
}

struct wire_move wire_move_of(const struct draughts_board *board,
                              draughts_move move)
{
    struct wire_move wire = {
        2,
        {draughts_number(board->rules, draughts_first(move_start(board, move))),
         draughts_number(board->rules, draughts_first(move_end(board, move)))}};
    for (draughts_bits rest = move_victims(board, move); rest;
         rest &= rest - 1) {
        wire.numbers[wire.count++] =
            draughts_number(board->rules, draughts_first(rest));
    }
    return wire;
}

bool wire_find_move(const struct draughts_board *board,
                    const struct wire_move *wire, draughts_move *move,
                    struct error *error)
{
    draughts_bits parts[3] = {0, 0, 0};
    struct draughts_moves moves;
    for (int i = 0; i < wire->count; i++) {
        if (wire->numbers[i] < 1 ||
            wire->numbers[i] > draughts_squares(board->rules)) {
            return FAIL(error, "there is no square %d", wire->numbers[i]);
        }
        parts[i < 2 ? i : 2] |=
            draughts_bit(draughts_numbered(board->rules, wire->numbers[i]));
    }
    draughts_list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        *move = moves.at[i];
        if (move_start(board, *move) == parts[0] &&
            move_end(board, *move) == parts[1] &&
            move_victims(board, *move) == parts[2]) {
            return true;
        }
    }
    return wire->count < 2
               ? FAIL(error, "a move needs two squares")
               : FAIL(error,
                      "the move from %d to %d with %d victims is not legal",
                      wire->numbers[0], wire->numbers[1], wire->count - 2);
}
