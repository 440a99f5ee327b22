#include "base/charset.h"

#include <errno.h>
#include <iconv.h>

/* Files that say Shift_JIS mean Windows' form of it. Only in that does glibc
 * read a backslash as one, and not as a yen sign. */
static const char *system_name(const char *encoding)
{
#ifdef __GLIBC__
    if (string_starts(encoding, "shift") || string_same(encoding, "sjis")) {
        return "CP932";
    }
#endif
    return string_same(encoding, "gb2312") ? "GBK" : encoding;
}

enum conversion charset_convert(const char *encoding, const char *bytes,
                                size_t count, struct text *out)
{
    iconv_t converter = iconv_open("UTF-8", system_name(encoding));
    if ((intptr_t)converter == -1) {
        return CHARSET_UNKNOWN;
    }
    char *rest = (char *)bytes;
    bool fits = true;
    while (fits && count > 0) {
        char block[1 << 12];
        char *end = block;
        size_t room = sizeof block;
        fits = iconv(converter, &rest, &count, &end, &room) != (size_t)-1 ||
               errno == E2BIG;
        text_add_bytes(out, block, (size_t)(end - block));
    }
    iconv_close(converter);
    return fits ? CONVERTED : BYTES_DO_NOT_FIT;
}
