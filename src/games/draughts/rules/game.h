/* Draughts behind the game interface. Seat 0 moves first in a whole game: it is
 * Black in English draughts, and else White. */
#ifndef PARLOUR_DRAUGHTS_RULES_GAME_H
#define PARLOUR_DRAUGHTS_RULES_GAME_H

#include "game/game.h"
#include "games/draughts/rules/standing.h"

extern const struct game draughts_games[RULES_COUNT];

bool draughts_plays(const struct game *game);

/* These take only a game for which that holds, and its states and moves. */
enum draughts_rules draughts_rules_of(const struct game *game);

static inline int draughts_seat(enum draughts_rules rules,
                                enum draughts_colour colour)
{
    return colour != draughts_starter(rules);
}

struct draughts_standing draughts_standing_of(const struct game_state *state);
struct draughts_board draughts_board_of(const struct game_state *state);
struct game_state draughts_state_of(const struct draughts_board *board);
enum draughts_ending draughts_ending_of(const struct game_state *state);

struct action draughts_action(const struct draughts_board *board,
                              draughts_move move);
draughts_move draughts_move_of(const struct action *action);

#endif
