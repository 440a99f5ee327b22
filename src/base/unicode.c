#include "base/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd, NO_BREAK_SPACE = 0xa0 };

enum encoding { EIGHT_BIT, UTF16_LITTLE, UTF16_BIG };

/* Reads one UTF-8 character; returns its length, or 0 if it is ill-formed. */
static int read_utf8(const uint8_t *bytes, size_t count, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (*code < 0x80) {
        return 1;
    }
    int length = __builtin_clz(~(*code << 24));
    if (length < 2 || length > 4 || (size_t)length > count) {
        return 0;
    }
    *code &= 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = *code >= 0xd800 && *code < 0xe000;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t high[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
        0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
        0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
        0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte;
}

static uint32_t utf16_unit(const uint8_t *bytes, enum encoding encoding)
{
    int high = encoding == UTF16_LITTLE;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

/* Reads one character; returns how many bytes it took. */
static size_t read_character(const uint8_t *bytes, size_t count,
                             enum encoding encoding, uint32_t *code)
{
    if (encoding == EIGHT_BIT) {
        int length = read_utf8(bytes, count, code);
        if (length == 0) {
            *code = from_windows_1252(bytes[0]);
            return 1;
        }
        return (size_t)length;
    }
    if (count < 2) {
        *code = REPLACEMENT;
        return count;
    }
    *code = utf16_unit(bytes, encoding);
    if (*code < 0xd800 || *code >= 0xe000) {
        return 2;
    }
    uint32_t low = count >= 4 ? utf16_unit(bytes + 2, encoding) : 0;
    if (*code >= 0xdc00 || low < 0xdc00 || low >= 0xe000) {
        *code = REPLACEMENT;
        return 2;
    }
    *code = 0x10000 + ((*code - 0xd800) << 10) + (low - 0xdc00);
    return 4;
}

static void add_utf8(struct text *out, uint32_t code)
{
    if (code < 0x80) {
        text_add_char(out, (char)code);
        return;
    }
    int tail = 1 + (code >= 0x800) + (code >= 0x10000);
    text_add_char(out, (char)(0xff80U >> tail | code >> (6 * tail)));
    while (tail-- > 0) {
        text_add_char(out, (char)(0x80 | (code >> (6 * tail) & 0x3f)));
    }
}

static enum encoding detect(const uint8_t *bytes, size_t count)
{
    if (count >= 2 && utf16_unit(bytes, UTF16_LITTLE) == BYTE_ORDER_MARK) {
        return UTF16_LITTLE;
    }
    if (count >= 2 && utf16_unit(bytes, UTF16_BIG) == BYTE_ORDER_MARK) {
        return UTF16_BIG;
    }
    return EIGHT_BIT;
}

bool unicode_decode(const void *bytes, size_t count, struct text *out,
                    struct error *error)
{
    const uint8_t *input = bytes;
    enum encoding encoding = detect(input, count);
    uint32_t previous = 0;
    int line = 1;
    for (size_t at = 0; at < count;) {
        uint32_t code = 0;
        at += read_character(input + at, count - at, encoding, &code);
        if (code == 0) {
            return FAIL_AT(error, line, "this is not text: it has a NUL byte");
        }
        if (code == '\r' || (code == '\n' && previous != '\r')) {
            text_add_char(out, '\n');
            line++;
        } else if (code != '\n' && code != BYTE_ORDER_MARK) {
            /* Moves copied from a web page come with no-break spaces. */
            add_utf8(out, code == NO_BREAK_SPACE ? ' ' : code);
        }
        previous = code;
    }
    return !out->failed || FAIL_NO_MEMORY(error);
}

int unicode_length(const char *string)
{
    uint32_t code = 0;
    return read_utf8((const uint8_t *)string, strnlen(string, 4), &code);
}

void unicode_make_printable(char *string)
{
    while (*string) {
        uint32_t code = 0;
        int length =
            read_utf8((const uint8_t *)string, strnlen(string, 4), &code);
        if (length == 0 || code < ' ' || (code >= 0x7f && code < 0xa0)) {
            *string = '?';
            length = 1;
        }
        string += length;
    }
}

uint32_t unicode_next(const char **string)
{
    uint32_t code = 0;
    int length =
        read_utf8((const uint8_t *)*string, strnlen(*string, 4), &code);
    *string += length ? length : 1;
    return length ? code : REPLACEMENT;
}
