/* The app and the server. They are programs of their own, beside this one, so
 * that the other commands load none of their libraries. */
#ifndef PARLOUR_CLI_LAUNCH_H
#define PARLOUR_CLI_LAUNCH_H

#include "cli/options.h"

/* The loader gives this too, for a missing library. */
enum { APP_DID_NOT_START = 127 };

bool has_display(void);

/* Waits for it, and gives its exit status. `operand` may be NULL. */
int launch_app(const char *operand);

/* Returns only if it fails, once it has complained. */
enum exit_status launch_server(int count, char **arguments);

#endif
