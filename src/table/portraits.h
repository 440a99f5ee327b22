/* The players' pictures, by the names that records and the server keep. */
#ifndef PARLOUR_TABLE_PORTRAITS_H
#define PARLOUR_TABLE_PORTRAITS_H

#include "game/record.h"

enum {
    NO_PORTRAIT = -1,
    PEOPLES_PORTRAITS = 12, /* they come first; the rest are computers' */
    PORTRAIT_ROBOT = PEOPLES_PORTRAITS,
    PORTRAIT_CLOWNFISH,
    PORTRAIT_OCTOPUS,
    PORTRAIT_ANGLERFISH,
    PORTRAIT_COUNT,
    PORTRAIT_NAME_SIZE = 16,
};

extern const char *const portrait_names[PORTRAIT_COUNT];

/* One that a person may choose, or NO_PORTRAIT. `name` may be NULL. */
int portrait_named(const char *name);

/* A seat's, by the record's tags; or NO_PORTRAIT. */
int portrait_of_seat(const struct record *record, int seat);

/* Does nothing for NO_PORTRAIT. */
bool portrait_give(struct record *record, int seat, int portrait,
                   struct error *error);

#endif
