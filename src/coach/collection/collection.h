/* Thousands of games, from files of any format, kept small and ready to search.
 *
 * Each file becomes an index, in which a game is packed beside a key for each
 * position of its main line. A cache keeps large ones for the next time. */
#ifndef PARLOUR_COACH_COLLECTION_COLLECTION_H
#define PARLOUR_COACH_COLLECTION_COLLECTION_H

#include "base/binary.h"
#include "coach/collection/index_cache.h"
#include "coach/collection/name_table.h"
#include "table/game_files.h"

enum { COLLECTION_MAX_GAMES = 1000000, COLLECTION_FAULTS_KEPT = 100 };

/* The first two are by seat. */
enum collection_field {
    GAME_FIRST_PLAYER,
    GAME_SECOND_PLAYER,
    GAME_EVENT,
    GAME_DATE,
    GAME_FIELDS
};

enum name_kind {
    PLAYER_NAMES,
    EVENT_NAMES,
    DATE_NAMES,
    RULES_NAMES,
    NAME_KINDS
};

static inline enum name_kind name_kind_of(enum collection_field field)
{
    return field < GAME_EVENT ? PLAYER_NAMES : (enum name_kind)(field - 1);
}

/* How a game's main line went. */
struct game_outline {
    int32_t positions;   /* one more than its moves */
    uint8_t first_stage; /* see adapter.h */
    uint8_t last_stage;
    uint8_t over;
    int8_t winner;
    uint8_t has_score; /* it was played out, and is won by so many points */
    uint8_t points[2];
};

struct collected_game {
    const struct game *game;
    const uint32_t *keys;
    struct game_outline outline;
    int number;              /* in its file, from 1, damaged games included */
    int fields[GAME_FIELDS]; /* numbers in the collection's tables of names */
    int file;                /* among those that were added with games */
    uint32_t packed_at;
};

struct collected_file {
    struct index_bytes index;
    struct binary_reader packed;
};

/* Starts as {0}, or with a cache. */
struct game_collection {
    const struct index_cache *cache;
    bool has_cached; /* it has written to it */

    struct collected_game *games;
    int count;
    size_t capacity;
    int damaged;
    struct error faults[COLLECTION_FAULTS_KEPT]; /* of the first that are */

    struct name_table names[NAME_KINDS];
    struct collected_file *files;
    int file_count;
    size_t file_capacity;
};

/* Adds a file's games. A damaged one is only counted. It fails if the file is
 * no file of games, if there are too many, or for lack of memory; what was
 * added stays. The source needs no on_game(). */
bool collection_add_file(struct game_collection *collection,
                         const struct text *bytes, struct game_source source,
                         struct error *error);
void collection_close(struct game_collection *collection);

/* "" if the file does not say. */
const char *collection_field(const struct game_collection *collection,
                             int index, enum collection_field field);

/* See dates.h. A game without a date may have a year in its event. */
static inline int collection_date(const struct game_collection *collection,
                                  const struct collected_game *game)
{
    const struct name_table *names = collection->names;
    int date = names[DATE_NAMES].entries[game->fields[GAME_DATE]].date;
    return date ? date
                : names[EVENT_NAMES].entries[game->fields[GAME_EVENT]].date;
}

/* "34-30" in discs; else "1-0", "1/2-1/2", "0-1" or "*", by seat. */
void collection_write_result(const struct collected_game *game,
                             struct text *out);

/* Fills in a zeroed record with a whole game, turned or mirrored as a match
 * says (see search.h). Free it even after a failure. */
bool collection_record(const struct game_collection *collection, int index,
                       int symmetry, struct record *record,
                       struct error *error);

/* Some formats keep their names in files of their own. Gives a number to each
 * kind of those, or -1 to any other file. */
enum { COLLECTION_NAME_LISTS = 2 };
int collection_name_list(const struct text *bytes);

/* Names the players or events that such a file knows. */
bool collection_take_names(struct game_collection *collection,
                           const struct text *bytes, struct error *error);

#endif
