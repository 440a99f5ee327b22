/* The index of one file of games: all that a collection needs of it, in one
 * block that is used where it lies. Numbers are in the processor's own order.
 *
 * Raise INDEX_VERSION with any change to this layout, to packing.c, to the
 * adapters' keys or to the bytes of an action. */
#ifndef PARLOUR_COACH_COLLECTION_INDEX_H
#define PARLOUR_COACH_COLLECTION_INDEX_H

#include "coach/collection/collection.h"

#define INDEX_VERSION "1"

/* In this order. Each starts at a multiple of eight bytes. */
enum index_section {
    SECTION_GAMES, /* of struct indexed_game */
    SECTION_KEYS,  /* 32 bits for each position of each main line */
    SECTION_PACKED,
    SECTION_FAULTS, /* each a line's number in four bytes, and a message */
    SECTION_DOUBTS, /* of struct doubt */
    SECTION_NAMES,  /* one for each enum name_kind; each name has its NUL */
    SECTION_COUNT = SECTION_NAMES + NAME_KINDS
};

struct index_head {
    char kind[16];
    uint64_t checksum; /* of all that follows it */
    uint64_t stamp;    /* of the source, and of how it was read */
    uint64_t wording;  /* tells the language of the faults */
    uint64_t damaged;
    uint64_t lengths[SECTION_COUNT];
};

struct indexed_game {
    int32_t number;
    int32_t rules; /* these are numbers in the index's own lists of names */
    int32_t fields[GAME_FIELDS];
    uint32_t packed_at;
    struct game_outline outline;
};

struct index_view {
    const struct index_head *head;
    const void *sections[SECTION_COUNT];
};

/* Tells any change of the file, the lists beside it, the options or Parlour.
 * `work` gets the bytes that reading it would go through. */
uint64_t index_stamp(const struct text *bytes, const struct game_source *source,
                     size_t *work);

/* Puts the sections behind a head, in an empty text. */
void index_write(const struct text sections[SECTION_COUNT], int damaged,
                 uint64_t stamp, struct text *out);

/* Sets the checksum of what index_write() has made. */
void index_seal(struct text *index);

/* False unless the bytes are a whole index with this stamp. */
bool index_open(const struct index_bytes *bytes, uint64_t stamp,
                struct index_view *view);

/* Reads a file's games, or the first `room` of them, and makes their index. One
 * that `is_partial` lacks some, and `error` says why. */
bool index_build(const struct text *bytes, struct game_source source, int room,
                 uint64_t stamp, struct text *out, bool *is_partial,
                 struct error *error);

/* The tag that has a field of a game. */
const char *index_tag_of(const struct game *game, enum collection_field field);

#endif
