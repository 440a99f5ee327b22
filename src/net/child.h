/* A program that we start, with all that it starts in turn. Ctrl-C does not
 * reach them. */
#ifndef PARLOUR_NET_CHILD_H
#define PARLOUR_NET_CHILD_H

#include "base/error.h"

/* The system's numbers or handles. */
struct child {
    int id;
    int group;
};

enum child_start { CHILD_STARTED, CHILD_NOT_FOUND, CHILD_FAILED };

/* Runs a command of the shell's, or on Windows a command line, with our
 * standard error. Gives channels to its input and from its output, which may be
 * one. */
enum child_start child_start(struct child *child, const char *command,
                             int *input, int *output, struct error *error);

/* Never waits, and leaves its status to be collected. */
bool child_has_exited(const struct child *child);

struct child_ending {
    double cpu_seconds;
    bool was_not_found; /* a shell says so only now */
};

/* By force, if it still runs. Leaves `child` as {0}. */
struct child_ending child_end(struct child *child);

#endif
