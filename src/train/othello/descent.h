/* One network in floats, and the steps of gradient descent on it. */
#ifndef PARLOUR_TRAIN_OTHELLO_DESCENT_H
#define PARLOUR_TRAIN_OTHELLO_DESCENT_H

#include "othello/eval/network.h"
#include "train/othello/samples.h"

struct descent {
    struct head heads[HEADS];
    struct head gradients[HEADS];
    struct head moments[HEADS];
    struct head squares[HEADS];
    struct byte_sums sums;
    float unseen; /* see adam_begin() */
    const struct othello_network *shape;
    float *paces; /* by row: a rare one takes longer steps */
    _Alignas(64) float rows[][CHANNELS];
};

struct descent_kernel {
    /* In discs. */
    float (*guess)(const struct descent *descent, const struct sample *sample,
                   int *empties);
    /* The rows learn from each sample at once, and the heads from all together.
     * `rate` falls from 1 to 0 over a fit. */
    void (*learn)(struct descent *descent, const struct sample *samples,
                  int count, float rate);
};

/* Made from descent.c by add_for_each_processor() in CMakeLists.txt. */
extern const struct descent_kernel descent_kernel_scalar;
extern const struct descent_kernel descent_kernel_avx2;
extern const struct descent_kernel descent_kernel_avx512;
extern const struct descent_kernel descent_kernel_neon;

#endif
