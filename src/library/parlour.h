/* libparlour: the rules and computer players of Othello, draughts and
 * La Bâtarde. Positions and moves are text, as on Parlour's command line.
 *
 * Nothing here prints or exits. A game belongs to one thread at a time, and
 * games share nothing. Text that a game returns lasts until its next call. */
#ifndef PARLOUR_H
#define PARLOUR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A function that returns false or NULL says why here. It may be NULL. */
struct parlour_error {
    char message[320];
};

struct parlour_game;

const char *parlour_version(void);

/* "othello", "international" and so on, from 0; NULL past the last. */
const char *parlour_game_name(int index);

/* A NULL `position` is the usual start. `seed` decides the cards, and the
 * players' luck. */
struct parlour_game *parlour_open(const char *name, const char *position,
                                  uint64_t seed, struct parlour_error *error);

/* Accepts NULL. */
void parlour_close(struct parlour_game *game);

enum { PARLOUR_NOBODY = -1 };

/* Seats count from 0, in order of play. */
int parlour_seats(const struct parlour_game *game);

/* The seat to move, or PARLOUR_NOBODY once the game is over. */
int parlour_turn(const struct parlour_game *game);

/* PARLOUR_NOBODY in a draw, and until the game is over. */
int parlour_winner(const struct parlour_game *game);

/* A seat's discs or penalties as they stand; 0 if there is no such seat. */
int parlour_points(const struct parlour_game *game, int seat);

/* These two fail only for lack of memory. The moves are separated by spaces. */
const char *parlour_position(struct parlour_game *game);
const char *parlour_moves(struct parlour_game *game);

/* Plays one move or several, as "f5 d6", and deals any cards that are due. If
 * one is wrong, none is played. */
bool parlour_play(struct parlour_game *game, const char *moves,
                  struct parlour_error *error);

/* The move of a player, "1" to "10" or "random", for the seat on turn. It is
 * not played. With `seconds` of 0 the player takes its usual time. */
const char *parlour_choose(struct parlour_game *game, const char *player,
                           double seconds, struct parlour_error *error);

/* Writes the game in the format of the path's extension. */
bool parlour_save(const struct parlour_game *game, const char *path,
                  struct parlour_error *error);

#ifdef __cplusplus
}
#endif

#endif
