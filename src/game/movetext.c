#include "game/movetext.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 72 };

/* People leave quotes inside a value bare, so the value runs to the quote that
 * a ']' follows. */
bool movetext_read_tag(struct scanner *scanner, struct text *name,
                       struct text *value, struct error *error)
{
    scanner_take(scanner, "[");
    scanner_skip_space(scanner);
    scanner_until(scanner, " \t\n\"]", name);
    const char *at = scanner->at + strspn(scanner->at, " \t");
    text_clear(value);
    for (bool open = *at++ == '"'; open && *at && *at != '\n'; at++) {
        const char *after = at + 1 + strspn(at + 1, " \t");
        if (*at == '"' && *after == ']') {
            scanner_move_to(scanner, after + 1);
            return !value->failed || FAIL_NO_MEMORY(error);
        }
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        text_add_char(value, *at);
    }
    return FAIL(error, "the tag %.20s is not like [Name \"value\"]",
                text_string(name));
}

bool movetext_read_score(const char **text, double *lead)
{
    static const char *const draws[] = {"1/2-1/2", "\u00bd-\u00bd", "0.5-0.5"};
    for (int i = 0; i < COUNT_OF(draws); i++) {
        if (string_starts(*text, draws[i])) {
            *lead = 0;
            *text += strlen(draws[i]);
            return true;
        }
    }
    const char *dash = *text + strspn(*text, "0123456789");
    if (dash == *text || *dash != '-' || !char_is_digit(dash[1])) {
        return false;
    }
    char *end = NULL;
    long first = strtol(*text, NULL, 10);
    long second = strtol(dash + 1, &end, 10);
    *lead = first || second ? (double)first - (double)second : NAN;
    *text = end;
    return true;
}

double movetext_read_seconds(const char **text)
{
    char *end = NULL;
    double seconds = strtod(*text, &end);
    while (*end == ':') {
        seconds = 60 * seconds + strtod(end + 1, &end);
    }
    *text = end;
    return seconds > 0 && seconds <= 1e9 ? seconds : 0;
}

bool movetext_comment(struct record *record, int node, char *comment,
                      struct error *error)
{
    if (!comment) {
        return FAIL_NO_MEMORY(error);
    }
    if (string_starts(comment, "[%emt ")) {
        const char *rest = comment + strlen("[%emt ");
        record->nodes[node].seconds = movetext_read_seconds(&rest);
        comment += rest - comment + (*rest == ']');
    }
    return record_comment(record, node, string_trim(comment), error);
}

void movetext_write_tag(const char *name, const char *value, struct text *out)
{
    text_printf(out, "[%s \"", name);
    text_add_escaped(out, value ? value : "?", "\"");
    text_add(out, "\"]\n");
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && !string_same(name, *names)) {
        names++;
    }
    return *names != NULL;
}

void movetext_write_tags(const struct record *record,
                         const char *const *leading, const char *result,
                         struct text *out)
{
    static const char *const derived[] = {"Result", "SetUp", "FEN", NULL};
    for (const char *const *name = leading; *name; name++) {
        movetext_write_tag(*name, record_tag(record, *name), out);
    }
    movetext_write_tag("Result", result, out);
    for (int i = 0; i < record->tag_count; i++) {
        const struct record_tag *tag = &record->tags[i];
        if (!is_among(tag->name, leading) && !is_among(tag->name, derived)) {
            movetext_write_tag(tag->name, tag->value, out);
        }
    }
    if (record_cursor_at(record, record->end).state.ending == ACTION_FLAG &&
        !record_tag(record, "Termination")) {
        movetext_write_tag("Termination", "time forfeit", out);
    }
}

struct writer {
    const struct record *record;
    const struct movetext_style *style;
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

/* Writes a comment's first lines if they are marks, and returns the rest. */
static const char *write_marks(const char *comment, struct text *out)
{
    for (const char *first = comment;;) {
        bool numbered = *comment == '$' && char_is_digit(comment[1]);
        size_t length = numbered ? 1 + strspn(comment + 1, "0123456789")
                        : comment == first ? strspn(comment, "!?")
                                           : 0;
        if (length == 0 || (comment[length] && comment[length] != '\n')) {
            return comment;
        }
        text_add(out, numbered ? " " : "");
        text_add_bytes(out, comment, length);
        comment = string_skip_space(comment + length);
    }
}

static void write_notes(struct writer *writer, int at)
{
    const struct record_node *node = &writer->record->nodes[at];
    const char *comment = node->comment ? node->comment : "";
    comment = writer->style->marks && at != RECORD_ROOT
                  ? write_marks(comment, writer->out)
                  : comment;
    bool timed = node->seconds >= 0.005;
    if (!timed && !*comment) {
        return;
    }
    separate(writer);
    text_add_char(writer->out, '{');
    if (timed) {
        int64_t time = (int64_t)(node->seconds * 100 + 0.5);
        text_printf(writer->out, "[%%emt %d:%02d:%05.2f]%s",
                    (int)(time / 360000), (int)(time / 6000 % 60),
                    (double)(time % 6000) / 100, *comment ? " " : "");
    }
    writer->style->write_comment(comment, writer->out);
    text_add_char(writer->out, '}');
}

static void write_line(struct writer *writer, struct record_cursor cursor,
                       int node, int ply);

/* Writes the moves other than `played` that follow the cursor, or follow calls
 * that do. Returns whether there were any. */
static bool write_variations(struct writer *writer,
                             const struct record_cursor *cursor, int from,
                             int played, int ply)
{
    const struct record_node *nodes = writer->record->nodes;
    bool any = false;
    for (int node = nodes[from].first_child; node != RECORD_NONE;
         node = nodes[node].next_sibling) {
        if (nodes[node].action.kind == ACTION_CALL) {
            any |= write_variations(writer, cursor, node, played, ply);
        } else if (nodes[node].action.kind == ACTION_MOVE && node != played) {
            separate(writer);
            text_add_char(writer->out, '(');
            write_line(writer, *cursor, node, ply);
            text_add_char(writer->out, ')');
            any = true;
        }
    }
    return any;
}

static int next_move(const struct record *record, int node)
{
    do {
        node = record_next(record, node);
    } while (node != RECORD_NONE &&
             record->nodes[node].action.kind != ACTION_MOVE);
    return node;
}

/* Writes a node's move and all that follows it. `ply` is even for seat 0. */
static void write_line(struct writer *writer, struct record_cursor cursor,
                       int node, int ply)
{
    const struct record *record = writer->record;
    for (bool resumes = true; node != RECORD_NONE;
         node = next_move(record, node), ply++) {
        separate(writer);
        if (ply % 2 == 0 || resumes) {
            text_printf(writer->out, "%d%s ", ply / 2 + 1,
                        ply % 2 ? "..." : ".");
        }
        writer->style->write_move(&cursor.state, &record->nodes[node].action,
                                  writer->out);
        write_notes(writer, node);
        resumes = node == next_move(record, cursor.node) &&
                  write_variations(writer, &cursor, cursor.node, node, ply);
        record_enter(record, &cursor, node);
    }
}

void movetext_write(const struct record *record,
                    const struct movetext_style *style, int first_seat,
                    const char *result, struct text *out)
{
    text_add_char(out, '\n');
    struct writer writer = {record, style, out, out->length};
    write_notes(&writer, RECORD_ROOT);
    write_line(&writer, record_cursor_at(record, RECORD_ROOT),
               next_move(record, RECORD_ROOT), first_seat);
    separate(&writer);
    text_printf(out, "%s\n\n", result);
}
