/* A file format that holds games. */
#ifndef PARLOUR_GAME_FORMAT_H
#define PARLOUR_GAME_FORMAT_H

#include "game/record.h"

/* More than this is refused. */
enum {
    FORMAT_MAX_NESTING = 200, /* of variations */
    FORMAT_MAX_TAG = 16 << 10,
    FORMAT_MAX_TOKEN = 1 << 20, /* a move, a comment or a property */
};

struct format_input {
    const char *path;
    const struct text *bytes;
    const char *text;        /* as UTF-8; NULL if the bytes are not text */
    const struct game *game; /* for a file that does not say; may be NULL */
    const struct game *(*find_game)(const char *name);
    /* Gets each game in turn, or NULL and why it could not be read. It may keep
     * the record by copying it and zeroing the original. False ends the
     * reading. */
    bool (*on_game)(void *context, struct record *record,
                    const struct error *error);
    void *context;
    bool game_if_it_fits; /* `game` only settles a doubt between rule sets */
};

/* What a format may have no place for. */
enum holding {
    HOLDS_MOVES = 1 << 0,
    HOLDS_RESULT = 1 << 1,
    HOLDS_TIMES = 1 << 2,
    HOLDS_COMMENTS = 1 << 3,
    HOLDS_LAST_COMMENT = 1 << 4,
    HOLDS_VARIATIONS = 1 << 5,
    HOLDS_SGF = 1 << 6,
    HOLDS_CALLS = 1 << 7,
    HOLDS_TAKEN_BACK = 1 << 8,
    HOLDS_TAGS = 1 << 9,
    HOLDS_ALL = (1 << 10) - 1,
    HOLDS_MOVETEXT = HOLDS_ALL & ~(HOLDS_SGF | HOLDS_CALLS | HOLDS_TAKEN_BACK),
};

struct format {
    const char *name;
    const char *extensions; /* separated by spaces */
    bool (*recognises)(const struct format_input *input);
    void (*read)(const struct format_input *input);
    /* Adds one game to a file's contents. NULL if the format is only read. */
    bool (*write)(const struct record *record, struct text *out,
                  struct error *error);
    unsigned holds;

    /* The rest may be NULL. */

    bool (*holds_tag)(const char *name); /* without HOLDS_TAGS */
    /* Adds the encoding that a file of this format declares, if it does. */
    void (*add_encoding)(const struct text *bytes, struct text *out);
};

/* Hands over a game if `ok`, and else the error; then frees the record.
 * Returns whether to read on. */
bool format_deliver(const struct format_input *input, bool ok,
                    struct record *record, const struct error *error);

/* For formats where "(...)" holds what could have been played instead of the
 * move before it. Starts as {0}. */
struct variations {
    int began_at[FORMAT_MAX_NESTING];
    int depth;
};

/* Moves the cursor as a '(' or a ')' asks. */
bool variations_follow(struct variations *variations, char bracket,
                       const struct record *record,
                       struct record_cursor *cursor, struct error *error);

/* Parlour's own saved game, for every game: see docs/files.md. */
extern const struct format saved_game_format;

#endif
