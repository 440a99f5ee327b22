/* A line of draughts played out, and what a coach counts along it. The side
 * that begins it has the even plies. */
#ifndef PARLOUR_COACH_REVIEW_GAMES_DRAUGHTS_COURSE_H
#define PARLOUR_COACH_REVIEW_GAMES_DRAUGHTS_COURSE_H

#include "coach/review/appraisal.h"
#include "games/draughts/rules/board.h"

enum { NO_PLY = -1 };

struct draughts_course {
    int length;
    draughts_move moves[APPRAISAL_MOST_PLIES];
    /* Before each move. The last one repeats. */
    struct draughts_board boards[APPRAISAL_MOST_PLIES + 1];
    /* The last of them with no capture to make, where pieces can be counted. */
    int settled;
    int given; /* pieces that any first move would have taken, and do not count
                */
};

/* The captures that first changed the balance of pieces for good. */
struct piece_exchange {
    int begins; /* at its first capture; NO_PLY if there is none */
    int taken;  /* by the side that begins the line */
    int lost;
    bool is_shot; /* the winner gives first */
};

struct draughts_course draughts_course_of(const struct game_state *state,
                                          const struct appraisal *line);

/* What the side that begins the line has gained in pieces. A gain counts only
 * if the line shows that it lasts. */
int course_gain(const struct draughts_course *course);
struct piece_exchange course_exchange(const struct draughts_course *course);

/* The ply at which a colour first crowns a man that lives on, or NO_PLY. */
int course_crowning(const struct draughts_course *course,
                    enum draughts_colour colour);

bool draughts_must_take(const struct draughts_board *board);

/* Neither side has a capture. */
bool draughts_is_quiet(const struct draughts_board *board);

/* The mover's moves after which the captures that follow cost it nothing, and
 * the pieces that make them. `movers` may be NULL. */
int draughts_safe_moves(const struct draughts_board *board,
                        draughts_bits *movers);

#endif
