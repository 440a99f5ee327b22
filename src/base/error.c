#include "base/error.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_format(struct error *error, const char *format, ...)
{
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    unicode_make_printable(message);
    memcpy(error->message, message, strlen(message) + 1);
    error->line = 0;
    error->code = ERROR_OTHER;
}
