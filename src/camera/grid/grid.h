/* Finding a grid in one picture, at any angle. Each takes some tenths of a
 * second at worst, and may run on any thread. */
#ifndef PARLOUR_CAMERA_GRID_GRID_H
#define PARLOUR_CAMERA_GRID_GRID_H

#include "camera/grid/lattice.h"

enum { BOARD_MOST_SIZE = 10, BOARD_MOST_CELLS = 100 };

/* The largest chequered pattern, of 3 to LATTICE_MOST_SQUARES squares a side.
 * Fails if there is none, or if it is cut off, and says where. */
bool grid_find_pattern(const struct image *image, struct lattice *pattern,
                       struct error *error);

/* A board of `size` squares a side, with pieces on it. Unless it must be
 * `chequered`, it may be ruled. */
bool grid_find_board(const struct image *image, int size, bool chequered,
                     struct lattice *board, struct error *error);

#endif
