/* All that one folder of games offers: their rules, players and formats. */
#ifndef PARLOUR_GAME_FAMILY_H
#define PARLOUR_GAME_FAMILY_H

#include "game/format.h"
#include "game/player.h"

/* The level that is the whole engine, for hints, analysis and solving. */
#define STRONGEST_PLAYER "10"

/* A position for `parlour bench`: `plies` seeded random moves, searched to
 * `depth`, or solved if that is 0. */
struct bench_task {
    const struct game *game;
    int plies;
    int depth;
};

/* Each list ends with NULL, or a task of no game. */
struct game_family {
    const struct game *const *games;
    const struct format *const *formats; /* in the order to try them */
    const char *const *player_names;
    const struct bench_task *bench_tasks;

    /* `name` is one of player_names. NULL on failure. */
    struct player *(*create_player)(const struct game *game, const char *name,
                                    const struct player_options *options,
                                    struct error *error);
    /* Whether that player needs the game's weights file. */
    bool (*uses_weights)(const struct game *game, const char *name);
    /* Counts the leaves of the game tree; `kernel` may be NULL. */
    bool (*perft)(const struct game_state *state, int depth, const char *kernel,
                  uint64_t *count, struct error *error);
    /* The kernels that this processor can run, fastest first; then NULL. */
    const char *(*kernel_name)(int index);
};

#endif
