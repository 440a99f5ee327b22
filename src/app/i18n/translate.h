/* The app's languages; see po/. Every word that it shows goes through tr(). */
#ifndef PARLOUR_APP_I18N_TRANSLATE_H
#define PARLOUR_APP_I18N_TRANSLATE_H

#include "base/phrase.h"
#include "languages/languages.h"

/* Fills in a pattern that is the same in every language. */
#define FILLED(pattern, ...)                                                   \
    phrase_filled(pattern, (const char *[3]){__VA_ARGS__})

/* Chooses by the start of a name such as "de_AT"; English if there is none. */
void translate_into(const char *name);

/* The language in use, such as "de". */
const char *translate_language(void);

#endif
