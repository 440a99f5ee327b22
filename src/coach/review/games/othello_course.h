/* A line of Othello played out, and what a coach counts along it. Passes are
 * moves, so the side that begins it has the even plies. */
#ifndef PARLOUR_COACH_REVIEW_GAMES_OTHELLO_COURSE_H
#define PARLOUR_COACH_REVIEW_GAMES_OTHELLO_COURSE_H

#include "coach/review/appraisal.h"
#include "games/othello/rules/shape.h"

struct othello_course {
    struct othello_shape shape;
    int length;
    int moves[APPRAISAL_MOST_PLIES + 1]; /* OTHELLO_NO_MOVE from `length` on */
    /* Before each move. The last one repeats. */
    struct othello_board boards[APPRAISAL_MOST_PLIES + 1];
};

enum side { OWN, OPPONENT };
enum { EDGES = 4 };

/* From one corner to the next. */
struct othello_edge {
    int squares[OTHELLO_MAX_SIZE];
    othello_bits all;
};

struct othello_course othello_course_of(const struct game_state *state,
                                        const struct appraisal *line);

/* The ply at which a square is filled, or `length`. */
int course_ply_of(const struct othello_course *course, int square);

/* Each is as it stands after so many plies. */
othello_bits course_discs(const struct othello_course *course, int plies,
                          enum side side);
othello_bits course_empties(const struct othello_course *course, int plies);
/* Whether or not that side has the turn. */
othello_bits course_moves(const struct othello_course *course, int plies,
                          enum side side);
/* Of the side on turn: those that are no X-square and open no corner. */
othello_bits course_safe_moves(const struct othello_course *course, int plies);
/* Discs that touch an empty square. */
othello_bits course_frontier(const struct othello_course *course, int plies,
                             enum side side);
/* Discs of an edge that can never be turned. */
int course_stable(const struct othello_course *course, int plies,
                  enum side side, const struct othello_edge *edge);

/* The squares that a move turns. */
othello_bits course_flips(const struct othello_course *course, int ply);

/* `number` is below EDGES. */
struct othello_edge othello_edge_of(int size, int number);

/* The squares next to any of a set's, in all eight directions. */
othello_bits othello_around(int size, othello_bits set);

/* The part of a set that hangs together with one of its squares. */
othello_bits othello_region(int size, othello_bits set, int square);

#endif
