/* Where the indexes of large files wait for their next opening. Whatever is
 * lost or damaged there is only made again. */
#ifndef PARLOUR_COACH_COLLECTION_INDEX_CACHE_H
#define PARLOUR_COACH_COLLECTION_INDEX_CACHE_H

#include "base/file.h"

/* One of the two has the bytes. Starts as {0}. */
struct index_bytes {
    struct text text;
    struct mapped_file map;
};

/* `path` is that of the file of games. */
struct index_cache {
    bool (*read)(const char *path, struct index_bytes *out);
    void (*write)(const char *path, const struct text *index);
    /* Makes room, before a collection's first write. May be NULL. */
    void (*trim)(void);
};

/* In the user's cache folder. Past this size the oldest go. */
extern const struct index_cache index_files;
enum { INDEX_FILES_LIMIT = 1 << 30 };

#endif
