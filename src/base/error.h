/* How a function tells its caller what went wrong. */
#ifndef PARLOUR_BASE_ERROR_H
#define PARLOUR_BASE_ERROR_H

#include <stdbool.h>

#if defined(_WIN32) && !defined(__clang__)
/* There GCC takes "printf" to mean Microsoft's, which we do not link. */
#define PRINTF_LIKE(at, first) __attribute__((format(gnu_printf, at, first)))
#else
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#endif

/* For the faults that a caller can do something about. */
enum error_code { ERROR_OTHER, ERROR_ENCODING, ERROR_UNKNOWN_FORMAT };

struct error {
    int line; /* of the input, from 1; 0 where lines do not apply */
    char message[320];
    enum error_code code;
};

/* Words the error and clears its line and code. The arguments may include the
 * old message. Control characters become '?', as messages quote users' files.
 */
void error_format(struct error *error, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* error_format(), then false: `return FAIL(error, "...");`. */
#define FAIL(error, ...) (error_format(error, __VA_ARGS__), false)

/* The same, for a fault at a line of the input. */
#define FAIL_AT(error, at, ...)                                                \
    (error_format(error, __VA_ARGS__), (error)->line = (at), false)

#define FAIL_WITH(error, its_code, at, ...)                                    \
    (error_format(error, __VA_ARGS__), (error)->code = (its_code),             \
     (error)->line = (at), false)

#define FAIL_NO_MEMORY(error) FAIL(error, "out of memory")

#endif
