/* How a function tells its caller what went wrong. */
#ifndef PARLOUR_BASE_ERROR_H
#define PARLOUR_BASE_ERROR_H

#include "base/translation.h"

#include <stdbool.h>

#if defined(_WIN32) && !defined(__clang__)
/* There GCC takes "printf" to mean Microsoft's, which we do not link. */
#define PRINTF_LIKE(at, first) __attribute__((format(gnu_printf, at, first)))
#else
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#endif

/* For the faults that a caller can do something about. It never reads the
 * message, which may be in any language. */
enum error_code {
    ERROR_OTHER,
    ERROR_NO_MEMORY,
    ERROR_DISK_FULL,
    ERROR_ENCODING,
    ERROR_UNKNOWN_FORMAT,
    ERROR_CAMERA, /* and above: see camera/picture/faults.h */
};

/* Room for the longest path that a system opens, and the words around it. */
enum { LONGEST_PATH_BYTES = 4096, ERROR_BYTES = LONGEST_PATH_BYTES + 768 };

/* Plain data: it needs no freeing, and is copied by assignment. */
struct error {
    int line; /* of the input, from 1; 0 where lines do not apply */
    char message[ERROR_BYTES];
    int code; /* an error_code */
};

/* Words the error in the program's language, and clears its line and code. The
 * arguments may include the old message. Control characters become '?', as
 * messages quote users' files. Only a quotation that is longer than any path is
 * abridged. */
void error_format(struct error *error, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* strerror(), in the program's language for the usual troubles with files. */
const char *error_cause(int number);

/* error_format(), then false: `return FAIL(error, "...");`. */
#define FAIL(error, ...) (error_format(error, __VA_ARGS__), false)

/* The same, for a fault at a line of the input. */
#define FAIL_AT(error, at, ...)                                                \
    (error_format(error, __VA_ARGS__), (error)->line = (at), false)

#define FAIL_WITH(error, its_code, at, ...)                                    \
    (error_format(error, __VA_ARGS__), (error)->code = (its_code),             \
     (error)->line = (at), false)

/* With a code, where lines do not apply. */
#define FAIL_AS(error, its_code, ...) FAIL_WITH(error, its_code, 0, __VA_ARGS__)

#define FAIL_NO_MEMORY(error) FAIL_AS(error, ERROR_NO_MEMORY, NO_MEMORY_WORDS)
#define NO_MEMORY_WORDS TO_TRANSLATE("out of memory")

#endif
