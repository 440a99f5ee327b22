/* The widest vector of floats that the file's instructions have. Code that adds
 * lane by lane, and never across lanes, gives the same bits at any width. */
#ifndef PARLOUR_BASE_VECTOR_H
#define PARLOUR_BASE_VECTOR_H

#include <stdint.h>

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t float_masks __attribute__((vector_size(VECTOR_BYTES)));

typedef int16_t shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum {
    FLOAT_LANES = VECTOR_BYTES / sizeof(float),
    SHORT_LANES = VECTOR_BYTES / sizeof(int16_t)
};

/* Unrolling keeps an array of vectors in registers. */
#define UNROLLED _Pragma("GCC unroll 32")

/* `values` where `gates` are above 0, and 0 elsewhere. */
static inline floats floats_gated(floats values, floats gates)
{
    return (floats)((float_masks)values & (gates > 0));
}

/* Loads SHORT_LANES bytes. GCC does this poorly by itself. */
static inline shorts shorts_widened(const int8_t *bytes)
{
#if VECTOR_BYTES == 64
    return (shorts)_mm512_cvtepi8_epi16(
        _mm256_load_si256((const __m256i *)bytes));
#elif VECTOR_BYTES == 32
    return (shorts)_mm256_cvtepi8_epi16(_mm_load_si128((const __m128i *)bytes));
#elif defined(__aarch64__)
    return (shorts)vmovl_s8(vld1_s8(bytes));
#else
    typedef int8_t narrow __attribute__((vector_size(SHORT_LANES), may_alias));
    return __builtin_convertvector(*(const narrow *)bytes, shorts);
#endif
}

/* Sums in one order, whatever the vectors' width. */
static inline float sum_of_32(const float *values)
{
    typedef float four __attribute__((vector_size(16), may_alias));
    union {
        floats wide[16 / FLOAT_LANES];
        four narrow[4];
    } halves;
    UNROLLED for (int i = 0; i < 16 / FLOAT_LANES; i++)
    {
        halves.wide[i] = ((const floats *)values)[i] +
                         ((const floats *)values)[i + 16 / FLOAT_LANES];
    }
    four sum = (halves.narrow[0] + halves.narrow[2]) +
               (halves.narrow[1] + halves.narrow[3]);
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

static inline float dot_32(const float *a, const float *b)
{
    floats products[32 / FLOAT_LANES];
    UNROLLED for (int i = 0; i < 32 / FLOAT_LANES; i++)
    {
        products[i] = ((const floats *)a)[i] * ((const floats *)b)[i];
    }
    return sum_of_32((const float *)products);
}

#endif
