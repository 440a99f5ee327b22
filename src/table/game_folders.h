/* A folder of games, read as if it were one file. */
#ifndef PARLOUR_TABLE_GAME_FOLDERS_H
#define PARLOUR_TABLE_GAME_FOLDERS_H

#include "table/game_files.h"

/* Reads files, and those in and below folders that are named like games.
 * Meanwhile `source->path` is the file being read, and one that cannot be read
 * is handed over as a faulty game. */
void game_folders_read(struct game_source *source, char *const *paths,
                       int count);

/* Adds the path, or those of a folder's files that are named like games, in
 * order and each with its NUL. Fails if there is none. */
bool game_paths_add(struct text *paths, const char *path, struct error *error);

/* The path after one of those, or with NULL the first. NULL past the last. */
const char *game_paths_next(const struct text *paths, const char *path);

/* Whether a fault of a file that was found in a folder only shows that it is
 * none of ours: JSON and spreadsheets hold all sorts. */
bool game_path_is_stray(const char *path, const struct error *error);

/* Whether it is named like one of WTHOR's lists, which their games read. */
bool game_path_holds_names(const char *path);

#endif
