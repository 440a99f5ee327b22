/* Closes in on a result with yes-or-no searches (MTD(f)). */
#ifndef PARLOUR_OTHELLO_SEARCH_BRACKET_H
#define PARLOUR_OTHELLO_SEARCH_BRACKET_H

#include "games/othello/eval/evaluator.h"

#include <math.h>

/* In discs. The guess lies between the bounds, and is the result once they
 * meet. */
struct bracket {
    int lower;
    int upper;
    int guess;
};

/* From -most to most. `score` is a first guess, in OTHELLO_DISC units. */
static inline struct bracket bracket_of(int most, int score)
{
    int guess = 2 * (int)lround(score / (2.0 * OTHELLO_DISC));
    guess = guess < most ? guess : most;
    return (struct bracket){-most, most, guess > -most ? guess : -most};
}

/* Results are even, so each search asks whether the mover can beat an odd
 * number of discs. */
static inline int bracket_bar(const struct bracket *bracket)
{
    return bracket->guess + (bracket->guess == bracket->lower ? 1 : -1);
}

/* Takes what that search gave. */
static inline void bracket_narrow(struct bracket *bracket, int discs)
{
    if (discs > bracket_bar(bracket)) {
        bracket->lower = discs;
    } else {
        bracket->upper = discs;
    }
    bracket->guess = discs;
}

#endif
