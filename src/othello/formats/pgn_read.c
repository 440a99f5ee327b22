/* Reads Portable Game Notation, as Othello sites and programs bend it. */
#include "othello/formats/pgn.h"

#include "game/movetext.h"
#include "othello/formats/builder.h"
#include "othello/rules/notation.h"

#include <stddef.h>
#include <string.h>

/* An unclosed comment runs over later games, which are then read again. */
enum { MOST_BYTES_READ_AGAIN = 256 << 20 };

struct reader {
    struct builder builder;
    struct scanner *scanner;
    struct text name;
    struct text value;
    struct variations variations;
    bool ended;
    bool counts_discs; /* its Result tag does, as if it was played out */
    bool awaits_move;  /* after a move number */
};

static bool take_tag(struct builder *builder, const char *name,
                     const char *value)
{
    struct othello_board board;
    int64_t size = 0;
    if (string_same(name, "FEN")) {
        return othello_read_board(value, &board, &builder->error) &&
               builder_start_at(builder, board);
    }
    if (string_same(name, "BoardSize") && !builder->has_position) {
        return string_to_integer(value, 1, 999, &size)
                   ? builder_start_sized(builder, size)
                   : FAIL(&builder->error,
                          "Parlour has no board of size '%.20s'", value);
    }
    if (string_same(name, "Result")) {
        builder_read_score(builder, &value);
        return true;
    }
    if (string_same(name, "Termination") && string_starts(value, "time")) {
        builder->loss = ACTION_FLAG;
    }
    /* The first of two wins: Edax follows a date with a blank one. */
    return string_same(name, "SetUp") || record_tag(&builder->record, name) ||
           builder_tag(builder, name, value);
}

static bool read_tag(struct reader *reader)
{
    if (!movetext_read_tag(reader->scanner, &reader->name, &reader->value,
                           &reader->builder.error)) {
        return false;
    }
    const char *name = text_string(&reader->name);
    const char *value = text_string(&reader->value);
    reader->counts_discs |= string_same(name, "Result") &&
                            strlen(value) > strlen("1-0") &&
                            !strchr(value, '/');
    return take_tag(&reader->builder, name, value);
}

static bool read_comment(struct reader *reader)
{
    struct builder *builder = &reader->builder;
    if (!scanner_quoted(reader->scanner, '}', &reader->value)) {
        return FAIL(&builder->error, "a comment's '{' is not closed");
    }
    return builder_ensure_start(builder) &&
           movetext_comment(&builder->record, builder->cursor.node,
                            text_editable(&reader->value), &builder->error);
}

static bool read_token(struct reader *reader)
{
    struct scanner *scanner = reader->scanner;
    struct builder *builder = &reader->builder;
    char first = *scanner->at;
    reader->awaits_move = false;
    if (scanner_take(scanner, "{")) {
        return read_comment(reader);
    }
    if (scanner_take(scanner, ";")) {
        scanner_until(scanner, "\n", &reader->value);
        return builder_comment(builder, text_editable(&reader->value));
    }
    if (scanner_take(scanner, "(") || scanner_take(scanner, ")")) {
        return variations_follow(&reader->variations, first, &builder->record,
                                 &builder->cursor, &builder->error);
    }
    if (scanner_take(scanner, "*") ||
        builder_read_score(builder, &scanner->at)) {
        reader->ended = true;
        return true;
    }
    /* Move numbers and marks such as !? and $14 say nothing that is kept. */
    size_t marks = strspn(scanner->at, "0123456789.!?$,");
    reader->awaits_move = char_is_digit(first);
    scanner->at += marks;
    return marks > 0 || builder_read_move(builder, OTHELLO_EMPTY, &scanner->at);
}

/* Steps over space and '%' lines; returns how many lines that was. */
static int skip_gap(struct reader *reader)
{
    struct scanner *scanner = reader->scanner;
    int line = scanner->line;
    for (scanner_skip_space(scanner); *scanner->at == '%';
         scanner_skip_space(scanner)) {
        scanner_until(scanner, "\n", &reader->value);
    }
    return scanner->line - line;
}

/* Else the Result tag would make a resignation of a file that breaks off. */
static bool breaks_off(const struct reader *reader)
{
    const struct builder *builder = &reader->builder;
    const char *at = reader->scanner->at;
    return !reader->ended && !*at && builder->declared != DECLARED_NOTHING &&
           (!builder->record.nodes ||
            game_turn(&builder->cursor.state) != SEAT_NONE) &&
           (reader->awaits_move || (reader->counts_discs && at[-1] != '\n'));
}

static bool read_game(struct reader *reader)
{
    struct scanner *scanner = reader->scanner;
    bool in_tags = true;
    int line = scanner->line;
    while (*scanner->at && !reader->ended && (in_tags || *scanner->at != '[')) {
        line = scanner->line;
        in_tags &= *scanner->at == '[';
        if (!(in_tags ? read_tag(reader) : read_token(reader))) {
            reader->builder.error.line = line;
            return false;
        }
        /* After a blank line, an Event tag starts the next game. */
        if (skip_gap(reader) > 1 && string_starts(scanner->at, "[Event ")) {
            break;
        }
    }
    while (reader->ended && scanner_take(scanner, "{")) {
        if (!read_comment(reader)) {
            reader->builder.error.line = line;
            return false;
        }
        skip_gap(reader);
    }
    if (breaks_off(reader)) {
        return FAIL_AT(&reader->builder.error, line, "the game is cut short");
    }
    return reader->variations.depth == 0 ||
           FAIL_AT(&reader->builder.error, line, "a variation is not closed");
}

/* After an error: on to the first tag that follows some moves. */
static void skip_game(struct reader *reader, struct scanner start)
{
    struct scanner *scanner = reader->scanner;
    *scanner = start;
    for (bool in_tags = true; *scanner->at && (in_tags || *scanner->at != '[');
         scanner_skip_space(scanner)) {
        in_tags &= *scanner->at == '[';
        scanner_line(scanner, &reader->value);
    }
}

void pgn_read(const struct format_input *input)
{
    struct scanner scanner = {input->text, 1};
    ptrdiff_t read_again = 0;
    for (bool more = true; more;) {
        struct reader reader = {.builder.input = input, .scanner = &scanner};
        skip_gap(&reader);
        struct scanner start = scanner;
        more = *scanner.at != '\0';
        if (more && read_again > MOST_BYTES_READ_AGAIN) {
            builder_deliver(&reader.builder,
                            FAIL_AT(&reader.builder.error, scanner.line,
                                    "too many comments are not closed, so the "
                                    "rest is not read"));
            more = false;
        } else if (more) {
            bool ok = read_game(&reader);
            more = builder_deliver(&reader.builder, ok);
            if (!ok) {
                const char *reached = scanner.at;
                skip_game(&reader, start);
                read_again += reached > scanner.at ? reached - scanner.at : 0;
            }
        }
        text_free(&reader.name);
        text_free(&reader.value);
    }
}

bool pgn_recognises(const struct format_input *input)
{
    if (!input->text) {
        return false;
    }
    const char *at = string_skip_space(input->text);
    while (*at == '%') {
        at = string_skip_space(at + strcspn(at, "\n"));
    }
    /* Without tags, its comments and variations still tell it from a
     * transcript. */
    return *at == '[' || (string_starts(at, "1.") && strpbrk(at, "{("));
}
