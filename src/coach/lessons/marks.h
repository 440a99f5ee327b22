/* What a lesson points at. */
#ifndef PARLOUR_COACH_LESSONS_MARKS_H
#define PARLOUR_COACH_LESSONS_MARKS_H

#include "game/game.h"

enum { LESSON_MAX_MARKS = 32 };

enum mark_kind {
    MARK_CELL,  /* row * size + column, from the top left */
    MARK_ARROW, /* from one cell to another */
    MARK_CARD,
    MARK_SEAT,
    MARK_RANKS, /* a card table's reminder of their order */
};

struct lesson_mark {
    enum mark_kind kind;
    int at;
    int to;
};

struct lesson_marks {
    struct lesson_mark list[LESSON_MAX_MARKS];
    int count;
    const char *text; /* that they were read from */
};

/* Reads those that `text` names. `seat` must be able to see them. */
bool marks_read(const char *text, const struct game_state *state, int seat,
                struct lesson_marks *marks, struct error *error);

/* A seat by its name in the game, or its number from 1; else SEAT_NONE. */
int seat_named(const struct game_state *state, const char *name);

#endif
