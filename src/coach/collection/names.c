#include "coach/collection/names.h"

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

static bool has_part(const char *name, const char *word, size_t length)
{
    while ((name = strchr(name, *word)) && strncmp(name, word, length) != 0) {
        name++;
    }
    return name != NULL;
}

bool names_hold(const char *name, const char *other, const char *words)
{
    while (*(words = string_skip_space(words))) {
        size_t length = strcspn(words, " ");
        if (!has_part(name, words, length) && !has_part(other, words, length)) {
            return false;
        }
        words += length;
    }
    return true;
}
