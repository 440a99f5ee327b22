#include "app/study/remembered.h"

#include "app/platform/platform.h"
#include "app/platform/shelf.h"
#include "app/store/fields.h"
#include "base/scanner.h"
#include "table/catalogue.h"
#include "table/game_folders.h"

#include <string.h>

static const struct field_format format = {"parlour-databases", 1};

static void read_value(struct remembered *entry, const char *word,
                       const char *value)
{
    int64_t games = 0;
    if (string_same(word, "name")) {
        string_copy(entry->name, sizeof entry->name, value);
    } else if (string_same(word, "game")) {
        entry->game = catalogue_find_game(value);
    } else if (string_same(word, "games") &&
               string_to_integer(value, 0, INT32_MAX, &games)) {
        entry->games = (int)games;
    } else if (string_same(word, "rules")) {
        entry->rules = catalogue_find_game(value);
    } else if (string_same(word, "encoding")) {
        string_copy(entry->encoding, sizeof entry->encoding, value);
    } else if (string_same(word, "file") && *value) {
        text_add_bytes(&entry->places, value, strlen(value) + 1);
    }
}

bool remembered_parse(struct remembered_list *list, const struct text *bytes,
                      struct error *error)
{
    struct scanner scanner = {text_string(bytes), 1};
    struct text line = {0};
    remembered_free(list);
    scanner_line(&scanner, &line);
    bool ok = (text_editable(&line) || FAIL_NO_MEMORY(error)) &&
              fields_read_header(&format, string_trim(line.data), error);
    while (ok && scanner_line(&scanner, &line) && text_editable(&line)) {
        char *value = string_trim(line.data);
        const char *word = string_next_word(&value);
        bool begins = string_same(word, "database");
        if (begins && list->count == MOST_REMEMBERED) {
            break;
        }
        if (begins) {
            string_copy(list->at[list->count++].shelf.text,
                        sizeof(struct digest), value);
        } else if (list->count > 0) {
            read_value(&list->at[list->count - 1], word, value);
        }
    }
    text_free(&line);
    return ok;
}

void remembered_free(struct remembered_list *list)
{
    for (int i = 0; i < list->count; i++) {
        text_free(&list->at[i].places);
    }
    *list = (struct remembered_list){0};
}

void remembered_copy(struct remembered *copy, const struct remembered *entry)
{
    *copy = *entry;
    copy->places = (struct text){0};
    text_add_bytes(&copy->places, text_string(&entry->places),
                   entry->places.length);
}

/* False if there is a list that cannot be read, such as a newer Parlour's. */
static bool load(struct remembered_list *list)
{
    struct text bytes = {0};
    struct error unused; /* it only names files, which can be opened again */
    enum stored stored = store_read(STORED_DATABASES, &bytes);
    bool ok = remembered_parse(list, &bytes, &unused);
    text_free(&bytes);
    return ok || stored == STORED_ABSENT;
}

void remembered_load(struct remembered_list *list)
{
    load(list);
}

static void write_entry(const struct remembered *entry, struct text *out)
{
    text_printf(out, "database %s\nname %s\ngames %d\n", entry->shelf.text,
                entry->name, entry->games);
    if (entry->game) {
        text_printf(out, "game %s\n", entry->game->name);
    }
    if (entry->rules) {
        text_printf(out, "rules %s\n", entry->rules->name);
    }
    if (*entry->encoding) {
        text_printf(out, "encoding %s\n", entry->encoding);
    }
    for (const char *place = NULL;
         (place = game_paths_next(&entry->places, place));) {
        text_printf(out, "file %s\n", place);
    }
    out->failed |= entry->places.failed;
}

/* Both are in the order of their files' names. */
static bool has_all_files(const struct remembered *entry,
                          const struct remembered *other)
{
    const char *wanted = game_paths_next(&other->places, NULL);
    for (const char *place = NULL;
         wanted && (place = game_paths_next(&entry->places, place));) {
        if (strcmp(place, wanted) == 0) {
            wanted = game_paths_next(&other->places, wanted);
        }
    }
    return !wanted;
}

/* Stores the list with `first`, which may be NULL, in place of a shelf's. */
static bool rewrite(struct remembered_list *list,
                    const struct remembered *first, struct digest shelf,
                    struct error *error)
{
    struct text text = {0};
    int lock = store_lock();
    if (!load(list)) {
        store_set_aside(STORED_DATABASES);
    }
    text_printf(&text, "%s %d\n", format.name, format.version);
    if (first) {
        write_entry(first, &text);
    }
    for (int i = 0, kept = first != NULL; i < list->count; i++) {
        const struct remembered *entry = &list->at[i];
        bool is_same = strcmp(entry->shelf.text, shelf.text) == 0;
        if (!is_same && kept < MOST_REMEMBERED &&
            !(first && has_all_files(first, entry))) {
            write_entry(entry, &text);
            kept++;
        } else if (!is_same || !first) {
            shelf_clear(entry->shelf.text);
        }
    }
    bool ok = store_write(STORED_DATABASES, &text, error) &&
              remembered_parse(list, &text, error);
    store_unlock(lock);
    text_free(&text);
    return ok;
}

bool remembered_put(struct remembered_list *list,
                    const struct remembered *entry, struct error *error)
{
    return rewrite(list, entry, entry->shelf, error);
}

bool remembered_forget(struct remembered_list *list, struct digest shelf,
                       struct error *error)
{
    return rewrite(list, NULL, shelf, error);
}
