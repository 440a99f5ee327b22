/* Another program, spoken to a line at a time, that may crash or hang. */
#ifndef PARLOUR_NET_PROCESS_H
#define PARLOUR_NET_PROCESS_H

#include "base/line_reader.h"
#include "net/child.h"

/* Starts as {0}, and can be started again after it is stopped. */
struct process {
    bool connected;
    struct child child; /* {0} unless we started it and it is running */
    int input;          /* a channel, which may be that of the output */
    struct line_reader output;
    double cpu_seconds; /* of the runs that have been stopped */
    bool was_not_found; /* the last run's command could not be run */

    /* Set by the owner: waiting fails after the deadline, or when told to. */
    double deadline;
    bool (*should_stop)(void *context);
    void *context;
};

/* Runs a command, as child_start() does. */
bool process_start(struct process *process, const char *command,
                   struct error *error);

/* Takes over a connection to a program that we did not start, and whose
 * messages end with a NUL. */
void process_adopt(struct process *process, int descriptor);

/* Ends it and all that it started: by closing its input if it is `healthy`, and
 * soon by force. Does nothing if it is not running. */
void process_stop(struct process *process, bool healthy);

/* Sends a line; the format has no line break. */
bool process_send(struct process *process, struct error *error,
                  const char *format, ...) PRINTF_LIKE(3, 4);
bool process_receive(struct process *process, struct text *line,
                     struct error *error);

#endif
