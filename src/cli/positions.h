/* The positions that a command is asked about: that of --position and --after,
 * or the last of each game in the file that is its second operand. */
#ifndef PARLOUR_CLI_POSITIONS_H
#define PARLOUR_CLI_POSITIONS_H

#include "cli/options.h"

struct position_work {
    const struct call *call; /* gives the engine's options too */
    /* `line` is where the position stands in its file, or 1. */
    bool (*run)(void *context, struct player *engine,
                const struct game_state *state, int line, struct error *error);
    void *context;
    /* May be NULL. Says why the work cannot be done in a game. */
    bool (*suits)(const struct game *game, struct error *error);
};

/* Reports each fault and goes on to the next position, until Ctrl-C. */
enum exit_status positions_work_through(const struct position_work *work);

#endif
