/* Games in files of any format. */
#ifndef PARLOUR_TABLE_GAME_FILES_H
#define PARLOUR_TABLE_GAME_FILES_H

#include "game/format.h"

/* The games of a file for which the same rule sets fit. */
struct doubt {
    char fitting[64]; /* as in the tag */
    int games;
    int line; /* of the first */
};

struct game_source {
    const char *path;        /* "-" is standard input */
    const struct game *game; /* for a file that does not say; may be NULL */
    /* As in struct format_input. */
    bool (*on_game)(void *context, struct record *record,
                    const struct error *error);
    void *context;

    /* The rest may be left out. */

    const char *encoding; /* for a file that does not say; else UTF-8 */
    bool game_if_it_fits; /* as in struct format_input */
    /* After a file, is told of each doubt about the rules: see
     * TAG_RULES_THAT_FIT. */
    void (*on_doubt)(const struct game_source *source,
                     const struct doubt *doubt);
    const char *left_out; /* a file to pass over in a folder */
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
bool game_from_source(struct game_source source, const struct text *bytes,
                      struct record *record, bool *has_more,
                      struct error *error);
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
