#include "coach/review/sentence.h"

#include <stdio.h>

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
