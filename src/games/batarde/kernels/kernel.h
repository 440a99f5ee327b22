/* The hot code, compiled once for each instruction set. All kernels give the
 * same results, bit for bit. */
#ifndef PARLOUR_BATARDE_KERNELS_KERNEL_H
#define PARLOUR_BATARDE_KERNELS_KERNEL_H

#include "games/batarde/network/question.h"

struct manner {
    int style;
    float temperature; /* see question_odds() */
};

/* How imagined players finish a deal. */
struct playout {
    const struct batarde_weights *weights;
    struct manner manners[MOST_SEATS];
    uint64_t effort; /* counts the options weighed */
};

struct batarde_kernel {
    const char *name;
    /* Reads only what `seat` can see. A call's worth is less its caution. */
    void (*ask)(const struct batarde_weights *weights, int style,
                const struct deal *deal, int seat, enum question_kind asking,
                struct question *question);
    /* A playout's next choice. Its question has no candidate if none was
     * needed. */
    int (*choose)(struct playout *playout, const struct deal *deal,
                  uint64_t seed, struct question *question);
    /* Each seat chooses by the networks, from its own view. Gives how far each
     * misses its bid. */
    void (*play_out)(struct playout *playout, struct deal *deal, uint64_t seed,
                     float misses[MOST_SEATS]);
    /* From the end of the auction. Of the deal, only the tricks are then valid.
     */
    void (*play_at_random)(struct deal *deal, struct rng *rng);
};

/* The kernels that this processor can run, fastest first; then NULL. */
const struct batarde_kernel *batarde_kernel_at(int index);

/* The one named, or the fastest if `name` is NULL. NULL if there is none. */
const struct batarde_kernel *batarde_kernel_for(const char *name,
                                                struct error *error);

/* The others' mean less a seat's own. */
static inline float margin_of(const float *misses, int seats, int seat)
{
    float sum = 0;
    for (int i = 0; i < seats; i++) {
        sum += misses[i];
    }
    return (sum - misses[seat]) / (float)(seats - 1) - misses[seat];
}

/* The same for a deal that is over, before the multiplier. */
static inline float deal_margin(const struct deal *deal, int seat)
{
    float misses[MOST_SEATS] = {0};
    for (int i = 0; i < deal->seats; i++) {
        misses[i] = (float)deal_miss(deal, i);
    }
    return margin_of(misses, deal->seats, seat);
}

#endif
