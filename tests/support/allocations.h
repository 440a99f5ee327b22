/* Counts the project's allocations and makes them fail. The linker sends them
 * here: see --wrap in CMakeLists.txt. */
#ifndef PARLOUR_TESTS_ALLOCATIONS_H
#define PARLOUR_TESTS_ALLOCATIONS_H

long allocations_made(void);

/* Lets `count` more succeed and fails the next one; -1 fails none. */
void allocations_fail_after(long count);

#endif
