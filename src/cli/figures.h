/* A game's statistics and ratings, for `parlour profile`. */
#ifndef PARLOUR_CLI_FIGURES_H
#define PARLOUR_CLI_FIGURES_H

#include "profile/standing.h"

/* Adds "figures" and "ratings" to an object. */
void json_figures(struct text *out, const struct game_standing *game);
void print_figures(const struct game_standing *game);

#endif
