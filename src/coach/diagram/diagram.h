/* A position as a picture in SVG, to print or to put in a page. */
#ifndef PARLOUR_COACH_DIAGRAM_DIAGRAM_H
#define PARLOUR_COACH_DIAGRAM_DIAGRAM_H

#include "game/record.h"

/* Each of the last three may be NULL. */
struct diagram {
    const struct game_state *state;
    const struct action *played; /* legal moves, to mark in red and in green */
    const struct action *better;
    const char *caption;
};

bool game_has_diagrams(const struct game *game);
bool game_has_grids(const struct game *game);

/* The game must have them. */
void diagram_write(const struct diagram *diagram, struct text *out);

/* A record's position at a node; or as a grid, with each move so far as a
 * numbered disc of the side that played it. The players are its caption. */
bool diagram_of_record(const struct record *record, int node, bool as_grid,
                       struct text *out, struct error *error);

/* "Ada – Bo". A side without a name goes by its own. */
void add_players(struct text *out, const struct record *record);
const char *player_in(const struct record *record, int seat);

#endif
