/* The list of games. */
#ifndef PARLOUR_TABLE_CATALOGUE_H
#define PARLOUR_TABLE_CATALOGUE_H

#include "game/family.h"

/* Then NULL. */
extern const struct game_family *const game_families[];

/* Each is NULL past the last, or if there is no such thing. */
const struct game_family *catalogue_family_at(int index);
const struct game *catalogue_game_at(int index);
const struct game *catalogue_find_game(const char *name);
const struct game_family *catalogue_family_of(const struct game *game);

/* The formats of all games, in the order to try them. */
const struct format *catalogue_format_at(int index);

/* The first that recognises an input, or NULL. */
const struct format *catalogue_format_for(const struct format_input *input);

/* Whether a game has a computer player of this name. */
bool catalogue_has_player(const struct game *game, const char *name);

/* NULL on failure. */
struct player *catalogue_create_player(const struct game *game,
                                       const char *name,
                                       const struct player_options *options,
                                       struct error *error);

/* The last named opening on the way to a node of the game as played, or NULL.
 */
const char *catalogue_opening_name(const struct record *record, int node);

/* Counts the leaves of the game tree. */
bool catalogue_perft(const struct game_state *state,
                     struct perft_request request, uint64_t *count,
                     struct error *error);

#endif
