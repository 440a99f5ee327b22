#ifndef PARLOUR_TABLE_TIME_CONTROL_H
#define PARLOUR_TABLE_TIME_CONTROL_H

#include "game/game.h"

/* Seconds. With no `initial` there is no clock. */
struct time_control {
    double initial;
    double increment;
    bool each_move; /* `initial` is for every move afresh */
    bool by_discs;  /* see table/time_out.h */
};

/* The text of a clock, or of a list of them, may end so. */
#define CLOCK_BY_DISCS "/discs"

/* The length of a clock's text without that ending. */
int time_control_plain_length(const char *text);

/* "5" or "5+3" is minutes and seconds a move; "30/move" is seconds. */
bool time_control_read(const char *text, struct time_control *clock);

/* One of those for all `seats`, or one for each, as in "5+3,1+0". After a
 * failure no seat has a clock. */
bool clocks_read(const char *text, int seats,
                 struct time_control clocks[GAME_MAX_SEATS]);

#endif
