#include "base/thread_language.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Offsets in a .mo file. Its two tables are sorted by the English, and each row
 * is a string's length and its offset. */
enum { COUNT_AT = 8, ENGLISH_TABLE_AT = 12, TRANSLATED_TABLE_AT = 16, ROW = 8 };

const struct language english_language = {"en", "English", '.'};

static const struct language *_Atomic in_use = &english_language;
static _Thread_local const struct language *threads_own;

void language_use(const struct language *language)
{
    in_use = language;
}

void language_use_on_thread(const struct language *language)
{
    threads_own = language;
}

const struct language *language_in_use(void)
{
    return threads_own ? threads_own : in_use;
}

static size_t word_at(const char *catalogue, size_t offset)
{
    uint32_t word = 0;
    memcpy(&word, catalogue + offset, sizeof word);
    return word;
}

/* The translation's forms, with a NUL after each and `end` at the last NUL; or
 * NULL. */
static const char *find(const char *catalogue, const char *english,
                        const char **end)
{
    size_t low = 0;
    size_t high = catalogue && *english ? word_at(catalogue, COUNT_AT) : 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        size_t row = word_at(catalogue, ENGLISH_TABLE_AT) + ROW * middle;
        int order = strcmp(english, catalogue + word_at(catalogue, row + 4));
        if (order == 0) {
            row = word_at(catalogue, TRANSLATED_TABLE_AT) + ROW * middle;
            const char *forms = catalogue + word_at(catalogue, row + 4);
            *end = forms + word_at(catalogue, row);
            return forms;
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NULL;
}

const char *tr(const char *english)
{
    const char *end = NULL;
    const char *found = find(language_in_use()->catalogue, english, &end);
    return found ? found : english;
}

const char *tr_plural(const char *one, const char *many, int count)
{
    const struct language *language = language_in_use();
    unsigned size = (unsigned)llabs(count);
    const char *end = NULL;
    const char *form = find(language->catalogue, one, &end);
    for (int skip = form ? language->plural_form(size) : 0;
         skip > 0 && form < end; skip--) {
        form += strlen(form) + 1;
    }
    if (form && form < end) {
        return form;
    }
    return size == 1 ? one : many;
}
