/* Standard output, standard error and Ctrl-C. */
#ifndef PARLOUR_CLI_CONSOLE_H
#define PARLOUR_CLI_CONSOLE_H

#include "base/text.h"
#include "cli/options.h"

#include <stdio.h>

/* Print "parlour: ..." on standard error, and return the status to exit with.
 */
enum exit_status complain(enum exit_status status, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* The same for an error in a file, with its name and line. */
enum exit_status complain_about(const char *path, const struct error *error);

/* Prints a text and a line break at once, and clears it. */
void print_line(struct text *line);

/* Adds users' text with its control characters made harmless. */
void add_printable(struct text *out, const char *string);

/* Whether a stream is a terminal that takes colour. NO_COLOR turns it off. */
bool console_has_colour(FILE *stream);

/* Shows a line of progress in place, if standard error is a terminal. */
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

/* program_is_interrupted(), in the form of should_stop(). */
bool console_interrupted(void *unused);

#endif
