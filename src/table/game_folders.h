/* A folder of games, read as if it were one file. */
#ifndef PARLOUR_TABLE_GAME_FOLDERS_H
#define PARLOUR_TABLE_GAME_FOLDERS_H

#include "table/game_files.h"

/* Adds the path, or for a folder those of the files in and below it that are
 * named like games, in order and each with its NUL. Fails if there is none. */
bool game_paths_add(struct text *paths, const char *path, struct error *error);

/* The path after one of those, or with NULL the first. NULL past the last. */
const char *game_paths_next(const struct text *paths, const char *path);

/* Reads a file or a folder. Meanwhile `source->path` is the file being read,
 * and one that cannot be read is handed over as a faulty game. */
void game_folder_read(struct game_source *source);

#endif
