/* The book that NBoard's `learn` adds games to. Each move of a game stands in
 * it beside the best that has not been tried, so a line that lost is left. */
#ifndef PARLOUR_NET_OTHELLO_LEARNED_BOOK_H
#define PARLOUR_NET_OTHELLO_LEARNED_BOOK_H

#include "table/table.h"

/* There is one for each game and depth, so that learning changes no level. */
struct learned_book {
    const char *folder;
    int depth;
};

/* Adds the table's game up to where it is solved, by the searches of `judge`.
 * If the table says stop, the positions that were finished are kept. */
bool learned_book_add(struct learned_book where, struct table *table,
                      struct player *judge, struct error *error);

/* Gives the best move that it knows; `report->acts` says whether it has one. */
bool learned_book_choose(struct learned_book where,
                         const struct game_state *state,
                         struct player_report *report, struct error *error);

#endif
