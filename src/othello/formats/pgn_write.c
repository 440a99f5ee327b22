#include "othello/formats/pgn.h"

#include "othello/formats/formats.h"
#include "othello/formats/writing.h"
#include "othello/rules/game.h"
#include "othello/rules/notation.h"

#include <stdio.h>

enum { LINE_WIDTH = 72 };

struct writer {
    const struct record *record;
    struct text *out;
    size_t line_start;
};

/* Puts a space or a line break before the next token. */
static void separate(struct writer *writer)
{
    struct text *out = writer->out;
    if (out->length > writer->line_start + LINE_WIDTH) {
        text_add_char(out, '\n');
        writer->line_start = out->length;
    } else if (out->length > writer->line_start &&
               out->data[out->length - 1] != '(') {
        text_add_char(out, ' ');
    }
}

static void write_notes(struct writer *writer, const struct record_node *node)
{
    bool timed = node->seconds >= 0.005;
    if (!timed && !node->comment) {
        return;
    }
    separate(writer);
    text_add_char(writer->out, '{');
    if (timed) {
        int64_t time = (int64_t)(node->seconds * 100 + 0.5);
        text_printf(writer->out, "[%%emt %d:%02d:%05.2f]%s",
                    (int)(time / 360000), (int)(time / 6000 % 60),
                    (double)(time % 6000) / 100, node->comment ? " " : "");
    }
    text_add_escaped(writer->out, node->comment ? node->comment : "", "}");
    text_add_char(writer->out, '}');
}

/* `ply` is even for Black, and counts from 0. */
static void write_move(struct writer *writer, int at, int ply, bool resumes)
{
    const struct record_node *node = &writer->record->nodes[at];
    struct othello_move_name name =
        othello_move_name(othello_size_of(writer->record->start.game),
                          othello_move_of(&node->action));
    separate(writer);
    if (ply % 2 == 0 || resumes) {
        text_printf(writer->out, "%d%s ", ply / 2 + 1, ply % 2 ? "..." : ".");
    }
    text_add(writer->out, name.text);
    write_notes(writer, node);
}

/* Writes all that follows a node. */
static void write_after(struct writer *writer, int node, int ply, bool resumes)
{
    const struct record *record = writer->record;
    for (; (node = next_written(record, node)) != RECORD_NONE; ply++) {
        write_move(writer, node, ply, resumes);
        resumes = false;
        for (int other = node;
             (other = other_written(record, other)) != RECORD_NONE;) {
            separate(writer);
            text_add_char(writer->out, '(');
            write_move(writer, other, ply, true);
            write_after(writer, other, ply + 1, false);
            text_add_char(writer->out, ')');
            resumes = true;
        }
    }
}

static void write_tag(const char *name, const char *value, struct text *out)
{
    text_printf(out, "[%s \"", name);
    text_add_escaped(out, value ? value : "?", "\"");
    text_add(out, "\"]\n");
}

static void write_tags(const struct record *record, const char *result,
                       struct text *out)
{
    /* The first five lead every game; the rest come from the moves. */
    static const char *const fixed[] = {"Event", "Site",   "Date",  "Black",
                                        "White", "Result", "SetUp", "FEN"};
    for (int i = 0; i < 5; i++) {
        write_tag(fixed[i], record_tag(record, fixed[i]), out);
    }
    write_tag("Result", result, out);
    for (int i = 0; i < record->tag_count; i++) {
        bool written = false;
        for (int j = 0; j < COUNT_OF(fixed); j++) {
            written |= string_same(record->tags[i].name, fixed[j]);
        }
        if (!written) {
            write_tag(record->tags[i].name, record->tags[i].value, out);
        }
    }
    if (record->start.game != &othello_game ||
        !game_is_at_start(&record->start)) {
        text_add(out, "[SetUp \"1\"]\n[FEN \"");
        record->start.game->write_position(&record->start, out);
        text_add(out, "\"]\n");
    }
}

static bool write_game(const struct record *record, struct text *out,
                       struct error *error)
{
    struct standing standing;
    if (!standing_of(record, &standing, error)) {
        return false;
    }
    char result[32] = "*";
    int cells = standing.board.size * standing.board.size;
    if (standing.ending != ACTION_MOVE) {
        snprintf(result, sizeof result, "%s", standing_points(&standing));
    } else if (standing.over) {
        snprintf(result, sizeof result, "%d-%d",
                 (cells + standing.black_lead) / 2,
                 (cells - standing.black_lead) / 2);
    }
    write_tags(record, result, out);
    if (standing.ending == ACTION_FLAG && !record_tag(record, "Termination")) {
        write_tag("Termination", "time forfeit", out);
    }
    text_add_char(out, '\n');
    struct writer writer = {record, out, out->length};
    write_notes(&writer, &record->nodes[RECORD_ROOT]);
    write_after(&writer, RECORD_ROOT,
                (int)othello_board_of(&record->start).turn, true);
    separate(&writer);
    text_printf(out, "%s\n\n", result);
    return !out->failed || FAIL_NO_MEMORY(error);
}

const struct format pgn_format = {"PGN", "pgn", pgn_recognises, pgn_read,
                                  write_game};
