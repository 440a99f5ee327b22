/* What stands on each square of a board that has been found. It knows no game,
 * and no colours beforehand. */
#ifndef PARLOUR_CAMERA_BOARD_READER_H
#define PARLOUR_CAMERA_BOARD_READER_H

#include "camera/grid/grid.h"

enum cell { CELL_EMPTY, CELL_LIGHT, CELL_DARK };

/* Cells go row by row through the lattice, from its first corner. */
struct board_reading {
    int size;
    enum cell cells[BOARD_MOST_CELLS];
    bool unsure[BOARD_MOST_CELLS];
    bool stacked[BOARD_MOST_CELLS]; /* see stacks.h */
    int parity; /* of row + column where pieces stand; -1 for everywhere */
    bool has_colours;
    struct tone colours[2]; /* light and dark, against the board's own */
};

/* With `one_parity`, pieces stand on the squares of one colour only. `before`
 * is an earlier reading of the same set, whose names for the two colours are
 * kept; it may be NULL. Takes some milliseconds. */
bool board_read(const struct image *image, const struct lattice *board,
                bool one_parity, const struct board_reading *before,
                struct board_reading *reading, struct error *error);

#endif
