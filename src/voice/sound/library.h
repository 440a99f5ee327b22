/* Shared libraries that load only when they are used. */
#ifndef PARLOUR_VOICE_SOUND_LIBRARY_H
#define PARLOUR_VOICE_SOUND_LIBRARY_H

#include "base/error.h"

struct library_symbol {
    const char *name;
    void *pointer; /* to the pointer to fill in */
};

/* False on a system for which there are no such libraries. */
bool voice_is_possible(struct error *error);

/* Loads a library for good, and finds symbols up to one with no name. The error
 * names the Debian package that has it. */
bool voice_library_load(const char *file, const char *package,
                        const struct library_symbol *symbols,
                        struct error *error);

#endif
