/* A file format that holds games. */
#ifndef PARLOUR_GAME_FORMAT_H
#define PARLOUR_GAME_FORMAT_H

#include "game/record.h"

/* Deeper variations than this are refused. */
enum { FORMAT_MAX_NESTING = 200 };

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
};

struct format {
    const char *name;
    const char *extensions; /* separated by spaces */
    bool (*recognises)(const struct format_input *input);
    void (*read)(const struct format_input *input);
    /* Adds one game to a file's contents. NULL if the format is only read. */
    bool (*write)(const struct record *record, struct text *out,
                  struct error *error);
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
