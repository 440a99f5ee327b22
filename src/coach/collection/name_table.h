/* The different names of a kind, such as players, each kept once. */
#ifndef PARLOUR_COACH_COLLECTION_NAME_TABLE_H
#define PARLOUR_COACH_COLLECTION_NAME_TABLE_H

#include "base/text.h"

struct name_entry {
    size_t name_at; /* in `words` */
    size_t folded_at;
    uint64_t identity; /* see names.h */
    int date;          /* that the name holds; see dates.h */
};

/* Starts as {0}. Names are numbered from 0 as they come. */
struct name_table {
    struct text words;
    struct name_entry *entries;
    int count;
    int *slots; /* 1 + a number, or 0; twice as many as there is room for */
    int capacity;
};

/* The number of a name, which is added if it is new; -1 for lack of memory. */
int name_table_add(struct name_table *table, const char *name);

/* False for lack of memory; then the old name stays. */
bool name_table_rename(struct name_table *table, int number, const char *name);
void name_table_free(struct name_table *table);

static inline const char *name_table_name(const struct name_table *table,
                                          int number)
{
    return table->words.data + table->entries[number].name_at;
}

static inline const char *name_table_folded(const struct name_table *table,
                                            int number)
{
    return table->words.data + table->entries[number].folded_at;
}

#endif
