/* How far a shallow search strays from the deep one that it stands in for in
 * ProbCut: standard errors, in OTHELLO_DISC units. */
#ifndef PARLOUR_OTHELLO_EVAL_MARGINS_H
#define PARLOUR_OTHELLO_EVAL_MARGINS_H

#include <stdint.h>

enum {
    MARGIN_STAGES = 8,
    PROBCUT_DEPTH = 3,
    PROBCUT_EMPTIES = 12,
    /* Beyond these, the last of the same parity serves. */
    MARGIN_DEPTH = 10,
    MARGIN_EMPTIES = 19,
};

/* 0 where it has not been measured. */
struct margins {
    uint8_t midgame[MARGIN_STAGES][MARGIN_DEPTH + 1];
    uint8_t ending[MARGIN_EMPTIES + 1];
};

/* About half as deep, and as odd or even. */
static inline int shallow_for_depth(int depth)
{
    return depth <= 4 ? 0 : depth / 4 * 2 - (depth & 1);
}

static inline int shallow_for_ending(int empties)
{
    return (empties - 10) / 6 * 2 + (empties & 1);
}

static inline int margin_slot(int wanted, int last)
{
    return wanted <= last ? wanted : last - ((wanted - last) & 1);
}

#endif
