/* One go at a puzzle: which moves are right, and what answers the others. */
#ifndef PARLOUR_COACH_PUZZLES_ATTEMPT_H
#define PARLOUR_COACH_PUZZLES_ATTEMPT_H

#include "coach/puzzles/puzzle.h"

struct attempt {
    struct puzzle puzzle;
    struct game_state state;
    int ply;
    int target; /* the least score of a right move */
};

/* What a wrong move comes to, against the best replies. */
enum consequence {
    CONSEQUENCE_LOSES_GAME,
    CONSEQUENCE_DRAWS_GAME,
    CONSEQUENCE_LOSES_MATERIAL,
    CONSEQUENCE_GAINS_NOTHING,
    CONSEQUENCE_FALLS_SHORT, /* good, but another move is better */
};

enum { REFUTATION_PLIES = 5 };

struct refutation {
    enum consequence consequence;
    /* The best reply, unless the game is over, and the forced moves after it.
     */
    struct action line[REFUTATION_PLIES];
    int plies;
};

/* Copies the puzzle, whose game must be one that has puzzles. */
void attempt_begin(struct attempt *attempt, const struct puzzle *puzzle);
bool attempt_is_solved(const struct attempt *attempt);
bool attempt_is_solvers_turn(const struct attempt *attempt);

/* The rest are for an attempt that is not solved, and take legal moves. */

/* Whether a legal move still reaches the puzzle's goal, and for one that does
 * not, the replies that show why. Both search. */
bool attempt_is_right(const struct attempt *attempt, const struct action *move);
struct refutation attempt_refute(const struct attempt *attempt,
                                 const struct action *move);

/* A right move for the solver, or the other side's best defence. */
struct action attempt_next_move(const struct attempt *attempt);

/* Plays a right move, or the defence. */
void attempt_play(struct attempt *attempt, const struct action *move);

#endif
