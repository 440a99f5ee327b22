/* The review of a game: each move's loss and grade, accuracy, turning points.
 *
 * Its owner has the engine compare one move at a time, wherever suits it:
 *
 *     while ((move = review_next(&review))) {
 *         compare_move(appraiser, &move->before, &move->action, &comparison,
 * ...); review_enter(&review, &comparison);
 *     }
 */
#ifndef PARLOUR_COACH_REVIEW_REVIEW_H
#define PARLOUR_COACH_REVIEW_REVIEW_H

#include "coach/review/comparison.h"
#include "game/record.h"

enum {
    REVIEW_MOST_MOVES = 5000,
    REVIEW_TURNING_POINTS = 3,
    REVIEW_EVERY_SEAT = (1 << GAME_MAX_SEATS) - 1,
};

enum grade {
    GRADE_UNJUDGED, /* as yet, or for want of the hand */
    GRADE_FORCED,
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT,
};

struct judged_move {
    int node;
    int ply; /* its place among all the game's actions, from 1 */
    struct game_state before;
    struct action action;
    struct comparison comparison;
    enum grade grade;
    double loss;
    double swing; /* how much of the mover's chance to win it cost, 0 to 1 */
    bool is_turning_point;
};

/* Starts as {0}, which review_free() accepts. */
struct review {
    const struct review_adapter *adapter;
    struct judged_move *moves;
    int count;
    int done; /* counted from the last move */
};

/* Lists the moves in the game as played of `seats`, a bit for each. */
bool review_begin(struct review *review, const struct record *record,
                  unsigned seats, struct error *error);
void review_free(struct review *review);

/* The move to compare next, or NULL once all are done. They come from the last
 * to the first, so that the engine's table knows what lies ahead. */
const struct judged_move *review_next(const struct review *review);
void review_enter(struct review *review, const struct comparison *comparison);

/* From 0 to 100, over a seat's real choices; NAN if it had none. */
double review_accuracy(const struct review *review, int seat);
int review_count(const struct review *review, int seat, enum grade grade);

/* A seat's lead after a move, in the game's points; NAN if it is not known. At
 * cards a seat knows it only at its own moves. */
double review_lead(const struct review *review, const struct judged_move *move,
                   int seat);

/* A lead as a chance to win, from 0 to 1. */
double review_chance(const struct review *review, double lead);

bool judged_is_exact(const struct judged_move *move);

#endif
