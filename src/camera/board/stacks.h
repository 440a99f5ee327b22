/* Tells a stack of two pieces from one, by height. */
#ifndef PARLOUR_CAMERA_BOARD_STACKS_H
#define PARLOUR_CAMERA_BOARD_STACKS_H

#include "camera/board/reader.h"

/* Fills in the reading's `stacked`, and adds to its doubts. A piece that is
 * seen from straight above shows no height, and is taken for one. */
bool stacks_find(const struct image *image, const struct lattice *board,
                 struct board_reading *reading, struct error *error);

#endif
