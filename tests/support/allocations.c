#include "support/allocations.h"

#include <stdatomic.h>
#include <stddef.h>

static atomic_long made;
static atomic_long failing = -1;

long allocations_made(void)
{
    return made;
}

void allocations_fail_after(long count)
{
    failing = count < 0 ? -1 : made + count;
}

/* NOLINTBEGIN(bugprone-*): the linker chooses these names */
#define WRAP(type, name, parameters, arguments)                                \
    type *__real_##name parameters;                                            \
    type *__wrap_##name parameters;                                            \
    type *__wrap_##name parameters                                             \
    {                                                                          \
        return made++ == failing ? NULL : __real_##name arguments;             \
    }

WRAP(void, malloc, (size_t size), (size))
WRAP(void, calloc, (size_t count, size_t size), (count, size))
WRAP(void, realloc, (void *old, size_t size), (old, size))
WRAP(void, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(char, strdup, (const char *text), (text))
/* NOLINTEND(bugprone-*) */
