/* Hints for hot code. */
#ifndef PARLOUR_BASE_COMPILER_H
#define PARLOUR_BASE_COMPILER_H

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))

/* Unrolling keeps an array of vectors in registers. */
#define UNROLLED _Pragma("GCC unroll 32")

#endif
