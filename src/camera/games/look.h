/* From a photo of a real board to a position. */
#ifndef PARLOUR_CAMERA_GAMES_LOOK_H
#define PARLOUR_CAMERA_GAMES_LOOK_H

#include "camera/games/adapter.h"

/* A way for a board to lie: so many quarter turns, and from 4 on, mirrored. */
enum { BOARD_WAYS = 8, BOARD_TURNS = 4 };

struct detected_board {
    struct lattice board;         /* in the photo */
    struct board_reading reading; /* as the photo has it */
    int way;
    /* By the game's cells. After correcting them, ask the adapter's state_of()
     * again. The lighter pieces are White's. */
    enum cell cells[BOARD_MOST_CELLS];
    bool unsure[BOARD_MOST_CELLS];
    bool stacked[BOARD_MOST_CELLS];
    struct game_state state;
};

/* Which of the lattice's cells is the game's `cell`. */
int cell_as_seen(int size, int way, int cell);

/* `turn` is the side to move, or CELL_EMPTY for the likelier. It takes some
 * tenths of a second, and may run on any thread. */
bool look_at_board(const struct game *game, const struct image *photo,
                   enum cell turn, struct detected_board *detected,
                   struct error *error);

/* Reads the same board as if it lay the next way round that the game allows. */
bool look_from_next_side(const struct game *game,
                         struct detected_board *detected, struct error *error);

#endif
