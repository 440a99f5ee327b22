/* Who meets whom in a round, by each system. These know nothing of the
 * database. */
#ifndef PARLOUR_SERVER_TOURNAMENTS_PAIRING_H
#define PARLOUR_SERVER_TOURNAMENTS_PAIRING_H

#include "base/rng.h"
#include "server/tournaments/matching.h"

#include <stdbool.h>

enum { MOST_ENTRANTS = 500, MOST_IN_A_ROUND_ROBIN = 64, MOST_ROUNDS = 20 };

/* The players of a round, the best first. */
struct pairing_field {
    int count;
    struct contender {
        int halves;  /* of points */
        int balance; /* games that it started, less those that it did not */
        int streak;  /* the same, of its last games on one side */
        bool had_bye;
    } at[MOST_ENTRANTS];
    uint8_t met[MOST_ENTRANTS][MOST_ENTRANTS]; /* how often; both ways */
};

/* round_robin.c */
/* An odd field needs as many as it has players, as one rests in each. */
int round_robin_rounds(int entrants);

/* The two entrants at a board of a round, all from 0; the first moves first.
 * False if one of them has the round off: the other is then `entrants`. */
bool round_robin_pair(int entrants, int round, int board, int pair[2]);

/* swiss.c */

/* Of pairing `a` with a later `b`, or with field->count for the bye; or
 * MATCHING_BARRED. */
int64_t swiss_cost(const struct pairing_field *field, int a, int b);

/* Gives each one's mate, or field->count. It is the cheapest pairing, unless
 * that would leave none for some of the `later_rounds`. */
enum matching swiss_pair(const struct pairing_field *field, int later_rounds,
                         struct rng *rng, int mates[MOST_ENTRANTS + 1]);

/* Whether `a` moves first against a later `b`, at a board from 0. */
bool swiss_starts(const struct pairing_field *field, int a, int b, int board);

/* seating.c */

/* Shares `count` of the field among tables, so that few meet again and, if
 * `by_rank`, the best sit together. `players` comes with the best first, and is
 * left in the order of the tables. */
void seating_arrange(const struct pairing_field *field, int *players, int count,
                     int tables, bool by_rank, struct rng *rng);

/* Where a table's players start in that order. Sizes differ by one at most. */
static inline int seating_first_at(int table, int count, int tables)
{
    return (table * count + tables - 1) / tables;
}

#endif
