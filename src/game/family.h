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

struct perft_request {
    int depth;
    const char *kernel; /* may be NULL */
    bool all_routes;    /* count each way to make a move */
};

struct endgame_part {
    char name[16];
    uint64_t wins; /* for the side to move */
    uint64_t draws;
    uint64_t losses;
    uint64_t bytes;
    bool resumed;
};

struct endgame_plan {
    const char *folder;
    const char *output; /* one file for all, as they ship; or NULL */
    int pieces;
    int threads;
    /* Gets the share of the work that is done, many times a second. It returns
     * false to stop, which keeps what is finished. */
    bool (*on_progress)(void *context, double share);
    void (*on_part)(void *context,
                    const struct endgame_part *part); /* or NULL */
    void *context;
};

/* A database that a user can build. */
struct endgame_size {
    int pieces;
    int disk; /* in megabytes, as is the memory to build it */
    int memory;
    bool is_built;
};

struct book_traits; /* in game/opening_book.h */

/* Each list ends with NULL, or a task of no game. */
struct game_family {
    const struct game *const *games;
    const struct format *const *formats; /* in the order to try; or NULL */
    const char *const *player_names;
    const struct bench_task *bench_tasks; /* may be NULL */

    /* `name` is one of player_names. NULL on failure. */
    struct player *(*create_player)(const struct game *game, const char *name,
                                    const struct player_options *options,
                                    struct error *error);

    /* The rest may be NULL. */

    /* The files of assets/ that the player needs; then NULL. A browser must put
     * them into its working folder first. */
    const char *(*data_file)(const struct game *game, const char *name,
                             int index);
    /* Counts the leaves of the game tree, faster than its rules would. */
    bool (*perft)(const struct game_state *state, struct perft_request request,
                  uint64_t *count, struct error *error);
    /* The kernels that this processor can run, fastest first; then NULL. */
    const char *(*kernel_name)(int index);

    /* Openings that favour neither side: a line of moves for each. */
    const char *(*balanced_openings)(const struct game *game);
    bool (*build_endgames)(const struct game *game,
                           const struct endgame_plan *plan,
                           struct error *error);
    /* Gives each size in turn, the smallest first; false past the last. */
    bool (*endgame_size)(const struct game *game, const char *folder, int index,
                         struct endgame_size *size);
    /* What players call the opening that has just reached a state, or NULL. */
    const char *(*opening_name)(const struct game_state *state);
    void (*describe_book)(const struct game *game, struct book_traits *traits);
};

#endif
