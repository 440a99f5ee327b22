#include "base/rng.h"

#include <time.h>
#include <unistd.h>

struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    struct rng rng = {seed};
    rng.state = rng_next(&rng) ^ stream;
    rng.state = rng_next(&rng);
    return rng;
}

uint64_t rng_fresh_seed(void)
{
    struct timespec now = {0};
    struct timespec fine = {0}; /* some calendars tick only 64 times a second */
    clock_gettime(CLOCK_REALTIME, &now);
    clock_gettime(CLOCK_MONOTONIC, &fine);
    uint64_t time = ((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec) +
                    (uint64_t)fine.tv_nsec;
    /* 53 bits, so that a seed survives JSON readers that use doubles. */
    return rng_stream(time, (uint64_t)getpid()).state >> 11;
}

int rng_below(struct rng *rng, int limit)
{
    return (int)(rng_next(rng) % (uint64_t)limit);
}

double rng_unit(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

double rng_bell(struct rng *rng)
{
    /* A sum needs no libm function, whose last bit differs by platform. */
    double sum = 0;
    for (int i = 0; i < 12; i++) {
        sum += rng_unit(rng);
    }
    return sum - 6;
}
