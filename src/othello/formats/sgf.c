/* The Smart Game Format, with its variations and comments. */
#include "othello/formats/builder.h"
#include "othello/formats/formats.h"
#include "othello/formats/properties.h"
#include "othello/formats/writing.h"
#include "othello/rules/game.h"
#include "othello/rules/notation.h"

#include <stdlib.h>
#include <string.h>

static const struct tag_name tag_names[] = {
    {"EV", "Event"},    {"PC", "Site"},     {"DT", "Date"},
    {"RO", "Round"},    {"PB", "Black"},    {"PW", "White"},
    {"BR", "BlackElo"}, {"WR", "WhiteElo"}, {NULL, NULL}};

/* A node's properties come in any order, so a node is read once for each. */
enum pass { FOR_BOARD, FOR_DISCS, FOR_MOVE, FOR_NOTES, PASS_COUNT };

struct reader {
    struct builder builder;
    struct scanner scanner;
    struct property property;
    othello_bits discs[2]; /* set up by the node, by colour */
    bool is_reversi;
    enum othello_colour turn; /* OTHELLO_EMPTY unless the node gives it */
};

/* "f5", or two letters for column and row as in Go. */
static bool read_point(struct builder *builder, const char *text, int *move)
{
    int size = builder_size(builder);
    if (!*text || string_same(text, "tt")) {
        *move = OTHELLO_PASS;
        return true;
    }
    if (strlen(text) == 2) {
        int column = char_lower(text[0]) - 'a';
        int row = char_lower(text[1]) - 'a';
        if (column >= 0 && column < size && row >= 0 && row < size) {
            *move = othello_square(size, row, column);
            return true;
        }
    }
    return othello_read_move(&text, size, move, &builder->error) &&
           (!*text || FAIL(&builder->error, "'%.20s' follows the move", text));
}

static bool take_board(struct builder *builder, const struct property *property,
                       const char *value)
{
    int64_t size = 0;
    if (property_is(property, "GM")) {
        return string_same(value, "2") ||
               FAIL(&builder->error,
                    "GM[%.20s] is not a game of Othello, which is GM[2]",
                    value);
    }
    if (!property_is(property, "SZ")) {
        return true;
    }
    if (builder->record.node_count > 1) {
        return FAIL(&builder->error, "the board is given after a move");
    }
    return string_to_integer(value, 1, 999, &size)
               ? builder_start_sized(builder, size)
               : FAIL(&builder->error, "Parlour has no board of size '%.20s'",
                      value);
}

static bool take_discs(struct reader *reader, const char *value)
{
    const struct property *property = &reader->property;
    int square = 0;
    if (property_is(property, "PL")) {
        reader->turn = strchr("wW2", *value) ? OTHELLO_WHITE : OTHELLO_BLACK;
    } else if (property_is(property, "RU")) {
        reader->is_reversi = string_same(value, "reversi");
    } else if (property_is(property, "AB") || property_is(property, "AW")) {
        if (!read_point(&reader->builder, value, &square)) {
            return false;
        }
        if (square != OTHELLO_PASS) {
            reader->discs[property_is(property, "AW")] |= othello_bit(square);
        }
    }
    return true;
}

static bool set_up(struct reader *reader)
{
    struct builder *builder = &reader->builder;
    bool placed = reader->discs[0] | reader->discs[1];
    if (builder->record.node_count > 1) {
        return !placed || FAIL(&builder->error, "discs are added after a move");
    }
    if (!placed && (reader->turn == OTHELLO_EMPTY || !reader->is_reversi)) {
        return true;
    }
    reader->turn =
        reader->turn == OTHELLO_WHITE ? OTHELLO_WHITE : OTHELLO_BLACK;
    if (reader->discs[0] & reader->discs[1]) {
        return FAIL(&builder->error,
                    "a square has both a black and a white disc");
    }
    return builder_start_at(
        builder, (struct othello_board){.mover = reader->discs[reader->turn],
                                        .other = reader->discs[!reader->turn],
                                        .turn = reader->turn,
                                        .size = builder_size(builder)});
}

static void take_result(struct builder *builder, const char *value)
{
    if (string_starts(value, "B+") || string_starts(value, "W+")) {
        builder_declare_lead(builder, string_starts(value, "B") ? 1 : -1);
        builder->loss = char_lower(value[2]) == 't'   ? ACTION_FLAG
                        : char_lower(value[2]) == 'f' ? ACTION_FORFEIT
                                                      : ACTION_RESIGN;
    } else if (string_same(value, "0") || string_same(value, "draw")) {
        builder_declare_lead(builder, 0);
    }
}

static bool take_note(struct builder *builder, const struct property *property,
                      char *value)
{
    const char *tag = tag_of_property(tag_names, property->name.data);
    if (tag) {
        return builder_tag(builder, tag, value);
    }
    if (property_is(property, "RE")) {
        take_result(builder, value);
    } else if (property_is(property, "TU")) {
        builder_set_seconds(builder, strtod(value, NULL));
    }
    return !property_is(property, "C") || builder_comment(builder, value);
}

static bool take_property(struct reader *reader, enum pass pass)
{
    struct builder *builder = &reader->builder;
    const struct property *property = &reader->property;
    char *value = string_trim(property->value.data);
    bool white = property_is(property, "W");
    int move = 0;
    switch (pass) {
    case FOR_BOARD:
        return take_board(builder, property, value);
    case FOR_DISCS:
        return take_discs(reader, value);
    case FOR_MOVE:
        return !(white || property_is(property, "B")) ||
               (read_point(builder, value, &move) &&
                builder_move(builder, white ? OTHELLO_WHITE : OTHELLO_BLACK,
                             move));
    default:
        return take_note(builder, property, value);
    }
}

static bool read_node(struct reader *reader)
{
    struct scanner *scanner = &reader->scanner;
    struct error *error = &reader->builder.error;
    struct scanner start = *scanner;
    reader->discs[0] = reader->discs[1] = 0;
    reader->turn = OTHELLO_EMPTY;
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        *scanner = start;
        text_clear(&reader->property.name);
        for (scanner_skip_space(scanner); !strchr(";()", *scanner->at);
             scanner_skip_space(scanner)) {
            int line = scanner->line;
            if (!property_read(scanner, &reader->property, error) ||
                !take_property(reader, pass)) {
                error->line = line;
                return false;
            }
        }
        if (pass == FOR_DISCS && !set_up(reader)) {
            error->line = start.line;
            return false;
        }
    }
    return true;
}

/* Reads from after a '(' to its ')'. */
static bool read_tree(struct reader *reader, int depth)
{
    struct scanner *scanner = &reader->scanner;
    struct builder *builder = &reader->builder;
    if (depth > FORMAT_MAX_NESTING) {
        return FAIL_AT(&builder->error, scanner->line,
                       "the variations are nested too deeply");
    }
    for (scanner_skip_space(scanner); scanner_take(scanner, ";");) {
        if (!read_node(reader)) {
            return false;
        }
    }
    for (int fork = builder->cursor.node; scanner_take(scanner, "(");
         scanner_skip_space(scanner)) {
        if (!read_tree(reader, depth + 1)) {
            return false;
        }
        if (builder->record.nodes) {
            builder->cursor = record_cursor_at(&builder->record, fork);
        }
    }
    return scanner_take(scanner, ")") ||
           FAIL_AT(&builder->error, scanner->line,
                   "the game is cut short: ')' is missing");
}

/* Steps over a whole tree, whatever its nodes hold. */
static void skip_tree(struct scanner *scanner, struct text *scratch)
{
    for (int depth = 1; depth > 0 && *scanner->at;) {
        char next = *scanner->at;
        scanner_move_to(scanner, scanner->at + 1);
        depth += (next == '(') - (next == ')');
        if (next == '[') {
            scanner_quoted(scanner, ']', scratch);
        }
    }
}

static void read_games(const struct format_input *input)
{
    struct scanner scanner = {input->text, 1};
    bool more = true;
    for (const char *start; more && (start = property_find_game(scanner.at));) {
        scanner_move_to(&scanner, start + 1);
        struct reader reader = {.builder.input = input, .scanner = scanner};
        more = builder_deliver(&reader.builder, read_tree(&reader, 0));
        skip_tree(&scanner, &reader.property.value);
        property_free(&reader.property);
    }
}

static bool recognises(const struct format_input *input)
{
    return property_in_first_game(input->text, "");
}

static void write_comment(const struct record_node *node, struct text *out)
{
    if (node->comment) {
        text_add(out, "C[");
        text_add_escaped(out, node->comment, "]");
        text_add_char(out, ']');
    }
}

static void write_node(const struct record *record, int at, struct text *out)
{
    const struct record_node *node = &record->nodes[at];
    int move = othello_move_of(&node->action);
    struct othello_move_name name =
        othello_move_name(othello_size_of(record->start.game), move);
    text_printf(out, ";%c[%s]", "BW"[node->action.seat],
                move == OTHELLO_PASS ? "PA" : name.text);
    if (node->seconds >= 0.0005) {
        text_printf(out, "TU[%.3f]", node->seconds);
    }
    write_comment(node, out);
    text_add(out, node->action.seat == OTHELLO_WHITE ? "\n" : "");
}

/* Writes all that follows a node. */
static void write_after(const struct record *record, int node, struct text *out)
{
    while ((node = next_written(record, node)) != RECORD_NONE &&
           other_written(record, node) == RECORD_NONE) {
        write_node(record, node, out);
    }
    for (; node != RECORD_NONE; node = other_written(record, node)) {
        text_add_char(out, '(');
        write_node(record, node, out);
        write_after(record, node, out);
        text_add_char(out, ')');
    }
}

static void write_result(const struct standing *standing, struct text *out)
{
    if (!standing->over) {
        return;
    }
    if (standing->winner == SEAT_NONE) {
        text_add(out, "RE[0]");
    } else if (standing->ending == ACTION_MOVE) {
        text_printf(out, "RE[%c+%d]", "BW"[standing->winner],
                    abs(standing->black_lead));
    } else {
        text_printf(out, "RE[%c+%c]", "BW"[standing->winner],
                    "RTF"[standing->ending - ACTION_RESIGN]);
    }
}

static void write_discs(const struct othello_board *board,
                        enum othello_colour colour, struct text *out)
{
    othello_bits discs = othello_discs(board, colour);
    if (discs) {
        text_printf(out, "A%c", "BW"[colour]);
    }
    for (; discs; discs &= discs - 1) {
        struct othello_move_name name =
            othello_move_name(board->size, othello_first(discs));
        text_printf(out, "[%s]", name.text);
    }
}

static bool write_game(const struct record *record, struct text *out,
                       struct error *error)
{
    struct standing standing;
    if (!standing_of(record, &standing, error)) {
        return false;
    }
    struct othello_board start = othello_board_of(&record->start);
    text_printf(out, "(;FF[4]GM[2]CA[UTF-8]SZ[%d]", start.size);
    text_add(out, start.reversi ? "RU[Reversi]" : "");
    write_tag_properties(tag_names, record, out);
    write_result(&standing, out);
    text_add_char(out, '\n');
    write_discs(&start, OTHELLO_BLACK, out);
    write_discs(&start, OTHELLO_WHITE, out);
    text_printf(out, "PL[%c]", "BW"[start.turn]);
    write_comment(&record->nodes[RECORD_ROOT], out);
    text_add_char(out, '\n');
    write_after(record, RECORD_ROOT, out);
    text_add(out, ")\n");
    return !out->failed || FAIL_NO_MEMORY(error);
}

const struct format sgf_format = {"SGF", "sgf", recognises, read_games,
                                  write_game};
