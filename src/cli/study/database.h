/* The files of games that a command is given, and its search in them. */
#ifndef PARLOUR_CLI_STUDY_DATABASE_H
#define PARLOUR_CLI_STUDY_DATABASE_H

#include "cli/options.h"
#include "coach/collection/search.h"

#define WITH_FILTERS                                                           \
    (WITH(PLAYER) | WITH(SIDE) | WITH(YEARS) | WITH(EVENT) | WITH(OUTCOME))

/* Starts as {0}. */
struct game_database {
    struct game_collection collection;
    struct game_source source;
    struct text paths;
    int path_count;
    const char **file_paths; /* for each of the collection's files */
    bool is_whole;           /* no file or game was left out */
    double open_seconds;
};

/* Reads files and folders, and names what is damaged. It fails only if there is
 * no game at all. Close it even then. */
enum exit_status database_open(struct game_database *database,
                               const struct call *call, char *const *paths,
                               int count);
void database_close(struct game_database *database);

/* The options of WITH_FILTERS. */
enum exit_status read_filters(const struct call *call,
                              struct search_query *query);

/* The fields "file", "number", "game", "black", "white", "event", "date",
 * "result" and "score". */
void json_collected_game(struct text *out, const struct game_database *database,
                         int index);

/* Its number, result, players, event and date, on one line. */
void describe_collected_game(const struct game_database *database, int index,
                             struct text *out);

/* The fields "games", "black_wins", "draws" and "white_wins". */
void json_outcomes(struct text *out, const struct game *game,
                   const struct result_counts *outcomes);

/* "black" or "white". */
const char *colour_name(const struct game *game, int seat);

#endif
