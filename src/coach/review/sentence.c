#include "coach/review/sentence.h"

#include <stdio.h>
#include <string.h>

struct sentence sentence_with(const char *english, const char *value)
{
    struct sentence sentence = {english};
    string_copy(sentence.values[0], sizeof sentence.values[0], value);
    return sentence;
}

struct sentence sentence_with_counts(const char *english, int first, int second)
{
    struct sentence sentence = {english};
    snprintf(sentence.values[0], sizeof sentence.values[0], "%d", first);
    snprintf(sentence.values[1], sizeof sentence.values[1], "%d", second);
    return sentence;
}

void sentence_write(const struct sentence *sentence,
                    const struct tongue *tongue, struct text *out)
{
    const char *at = sentence->english ? sentence->english : "";
    for (at = tongue ? tongue->translate(at) : at; *at; at++) {
        if (string_starts(at, "{1}") || string_starts(at, "{2}")) {
            text_add(out, sentence->values[at[1] - '1']);
            at += 2;
        } else {
            text_add_char(out, *at);
        }
    }
}

static bool ends_word(char character)
{
    return !character || char_is_space(character);
}

/* Where the pattern ends in the text, or NULL if it does not fit. */
static const char *match(const char *pattern, const char *text)
{
    for (; *pattern && *pattern != '{'; pattern++, text++) {
        if (*pattern != *text) {
            return NULL;
        }
    }
    if (!*pattern) {
        return ends_word(*text) ? text : NULL;
    }
    const char *rest = strchr(pattern, '}');
    const char *end = NULL;
    while (rest && !end && !ends_word(*text)) {
        end = match(rest + 1, ++text);
    }
    return end;
}

bool sentence_skip(const char *english, const struct tongue *tongue,
                   const char **text)
{
    const char *end = match(english, *text);
    if (!end && tongue) {
        end = match(tongue->translate(english), *text);
    }
    if (end) {
        *text = end + strspn(end, " \r");
    }
    return end != NULL;
}
