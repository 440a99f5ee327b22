/* One puzzle on the table: it judges the player's moves, and makes the rest. */
#ifndef PARLOUR_APP_FEATURES_PUZZLES_SOLVING_H
#define PARLOUR_APP_FEATURES_PUZZLES_SOLVING_H

#include "app/i18n/translate.h"
#include "app/tables/exercise.h"
#include "coach/puzzles/attempt.h"
#include "profile/mistakes.h"

struct puzzles;

enum puzzle_phase {
    PUZZLE_THINKING, /* the player's turn */
    PUZZLE_WEIGHING, /* the engine judges a second try */
    PUZZLE_PLAYING,  /* a defence, a pass or the solution is due */
    PUZZLE_REFUTING,
    PUZZLE_TAKING_BACK,
    PUZZLE_OVER,
};

struct solving {
    struct attempt attempt;
    int daily; /* the day whose puzzle it is, or 0 */
    /* A mistake has only a start and a line of one move, the engine's. */
    bool is_mistake;
    struct mistake mistake;

    enum puzzle_phase phase;
    double since;
    int right_node; /* of the table, after the last right move */
    struct refutation refutation;
    int refuted_plies; /* of it, so far */

    int hints;    /* at this turn */
    bool slipped; /* by a wrong move or a hint */
    bool shown;   /* the solution */
    bool is_told; /* the profile has the result */
    struct exercise_news news;
};

/* Takes the table. `daily` is the day whose puzzle it is, or 0. */
void solving_start(struct puzzles *puzzles, const struct puzzle *puzzle,
                   int daily);

/* False if its texts are no position and move. */
bool solving_start_mistake(struct puzzles *puzzles,
                           const struct mistake *mistake);

/* From the start, for the fun of it. */
void solving_restart(void *context);

/* Returns the seconds until it should be called again. */
double solving_update(struct puzzles *puzzles);
void solving_stop(struct puzzles *puzzles); /* the engine's work on it */
void solving_give_hint(void *context);
void solving_show_solution(struct puzzles *puzzles);

#endif
