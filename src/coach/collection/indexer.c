/* From a file of games to its index. */
#include "coach/collection/index.h"

#include "coach/collection/adapter.h"
#include "coach/collection/packing.h"

#include <stdlib.h>
#include <string.h>

struct indexer {
    struct text sections[SECTION_COUNT];
    struct name_table names[NAME_KINDS];
    uint32_t *keys; /* of one game */
    int key_room;
    int room;
    int seen;
    int damaged;
    bool stopped;
    bool lacked_memory;
    struct error *error;
};

/* Keeps the key of each position, and how the game ended. */
static void follow_game(const struct record *record, uint32_t *keys,
                        struct game_outline *outline)
{
    const struct collection_adapter *adapter =
        collection_adapter_for(record->start.game);
    struct record_cursor cursor = {RECORD_ROOT, record->start};
    do {
        if (record->nodes[cursor.node].action.kind == ACTION_MOVE) {
            keys[outline->positions++] =
                adapter ? (uint32_t)adapter->key(&cursor.state) : 0;
        }
        if (adapter && adapter->key_moves) {
            outline->positions +=
                adapter->key_moves(record, &cursor, keys + outline->positions);
        }
    } while (record_step(record, &cursor));
    struct game_result result = game_result(&cursor.state);
    outline->over = result.over && cursor.state.seats == 2;
    outline->winner = (int8_t)(outline->over ? result.winner : SEAT_NONE);
    if (adapter) {
        outline->first_stage = (uint8_t)adapter->stage(&record->start);
        outline->last_stage = (uint8_t)adapter->stage(&cursor.state);
        outline->has_score = outline->over && adapter->wins_by_points &&
                             cursor.state.ending == ACTION_MOVE;
        outline->points[0] = (uint8_t)result.points[0];
        outline->points[1] = (uint8_t)result.points[1];
    }
}

static int number_of(struct indexer *indexer, enum name_kind kind,
                     const char *name)
{
    struct name_table *table = &indexer->names[kind];
    struct text *section = &indexer->sections[SECTION_NAMES + kind];
    int known = table->count;
    int number = name_table_add(table, name);
    if (number == known) {
        text_add_bytes(section, name, strlen(name) + 1);
    }
    section->failed |= number < 0;
    return number;
}

static void add_game(struct indexer *indexer, const struct record *record)
{
    const struct game *rules = record->start.game;
    struct text *sections = indexer->sections;
    const char *values[GAME_FIELDS];
    struct indexed_game game;
    if (record->node_count > indexer->key_room) {
        free(indexer->keys);
        indexer->key_room = 2 * record->node_count;
        indexer->keys = calloc((size_t)indexer->key_room, sizeof(uint32_t));
    }
    if (!indexer->keys) {
        indexer->stopped = sections[SECTION_KEYS].failed = true;
        return;
    }
    memset(&game, 0, sizeof game); /* its padding is stored too */
    game.number = indexer->seen;
    game.rules = number_of(indexer, RULES_NAMES, rules->name);
    game.packed_at = (uint32_t)sections[SECTION_PACKED].length;
    for (int field = 0; field < GAME_FIELDS; field++) {
        values[field] = record_tag(record, index_tag_of(rules, field));
        game.fields[field] = number_of(indexer, name_kind_of(field),
                                       values[field] ? values[field] : "");
    }
    pack_record(record, values, GAME_FIELDS, &sections[SECTION_PACKED]);
    follow_game(record, indexer->keys, &game.outline);
    text_add_bytes(&sections[SECTION_KEYS], indexer->keys,
                   (size_t)game.outline.positions * sizeof(uint32_t));
    text_add_bytes(&sections[SECTION_GAMES], &game, sizeof game);
}

static void add_fault(struct indexer *indexer, const struct error *fault)
{
    struct text *faults = &indexer->sections[SECTION_FAULTS];
    indexer->lacked_memory |= fault->code == ERROR_NO_MEMORY;
    if (indexer->damaged++ < COLLECTION_FAULTS_KEPT) {
        binary_add(faults, (uint64_t)fault->line, 4);
        text_add_bytes(faults, fault->message, strlen(fault->message) + 1);
    }
}

static bool take_game(void *context, struct record *record,
                      const struct error *fault)
{
    struct indexer *indexer = context;
    indexer->seen++;
    if (!record && fault->code == ERROR_UNKNOWN_FORMAT && indexer->seen == 1) {
        *indexer->error = *fault;
        indexer->stopped = true;
    } else if (!record) {
        add_fault(indexer, fault);
    } else if (indexer->room-- > 0) {
        add_game(indexer, record);
    } else {
        error_format(indexer->error, "there are more than %d games",
                     COLLECTION_MAX_GAMES);
        indexer->stopped = true;
    }
    return !indexer->stopped;
}

static void take_doubt(const struct game_source *source,
                       const struct doubt *doubt)
{
    struct indexer *indexer = source->context;
    text_add_bytes(&indexer->sections[SECTION_DOUBTS], doubt, sizeof *doubt);
}

bool index_build(const struct text *bytes, struct game_source source, int room,
                 uint64_t stamp, struct text *out, bool *is_partial,
                 struct error *error)
{
    struct indexer indexer = {.room = room, .error = error};
    source.on_game = take_game;
    source.on_doubt = take_doubt;
    source.context = &indexer;
    bool ok = game_file_parse(&source, bytes, error) != NULL;
    *is_partial = indexer.stopped || indexer.lacked_memory;
    if (ok) {
        index_write(indexer.sections, indexer.damaged, stamp, out);
    }
    if (out->failed || indexer.lacked_memory) {
        (void)FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < SECTION_COUNT; i++) {
        text_free(&indexer.sections[i]);
    }
    for (int i = 0; i < NAME_KINDS; i++) {
        name_table_free(&indexer.names[i]);
    }
    free(indexer.keys);
    return ok && !out->failed;
}
