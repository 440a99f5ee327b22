/* cmocka, with the headers that it needs first. */
#ifndef PARLOUR_TESTS_CHECK_H
#define PARLOUR_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **unused_state)

/* cmocka's failures do not return, but its header does not say so. */
#define REQUIRE(condition)                                                     \
    ((condition) ? (void)0                                                     \
                 : (mock_assert(0, #condition, __FILE__, __LINE__), abort()))

static inline void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part)) {
        fail_msg("'%s' is not in '%s'", part, text ? text : "(null)");
    }
}

#endif
