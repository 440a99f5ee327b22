/* A game's page of statistics. Each family lists its figures; a game's entry
 * keeps what that game adds to them. */
#ifndef PARLOUR_PROFILE_FIGURES_H
#define PARLOUR_PROFILE_FIGURES_H

#include "game/record.h"
#include "profile/entries.h"
#include "profile/games/figure.h"

/* One game's, by the figures' places. Starts as {0}. */
struct game_counts {
    bool is_known; /* entries of the first release have none */
    int of[MOST_FIGURES];
};

/* The same over many games. Starts as {0}. */
struct count_totals {
    int games;
    int64_t of[MOST_FIGURES];
    bool has[MOST_FIGURES];
};

struct game_standing;

const struct figure *figures_of(const struct game *game);

/* NAN if no game has given it one yet. */
double figure_value(const struct game_standing *game, int place);

void counts_write(const struct game *game, const struct game_counts *counts,
                  struct text *line);
struct game_counts counts_read(const struct game *game,
                               const struct profile_entry *entry);
void counts_add(const struct game *game, const struct game_counts *counts,
                struct count_totals *totals);

#endif
