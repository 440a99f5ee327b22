/* Answers, worked out once, about a single line of eight squares. */
#ifndef PARLOUR_OTHELLO_ENGINE_LINE_TABLES_H
#define PARLOUR_OTHELLO_ENGINE_LINE_TABLES_H

#include <stdint.h>

struct line_tables {
    /* [square played][mover's discs]: the flips when all else is the other
     * side's. */
    uint8_t last_flips[8][256];
    /* [one side's discs][the other's]: the first side's discs that can never
     * be flipped, if the line is an edge. */
    uint8_t stable_on_edge[256][256];
};

void line_tables_fill(struct line_tables *tables);

#endif
