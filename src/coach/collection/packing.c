#include "coach/collection/packing.h"

#include "base/binary.h"
#include "coach/collection/adapter.h"

#include <string.h>

/* A node is a byte of these, the length of its action, and what they promise.
 * A bare move that fits in seven bits is one byte, with IS_BRIEF. */
enum {
    HAS_PARENT = 1,
    HAS_SECONDS = 2,
    HAS_COMMENT = 4,
    HAS_ASIDES = 8,
    IS_BRIEF = 128
};

enum { SHORT_ACTION = 3 };

/* Without its trailing zeros. Most actions use only their first few bytes. */
static size_t action_length(const struct action *action)
{
    static const uint8_t zeros[sizeof *action];
    const uint8_t *bytes = (const uint8_t *)action;
    size_t length = SHORT_ACTION;
    while (memcmp(bytes + length, zeros, sizeof *action - length) != 0) {
        length += length == SHORT_ACTION ? 7 : 1;
    }
    return length;
}

static void add_string(struct text *out, const char *string)
{
    text_add_bytes(out, string, strlen(string) + 1);
}

static const char *take_string(struct binary_reader *reader)
{
    const char *string = (const char *)reader->at;
    const uint8_t *end = memchr(string, 0, (size_t)(reader->end - reader->at));
    reader->overrun |= !end;
    reader->at = end ? end + 1 : reader->end;
    return end ? string : "";
}

static void take_bytes(struct binary_reader *reader, void *to, size_t room,
                       size_t count)
{
    if (count > room || count > (size_t)(reader->end - reader->at)) {
        reader->overrun = true;
        return;
    }
    memcpy(to, reader->at, count);
    reader->at += count;
}

static void pack_node(const struct record *record, int number, struct text *out)
{
    const struct record_node *node = &record->nodes[number];
    const struct action *action = &node->action;
    bool in_line = node->parent == number - 1;
    int flags =
        (in_line ? 0 : HAS_PARENT) | (node->seconds > 0 ? HAS_SECONDS : 0) |
        (node->comment ? HAS_COMMENT : 0) | (node->asides ? HAS_ASIDES : 0);
    size_t length = action_length(action);
    if (!flags && length == SHORT_ACTION && action->kind == ACTION_MOVE &&
        action->seat == node->turn && action->data[0] < IS_BRIEF) {
        text_add_char(out, (char)(IS_BRIEF | action->data[0]));
        return;
    }
    text_add_bytes(out, (uint8_t[]){(uint8_t)flags, (uint8_t)length}, 2);
    text_add_bytes(out, action, length);
    if (!in_line) {
        binary_add_small(out, node->parent);
    }
    if (node->seconds > 0) {
        text_add_bytes(out, &node->seconds, sizeof node->seconds);
    }
    for (int kind = 0; node->asides && kind < ASIDE_COUNT; kind++) {
        add_string(out, record_aside(record, number, kind));
    }
    if (node->comment) {
        add_string(out, node->comment);
    }
}

void pack_record(const struct record *record, const char *const *left_out,
                 int left_out_count, struct text *out)
{
    binary_add_small(out, record->start.seats);
    if (!game_is_at_start(&record->start)) {
        record->start.game->write_position(&record->start, out);
    }
    text_add_char(out, '\0');
    binary_add_small(out, record->tag_count);
    for (int i = 0; i < record->tag_count; i++) {
        const char *value = record->tags[i].value;
        for (int other = 0; other < left_out_count; other++) {
            value = value == left_out[other] ? "" : value;
        }
        add_string(out, record->tags[i].name);
        add_string(out, value);
    }
    binary_add_small(out, record->end);
    binary_add_small(out, record->node_count);
    for (int i = 0; i < record->node_count; i++) {
        pack_node(record, i, out);
    }
}

static bool fail_garbled(struct error *error)
{
    return FAIL(error, "the index of the games is damaged");
}

static bool unpack_node(struct binary_reader *reader, int number, int symmetry,
                        struct record *record, struct record_cursor *cursor,
                        struct error *error)
{
    const struct game *game = record->start.game;
    struct action action = {0};
    int flags = (int)binary_read(reader, 1);
    bool is_brief = flags & IS_BRIEF;
    if (is_brief) {
        action.data[0] = (uint8_t)(flags ^ IS_BRIEF);
        flags = 0;
    } else {
        take_bytes(reader, &action, sizeof action,
                   (size_t)binary_read(reader, 1));
    }
    int parent = flags & HAS_PARENT ? binary_read_small(reader) : number - 1;
    if (number != RECORD_ROOT) {
        if (reader->overrun || parent < 0 || parent >= number ||
            action.kind > ACTION_DRAW) {
            return fail_garbled(error);
        }
        if (parent != cursor->node) {
            *cursor = record_cursor_at(record, parent);
        }
        if (is_brief) {
            action.seat = (uint8_t)game_turn(&cursor->state);
        }
        if (symmetry > 0 && action.kind == ACTION_MOVE) {
            collection_adapter_for(game)->turn_move(game, &action, symmetry);
        }
        if (!record_play(record, cursor, &action, error)) {
            return false;
        }
        if (cursor->node != number) {
            return fail_garbled(error);
        }
    }
    if (flags & HAS_SECONDS) {
        take_bytes(reader, &record->nodes[number].seconds, sizeof(double),
                   sizeof(double));
    }
    for (int kind = 0; flags & HAS_ASIDES && kind < ASIDE_COUNT; kind++) {
        const char *aside = take_string(reader);
        /* Markup names squares, which would be wrong on a turned board. */
        if ((symmetry == 0 || kind != ASIDE_SGF) &&
            !record_add_aside(record, number, kind, aside, error)) {
            return false;
        }
    }
    return !(flags & HAS_COMMENT) ||
           record_comment(record, number, take_string(reader), error);
}

bool unpack_record(struct binary_reader reader, const struct game *game,
                   int symmetry, struct record *record, struct error *error)
{
    struct game_state start;
    struct record_cursor cursor;
    int seats = binary_read_small(&reader);
    const char *position = take_string(&reader);
    if (!game_start(&start, game, seats, *position ? position : NULL, error)) {
        return false;
    }
    if (symmetry > 0) {
        collection_adapter_for(game)->turn_state(&start, symmetry);
    }
    bool ok = record_begin(record, &start, &cursor, error);
    for (int i = binary_read_small(&reader); ok && i > 0; i--) {
        const char *name = take_string(&reader);
        ok = record_set_tag(record, name, take_string(&reader), error);
    }
    int end = binary_read_small(&reader);
    for (int i = 0, count = binary_read_small(&reader); ok && i < count; i++) {
        ok = unpack_node(&reader, i, symmetry, record, &cursor, error);
    }
    ok = ok && ((!reader.overrun && end >= 0 && end < record->node_count) ||
                fail_garbled(error));
    if (ok) {
        record_set_end(record, end);
        record->result_at = end;
    }
    return ok;
}
