/* Finds puzzles in the computer's games against itself. */
#ifndef PARLOUR_COACH_PUZZLES_MINE_H
#define PARLOUR_COACH_PUZZLES_MINE_H

#include "coach/puzzles/set.h"

struct mining {
    uint64_t seed;
    int most_games;
    int per_grade; /* it stops once every grade has so many */
    /* Is told of each game, and says whether to go on. It may be NULL. */
    bool (*on_game)(int games, int puzzles);
};

/* Fills an empty set, easiest first. Gives the games played. */
bool puzzles_mine(struct puzzle_set *set, const struct mining *mining,
                  int *games, struct error *error);

#endif
