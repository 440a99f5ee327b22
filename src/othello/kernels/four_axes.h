/* One position in a 256-bit vector, with a lane for each of the four axes.
 * The AVX2 and AVX-512 kernels share this. Their .c files bring the
 * intrinsics, so that the tests can bring emulated ones. */
#ifndef PARLOUR_OTHELLO_KERNELS_FOUR_AXES_H
#define PARLOUR_OTHELLO_KERNELS_FOUR_AXES_H

#include "othello/kernels/bits_narrow.h"

static inline __m256i axes_steps(void)
{
    return _mm256_setr_epi64x(1, 8, 7, 9);
}

static inline __m256i axes_repeat(bits set)
{
    return _mm256_set1_epi64x((long long)set);
}

static inline __m256i axes_load(const uint64_t *rays)
{
    return _mm256_load_si256((const __m256i *)rays);
}

static inline bits axes_union(__m256i sets)
{
    __m128i half =
        _mm256_castsi256_si128(sets) | _mm256_extracti128_si256(sets, 1);
    return (bits)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

static inline bits bits_moves(bits mover, bits other)
{
    const long long inner = (long long)NARROW_INNER_COLUMNS;
    __m256i one = axes_steps();
    __m256i two = one + one;
    __m256i from = axes_repeat(mover);
    __m256i runs =
        axes_repeat(other) & _mm256_setr_epi64x(inner, -1, inner, inner);
    __m256i pairs_up = runs & _mm256_sllv_epi64(runs, one);
    __m256i pairs_down = _mm256_srlv_epi64(pairs_up, one);
    __m256i up = runs & _mm256_sllv_epi64(from, one);
    __m256i down = runs & _mm256_srlv_epi64(from, one);
    up |= runs & _mm256_sllv_epi64(up, one);
    down |= runs & _mm256_srlv_epi64(down, one);
    for (int i = 0; i < 2; i++) {
        up |= pairs_up & _mm256_sllv_epi64(up, two);
        down |= pairs_down & _mm256_srlv_epi64(down, two);
    }
    __m256i beyond = _mm256_sllv_epi64(up, one) | _mm256_srlv_epi64(down, one);
    return axes_union(beyond) & ~(mover | other);
}

/* The flips towards higher bits. Taking 1 from the squares that stop a run
 * borrows through the run, and so marks it and its stop. */
static inline __m256i axes_flips_up(__m256i mover, __m256i other, int square)
{
    __m256i ray = axes_load(othello_rays[square].up);
    __m256i stops = _mm256_andnot_si256(other, ray);
    __m256i reach = (stops ^ _mm256_add_epi64(stops, axes_repeat(~0ULL))) & ray;
    __m256i unclosed =
        _mm256_cmpeq_epi64(reach & mover, _mm256_setzero_si256());
    return _mm256_andnot_si256(unclosed, reach & other);
}

#endif
