#include "base/windows/win32.h"

#include <io.h>

HANDLE win32_handle(int number)
{
    return LongToHandle(number); /* NOLINT(performance-no-int-to-ptr) */
}

int win32_number(HANDLE handle)
{
    return HandleToLong(handle);
}

HANDLE win32_file(int descriptor)
{
    return win32_handle((int)_get_osfhandle(descriptor));
}

struct error win32_cause(DWORD code)
{
    struct error cause;
    char words[sizeof cause.message];
    DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM |
                                      FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, code, 0, words, sizeof words, NULL);
    while (length > 0 &&
           (char_is_space(words[length - 1]) || words[length - 1] == '.')) {
        length--;
    }
    if (length > 0) {
        error_format(&cause, "%.*s", (int)length, words);
    } else {
        error_format(&cause, "Windows error %lu", code);
    }
    return cause;
}

bool win32_widen(const char *string, wchar_t *wide, int size)
{
    return MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, size) > 0;
}

void win32_add_wide(struct text *out, const wchar_t *wide, int length)
{
    for (int i = 0; i < length;) {
        char bytes[8];
        int units = i + 1 < length && IS_HIGH_SURROGATE(wide[i]) ? 2 : 1;
        int count = WideCharToMultiByte(CP_UTF8, 0, wide + i, units, bytes,
                                        sizeof bytes, NULL, NULL);
        text_add_bytes(out, bytes, (size_t)count);
        i += units;
    }
}

void win32_add_path(struct text *out, const char *path)
{
    for (; *path; path++) {
        text_add_char(out, (char)(*path == '\\' ? '/' : *path));
    }
}
