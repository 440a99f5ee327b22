/* Found games in the order of their dates, by counting: qsort() would take
 * several times as long as the search. */
#include "coach/collection/search.h"

#include <stdlib.h>
#include <string.h>

/* A date is less than the square of this. */
enum { DIGIT_BITS = 13, DIGITS = 1 << DIGIT_BITS };

static int age_digit(const struct game_collection *collection,
                     struct search_match match, int shift)
{
    int date = collection_date(collection, &collection->games[match.index]);
    return DIGITS - 1 - (date >> shift & (DIGITS - 1));
}

/* Equals keep their order. */
static void sort_by_digit(const struct game_collection *collection, int shift,
                          const struct search_match *from, int count,
                          int *places, struct search_match *to)
{
    memset(places, 0, DIGITS * sizeof *places);
    for (int i = 0; i < count; i++) {
        places[age_digit(collection, from[i], shift)]++;
    }
    for (int digit = 0, start = 0; digit < DIGITS; digit++) {
        int size = places[digit];
        places[digit] = start;
        start += size;
    }
    for (int i = 0; i < count; i++) {
        to[places[age_digit(collection, from[i], shift)]++] = from[i];
    }
}

static void reverse(struct search_match *first, struct search_match *end)
{
    for (; end - first > 1; first++) {
        struct search_match last = *--end;
        *end = *first;
        *first = last;
    }
}

bool search_results_sort_newest_first(const struct game_collection *collection,
                                      struct search_results *found,
                                      struct error *error)
{
    struct search_match *matches = found->matches;
    int count = found->all.games;
    int undated = 0;
    bool is_in_order = true;
    if (count == 0) {
        return true;
    }
    /* Of one date, the later in a file is the newer. */
    reverse(matches, matches + count);
    for (int i = 0, newer = INT32_MAX; i < count; i++) {
        int date =
            collection_date(collection, &collection->games[matches[i].index]);
        is_in_order &= date <= newer;
        undated += date == 0;
        newer = date;
    }
    if (!is_in_order) {
        struct search_match *spare = calloc((size_t)count, sizeof *spare);
        int *places = calloc(DIGITS, sizeof *places);
        is_in_order = spare && places;
        if (is_in_order) {
            sort_by_digit(collection, 0, matches, count, places, spare);
            sort_by_digit(collection, DIGIT_BITS, spare, count, places,
                          matches);
        }
        free(spare);
        free(places);
    }
    reverse(matches + count - undated, matches + count);
    return is_in_order || FAIL_NO_MEMORY(error);
}
