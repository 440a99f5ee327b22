#include "coach/collection/names.h"

#include "base/binary.h"
#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

/* Unicode does not take these apart, but people type them so. */
static const char *spelling_of(int32_t code)
{
    static const char letters[] = "æœþøłđðħı’‘";
    static const char *const spellings[] = {"ae", "oe", "th", "o", "l", "d",
                                            "d",  "h",  "i",  "",  ""};
    const char *at = letters;
    for (int i = 0; *at; i++) {
        if (unicode_next(&at) == (uint32_t)code) {
            return spellings[i];
        }
    }
    return NULL;
}

static void add_folded(int32_t code, struct text *out)
{
    uint8_t bytes[4];
    if (code < 0x80) {
        char plain = (char)code;
        bool kept =
            char_is_letter(plain) || char_is_digit(plain) || plain == '#';
        text_add_bytes(out, kept ? &plain : " ", plain != '\'');
    } else if (spelling_of(code)) {
        text_add(out, spelling_of(code));
    } else if (utf8proc_category(code) >= UTF8PROC_CATEGORY_PC) {
        text_add_char(out, ' '); /* punctuation, a symbol or a space */
    } else {
        text_add_bytes(out, bytes, (size_t)utf8proc_encode_char(code, bytes));
    }
}

void name_fold(const char *name, struct text *out)
{
    enum { MOST_PARTS = 18 };
    while (*name) {
        if ((unsigned char)*name < 0x80) {
            add_folded(char_lower(*name++), out);
            continue;
        }
        int32_t parts[MOST_PARTS];
        int unused = 0;
        utf8proc_ssize_t count = utf8proc_decompose_char(
            (int32_t)unicode_next(&name), parts, MOST_PARTS,
            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                UTF8PROC_STRIPMARK | UTF8PROC_IGNORE,
            &unused);
        for (int i = 0; i < count && i < MOST_PARTS; i++) {
            add_folded(parts[i], out);
        }
    }
}

/* Steps to the next word and gives its length, which is 0 at the end. */
static size_t word_at(const char **words)
{
    *words = string_skip_space(*words);
    return strcspn(*words, " ");
}

uint64_t name_identity(const char *folded)
{
    uint64_t sum = 0;
    for (size_t length; (length = word_at(&folded)); folded += length) {
        uint64_t hash = binary_hash(folded, length);
        sum += (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    }
    return sum;
}

static bool has_part(const char *name, const char *word, size_t length)
{
    while ((name = strchr(name, *word)) && strncmp(name, word, length) != 0) {
        name++;
    }
    return name != NULL;
}

/* Whether a word of the name is this one, or if `may_be_cut` its start. */
static bool has_word(const char *name, const char *word, size_t length,
                     bool may_be_cut)
{
    for (size_t own; (own = word_at(&name)); name += own) {
        if ((own == length || (may_be_cut && own < length)) &&
            strncmp(name, word, own) == 0) {
            return true;
        }
    }
    return false;
}

uint32_t name_parts_held(const char *name, const char *words)
{
    uint32_t held = 0;
    size_t length = 0;
    for (int i = 0; i < NAME_MOST_WORDS && (length = word_at(&words)); i++) {
        held |= (uint32_t)has_part(name, words, length) << i;
        words += length;
    }
    return held;
}

enum name_fit name_fit(const char *name, const char *words)
{
    enum name_fit fit = FIT_WORDS;
    bool any_is_whole = false;
    size_t length = 0;
    for (const char *at = words; (length = word_at(&at)); at += length) {
        if (!has_part(name, at, length)) {
            if (!has_word(name, at, length, true)) {
                return FIT_NONE;
            }
            fit = FIT_SHORTENED;
        } else if (has_word(name, at, length, false)) {
            any_is_whole = true;
        } else if (fit == FIT_WORDS) {
            fit = FIT_PARTS;
        }
    }
    if (fit == FIT_WORDS && name_identity(name) == name_identity(words)) {
        return FIT_WHOLE;
    }
    return fit == FIT_SHORTENED && !any_is_whole ? FIT_NONE : fit;
}
