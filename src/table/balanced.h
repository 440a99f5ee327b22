/* The list of openings that favour neither side, for games that have one. */
#ifndef PARLOUR_TABLE_BALANCED_H
#define PARLOUR_TABLE_BALANCED_H

#include "table/table.h"

/* 0 if the game has none. */
int balanced_count(const struct game *game);

/* Plays one of them at a table that stands at the usual start. */
bool balanced_play(struct table *table, int index, struct error *error);

#endif
