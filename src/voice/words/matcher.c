#include "voice/words/matcher.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 48, WORD_BYTES = 16, LONGEST_ENTRY = 4 };

struct words {
    int count;
    char at[MOST_WORDS][WORD_BYTES];
};

/* What recognisers of ordinary talk write for our words. */
static const struct {
    const char *written;
    const char *meant;
} sound_alikes[] = {
    {"before", "b four"},
    {"befor", "b four"},
    {"benign", "b nine"},
    {"defore", "d four"},
    {"beaten", "b ten"},
    {"ay", "a"},
    {"hey", "a"},
    {"eh", "a"},
    {"be", "b"},
    {"bee", "b"},
    {"see", "c"},
    {"sea", "c"},
    {"dee", "d"},
    {"ee", "e"},
    {"ef", "f"},
    {"eff", "f"},
    {"gee", "g"},
    {"aitch", "h"},
    {"age", "h"},
    {"eye", "i"},
    {"jay", "j"},
    {"alfa", "alpha"},
    {"charley", "charlie"},
    {"fox", "foxtrot"},
    {"trot", ""},
    {"gulf", "golf"},
    {"juliett", "juliet"},
    {"juliette", "juliet"},
    {"won", "one"},
    {"too", "to"},
    {"tree", "three"},
    {"free", "three"},
    {"for", "four"},
    {"fore", "four"},
    {"ate", "eight"},
    {"niner", "nine"},
    {"nil", "zero"},
    {"night", "knight"},
    {"full", "fool"},
    {"club", "clubs"},
    {"diamond", "diamonds"},
    {"heart", "hearts"},
    {"spade", "spades"},
    {"trump", "trumps"},
    {"whats", "what is"},
    {"yeah", "yes"},
    {"nope", "no"},
    {"bored", "board"},
    {"roe", "row"},
};

static bool split(const char *text, struct words *words, bool as_written);

static bool add_word(struct words *words, const char *word, bool as_written)
{
    for (int i = 0; !as_written && i < COUNT_OF(sound_alikes); i++) {
        if (strcmp(word, sound_alikes[i].written) == 0) {
            return split(sound_alikes[i].meant, words, true);
        }
    }
    if (words->count == MOST_WORDS) {
        return false;
    }
    string_copy(words->at[words->count++], WORD_BYTES, word);
    return true;
}

/* Steps over a run of digits, or of letters. Digits go in twos: "3228". */
static void read_word(const char **text, char word[WORD_BYTES])
{
    bool digits = char_is_digit(**text);
    int length = 0;
    while (length < (digits ? 2 : WORD_BYTES - 1)) {
        if (!digits &&
            (string_starts(*text, "é") || string_starts(*text, "É"))) {
            word[length++] = 'e';
            *text += strlen("é");
        } else if (!digits && (**text == '\'' || string_starts(*text, "’"))) {
            *text += **text == '\'' ? 1 : strlen("’");
        } else if (digits ? char_is_digit(**text) : char_is_letter(**text)) {
            word[length++] = char_lower(*(*text)++);
        } else {
            break;
        }
    }
    word[length] = '\0';
}

static bool split(const char *text, struct words *words, bool as_written)
{
    static const char gaps[] = " \t\r\n.,:;!?-\"";
    for (text += strspn(text, gaps); *text; text += strspn(text, gaps)) {
        char word[WORD_BYTES];
        read_word(&text, word);
        if (!*word || !add_word(words, word, as_written)) {
            return false;
        }
    }
    return true;
}

/* Steps over the longest entry of the vocabulary at *at. NULL if none is. */
static const struct word *read_entry(const struct words *words, int *at)
{
    char joined[LONGEST_ENTRY * WORD_BYTES];
    const struct word *found = NULL;
    size_t length = 0;
    for (int first = *at, i = first;
         i < words->count && i < first + LONGEST_ENTRY; i++) {
        string_copy(joined + length, WORD_BYTES, words->at[i]);
        const struct word *entry = vocabulary_at(vocabulary_find(joined));
        found = entry ? entry : found;
        *at = entry ? i + 1 : *at;
        length = strlen(joined);
        joined[length++] = ' ';
    }
    return found;
}

/* "To" is "two" after a letter or a question, and before a suit; but "B to D 4"
 * may start anywhere on its file. The joins that are left all mean the same. */
static void settle_twos(struct tokens *tokens)
{
    for (int i = 0; i < tokens->count; i++) {
        bool follows = i > 0 && (token_is(tokens, i - 1, WORD_FILE) ||
                                 token_is(tokens, i - 1, WORD_REQUEST));
        bool starts_path = i == 1 && token_is(tokens, i + 1, WORD_FILE);
        if (token_is(tokens, i, WORD_JOIN)) {
            bool is_two = tokens->at[i].value == JOIN_TO &&
                          ((follows && !starts_path) ||
                           token_is(tokens, i + 1, WORD_MODE));
            tokens->at[i] = is_two ? (struct token){WORD_NUMBER, 2}
                                   : (struct token){WORD_JOIN, JOIN_TO};
        }
    }
}

bool tokens_read(const char *text, struct tokens *tokens)
{
    struct words words = {0};
    bool after_tens = false;
    tokens->count = 0;
    if (!split(text, &words, false)) {
        return false;
    }
    for (int at = 0; at < words.count;) {
        bool digits = char_is_digit(*words.at[at]);
        struct word number = {NULL, WORD_NUMBER,
                              (int)strtol(words.at[at], NULL, 10)};
        const struct word *word = digits ? &number : read_entry(&words, &at);
        at += digits;
        if (!word || word->role == WORD_DECOY || tokens->count == MOST_TOKENS) {
            return false;
        }
        bool spelt_number = !digits && word->role == WORD_NUMBER;
        if (after_tens && spelt_number && word->value > 0 && word->value < 10) {
            tokens->at[tokens->count - 1].value += word->value;
        } else if (word->role != WORD_FILLER) {
            tokens->at[tokens->count++] =
                (struct token){word->role, word->value};
        }
        after_tens = spelt_number && word->value >= 20;
    }
    settle_twos(tokens);
    return tokens->count > 0;
}

bool tokens_within(const struct tokens *part, const struct tokens *whole)
{
    int found = 0;
    for (int i = 0; i < whole->count && found < part->count; i++) {
        found += whole->at[i].role == part->at[found].role &&
                 whole->at[i].value == part->at[found].value;
    }
    return found == part->count;
}
