/* Whole files in and out. Errors give the cause; callers add the path. */
#ifndef PARLOUR_BASE_FILE_H
#define PARLOUR_BASE_FILE_H

#include "base/text.h"

enum { FILE_SIZE_LIMIT = 256 << 20, FILE_LINE_LIMIT = 8 << 20 };

/* Adds a file's bytes to `out`. A path of "-" is standard input. */
bool file_read(const char *path, struct text *out, struct error *error);

/* The same, but it stops at a line that is too long. */
bool file_read_lines(const char *path, struct text *out, struct error *error);
bool file_check_lines(const struct text *bytes, struct error *error);

/* The same, decoded by unicode_decode_as(). */
bool file_read_text(const char *path, const char *encoding, struct text *out,
                    struct error *error);

/* A file's bytes, which the system reads as they are needed. */
struct mapped_file {
    const void *bytes;
    size_t count;
};

/* The bytes are read-only, and last until file_unmap(). Any thread may read
 * them. */
bool file_map(const char *path, struct mapped_file *map, struct error *error);

/* Accepts {0}. */
void file_unmap(struct mapped_file *map);

/* Replaces a file in one step: after a crash or on a full disk it holds its
 * old contents or the new, whole. Keeps its permissions and follows a symbolic
 * link. Fails if `contents` has failed. */
bool file_replace(const char *path, const struct text *contents,
                  struct error *error);

/* Renames a file, over any that has the new name. */
bool file_move(const char *from, const char *to);

/* Makes a folder and its missing parents. */
bool file_make_folder(const char *path, struct error *error);

/* Keeps other users out of one of the folders in base/folders.h. */
bool file_make_private(const char *folder);

/* Adds a folder's names in order, one a line, but for those that start with a
 * dot or hold a line break. Nothing if it cannot be read. */
void file_list(const char *folder, struct text *out);

enum { NO_LOCK = -1 };

/* Takes a lock that other processes heed, on a file that is made if need be.
 * It ends with the process. NO_LOCK if it cannot be had within a few seconds.
 */
int file_lock(const char *path);

/* Accepts NO_LOCK. */
void file_unlock(int lock);

/* Whether anything is at a path, and what. Links are followed. */
bool file_exists(const char *path);

struct file_status {
    enum {
        PATH_ABSENT,
        PATH_FILE,
        PATH_FOLDER,
        PATH_DEVICE /* or a pipe */
    } kind;
    int64_t size;
    double changed; /* seconds, to compare with another file's */
};

struct file_status file_status(const char *path);

/* Adds an existing file's path from the root, with its links followed. */
bool file_add_real_path(struct text *out, const char *path);

/* Whether two paths name one existing file. */
bool file_same(const char *a, const char *b);

/* Whether it parts a path: a slash, or on Windows a backslash too. */
bool file_is_slash(char character);

/* What follows the last slash. */
const char *file_name(const char *path);

/* What follows the last dot of the file's name, or "". */
const char *file_extension(const char *path);

/* Adds the part of `path` up to and with its last slash, or "./". */
void file_add_folder(struct text *out, const char *path);

/* The same for the running program; nothing if that cannot be found. */
void file_add_own_folder(struct text *out);

#endif
