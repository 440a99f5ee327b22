#include "coach/collection/names.h"

#include "base/unicode.h"

#include <string.h>

enum { FIRST_ACCENTED = 0xc0, FIRST_MARK = 0x300, LAST_MARK = 0x36f };

/* The plain letter for each character up to U+017F. */
static const char plain_latin[] = "aaaaaaaceeeeiiiidnooooo ouuuuyts"
                                  "aaaaaaaceeeeiiiidnooooo ouuuuyty"
                                  "aaaaaaccccccccddddeeeeeeeeeegggg"
                                  "gggghhhhiiiiiiiiiiiijjkkklllllll"
                                  "lllnnnnnnnnnoooooooorrrrrrssssss"
                                  "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/* Letters that are not in that table, or stand for two. */
static const struct {
    const char *letters;
    const char *plain;
} spellings[] = {{"ßẞ", "ss"},
                 {"Ææ", "ae"},
                 {"Œœ", "oe"},
                 {"Ĳĳ", "ij"},
                 {"Þþ", "th"},
                 {"Șș", "s"},
                 {"Țț", "t"},
                 {"Ёё", "е"},
                 {"Ґґ", "г"},
                 {"Άά", "α"},
                 {"Έέ", "ε"},
                 {"Ήή", "η"},
                 {"ΊίΪϊΐ", "ι"},
                 {"Όό", "ο"},
                 {"ΎύΫϋΰ", "υ"},
                 {"Ώώ", "ω"},
                 {"ς", "σ"},
                 {"’‘", ""},
                 {"ƠơǑǒỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ", "o"},
                 {"ƯưǓǔỤụỦủỨứỪừỬửỮữỰự", "u"},
                 {"ǍǎẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ", "a"},
                 {"ẸẹẺẻẼẽẾếỀềỂểỄễỆệ", "e"},
                 {"ǏǐỈỉỊị", "i"},
                 {"ỲỳỴỵỶỷỸỹ", "y"}};

/* Greek and Cyrillic capitals lie at a fixed distance from their small letters.
 */
static uint32_t small_letter(uint32_t code)
{
    if ((code >= 0x391 && code <= 0x3a9) || (code >= 0x410 && code <= 0x42f)) {
        return code + 0x20;
    }
    return code >= 0x400 && code <= 0x40f ? code + 0x50 : code;
}

static void fold_character(const char *bytes, uint32_t code, struct text *out)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (strstr(spellings[i].letters, bytes)) {
            text_add(out, spellings[i].plain);
            return;
        }
    }
    uint32_t small = small_letter(code);
    if (code < FIRST_ACCENTED) {
        text_add_char(out, ' ');
    } else if (code - FIRST_ACCENTED < strlen(plain_latin)) {
        text_add_char(out, plain_latin[code - FIRST_ACCENTED]);
    } else if (small != code) {
        text_add_char(out, (char)(0xc0 | small >> 6));
        text_add_char(out, (char)(0x80 | (small & 0x3f)));
    } else if (code < FIRST_MARK || code > LAST_MARK) {
        text_add(out, bytes);
    }
}

void name_fold(const char *name, struct text *out)
{
    while (*name) {
        const char *start = name;
        if (char_is_letter(*name) || char_is_digit(*name) || *name == '#') {
            text_add_char(out, char_lower(*name++));
        } else if ((unsigned char)*name < 0x80) {
            text_add(out, *name++ == '\'' ? "" : " ");
        } else {
            char bytes[5] = {0};
            uint32_t code = unicode_next(&name);
            memcpy(bytes, start, (size_t)(name - start));
            fold_character(bytes, code, out);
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
