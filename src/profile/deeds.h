/* A profile is a set of deeds, and all else is worked out from them. A deed is
 * one line, "KIND ID name=value ...", and its kind and id tell it from all
 * others. So two profiles merge, in any order, by taking their union. */
#ifndef PARLOUR_PROFILE_DEEDS_H
#define PARLOUR_PROFILE_DEEDS_H

#include "base/text.h"

enum {
    DEEDS_VERSION = 1,
    DEEDS_SIZE_LIMIT = 64 << 20,
    DEED_LENGTH_LIMIT = 4000,
};

struct deed {
    char *line;
    int64_t time; /* its field "at": milliseconds since 1970 */
};

/* Starts as {0}. Kept in the order of kinds and ids. Kinds and fields that this
 * release does not know are kept too. */
struct deeds {
    struct deed *list;
    int count;
    int capacity;
};

void deeds_free(struct deeds *deeds);

/* These write a deed's line, or with the first alone, its key. */
void deed_begin(struct text *line, const char *kind, const char *id);
void deed_add_text(struct text *line, const char *name, const char *value);
void deed_add_number(struct text *line, const char *name, int64_t value);

bool deed_is(const struct deed *deed, const char *kind);

/* A field that is missing is empty, or 0 held within the limits. */
void deed_id(const struct deed *deed, char *id, size_t size);
void deed_text(const struct deed *deed, const char *name, char *value,
               size_t size);
int deed_number(const struct deed *deed, const char *name, int least, int most);

/* One a line. Of two deeds with one key, the earlier stands. */
bool deeds_add_all(struct deeds *deeds, const char *lines, struct error *error);

/* NULL if there is none. */
const struct deed *deeds_find(const struct deeds *deeds, const char *kind,
                              const char *id);

/* Whether there is a deed with the key of `line`. */
bool deeds_have(const struct deeds *deeds, const char *line);

struct deed_range {
    const struct deed *first;
    int count;
};

/* Those whose lines start so. */
struct deed_range deeds_starting(const struct deeds *deeds, const char *prefix);

/* A copy of a range, oldest first, to be released with free(); or NULL. */
struct deed *deeds_by_time(struct deed_range range);

/* A short name for a long text. */
struct digest {
    char text[17];
};

struct digest digest_of(const char *text);
struct digest digest_of_bytes(const char *bytes, size_t count);

enum deeds_file {
    DEEDS_WHOLE,
    DEEDS_DAMAGED, /* the sound lines were taken */
    DEEDS_FOREIGN, /* no profile at all */
    DEEDS_NEWER,
    DEEDS_UNREAD, /* too large, or memory ran out */
};

/* Adds a file's deeds. Unless it is whole, `error` has the first fault. */
enum deeds_file deeds_read(struct deeds *deeds, const struct text *bytes,
                           struct error *error);
void deeds_write(const struct deeds *deeds, struct text *out);

/* Whether some bytes begin as a profile of any version does. */
bool is_profile_file(const struct text *bytes);

#endif
