/* Builds one endgame database at a time, away from the frames. */
#ifndef PARLOUR_APP_PLATFORM_BUILDER_H
#define PARLOUR_APP_PLATFORM_BUILDER_H

#include "base/error.h"

struct game;

/* Where databases are kept. NULL if there can be none, as in a browser; then
 * none may be started. */
const char *builder_folder(void);

/* Stops any build under way. A failure comes from builder_poll(). */
void builder_start(const struct game *game, int pieces);

/* Keeps what is finished. Does nothing if none is being built. */
void builder_stop(void);

enum builder_state { BUILDER_WORKING, BUILDER_DONE, BUILDER_FAILED };

/* For one that was started, until it has ended. Its end brings a frame. */
enum builder_state builder_poll(double *share, struct error *error);

#endif
