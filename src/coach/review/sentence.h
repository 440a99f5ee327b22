/* A sentence that waits to be put into its reader's language. */
#ifndef PARLOUR_COACH_REVIEW_SENTENCE_H
#define PARLOUR_COACH_REVIEW_SENTENCE_H

#include "base/text.h"
#include "base/translatable.h"

struct sentence {
    const char *english; /* NULL if there is nothing to say */
    char values[2][160]; /* for {1} and {2} */
};

/* A reader's language. Wherever it is NULL, that is English. */
struct tongue {
    const char *(*translate)(const char *english);
    char decimal_sign;
};

struct sentence sentence_with(const char *english, const char *value);
struct sentence sentence_with_counts(const char *english, int first,
                                     int second);

void sentence_write(const struct sentence *sentence,
                    const struct tongue *tongue, struct text *out);

/* If a text begins with that sentence, in English or in `tongue` and with any
 * words as its values, steps over it and the spaces after it. */
bool sentence_skip(const char *english, const struct tongue *tongue,
                   const char **text);

#endif
