#ifndef PARLOUR_TABLE_TIME_CONTROL_H
#define PARLOUR_TABLE_TIME_CONTROL_H

#include <stdbool.h>

/* Seconds. With no `initial` there is no clock. */
struct time_control {
    double initial;
    double increment;
    bool each_move; /* `initial` is for every move afresh */
};

/* "5" or "5+3" is minutes and seconds a move; "30/move" is seconds. */
bool time_control_read(const char *text, struct time_control *clock);

#endif
