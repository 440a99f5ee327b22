/* Thousands of games, from files of any format, kept small and ready to search.
 *
 * Each game is packed into a few bytes a move, beside a key for each position
 * of its main line. A search is one pass over those keys. */
#ifndef PARLOUR_COACH_COLLECTION_COLLECTION_H
#define PARLOUR_COACH_COLLECTION_COLLECTION_H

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

struct collected_game {
    const struct game *game;
    int number; /* in its file, from 1, damaged games included */
    bool over;
    int winner;
    bool has_score; /* it was played out, and is won by so many points */
    int points[2];
    int positions; /* of its main line: one more than its moves */

    /* Places in the collection's arrays. */
    size_t first_key;
    size_t packed_at;
    size_t fields_at[GAME_FIELDS];
    size_t folded_at[2];
};

/* Starts as {0}. */
struct game_collection {
    struct collected_game *games;
    int count;
    int damaged;
    struct error faults[COLLECTION_FAULTS_KEPT]; /* of the first that are */

    size_t capacity;
    uint64_t *keys;
    size_t key_count;
    size_t key_capacity;
    struct text packed;
    struct text words;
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
