#include "coach/collection/packing.h"

#include "base/binary.h"
#include "coach/collection/adapter.h"

#include <string.h>

/* A node is a byte of these, the length of its action, and what they promise.
 */
enum { HAS_PARENT = 1, HAS_SECONDS = 2, HAS_COMMENT = 4, HAS_ASIDES = 8 };

/* Without its trailing zeros. */
static size_t used_length(const void *data, size_t size)
{
    const uint8_t *bytes = data;
    static const uint8_t zeros[32];
    while (size >= sizeof zeros &&
           memcmp(bytes + size - sizeof zeros, zeros, sizeof zeros) == 0) {
        size -= sizeof zeros;
    }
    while (size > 0 && bytes[size - 1] == 0) {
        size--;
    }
    return size;
}

/* Most actions use only their first few bytes. */
static size_t action_length(const struct action *action)
{
    enum { SHORT = 3 };
    static const uint8_t zeros[sizeof *action - SHORT];
    return memcmp((const uint8_t *)action + SHORT, zeros, sizeof zeros) == 0
               ? SHORT
               : used_length(action, sizeof *action);
}

static void add_string(struct text *out, const char *string)
{
    text_add_bytes(out, string, strlen(string) + 1);
}

static const char *take_string(struct binary_reader *reader)
{
    const char *string = (const char *)reader->at;
    reader->at += strlen(string) + 1;
    return string;
}

static void take_bytes(struct binary_reader *reader, void *to, size_t count)
{
    memcpy(to, reader->at, count);
    reader->at += count;
}

static void pack_node(const struct record *record, int number, struct text *out)
{
    const struct record_node *node = &record->nodes[number];
    bool in_line = node->parent == number - 1;
    uint8_t head[2 + sizeof node->action] = {
        (uint8_t)((in_line ? 0 : HAS_PARENT) |
                  (node->seconds > 0 ? HAS_SECONDS : 0) |
                  (node->comment ? HAS_COMMENT : 0) |
                  (node->asides ? HAS_ASIDES : 0)),
        (uint8_t)action_length(&node->action)};
    memcpy(head + 2, &node->action, sizeof node->action);
    text_add_bytes(out, head, 2U + head[1]);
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

void pack_record(const struct record *record, struct text *out)
{
    size_t length = used_length(record->start.data, sizeof record->start.data);
    binary_add_small(out, record->start.seats);
    binary_add_small(out, (int32_t)length);
    text_add_bytes(out, record->start.data, length);
    binary_add_small(out, record->tag_count);
    for (int i = 0; i < record->tag_count; i++) {
        add_string(out, record->tags[i].name);
        add_string(out, record->tags[i].value);
    }
    binary_add_small(out, record->end);
    binary_add_small(out, record->node_count);
    for (int i = 0; i < record->node_count; i++) {
        pack_node(record, i, out);
    }
}

static bool unpack_node(struct binary_reader *reader, int number, int symmetry,
                        struct record *record, struct record_cursor *cursor,
                        struct error *error)
{
    const struct game *game = record->start.game;
    struct action action = {0};
    int flags = (int)binary_read(reader, 1);
    take_bytes(reader, &action, (size_t)binary_read(reader, 1));
    int parent = flags & HAS_PARENT ? binary_read_small(reader) : number - 1;
    if (number != RECORD_ROOT) {
        if (symmetry > 0 && action.kind == ACTION_MOVE) {
            collection_adapter_for(game)->turn_move(game, &action, symmetry);
        }
        if (parent != cursor->node) {
            *cursor = record_cursor_at(record, parent);
        }
        if (!record_play(record, cursor, &action, error)) {
            return false;
        }
    }
    if (flags & HAS_SECONDS) {
        take_bytes(reader, &record->nodes[number].seconds, sizeof(double));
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

bool unpack_record(const struct text *packed, size_t at,
                   const struct game *game, int symmetry, struct record *record,
                   struct error *error)
{
    const uint8_t *bytes = (const uint8_t *)packed->data;
    struct binary_reader reader = {bytes + at, bytes + packed->length, false};
    struct game_state start = {.game = game,
                               .seats = binary_read_small(&reader)};
    struct record_cursor cursor;
    take_bytes(&reader, start.data, (size_t)binary_read_small(&reader));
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
    if (ok) {
        record_set_end(record, end);
        record->result_at = end;
    }
    return ok;
}
