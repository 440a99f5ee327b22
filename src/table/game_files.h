/* Games in files of any format. */
#ifndef PARLOUR_TABLE_GAME_FILES_H
#define PARLOUR_TABLE_GAME_FILES_H

#include "game/format.h"

struct game_source {
    const char *path;        /* "-" is standard input */
    const struct game *game; /* for a file that does not say; may be NULL */
    /* As in struct format_input. */
    bool (*on_game)(void *context, struct record *record,
                    const struct error *error);
    void *context;
};

/* Recognises a file's format by its contents and hands over each game. Returns
 * the format, or NULL if the file is unreadable or holds no game at all. */
const struct format *game_file_read(const struct game_source *source,
                                    struct error *error);

/* The same for a file's contents. */
const struct format *game_file_parse(const struct game_source *source,
                                     const struct text *bytes,
                                     struct error *error);

/* Read the first game into a zeroed record. `has_more` may be NULL. */
bool game_from_bytes(const struct text *bytes, const char *path,
                     struct record *record, bool *has_more,
                     struct error *error);
bool game_from_text(const char *text, struct record *record,
                    struct error *error);

/* The format that an extension stands for, or NULL. */
const struct format *format_of_extension(const char *extension);

/* The format of a path's extension if it can be written; else Parlour's own. */
const struct format *format_for_saving(const char *path);

/* Saves a game in that format, through file_replace(). */
bool game_file_save(const char *path, const struct record *record,
                    struct error *error);

#endif
