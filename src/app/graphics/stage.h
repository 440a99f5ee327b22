/* Draws lit boards and their pieces in a theme's materials. */
#ifndef PARLOUR_APP_GRAPHICS_STAGE_H
#define PARLOUR_APP_GRAPHICS_STAGE_H

#include "app/graphics/lens.h"
#include "app/theme/theme.h"

enum { MAX_BOARD_SIZE = 10, MAX_CELLS = 100, NO_CELL = -1 };

struct piece {
    struct point at; /* x and z */
    float lift;
    float turn;    /* radians: 0 has the dark side up, and PI the light */
    float heading; /* the way that it turns over */
    float scale;
    int crowned; /* it is the top of a king */
};

enum board_style {
    BOARD_GRID,     /* with two-sided discs */
    BOARD_LETTERED, /* chequered, with men */
    BOARD_NUMBERED,
};

/* Zero it before filling it in: pictures are compared byte by byte. A cell is
 * row * size + column. */
struct board_view {
    struct lens lens;
    const struct theme *theme; /* NULL for the one that it is drawn with */
    int size;
    enum board_style style;
    int flipped; /* only the labels heed it */
    int lit_count;
    int lit_cells[2]; /* the last move */
    int labelled;     /* whether the squares are named */
    int piece_count;
    struct piece pieces[MAX_CELLS];
};

struct board_renderer;

/* Borrows the painter and the fonts. NULL on failure, which the second accepts.
 */
struct board_renderer *stage_create(struct paint *paint,
                                    const struct fonts *fonts,
                                    struct error *error);
void stage_destroy(struct board_renderer *stage);

/* Needs a depth buffer.
 */
void stage_draw(struct board_renderer *stage, const struct theme *theme,
                const struct board_view *view, bool fine);

/* How far a board reaches from its middle, with its frame. */
float board_half_width(int size);

static inline struct point cell_centre(int size, int cell)
{
    int row = cell / size;
    return (struct point){(float)(cell % size) + 0.5F - (float)size / 2,
                          (float)row + 0.5F - (float)size / 2};
}

#endif
