/* Whole files in and out. Errors give the cause; callers add the path. */
#ifndef PARLOUR_BASE_FILE_H
#define PARLOUR_BASE_FILE_H

#include "base/text.h"

enum { FILE_SIZE_LIMIT = 256 << 20 };

/* Adds a file's bytes to `out`. A path of "-" is standard input. */
bool file_read(const char *path, struct text *out, struct error *error);

/* The same, decoded by unicode_decode(). */
bool file_read_text(const char *path, struct text *out, struct error *error);

/* Replaces a file in one step: after a crash or on a full disk it holds its
 * old contents or the new, whole. Keeps its permissions and follows a symbolic
 * link. Fails if `contents` has failed. */
bool file_replace(const char *path, const struct text *contents,
                  struct error *error);

/* Makes a folder and its missing parents. */
bool file_make_folder(const char *path, struct error *error);

enum { NO_LOCK = -1 };

/* Takes a lock that other processes heed, on a file that is made if need be.
 * It ends with the process. NO_LOCK if it cannot be had within a few seconds.
 */
int file_lock(const char *path);
void file_unlock(int lock);

bool file_exists(const char *path);

/* Whether two paths name one existing file. */
bool file_same(const char *a, const char *b);

/* What follows the last dot of the file's name, or "". */
const char *file_extension(const char *path);

/* Adds the part of `path` up to and with its last slash, or "./". */
void file_add_folder(struct text *out, const char *path);

/* The same for the running program; nothing if that cannot be found. */
void file_add_own_folder(struct text *out);

#endif
