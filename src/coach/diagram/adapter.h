/* What a diagram must know of one family of games. Cells count along the rows
 * from the top left. */
#ifndef PARLOUR_COACH_DIAGRAM_ADAPTER_H
#define PARLOUR_COACH_DIAGRAM_ADAPTER_H

#include "game/game.h"

enum { DIAGRAM_MOST_CELLS = 100 };

enum piece_colour { NO_PIECE, DARK_PIECE, LIGHT_PIECE };

struct diagram_cell {
    enum piece_colour piece;
    bool is_king;
    int name;   /* where squares go by numbers */
    int number; /* of the move that put it there, in a grid */
};

struct diagram_board {
    int size;
    bool is_chequered;
    enum { ROWS_UNNAMED, ROWS_FROM_TOP, ROWS_FROM_FOOT } rows;
    enum piece_colour mover;
    struct diagram_cell cells[DIAGRAM_MOST_CELLS];
};

struct diagram_adapter {
    bool (*plays)(const struct game *game);
    /* Fills in a zeroed board. */
    void (*lay_out)(const struct game_state *state,
                    struct diagram_board *board);
    /* The cells that a move starts from and lands on; gives their number. */
    int (*path)(const struct game_state *state, const struct action *move,
                int cells[DIAGRAM_MOST_CELLS]);
    bool has_grids; /* a piece stays where it was put */
};

extern const struct diagram_adapter othello_diagrams;
extern const struct diagram_adapter draughts_diagrams;

#endif
