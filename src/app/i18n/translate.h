/* Every word that the app shows goes through here; see po/. */
#ifndef PARLOUR_APP_I18N_TRANSLATE_H
#define PARLOUR_APP_I18N_TRANSLATE_H

#include "base/error.h"
#include "base/translatable.h"

enum { LANGUAGE_COUNT = 5 };

/* English comes first, and the rest in the order of the settings' choices. */
extern const struct language {
    const char *code;
    const char *name; /* its own */
    const char *po;
} languages[LANGUAGE_COUNT];

struct phrase {
    char text[400];
};

/* Chooses by the start of a name such as "de_AT"; English if there is none. */
void translate_into(const char *name);

/* The language in use, such as "de". */
const char *translate_language(void);

const char *tr(const char *english);
const char *tr_plural(const char *one, const char *many, int count);

/* Translates, and puts strings in place of {1}, {2} and {3}. Unlike printf, no
 * translation can make this go wrong. */
#define TR_WITH(english, ...)                                                  \
    phrase_filled(tr(english), (const char *[3]){__VA_ARGS__})

/* Its text, which lasts to the end of the statement. */
#define TR(...) (TR_WITH(__VA_ARGS__).text)
/* The same for words that depend on a number, which takes the place of {1}:
 * TR_COUNT("{1} move", "{1} moves", count), and maybe two strings more. */
#define TR_COUNT(one, many, ...)                                               \
    translate_count(one, many, (struct counted){__VA_ARGS__})

struct counted {
    int count;
    const char *second;
    const char *third;
};

struct phrase phrase_filled(const char *pattern, const char *const values[3]);
struct phrase translate_count(const char *one, const char *many,
                              struct counted counted);

struct phrase phrase_of(const char *text);
struct phrase phrase_of_number(int number);
/* As a value for TR_WITH(). It lasts to the end of the statement. */
#define DIGITS(number) (phrase_of_number(number).text)

/* With the language's own decimal sign. */
struct phrase phrase_of_real(double number, int decimals, bool is_signed);

/* "SOURCE, line N: cause". */
struct phrase phrase_of_error(const char *source, const struct error *error);

#endif
