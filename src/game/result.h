/* A game's result, as files write it. */
#ifndef PARLOUR_GAME_RESULT_H
#define PARLOUR_GAME_RESULT_H

#include "game/record.h"

/* Steps over a score such as "33-31", "0:1", "2 - 0", "1/2-1/2" or "1+ - 1-";
 * false if none is at *text. The first seat's lead is NAN for "0-0", where both
 * lost. */
bool result_read_score(const char **text, double *lead);

/* The first seat's lead by a whole result: a score, or words such as "draw" and
 * "White wins". NAN if it cannot be told. */
double result_lead(const struct game *game, const char *written);

enum { RESULT_SIZE = 32 };

/* Steps over the rest of a line, and copies it, if it is a whole result or
 * repeats the one in `tagged`. */
bool result_read_line(const struct game *game, const char **text,
                      const char *tagged, char written[RESULT_SIZE]);

/* Keeps a result in the Result tag, unless the game's `end` says as much. */
bool result_keep(struct record *record, const struct game_state *end,
                 const char *written, struct error *error);

#endif
