/* The review of a game: each move's loss and grade, accuracy, turning points.
 *
 * On a board, the move that was played is worth what the next position is, and
 * the engine scores only the best other move. So later knowledge is carried
 * back, and the score changes by the losses alone.
 *
 * The owner has the engine look at each move that review_next() gives, and
 * enters what it found. The moves that are due at one time do not depend on
 * each other, so reviewers.h can share them among threads.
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
    int ply;    /* its place among all the game's actions, from 1 */
    int number; /* on a scoresheet; 0 for a pass */
    struct game_state before;
    struct action action;

    bool is_due; /* for this look: */
    struct comparison_options look;
    bool was_seen;
    struct comparison found; /* by its last look */

    struct comparison comparison; /* with what later moves have shown */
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
    int done; /* the moves that need no more looks, as things stand */
    /* Set by the owner: its searches have a depth or a time, so none can be
     * closer. */
    bool looks_once;
};

/* Lists the moves in the game as played of `seats`, a bit for each. */
bool review_begin(struct review *review, const struct record *record,
                  unsigned seats, struct error *error);
void review_free(struct review *review);

/* The last move that is due, or NULL once the review is finished. */
const struct judged_move *review_next(const struct review *review);

/* Takes what compare_move() found for a move that is due. */
void review_enter(struct review *review, const struct judged_move *move,
                  const struct comparison *found);

/* From 0 to 100, over a seat's real choices; NAN if it had none. */
double review_accuracy(const struct review *review, int seat);
int review_count(const struct review *review, int seat, enum grade grade);

/* A seat's lead after a move, in the game's points; NAN if it is not known. At
 * cards a seat knows it only at its own moves. */
double review_lead(const struct review *review, const struct judged_move *move,
                   int seat);

/* A lead as a height in a graph, from -1 to 1: a small one shows, and a great
 * one fits. */
double review_height(const struct review *review, double lead);

/* A lead as a chance to win, from 0 to 1. */
double review_chance(const struct review *review, double lead);

/* Whether the scores of both the played move and the best are proven. */
bool judged_is_exact(const struct judged_move *move);

#endif
