/* Measures each square in a copy of the board as seen from straight above. */
#ifndef PARLOUR_CAMERA_BOARD_SQUARES_H
#define PARLOUR_CAMERA_BOARD_SQUARES_H

#include "camera/grid/grid.h"

/* How much light counts beside hue, since shadows change only the light. */
#define LIGHT_WEIGHT 0.7F

struct square {
    float rim;          /* how much of a circle there is, from 0 to 1 */
    struct tone middle; /* of that circle, or else of the square */
    struct tone ground; /* of the bare board there */
    struct tone blur;   /* how far that is off, for being seen at corners */
    float unlike;       /* how far the middle is from bare board */
};

/* `one_parity` and `parity` are as in reader.h. */
bool squares_measure(const struct image *image, const struct lattice *board,
                     bool one_parity, struct square squares[BOARD_MOST_CELLS],
                     int *parity, struct error *error);

#endif
