/* The widest vector of floats that the file's instructions have. Code that adds
 * lane by lane, and never across lanes, gives the same bits at any width. */
#ifndef PARLOUR_BASE_VECTOR_H
#define PARLOUR_BASE_VECTOR_H

#include <stdint.h>

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t float_masks __attribute__((vector_size(VECTOR_BYTES)));

enum { FLOAT_LANES = VECTOR_BYTES / sizeof(float) };

/* Unrolling keeps an array of vectors in registers. */
#define UNROLLED _Pragma("GCC unroll 32")

/* `values` where `gates` are above 0, and 0 elsewhere. */
static inline floats floats_gated(floats values, floats gates)
{
    return (floats)((float_masks)values & (gates > 0));
}

#endif
