/* The languages of po/, for the app and for the server's pages. */
#ifndef PARLOUR_LANGUAGES_LANGUAGES_H
#define PARLOUR_LANGUAGES_LANGUAGES_H

#include "base/translation.h"

enum { LANGUAGE_COUNT = 5 };

/* English comes first, and the rest in the order of the settings' choices. */
extern const struct language *const languages[LANGUAGE_COUNT];

/* By the start of a name such as "de_AT", or the first that we have of a list
 * such as "nl, fr-BE;q=0.8". English if there is none. */
const struct language *language_named(const char *names);

#endif
