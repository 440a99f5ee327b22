/* Finds puzzles in the computer's games against itself, or in people's. */
#ifndef PARLOUR_COACH_PUZZLES_MINE_H
#define PARLOUR_COACH_PUZZLES_MINE_H

#include "coach/puzzles/set.h"
#include "game/player.h"
#include "game/record.h"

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

/* Adds those that `seats`, a bit for each, had before them in a record of the
 * set's game; or if they had none, one that was a move away. `judge` is its
 * STRONGEST_PLAYER. */
bool puzzles_mine_record(struct puzzle_set *set, struct player *judge,
                         const struct record *record, unsigned seats,
                         struct error *error);

/* Easiest first. */
void puzzles_sort(struct puzzle_set *set);

#endif
