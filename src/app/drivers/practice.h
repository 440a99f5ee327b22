/* The table as a lesson, a puzzle or an analysis uses it. Nothing is saved, no
 * clock runs, and nothing is played by itself, not even a forced pass. */
#ifndef PARLOUR_APP_DRIVERS_PRACTICE_H
#define PARLOUR_APP_DRIVERS_PRACTICE_H

#include "game/record.h"

struct play;

enum { EVERY_SEAT = (1 << GAME_MAX_SEATS) - 1 };

struct practice {

    unsigned movers; /* a bit for each seat that the person may play just now */
    int near_seat;
    void *context;

    /* Each may be NULL. */

    /* The person's action, which has just been played. */
    void (*moved)(void *context, const struct action *action);
    /* A press on a cell. Returns true to keep it from making a move. */
    bool (*pressed)(void *context, int cell);
    void (*hint)(void *context);
    void (*undo)(void *context);
    void (*go_on)(void *context); /* at the word "continue" */
};

/* For whoever lends the table. */
bool practice_has_table(const struct play *play);
/* Plays and shows a legal action, which the guide has chosen. */
bool practice_play(struct play *play, const struct action *action);

/* Goes to any node of the record. A move from there starts a variation. */
void practice_go_to(struct play *play, int node);

#endif
