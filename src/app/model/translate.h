/* Every word that the app shows goes through here; see po/. */
#ifndef PARLOUR_APP_MODEL_TRANSLATE_H
#define PARLOUR_APP_MODEL_TRANSLATE_H

#include "base/error.h"

/* Marks a string for the translators, where it is translated later. */
#define TO_TRANSLATE(english) (english)

struct phrase {
    char text[400];
};

/* Chooses by the start of a name such as "de_AT"; English if there is none. */
void translate_into(const char *name);

/* The language in use, such as "de". */
const char *translate_language(void);

const char *tr(const char *english);

/* Translates, and puts strings in place of {1}, {2} and {3}. Unlike printf, no
 * translation can make this go wrong. */
#define TR_WITH(english, ...)                                                  \
    translate_with(english, (const char *[3]){__VA_ARGS__})

struct phrase translate_with(const char *english, const char *const values[3]);

struct phrase phrase_of(const char *text);
struct phrase phrase_of_number(int number);

/* "SOURCE, line N: cause". */
struct phrase phrase_of_error(const char *source, const struct error *error);

#endif
