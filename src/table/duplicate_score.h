/* What duplicate deals say about a player that has sat in every seat. The same
 * cards, played from each seat in turn, are one block; blocks are the unit of
 * the statistics. */
#ifndef PARLOUR_TABLE_DUPLICATE_SCORE_H
#define PARLOUR_TABLE_DUPLICATE_SCORE_H

#include "game/record.h"

enum { DUPLICATE_MOST_DEALS = 16 };

/* Starts as {0}. */
struct duplicate_score {
    int games;
    double wins; /* shared ones in part */
    int deals;
    double penalties[2]; /* its own in all, and the mean of the others' */

    /* Of the blocks under way, by deal: their margins' sum, and their count. */
    double open_sums[DUPLICATE_MOST_DEALS];
    int open_counts[DUPLICATE_MOST_DEALS];
    /* Over closed blocks, the sums of: 1, sum^2, sum * count, count^2. */
    double blocks, sums_squared, products, counts_squared;
};

/* Adds a finished game, in which the player had `seat`. */
void duplicate_add(struct duplicate_score *score, const struct record *record,
                   int seat);

/* Call this when the cards change, and at the end. */
void duplicate_close_blocks(struct duplicate_score *score);

/* The others' mean penalty less its own, for a deal. */
double duplicate_margin(const struct duplicate_score *score);

/* Half the width of its 95% interval; infinite with fewer than two blocks. */
double duplicate_reach(const struct duplicate_score *score);

#endif
