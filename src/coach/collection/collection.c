#include "coach/collection/collection.h"

#include "coach/collection/adapter.h"
#include "coach/collection/index.h"
#include "coach/collection/packing.h"
#include "table/catalogue.h"

#include <stdlib.h>
#include <string.h>

/* Bytes. A smaller file is read as soon as its index would be. */
enum { WORTH_CACHING = 32 << 10 };

/* The array, with room for `needed` items; NULL leaves it as it was. */
static void *grown(void *array, size_t *capacity, size_t needed,
                   size_t item_size)
{
    if (needed <= *capacity) {
        return array;
    }
    void *larger = realloc(array, 2 * needed * item_size);
    *capacity = larger ? 2 * needed : *capacity;
    return larger;
}

static bool make_room(struct game_collection *collection, size_t more)
{
    struct collected_game *games =
        grown(collection->games, &collection->capacity,
              (size_t)collection->count + more + 1, sizeof *games);
    collection->games = games ? games : collection->games;
    struct collected_file *files =
        grown(collection->files, &collection->file_capacity,
              (size_t)collection->file_count + 1, sizeof *files);
    collection->files = files ? files : collection->files;
    return games && files;
}

/* The collection's numbers for one of an index's lists of names. */
struct renumbering {
    int *numbers;
    uint32_t count;
};

static bool renumber(struct name_table *table, const char *names, size_t length,
                     struct renumbering *list)
{
    const char *end = names + length;
    size_t count = 1;
    for (const char *at = names; at < end; at += strlen(at) + 1) {
        count++;
    }
    list->numbers = calloc(count, sizeof *list->numbers);
    for (; list->numbers && names < end; names += strlen(names) + 1) {
        int number = name_table_add(table, names);
        if (number < 0) {
            return false;
        }
        list->numbers[list->count++] = number;
    }
    return list->numbers != NULL;
}

static bool is_sound(const struct indexed_game *game,
                     const struct renumbering *lists, size_t keys_left,
                     uint64_t packed_length)
{
    const struct game_outline *outline = &game->outline;
    bool sound = (uint32_t)game->rules < lists[RULES_NAMES].count &&
                 outline->positions > 0 &&
                 (size_t)outline->positions <= keys_left &&
                 outline->winner >= SEAT_NONE && outline->winner <= 1 &&
                 game->packed_at < packed_length;
    for (int field = 0; field < GAME_FIELDS; field++) {
        sound &=
            (uint32_t)game->fields[field] < lists[name_kind_of(field)].count;
    }
    return sound;
}

/* Puts them after the collection's own, which it does not count yet. */
static bool copy_games(struct game_collection *collection,
                       const struct index_view *view, size_t count,
                       const struct renumbering *lists)
{
    const struct indexed_game *stored = view->sections[SECTION_GAMES];
    const uint32_t *keys = view->sections[SECTION_KEYS];
    const uint32_t *end =
        keys + view->head->lengths[SECTION_KEYS] / sizeof *keys;
    struct collected_game *game = collection->games + collection->count;
    const struct game *rules = NULL;
    for (size_t i = 0; i < count; i++, stored++, game++) {
        if (!is_sound(stored, lists, (size_t)(end - keys),
                      view->head->lengths[SECTION_PACKED])) {
            return false;
        }
        if (i == 0 || stored->rules != stored[-1].rules) {
            rules = catalogue_find_game(
                name_table_name(&collection->names[RULES_NAMES],
                                lists[RULES_NAMES].numbers[stored->rules]));
        }
        if (!rules) {
            return false;
        }
        *game = (struct collected_game){rules,
                                        keys,
                                        stored->outline,
                                        stored->number,
                                        .file = collection->file_count,
                                        .packed_at = stored->packed_at};
        for (int field = 0; field < GAME_FIELDS; field++) {
            game->fields[field] =
                lists[name_kind_of(field)].numbers[stored->fields[field]];
        }
        keys += stored->outline.positions;
    }
    return true;
}

/* Passes on what was found amiss when the file was read. */
static void take_remarks(struct game_collection *collection,
                         const struct index_view *view,
                         const struct game_source *source)
{
    const uint8_t *start = view->sections[SECTION_FAULTS];
    const struct doubt *doubts = view->sections[SECTION_DOUBTS];
    const uint64_t *lengths = view->head->lengths;
    struct binary_reader faults = {start, start + lengths[SECTION_FAULTS]};
    for (int at = collection->damaged;
         faults.end - faults.at > 4 && at < COLLECTION_FAULTS_KEPT; at++) {
        struct error *fault = &collection->faults[at];
        fault->line = (int)(binary_read(&faults, 4) & INT32_MAX);
        string_copy(fault->message, sizeof fault->message,
                    (const char *)faults.at);
        faults.at += strlen((const char *)faults.at) + 1;
    }
    collection->damaged += (int)view->head->damaged;
    for (size_t i = 0;
         source->on_doubt && i < lengths[SECTION_DOUBTS] / sizeof *doubts;
         i++) {
        struct doubt doubt = doubts[i];
        doubt.fitting[sizeof doubt.fitting - 1] = '\0';
        source->on_doubt(source, &doubt);
    }
}

static void free_index(struct index_bytes *index)
{
    text_free(&index->text);
    file_unmap(&index->map);
    *index = (struct index_bytes){0};
}

/* Takes the index over. False if it is unsound, or there is no room for it. */
static bool attach(struct game_collection *collection, struct index_bytes index,
                   uint64_t stamp, const struct game_source *source)
{
    struct renumbering lists[NAME_KINDS] = {{0}};
    struct index_view view;
    bool ok = index_open(&index, stamp, &view);
    const uint64_t *lengths = ok ? view.head->lengths : NULL;
    size_t count =
        ok ? (size_t)lengths[SECTION_GAMES] / sizeof(struct indexed_game) : 0;
    ok = ok && count <= (size_t)(COLLECTION_MAX_GAMES - collection->count) &&
         make_room(collection, count);
    for (int kind = 0; ok && kind < NAME_KINDS; kind++) {
        ok = renumber(&collection->names[kind],
                      view.sections[SECTION_NAMES + kind],
                      (size_t)lengths[SECTION_NAMES + kind], &lists[kind]);
    }
    ok = ok && copy_games(collection, &view, count, lists);
    if (ok) {
        const uint8_t *packed = view.sections[SECTION_PACKED];
        collection->files[collection->file_count++] = (struct collected_file){
            index, {packed, packed + lengths[SECTION_PACKED], false}};
        collection->count += (int)count;
        take_remarks(collection, &view, source);
    } else {
        free_index(&index);
    }
    for (int kind = 0; kind < NAME_KINDS; kind++) {
        free(lists[kind].numbers);
    }
    return ok;
}

static void cache_index(struct game_collection *collection, const char *path,
                        const struct text *index)
{
    if (!collection->has_cached && collection->cache->trim) {
        collection->cache->trim();
    }
    collection->has_cached = true;
    collection->cache->write(path, index);
}

bool collection_add_file(struct game_collection *collection,
                         const struct text *bytes, struct game_source source,
                         struct error *error)
{
    struct index_bytes cached = {0};
    struct index_bytes fresh = {0};
    size_t work = 0;
    uint64_t stamp = collection->cache && strcmp(source.path, "-") != 0
                         ? index_stamp(bytes, &source, &work)
                         : 0;
    bool is_cached = work >= WORTH_CACHING;
    bool is_partial = false;
    if (is_cached && collection->cache->read(source.path, &cached) &&
        attach(collection, cached, stamp, &source)) {
        return true;
    }
    if (!index_build(bytes, source, COLLECTION_MAX_GAMES - collection->count,
                     stamp, &fresh.text, &is_partial, error)) {
        free_index(&fresh);
        return false;
    }
    if (is_cached && !is_partial) {
        cache_index(collection, source.path, &fresh.text);
    }
    return (attach(collection, fresh, stamp, &source) ||
            FAIL_NO_MEMORY(error)) &&
           !is_partial;
}

void collection_close(struct game_collection *collection)
{
    for (int i = 0; i < collection->file_count; i++) {
        free_index(&collection->files[i].index);
    }
    for (int kind = 0; kind < NAME_KINDS; kind++) {
        name_table_free(&collection->names[kind]);
    }
    free(collection->files);
    free(collection->games);
    memset(collection, 0, sizeof *collection);
}

const char *collection_field(const struct game_collection *collection,
                             int index, enum collection_field field)
{
    return name_table_name(&collection->names[name_kind_of(field)],
                           collection->games[index].fields[field]);
}

void collection_write_result(const struct collected_game *game,
                             struct text *out)
{
    static const char *const results[] = {"1/2-1/2", "1-0", "0-1"};
    const struct game_outline *outline = &game->outline;
    if (outline->has_score) {
        text_add_integer(out, outline->points[0]);
        text_add_char(out, '-');
        text_add_integer(out, outline->points[1]);
    } else {
        text_add(out, outline->over ? results[outline->winner + 1] : "*");
    }
}

bool collection_record(const struct game_collection *collection, int index,
                       int symmetry, struct record *record, struct error *error)
{
    const struct collected_game *game = &collection->games[index];
    struct binary_reader packed = collection->files[game->file].packed;
    packed.at += game->packed_at;
    bool ok = unpack_record(packed, game->game, symmetry, record, error);
    for (int field = 0; ok && field < GAME_FIELDS; field++) {
        const char *value = collection_field(collection, index, field);
        ok = !*value || record_set_tag(record, index_tag_of(game->game, field),
                                       value, error);
    }
    return ok;
}

bool collection_take_names(struct game_collection *collection,
                           const struct text *bytes, struct error *error)
{
    struct text name = {0};
    bool ok = true;
    for (int kind = PLAYER_NAMES; kind <= EVENT_NAMES; kind++) {
        struct name_table *table = &collection->names[kind];
        for (int i = 0; ok && i < table->count; i++) {
            text_clear(&name);
            if (collection_look_up(bytes, kind == PLAYER_NAMES,
                                   name_table_name(table, i), &name)) {
                ok = text_editable(&name) &&
                     name_table_rename(table, i, string_trim(name.data));
            }
        }
    }
    ok = ok && !name.failed;
    text_free(&name);
    return ok || FAIL_NO_MEMORY(error);
}
