/* Othello and Reversi behind the game interface. Seat 0 is Black. */
#ifndef PARLOUR_OTHELLO_RULES_GAME_H
#define PARLOUR_OTHELLO_RULES_GAME_H

#include "game/game.h"
#include "games/othello/rules/board.h"

extern const struct game othello_game;
extern const struct game othello2_game; /* only the `reversi` program has it */
extern const struct game othello4_game;
extern const struct game othello6_game;
extern const struct game othello10_game;
extern const struct game reversi_game;

/* The Othello of a size, or NULL. */
const struct game *othello_game_of_size(int size);

/* Whether a game is one of those above. */
bool othello_plays(const struct game *game);

int othello_size_of(const struct game *game);

/* The state must be of a game for which othello_plays() holds. */
struct othello_board othello_board_of(const struct game_state *state);
struct game_state othello_state_of(const struct othello_board *board);

/* A square or OTHELLO_PASS as an action, and back. */
struct action othello_action(enum othello_colour colour, int move);
int othello_move_of(const struct action *action);

#endif
