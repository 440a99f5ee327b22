#include "app/model/log.h"

#include "app/platform/platform.h"
#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void log_line(const char *format, ...)
{
    char message[512];
    char stamp[32] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    unicode_make_printable(message);
    time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S",
             localtime_r(&now, &local));

    struct text log = {0};
    struct error unused; /* there is nowhere left to report it */
    store_read("log", &log);
    text_printf(&log, "%s %s\n", stamp, message);
    struct text kept = log;
    if (log.length > LOG_LIMIT) {
        size_t start = log.length - LOG_LIMIT / 2;
        while (start < log.length && log.data[start - 1] != '\n') {
            start++;
        }
        kept = (struct text){.data = log.data + start,
                             .length = log.length - start};
    }
    store_write("log", &kept, &unused);
    text_free(&log);
}
