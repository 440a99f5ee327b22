#include "othello/rules/notation.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

struct othello_move_name othello_move_name(int size, int move)
{
    struct othello_move_name name = {"pass"};
    if (move != OTHELLO_PASS) {
        snprintf(name.text, sizeof name.text, "%c%d",
                 'a' + othello_column(size, move),
                 (uint8_t)(othello_row(size, move) + 1));
    }
    return name;
}

struct othello_move_name othello_move_capitals(int size, int move,
                                               const char *pass)
{
    struct othello_move_name name = othello_move_name(size, move);
    name.text[0] = char_upper(name.text[0]);
    if (move == OTHELLO_PASS) {
        snprintf(name.text, sizeof name.text, "%s", pass);
    }
    return name;
}

static bool read_pass(const char **text)
{
    static const char *const spellings[] = {"pass", "pa", "ps", "--"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (!string_starts(*text, spellings[i])) {
            continue;
        }
        /* "paf5" is a pass and a move, but "party" is neither. */
        const char *rest = *text + strlen(spellings[i]);
        if (!char_is_letter(rest[0]) || char_is_digit(rest[1])) {
            *text = rest;
            return true;
        }
    }
    return false;
}

bool othello_read_move(const char **text, int size, int *move,
                       struct error *error)
{
    if (read_pass(text)) {
        *move = OTHELLO_PASS;
        return true;
    }
    const char *at = *text;
    if (!char_is_letter(at[0]) || !char_is_digit(at[1])) {
        int length = (int)strcspn(at, " \t\n");
        return FAIL(error, "'%.*s' is not a move; a move looks like d3",
                    length > 20 ? 20 : length, at);
    }
    int column = char_lower(at[0]) - 'a';
    int row = at[1] - '0';
    int length = 2;
    if (char_is_digit(at[2])) {
        row = 10 * row + at[length++] - '0';
    }
    if (column >= size || row < 1 || row > size) {
        return FAIL(error, "%.*s is off the %dx%d board", length, at, size,
                    size);
    }
    *move = othello_square(size, row - 1, column);
    *text = at + length;
    return true;
}

bool othello_check_move(const struct othello_board *board, int move,
                        struct error *error)
{
    if (othello_is_legal(board, move)) {
        return true;
    }
    const char *reason = "it flips no disc";
    if (othello_is_over(board)) {
        reason = "the game is over";
    } else if (move == OTHELLO_PASS) {
        reason = "there is a move to play";
    } else if (othello_at(board, move) != OTHELLO_EMPTY) {
        reason = "the square is taken";
    } else if (othello_unfilled_centre(board)) {
        reason = "the four centre squares are filled first";
    }
    struct othello_move_name name = othello_move_name(board->size, move);
    return FAIL(error, "%s is not legal for %s: %s", name.text,
                othello_colour_name(board->turn), reason);
}

void othello_write_board(const struct othello_board *board, const char *symbols,
                         struct text *out)
{
    for (othello_bits rest = othello_inside(board->size); rest;
         rest &= rest - 1) {
        text_add_char(out, symbols[othello_at(board, othello_first(rest))]);
    }
    text_printf(out, " %c", symbols[board->turn]);
}

static bool read_symbol(char symbol, enum othello_colour *colour)
{
    static const char *const spellings[] = {"x*b", "ow", "-._"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (strchr(spellings[i], char_lower(symbol))) {
            *colour = (enum othello_colour)i;
            return true;
        }
    }
    return false;
}

/* The board size that takes `symbols` with its side to move. */
static bool find_size(int symbols, int *size, struct error *error)
{
    *size = 1;
    while ((*size + 1) * (*size + 1) <= symbols) {
        ++*size;
    }
    if (*size * *size == symbols && othello_size_exists(*size)) {
        return FAIL(error, "the position lacks the side to move, X or O");
    }
    if (*size * *size + 1 != symbols) {
        return FAIL(error,
                    "a position is a square board's cells and the side to "
                    "move, but this has %d symbols",
                    symbols);
    }
    return othello_size_exists(*size) ||
           FAIL(error, "Parlour has no %dx%d board", *size, *size);
}

bool othello_read_board(const char *text, struct othello_board *board,
                        struct error *error)
{
    enum othello_colour symbols[OTHELLO_MAX_CELLS + 1] = {0};
    int count = 0;
    for (; *text && *text != ';'; text++) {
        enum othello_colour colour = OTHELLO_EMPTY;
        if (char_is_space(*text)) {
            continue;
        }
        if (!read_symbol(*text, &colour)) {
            int length = unicode_length(text);
            return FAIL(error, "'%.*s' is not a cell: use X, O or -",
                        length ? length : 1, text);
        }
        if (count < COUNT_OF(symbols)) {
            symbols[count] = colour;
        }
        count++;
    }
    int size = 0;
    if (!find_size(count, &size, error)) {
        return false;
    }
    *board = (struct othello_board){.size = size, .turn = symbols[count - 1]};
    if (board->turn == OTHELLO_EMPTY) {
        return FAIL(error, "the side to move must be X or O");
    }
    for (int i = 0; i < size * size; i++) {
        othello_bits bit =
            othello_bit(othello_square(size, i / size, i % size));
        if (symbols[i] == board->turn) {
            board->mover |= bit;
        } else if (symbols[i] != OTHELLO_EMPTY) {
            board->other |= bit;
        }
    }
    return true;
}

const char *othello_colour_name(enum othello_colour colour)
{
    return colour == OTHELLO_BLACK ? "Black" : "White";
}
