/* Comparing people's names as they are typed: without case, accents or
 * punctuation, and with their words in any order. */
#ifndef PARLOUR_COACH_COLLECTION_NAMES_H
#define PARLOUR_COACH_COLLECTION_NAMES_H

#include "base/text.h"

/* Adds a name's words in plain small letters, with spaces between them. */
void name_fold(const char *name, struct text *out);

/* Whether each folded word is part of one folded name or the other. */
bool names_hold(const char *name, const char *other, const char *words);

#endif
