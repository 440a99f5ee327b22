#include "coach/collection/players.h"

#include "coach/collection/names.h"

#include <stdlib.h>

/* The worst fit that still counts. */
static enum name_fit least_fit(enum name_fit best, bool has_several_words,
                               bool best_only)
{
    return best_only || best == FIT_SHORTENED ||
                   (best == FIT_WHOLE && has_several_words)
               ? best
               : FIT_PARTS;
}

/* Whether each word is a part of some name. */
static bool may_name_two(const struct name_table *names, const char *words,
                         uint32_t all)
{
    uint32_t held = 0;
    for (int i = 0; i < names->count; i++) {
        held |= name_parts_held(name_table_folded(names, i), words);
    }
    return held == all;
}

static void mark_names(struct player_filter *filter,
                       const struct name_table *names, const char *words,
                       bool best_only)
{
    uint32_t all = name_parts_held(words, words);
    enum name_fit best = FIT_NONE;
    for (int i = 0; all && i < names->count; i++) {
        enum name_fit fit = name_fit(name_table_folded(names, i), words);
        filter->held[i] = fit;
        best = fit > best ? fit : best;
    }
    bool is_shared = best < FIT_PARTS && may_name_two(names, words, all);
    enum name_fit least = least_fit(best, all > 1, best_only);
    filter->needed = all ? all : 1;
    for (int i = 0; i < names->count; i++) {
        bool fits = filter->held[i] != FIT_NONE && filter->held[i] >= least;
        uint32_t parts =
            is_shared ? name_parts_held(name_table_folded(names, i), words) : 0;
        filter->held[i] = fits ? all : parts;
    }
}

bool player_filter_make(struct player_filter *filter,
                        const struct name_table *names, const char *typed,
                        bool best_only)
{
    struct text words = {0};
    name_fold(typed, &words);
    filter->held = calloc((size_t)names->count + 1, sizeof *filter->held);
    filter->games = calloc((size_t)names->count + 1, sizeof *filter->games);
    bool ok = filter->held && filter->games && !words.failed;
    if (ok) {
        mark_names(filter, names, text_string(&words), best_only);
    }
    text_free(&words);
    return ok;
}

void player_filter_free(struct player_filter *filter)
{
    free(filter->held);
    free(filter->games);
    *filter = (struct player_filter){0};
}

struct spelling {
    uint64_t identity;
    struct named_person person;
};

static int by_identity(const void *a, const void *b)
{
    const struct spelling *one = a;
    const struct spelling *other = b;
    if (one->identity != other->identity) {
        return one->identity < other->identity ? -1 : 1;
    }
    int lead = other->person.games - one->person.games;
    return lead ? lead : one->person.name - other->person.name;
}

static bool comes_before(struct named_person one, struct named_person other)
{
    return one.games != other.games ? one.games > other.games
                                    : one.name < other.name;
}

static void list_person(struct people *people, struct named_person person)
{
    int place = people->count < PEOPLE_LISTED ? people->count : PEOPLE_LISTED;
    people->count++;
    for (; place > 0 && comes_before(person, people->listed[place - 1]);
         place--) {
        if (place < PEOPLE_LISTED) {
            people->listed[place] = people->listed[place - 1];
        }
    }
    if (place < PEOPLE_LISTED) {
        people->listed[place] = person;
    }
}

bool player_filter_people(const struct player_filter *filter,
                          const struct name_table *names, struct people *people)
{
    struct spelling *spellings =
        calloc((size_t)names->count + 1, sizeof *spellings);
    size_t count = 0;
    if (!spellings) {
        return false;
    }
    for (int i = 0; i < names->count; i++) {
        if (filter->games[i] > 0) {
            spellings[count++] = (struct spelling){names->entries[i].identity,
                                                   {i, filter->games[i]}};
        }
    }
    qsort(spellings, count, sizeof *spellings, by_identity);
    for (size_t i = 0; i < count;) {
        struct spelling first = spellings[i];
        for (i++; i < count && spellings[i].identity == first.identity; i++) {
            first.person.games += spellings[i].person.games;
        }
        list_person(people, first.person);
    }
    free(spellings);
    return true;
}
