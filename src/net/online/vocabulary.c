#include "net/online/vocabulary.h"

#include <string.h>

const char *const online_phrases[ONLINE_PHRASES] = {
    "hello", "good-luck", "well-played", "oops", "thanks", "good-game"};

static const char alphabet[] = "23456789BCDFGHJKMNPQRSTVWXZ";
enum { RADIX = sizeof alphabet - 1 };

int online_find_word(const char *const *words, int count, const char *word)
{
    while (count-- > 0 && strcmp(words[count], word) != 0) {
    }
    return count;
}

struct code code_write(int64_t number)
{
    struct code code = {0};
    for (int i = CODE_LENGTH; i-- > 0; number /= RADIX) {
        code.text[i] = alphabet[(uint64_t)number % RADIX];
    }
    return code;
}

int64_t code_read(const char *text)
{
    int64_t number = 0;
    int length = 0;
    for (text = strchr(text, '#') ? strchr(text, '#') + 1 : text; *text;
         text++) {
        const char *digit = strchr(alphabet, char_upper(*text));
        if (char_is_space(*text) || *text == '-') {
            continue;
        }
        if (!digit || ++length > CODE_LENGTH) {
            return 0;
        }
        number = number * RADIX + (digit - alphabet);
    }
    return length == CODE_LENGTH ? number : 0;
}
