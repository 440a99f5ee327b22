/* The command line of `reversi`, which follows the university course's. */
#ifndef PARLOUR_CLI_REVERSI_SETTINGS_H
#define PARLOUR_CLI_REVERSI_SETTINGS_H

#include "base/error.h"

struct tactic {
    const char *player; /* NULL for a person */
    const char *title;
};

struct settings {
    enum { PLAY, CONTEST, SHOW_HELP, SHOW_VERSION } task;
    int size;
    struct tactic tactics[2];
    bool verbose;
    double seconds;
    const char *path; /* or NULL */
};

/* It uses getopt_long(), so once in a process, and may reorder the arguments.
 */
bool settings_parse(int count, char **arguments, struct settings *settings,
                    struct error *error);
void settings_print_help(void);

#endif
