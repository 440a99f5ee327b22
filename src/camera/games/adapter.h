/* All that the camera knows of a family of games. Cells are numbered row by row
 * from the top left of the board as books print it. */
#ifndef PARLOUR_CAMERA_GAMES_ADAPTER_H
#define PARLOUR_CAMERA_GAMES_ADAPTER_H

#include "camera/board/reader.h"
#include "game/game.h"

enum { PICKING_MOST_CELLS = 34 };

/* The cells selected so far for one move. Starts as {0}. */
struct picking {
    int count;
    int cells[PICKING_MOST_CELLS];
};

enum pick {
    PICK_REFUSED, /* it means nothing; the picking is unchanged */
    PICK_MORE,    /* a piece was taken up, put back or carried on */
    PICK_MOVE,    /* the move is whole, and the picking is empty again */
};

struct camera_adapter {
    /* Pieces stand where row + column is odd, and each side has its own end:
     * the light one's is the bottom. A king is a stack of two. */
    bool has_homes;

    bool (*plays)(const struct game *game);
    int (*size)(const struct game *game);
    void (*cells_of)(const struct game_state *state, enum cell *cells);
    /* With the side to move, or CELL_EMPTY for the likelier. It marks in
     * `unsure` the cells that it had to guess at. */
    bool (*state_of)(const struct game *game, const enum cell *cells,
                     const bool *stacked, enum cell turn, bool *unsure,
                     struct game_state *state, struct error *error);
    void (*name_cell)(const struct game *game, int cell, struct text *out);
    /* Takes a cell that the seat on turn has selected. */
    enum pick (*pick)(const struct game_state *state, struct picking *picking,
                      int cell, struct action *move);
};

extern const struct camera_adapter othello_camera;
extern const struct camera_adapter draughts_camera;

/* NULL for a game that has no board. */
const struct camera_adapter *camera_adapter_of(const struct game *game,
                                               struct error *error);

#endif
