/* A file is a sealed list of its slices, and then each one's runs. They are not
 * under the seal, so that a file can be opened without reading them. */
#include "games/draughts/endgames/endgames.h"

#include "base/file.h"
#include "games/draughts/endgames/index.h"
#include "games/draughts/endgames/version_1.h"
#include "games/draughts/shipped/shipped.h"

#include <stdlib.h>
#include <string.h>

#define KIND "parlour-draughts-endgames"
enum { VERSION = 2, LINE_BYTES = sizeof KIND " 2\n" - 1 };

/* The list has the rules and a count, an entry for each slice, and its seal. */
enum { LIST_BYTES = LINE_BYTES + 3 + 8, LIST_ENTRY_BYTES = 4 + 4 * 8 };

struct endgame_store {
    struct mapped_file map;
    struct text bytes;
    struct endgame_store *next;
};

struct draughts_endgames *endgames_create_empty(enum draughts_rules rules,
                                                struct error *error)
{
    struct draughts_endgames *endgames = calloc(1, sizeof *endgames);
    if (!endgames) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    endgames->rules = rules;
    return endgames;
}

static void destroy_slice(struct endgame_slice *slice)
{
    if (slice) {
        runs_close(&slice->runs);
        free(slice->old_blocks);
        free(slice);
    }
}

void endgames_destroy(struct draughts_endgames *endgames)
{
    if (!endgames) {
        return;
    }
    for (int slot = 0; slot < ENDGAME_SLOTS; slot++) {
        destroy_slice(endgames->slices[SLICE_RESULTS][slot]);
        destroy_slice(endgames->slices[SLICE_DISTANCES][slot]);
    }
    while (endgames->stores) {
        struct endgame_store *store = endgames->stores;
        endgames->stores = store->next;
        file_unmap(&store->map);
        text_free(&store->bytes);
        free(store);
    }
    free(endgames);
}

static void place_slice(struct draughts_endgames *endgames,
                        struct endgame_slice *slice)
{
    struct material material = slice->head.material;
    struct endgame_slice **place =
        &endgames->slices[slice->head.kind][endgame_slot(material)];
    destroy_slice(*place);
    *place = slice;
    if (material_pieces(material) > endgames->pieces) {
        endgames->pieces = material_pieces(material);
    }
}

static bool read_slice(enum draughts_rules rules, struct binary_reader *list,
                       struct binary_reader *body, struct endgame_slice *slice,
                       struct error *error)
{
    struct slice_head *head = &slice->head;
    int number = (int)binary_read(list, 2);
    uint64_t kind = binary_read(list, 1);
    head->value_kinds = (int)binary_read(list, 1);
    head->wins = binary_read(list, 8);
    head->draws = binary_read(list, 8);
    head->losses = binary_read(list, 8);
    uint64_t size = binary_read(list, 8);
    if (!material_named(rules, number, &head->material) ||
        kind >= SLICE_KINDS ||
        (kind == SLICE_RESULTS && head->value_kinds != ENDGAME_UNKNOWN)) {
        return FAIL(error, "there is no ending %04d", number);
    }
    if (size > (uint64_t)(body->end - body->at)) {
        return FAIL(error, "an ending is cut short");
    }
    head->kind = (enum slice_kind)kind;
    slice->columns = slice_columns(rules, head->material);
    body->at += size;
    return runs_open(&slice->runs, body->at - size, (size_t)size,
                     slice_size(rules, head->material), head->value_kinds,
                     error);
}

/* How much of a file is under its seal. */
static size_t sealed_part(const uint8_t *bytes, size_t count)
{
    if (count < LIST_BYTES) {
        return count;
    }
    struct binary_reader reader = {bytes + LINE_BYTES + 1, bytes + count};
    size_t size =
        LIST_BYTES + (size_t)binary_read(&reader, 2) * LIST_ENTRY_BYTES;
    return size < count ? size : count;
}

static bool decode(struct draughts_endgames *endgames, const void *bytes,
                   size_t count, struct error *error)
{
    const uint8_t *start = bytes;
    bool old =
        count >= LINE_BYTES && memcmp(bytes, KIND " 1\n", LINE_BYTES) == 0;
    size_t sealed = old ? count : sealed_part(start, count);
    struct binary_reader list;
    struct binary_reader body = {start + sealed, start + count};
    if (!binary_open(&list, bytes, sealed, KIND, old ? 1 : VERSION, error)) {
        return false;
    }
    if (binary_read(&list, 1) != endgames->rules) {
        return FAIL(error, "these endings are not for %s draughts",
                    draughts_rules_name(endgames->rules));
    }
    binary_read(&list, old ? 0 : 2);
    while (list.at < list.end) {
        struct endgame_slice *slice = calloc(1, sizeof *slice);
        if (!slice) {
            return FAIL_NO_MEMORY(error);
        }
        if (old ? !version_1_read(endgames->rules, &list, slice, error)
                : !read_slice(endgames->rules, &list, &body, slice, error)) {
            destroy_slice(slice);
            return false;
        }
        place_slice(endgames, slice);
    }
    return true;
}

static struct endgame_store *add_store(struct draughts_endgames *endgames,
                                       struct error *error)
{
    struct endgame_store *store = calloc(1, sizeof *store);
    if (!store) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    store->next = endgames->stores;
    return endgames->stores = store;
}

bool endgames_map_file(struct draughts_endgames *endgames, const char *path,
                       struct error *error)
{
    struct endgame_store *store = add_store(endgames, error);
    return (store && file_map(path, &store->map, error) &&
            decode(endgames, store->map.bytes, store->map.count, error)) ||
           FAIL(error, "%s: %s", path, error->message);
}

bool endgames_adopt(struct draughts_endgames *endgames, struct text *bytes,
                    struct error *error)
{
    struct endgame_store *store = add_store(endgames, error);
    if (!store || bytes->failed) {
        text_free(bytes);
        return FAIL_NO_MEMORY(error);
    }
    store->bytes = *bytes;
    *bytes = (struct text){0};
    return decode(endgames, text_string(&store->bytes), store->bytes.length,
                  error);
}

void endgames_encode(enum draughts_rules rules, const struct new_slice *slices,
                     int count, struct text *out)
{
    struct text body = {0};
    binary_begin(out, KIND, VERSION);
    binary_add(out, rules, 1);
    binary_add(out, (uint64_t)count, 2);
    for (int i = 0; i < count; i++) {
        const struct slice_head *head = &slices[i].head;
        size_t start = body.length;
        run_blocks_write(&slices[i].blocks, &body);
        binary_add(out, (uint64_t)material_number(head->material), 2);
        binary_add(out, head->kind, 1);
        binary_add(out, (uint64_t)head->value_kinds, 1);
        binary_add(out, head->wins, 8);
        binary_add(out, head->draws, 8);
        binary_add(out, head->losses, 8);
        binary_add(out, body.length - start, 8);
    }
    binary_seal(out);
    text_add_bytes(out, text_string(&body), body.length);
    out->failed |= body.failed;
    text_free(&body);
}

bool endgames_hold(const struct draughts_endgames *endgames,
                   struct material material)
{
    for (int twin = 0; twin < 2; twin++) {
        const struct endgame_slice *slice =
            endgames->slices[SLICE_RESULTS][endgame_slot(
                twin ? material_swapped(material) : material)];
        if (!slice || slice->old_blocks || !runs_are_sound(&slice->runs)) {
            return false;
        }
    }
    return true;
}

void endgames_path(enum draughts_rules rules, const char *folder,
                   struct material material, struct text *path)
{
    text_clear(path);
    text_printf(path, "%s/%s-%04d.endgames", folder, draughts_rules_name(rules),
                material_number(material));
}

static bool read_folder(struct draughts_endgames *endgames, const char *folder,
                        struct error *error)
{
    enum draughts_rules rules = endgames->rules;
    struct text path = {0};
    bool ok = true;
    for (struct material material = {0};
         ok && material_next(&material, endgame_most_pieces(rules));) {
        endgames_path(rules, folder, material, &path);
        if (file_exists(text_string(&path))) {
            ok = endgames_map_file(endgames, text_string(&path), error) ||
                 FAIL(error,
                      "%s; 'parlour endgames %s --pieces %d' makes it again",
                      error->message, draughts_rules_name(rules),
                      material_pieces(material));
        }
    }
    text_free(&path);
    return ok;
}

static bool load_shipped(struct draughts_endgames *endgames,
                         enum shipped_kind kind, struct error *error)
{
    struct endgame_store *store = add_store(endgames, error);
    struct shipped_file file;
    return store &&
           shipped_open(endgames->rules, kind, &store->bytes, &file, error) &&
           decode(endgames, file.bytes, file.count, error);
}

bool endgames_load_distances(struct draughts_endgames *endgames,
                             struct error *error)
{
    return load_shipped(endgames, SHIPPED_DISTANCES, error);
}

struct draughts_endgames *endgames_load(enum draughts_rules rules,
                                        const char *folder, struct error *error)
{
    struct draughts_endgames *endgames = endgames_create_empty(rules, error);
    if (!endgames || !load_shipped(endgames, SHIPPED_ENDGAMES, error) ||
        (folder && !read_folder(endgames, folder, error))) {
        endgames_destroy(endgames);
        return NULL;
    }
    return endgames;
}
