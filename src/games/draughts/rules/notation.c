#include "games/draughts/rules/notation.h"

#include "base/phrase.h"
#include "base/typed.h"
#include "games/draughts/rules/moves.h"

#include <stdio.h>
#include <string.h>

struct square_name draughts_square_name(enum draughts_rules rules, int square)
{
    struct square_name name;
    if (draughts_uses_letters(rules)) {
        name = (struct square_name){{(char)('a' + draughts_column(square)),
                                     (char)('8' - draughts_row(square))}};
    } else {
        snprintf(name.text, sizeof name.text, "%d",
                 (uint8_t)draughts_number(rules, square));
    }
    return name;
}

/* The column of the letter at `text`, or -1. */
static int column_at(const char *text)
{
    char letter = char_lower(typed_char(text));
    return letter >= 'a' && letter <= 'j' ? letter - 'a' : -1;
}

static bool starts_with_letter(const char *text)
{
    return column_at(text) >= 0 && char_is_digit(typed_char(typed_next(text)));
}

bool draughts_read_square(enum draughts_rules rules, const char **text,
                          int *square, struct error *error)
{
    const char *start = *text;
    bool lettered = starts_with_letter(start);
    int size = draughts_size(rules);
    if (!lettered && !char_is_digit(typed_char(start))) {
        int length = (int)strcspn(start, " \t\r\n");
        if (length == 0) {
            return FAIL(error, "a square is missing");
        }
        return FAIL(error, "'%.*s' is not a square", length < 20 ? length : 20,
                    start);
    }
    const char *end = lettered ? typed_next(start) : start;
    int number = typed_number(&end);
    int column = column_at(start);
    int length = end - start < 20 ? (int)(end - start) : 20;
    if (number < 1 || (lettered ? number > size || column >= size
                                : number > draughts_squares(rules))) {
        return FAIL(error, "there is no square %.*s on the %dx%d board", length,
                    start, size, size);
    }
    if (lettered && (column + number) % 2 == 0) {
        return FAIL(error,
                    "%.*s is a light square; pieces stand on the dark ones",
                    length, start);
    }
    *square = lettered ? draughts_square(size - number, column)
                       : draughts_numbered(rules, number);
    *text = end;
    return true;
}

/* Where the next square of a path starts, or NULL. People put spaces round the
 * sign, or between letters leave it out. */
static const char *next_square(const char *text, bool needed)
{
    const char *sign = typed_skip(text, " \t");
    if (*sign && strchr("-xX:", typed_char(sign))) {
        return typed_skip(typed_next(sign), " \t\r\n");
    }
    if (starts_with_letter(text)) {
        return text;
    }
    return needed && starts_with_letter(sign) ? sign : NULL;
}

bool draughts_read_path(enum draughts_rules rules, const char **text,
                        struct draughts_route *path, struct error *error)
{
    const char *at = *text;
    const char *next =
        starts_with_letter(at) || char_is_digit(typed_char(at)) ? at : NULL;
    path->count = path->from_file = 0;
    /* The Russian short form gives only the start's letter: cd4, c:e5. */
    if (!next && column_at(at) >= 0 &&
        (next = next_square(typed_next(at), false)) &&
        starts_with_letter(next)) {
        path->from_file = 1 + column_at(at);
        path->squares[path->count++] = 0;
    } else if (next != at) {
        next = NULL;
    }
    for (; next; next = next_square(at, path->count == 1)) {
        at = next;
        if (path->count == ROUTE_MAX_SQUARES) {
            return FAIL(error, "no move has so many squares");
        }
        if (!draughts_read_square(rules, &at, &path->squares[path->count++],
                                  error)) {
            return false;
        }
    }
    if (path->count < 2) {
        int length = (int)strcspn(*text, " \t\r\n");
        const char *numbered = rules == RULES_ENGLISH ? "11-15" : "32-28";
        return FAIL(error, "'%.*s' is not a move like %s",
                    length < 20 ? length : 20, *text,
                    draughts_uses_letters(rules) ? "c3-d4" : numbered);
    }
    *text = at;
    return true;
}

static void write_route(enum draughts_rules rules,
                        const struct draughts_route *route, bool captures,
                        struct text *out)
{
    for (int i = 0; i < route->count; i++) {
        struct square_name name =
            draughts_square_name(rules, route->squares[i]);
        if (i == 0 && route->from_file) {
            name = (struct square_name){{(char)('a' + route->from_file - 1)}};
        }
        const char *sign = captures ? "x" : "-";
        text_printf(out, "%s%s", i == 0 ? "" : sign, name.text);
    }
}

void draughts_write_move(const struct draughts_board *board, draughts_move move,
                         struct text *out)
{
    struct draughts_route route = draughts_route_of(board, move);
    write_route(board->rules, &route, move_victims(board, move), out);
}

void draughts_write_short_move(const struct draughts_board *board,
                               draughts_move move, struct text *out)
{
    struct draughts_route route = draughts_route_of(board, move);
    struct draughts_moves moves;
    int alike = 0;
    draughts_list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        alike += move_start(board, moves.at[i]) == move_start(board, move) &&
                 move_end(board, moves.at[i]) == move_end(board, move);
    }
    if (alike == 1) {
        route.squares[1] = route.squares[route.count - 1];
        route.count = 2;
    }
    write_route(board->rules, &route, move_victims(board, move), out);
}

/* "A or B or others". */
static struct phrase choices_among(const struct draughts_board *board,
                                   const struct draughts_moves *moves)
{
    enum { MOST_SHOWN = 4 };
    struct phrase list = {0};
    for (int i = 0; i < moves->count && i < MOST_SHOWN; i++) {
        struct text move = {0};
        draughts_write_move(board, moves->at[i], &move);
        list = i == 0 ? phrase_of(text_string(&move))
                      : TR_WITH("{1} or {2}", list.text, text_string(&move));
        text_free(&move);
    }
    return moves->count > MOST_SHOWN ? TR_WITH("{1} or others", list.text)
                                     : list;
}

static struct phrase why_illegal(const struct draughts_board *board,
                                 const struct draughts_moves *moves,
                                 const struct draughts_route *path)
{
    struct square_name start =
        draughts_square_name(board->rules, path->squares[0]);
    if (!path->from_file && !(board->mover & draughts_bit(path->squares[0]))) {
        return TR_WITH("{1} has no piece on {2}",
                       tr(draughts_colour_name(board->turn)), start.text);
    }
    if (!move_victims(board, moves->at[0])) {
        return path->from_file
                   ? phrase_of(tr("no piece on that file can go there"))
                   : TR_WITH("the piece on {1} cannot go there", start.text);
    }
    struct phrase captures = choices_among(board, moves);
    if (!path->from_file && draughts_next_landings(board, moves, path)) {
        return TR_WITH("a capture must be finished: {1}", captures.text);
    }
    if (!path->from_file && must_take_most(board->rules) &&
        draughts_jumps(board, path->squares[0], path->squares[1])) {
        return TR_WITH("the longest capture is compulsory: {1}", captures.text);
    }
    return TR_WITH("a capture is compulsory: {1}", captures.text);
}

bool draughts_move_of_path(const struct draughts_board *board,
                           const struct draughts_route *path,
                           draughts_move *move, struct error *error)
{
    struct draughts_moves moves;
    struct draughts_moves matches;
    draughts_list_moves(board, &moves);
    draughts_match_path(board, &moves, path, &matches);
    if (matches.count == 1) {
        *move = matches.at[0];
        return true;
    }
    if (moves.count == 0) {
        return FAIL(error, "the game is over");
    }
    struct text written = {0};
    write_route(board->rules, path,
                matches.count > 0 || path->count > 2 ||
                    (!path->from_file &&
                     draughts_jumps(board, path->squares[0], path->squares[1])),
                &written);
    if (matches.count > 0) {
        error_format(error, "%s is ambiguous: it could be %s",
                     text_string(&written),
                     choices_among(board, &matches).text);
    } else {
        error_format(error, "%s is not legal: %s", text_string(&written),
                     why_illegal(board, &moves, path).text);
    }
    text_free(&written);
    return false;
}
