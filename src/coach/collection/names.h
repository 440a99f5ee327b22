/* Comparing people's names as they are typed: without case, accents or
 * punctuation, and with their words in any order. */
#ifndef PARLOUR_COACH_COLLECTION_NAMES_H
#define PARLOUR_COACH_COLLECTION_NAMES_H

#include "base/text.h"

/* Adds a name's words in plain small letters, with spaces between them. */
void name_fold(const char *name, struct text *out);

/* The rest take folded names and words. */

/* The same for "marc tastet" and "tastet marc". */
uint64_t name_identity(const char *folded);

/* A bit for each of the first so many words that is a part of the name. */
enum { NAME_MOST_WORDS = 32 };
uint32_t name_parts_held(const char *name, const char *words);

/* How typed words fit a name, from worst to best. */
enum name_fit {
    FIT_NONE,
    FIT_SHORTENED, /* the name has only the start of some, as an initial */
    FIT_PARTS,
    FIT_WORDS,
    FIT_WHOLE,
};

enum name_fit name_fit(const char *name, const char *words);

#endif
