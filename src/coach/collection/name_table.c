#include "coach/collection/name_table.h"

#include "base/binary.h"
#include "coach/collection/dates.h"
#include "coach/collection/names.h"

#include <stdlib.h>
#include <string.h>

/* The slot that has a name, or the empty one that it would take. */
static int *slot_of(const struct name_table *table, const char *name)
{
    size_t mask = 2 * (size_t)table->capacity - 1;
    size_t at = (size_t)(binary_hash(name, strlen(name)) >> 16) & mask;
    while (table->slots[at] &&
           strcmp(name_table_name(table, table->slots[at] - 1), name) != 0) {
        at = (at + 1) & mask;
    }
    return &table->slots[at];
}

static bool grow(struct name_table *table)
{
    int capacity = table->capacity ? 2 * table->capacity : 16;
    struct name_entry *entries =
        realloc(table->entries, (size_t)capacity * sizeof *entries);
    table->entries = entries ? entries : table->entries;
    int *slots = entries ? calloc(2 * (size_t)capacity, sizeof *slots) : NULL;
    if (!slots) {
        return false;
    }
    free(table->slots);
    table->slots = slots;
    table->capacity = capacity;
    for (int i = 0; i < table->count; i++) {
        *slot_of(table, name_table_name(table, i)) = i + 1;
    }
    return true;
}

bool name_table_rename(struct name_table *table, int number, const char *name)
{
    struct text *words = &table->words;
    size_t name_at = words->length;
    text_add_bytes(words, name, strlen(name) + 1);
    size_t folded_at = words->length;
    name_fold(name, words);
    text_add_char(words, '\0');
    if (!words->failed) {
        table->entries[number] = (struct name_entry){
            name_at, folded_at, name_identity(words->data + folded_at),
            date_in(name)};
    }
    return !words->failed;
}

int name_table_add(struct name_table *table, const char *name)
{
    if (table->count == table->capacity && !grow(table)) {
        return -1;
    }
    int *slot = slot_of(table, name);
    if (!*slot && name_table_rename(table, table->count, name)) {
        *slot = ++table->count;
    }
    return *slot - 1;
}

void name_table_free(struct name_table *table)
{
    text_free(&table->words);
    free(table->entries);
    free(table->slots);
    *table = (struct name_table){0};
}
