/* Seeded random numbers that are the same on every platform (SplitMix64). */
#ifndef PARLOUR_BASE_RNG_H
#define PARLOUR_BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* One of a seed's many unrelated streams. */
struct rng rng_stream(uint64_t seed, uint64_t stream);

/* A seed that differs from run to run. Not for secrets. */
uint64_t rng_fresh_seed(void);

uint64_t rng_next(struct rng *rng);

/* Uniform from 0 to limit - 1; limit must be positive. */
int rng_below(struct rng *rng, int limit);

/* Uniform in [0, 1). */
double rng_unit(struct rng *rng);

/* Bell-shaped, with mean 0 and deviation 1. */
double rng_bell(struct rng *rng);

#endif
