/* A log of starts and faults, which keeps only its latest lines. */
#ifndef PARLOUR_APP_MESSAGES_LOG_H
#define PARLOUR_APP_MESSAGES_LOG_H

#include "base/error.h"

enum { LOG_LIMIT = 32 << 10 };

void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
