#include "draughts/formats/formats.h"

#include "base/scanner.h"
#include "draughts/rules/game.h"

#include <stdlib.h>
#include <string.h>

/* The next line that holds anything but a comment; NULL at the end. */
static const char *next_position(struct scanner *scanner, struct text *line,
                                 int *number)
{
    for (*number = scanner->line;
         scanner_line(scanner, line) && text_editable(line);
         *number = scanner->line) {
        line->data[strcspn(line->data, ";%#")] = '\0';
        if (*string_skip_space(line->data)) {
            return string_trim(line->data);
        }
    }
    return NULL;
}

static bool recognises(const struct format_input *input)
{
    struct scanner scanner = {input->text ? input->text : "", 1};
    struct text line = {0};
    int number = 0;
    const char *first = next_position(&scanner, &line, &number);
    bool found = first && strchr("WB?", char_upper(*first)) &&
                 *string_skip_space(first + 1) == ':';
    text_free(&line);
    return found;
}

/* A position shows only whether the board is large. */
static const struct game *game_of(const struct format_input *input,
                                  struct text *line)
{
    struct scanner scanner = {input->text, 1};
    int number = 0;
    if (input->game && draughts_plays(input->game)) {
        return input->game;
    }
    for (const char *at; (at = next_position(&scanner, line, &number));) {
        for (; *at; at++) {
            long square = char_is_digit(*at) ? strtol(at, NULL, 10) : 0;
            if (square > draughts_squares(RULES_BRAZILIAN) &&
                square <= draughts_squares(RULES_INTERNATIONAL)) {
                return &draughts_games[RULES_INTERNATIONAL];
            }
        }
    }
    return &draughts_games[RULES_BRAZILIAN];
}

static void read_positions(const struct format_input *input)
{
    struct scanner scanner = {input->text, 1};
    struct text line = {0};
    const struct game *game = game_of(input, &line);
    int number = 0;
    bool more = true;
    for (const char *position;
         more && (position = next_position(&scanner, &line, &number));) {
        struct record record = {0};
        struct record_cursor cursor;
        struct game_state start;
        struct error error;
        bool ok = game_start(&start, game, 0, position, &error) &&
                  record_begin(&record, &start, &cursor, &error);
        error.line = number;
        more = format_deliver(input, ok, &record, &error);
    }
    text_free(&line);
}

static bool write_position(const struct record *record, struct text *out,
                           struct error *error)
{
    struct record_cursor end = record_cursor_at(record, record->end);
    if (!draughts_plays(end.state.game)) {
        return FAIL(error, "this format is for draughts, not %s",
                    end.state.game->title);
    }
    end.state.game->write_position(&end.state, out);
    text_add_char(out, '\n');
    return !out->failed || FAIL_NO_MEMORY(error);
}

const struct format fen_format = {"FEN", "fen", recognises, read_positions,
                                  write_position};
