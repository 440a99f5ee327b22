/* The command line of `parlour`. */
#ifndef PARLOUR_CLI_OPTIONS_H
#define PARLOUR_CLI_OPTIONS_H

#include "game/player.h"

enum option_id {
    OPTION_SEATS,
    OPTION_CLOCK,
    OPTION_RESIGN,
    OPTION_SAVE,
    OPTION_VOICE,
    OPTION_HANDS_FREE,
    OPTION_MICROPHONE,
    OPTION_SPEAK,
    OPTION_PLAIN,
    OPTION_NUMBER,
    OPTION_MOVE,
    OPTION_GRID,
    OPTION_SUMMARY,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_PROTOCOL,
    OPTION_PONDER,
    OPTION_PLAYER,
    OPTION_GAMES,
    OPTION_OPENINGS,
    OPTION_RANDOM_MOVES,
    OPTION_JOBS,
    OPTION_SPRT,
    OPTION_ELO,
    OPTION_ROUNDS,
    OPTION_SHARES,
    OPTION_SHARE,
    OPTION_FOLDER,
    OPTION_OUTPUT,
    OPTION_EXPORT,
    OPTION_IMPORT,
    OPTION_CHECK,
    OPTION_PIECES,
    OPTION_PLIES,
    OPTION_SIZE,
    OPTION_ALL_ROUTES,
    OPTION_PORT,
    OPTION_BIND,
    OPTION_CONNECT,
    OPTION_LASER,
    OPTION_COLOUR,
    OPTION_SIDE,
    OPTION_YEARS,
    OPTION_EVENT,
    OPTION_OUTCOME,
    OPTION_TREE,
    OPTION_REPORT,
    OPTION_LONGEST,
    OPTION_EVERYTHING,
    OPTION_TURN,
    OPTION_POSITION,
    OPTION_AFTER,
    OPTION_PLAYERS,
    OPTION_NO_DOUBLING,
    OPTION_TIME,
    OPTION_DEPTH,
    OPTION_NODES,
    OPTION_LINES,
    OPTION_RESULT_ONLY,
    OPTION_PATIENCE,
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_KERNEL,
    OPTION_WEIGHTS,
    OPTION_ENDGAMES,
    OPTION_BOOK,
    OPTION_SEED,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT,
};

/* Sets of options. */
__extension__ typedef unsigned __int128 option_set;
_Static_assert(OPTION_COUNT <= 128, "each option is a bit of an option_set");
#define WITH(name) ((option_set)1 << OPTION_##name)
#define WITH_START (WITH(POSITION) | WITH(AFTER) | WITH(PLAYERS))
#define WITH_SEARCH                                                            \
    (WITH(THREADS) | WITH(HASH) | WITH(KERNEL) | WITH(WEIGHTS) |               \
     WITH(ENDGAMES) | WITH(SEED))
#define WITH_ENGINE (WITH_SEARCH | WITH(BOOK))
#define WITH_SOURCE (WITH(GAME) | WITH(ENCODING))
#define WITH_LIMITS (WITH(TIME) | WITH(DEPTH) | WITH(NODES))

enum { MAX_OPERANDS = 3 };

struct call {
    const char *operands[MAX_OPERANDS]; /* NULL past the last */
    const char *text[OPTION_COUNT];     /* NULL if absent; "" for a switch */
    double number[OPTION_COUNT];        /* 0 if absent */
    uint64_t seed;                      /* fresh if absent */
    bool solves;                        /* see struct player_options */
    char **all_operands;                /* for a command that takes more */
    int operand_count;
};

enum exit_status { EXIT_OK, EXIT_BAD_INPUT, EXIT_WRONG_CALL };

struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands;
    int most_operands;
    option_set options;
    const char *summary;
    const char *details; /* with examples */
    enum exit_status (*run)(const struct call *call);
    /* For an option that means something else here than it usually does. */
    const char *option_help[OPTION_COUNT];
    bool can_print_output; /* it takes "--output -" */
};

/* Reads the arguments after a command's name, and moves the operands to their
 * front. */
bool call_parse(const struct command *command, int count, char **arguments,
                struct call *call, struct error *error);

/* Without its dashes. */
const char *option_name(enum option_id option);

/* A whole-number option, or `usual` if it is absent. */
int call_integer(const struct call *call, enum option_id option, int usual);

/* Makes every core the default for --threads. */
void call_use_every_core(struct call *call);

struct player_options call_player_options(const struct call *call);

void command_print_help(const struct command *command);

#endif
