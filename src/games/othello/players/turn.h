/* What a player has for one turn, and the ways to choose a move with it. */
#ifndef PARLOUR_OTHELLO_PLAYERS_TURN_H
#define PARLOUR_OTHELLO_PLAYERS_TURN_H

#include "game/player.h"
#include "games/othello/engine/engine.h"
#include "games/othello/rules/shape.h"

struct turn {
    struct player_timer timer; /* first, so that a turn is its own context */
    struct othello_board board;
    othello_bits moves; /* to choose from */
    const struct othello_shape *shape;
    struct rng *rng;
    struct othello_engine *engine; /* for the levels and The Abyss */
    int level;
};

/* Each fills in the move and what else it knows; false if memory runs out.
 * Only choose_with_engine() copes with a turn that has no moves. */
bool choose_with_engine(const struct turn *turn, struct othello_report *report);
bool choose_like_a_person(const struct turn *turn,
                          struct othello_report *report);
bool choose_surface(const struct turn *turn, struct othello_report *report);
bool choose_deep_sea(const struct turn *turn, struct othello_report *report);
bool choose_abyss(const struct turn *turn, struct othello_report *report);
bool choose_minimax(const struct turn *turn, struct othello_report *report);
bool choose_classic(const struct turn *turn, struct othello_report *report);

/* The engine's report in the game interface's terms. */
struct player_report turn_report(const struct turn *turn,
                                 const struct othello_report *report);

#endif
