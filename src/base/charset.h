/* The system's conversion of text to UTF-8. */
#ifndef PARLOUR_BASE_CHARSET_H
#define PARLOUR_BASE_CHARSET_H

#include "base/text.h"

enum conversion { CONVERTED, CHARSET_UNKNOWN, BYTES_DO_NOT_FIT };

/* Adds `bytes` to `out` as UTF-8, up to the first that do not fit. */
enum conversion charset_convert(const char *encoding, const char *bytes,
                                size_t count, struct text *out);

#endif
