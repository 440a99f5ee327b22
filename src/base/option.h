/* One option of a command line: "--name VALUE", "--name=VALUE" or a switch. */
#ifndef PARLOUR_BASE_OPTION_H
#define PARLOUR_BASE_OPTION_H

#include "base/error.h"

struct option {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls it */
    const char *help;
    enum { TAKES_NOTHING, TAKES_TEXT, TAKES_INTEGER, TAKES_REAL } takes;
    double least;
    double most;
};

struct option_value {
    const char *text; /* "" for a switch */
    double number;    /* 0 unless it takes one */
};

/* Whether an argument names it. "-h" names help. */
bool option_is(const struct option *option, const char *argument);

/* Reads the option at arguments[*at], and steps over a separate value. */
bool option_read(const struct option *option, int count, char **arguments,
                 int *at, struct option_value *value, struct error *error);

/* Always false. */
bool option_refuse(const char *command, const char *argument,
                   struct error *error);

#endif
