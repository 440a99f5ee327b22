/* From a command line to a game, a table and players. Each function that fails
 * has said why, and returns the status to exit with. */
#ifndef PARLOUR_CLI_SETUP_H
#define PARLOUR_CLI_SETUP_H

#include "cli/options.h"
#include "table/game_files.h"
#include "table/table.h"

/* A NULL name gives a NULL game. */
enum exit_status setup_game(const char *name, const struct game **game);

/* Whether an operand that may be a game or a file is meant as a file. */
bool setup_names_file(const char *operand);

/* Gives a source --game and --encoding, and has its doubts reported. */
enum exit_status setup_source(const struct call *call,
                              struct game_source *source);

/* Starts as {0}, or with a game in place of --game. */
struct game_lookup {
    const struct game *game;
    int wanted; /* from 1 */
    int seen;   /* one more than that, if others follow */
    const struct format *format;
    struct record record;
    struct error error;
};

/* Reads the game of a file that --number names, or its first. */
enum exit_status setup_lookup(const struct call *call, const char *path,
                              struct game_lookup *finding);

/* Reads a text file in --encoding. Its caller reports a failure. */
bool setup_text(const struct call *call, const char *path, struct text *out,
                struct error *error);

/* Opens a table for the first operand's game, at --position and --after, with
 * the limits of --time and --depth. Close it even after a failure. */
enum exit_status setup_table(const struct call *call, struct table *table);

/* The same, but leaves a card game's first deal to come. */
enum exit_status setup_undealt_table(const struct call *call,
                                     struct table *table);

/* Applies --after and the limits to an open table. */
enum exit_status setup_moves(const struct call *call, struct table *table);

/* Makes a computer player, our own or an outside one. `stream` tells the
 * players of one call apart, so that they do not share their luck. */
enum exit_status setup_player(const struct call *call, const struct game *game,
                              const char *name, int stream,
                              struct player **player);

/* Fails if the named player could not be shown a game from `start`. */
enum exit_status setup_check_start(const char *name,
                                   const struct game_state *start);

/* From --clock, for so many sides; leaves `clocks` alone without it. */
enum exit_status setup_clocks(const struct call *call, const struct game *game,
                              int sides,
                              struct time_control clocks[GAME_MAX_SEATS]);

/* Add the names of the games, or of a game's players, separated by commas. */
void add_game_names(struct text *out);
void add_player_names(struct text *out, const struct game *game);

#endif
