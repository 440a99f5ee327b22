/* The steps of gradient descent on a network.
 *
 * A batch goes forward through the network's own rows of bytes, so that it
 * learns to live with their rounding. Floats behind the bytes gather the
 * steps. Threads first share out the batch's samples, and then the weights, so
 * the result does not depend on how many they are. */
#ifndef PARLOUR_TRAIN_OTHELLO_DESCENT_H
#define PARLOUR_TRAIN_OTHELLO_DESCENT_H

#include "train/adam.h"
#include "train/othello/samples.h"

enum { BATCH = 512 };

/* The floats hold the channels in another order than the bytes do, so that
 * shifts can pack and unpack them. */
static inline int place_of_channel(int channel)
{
    return channel % 4 * (CHANNELS / 4) + channel / 4;
}

/* What one sample did on its way forward, and who is to blame for its miss. */
struct trace {
    _Alignas(64) uint32_t offsets[LOOKUPS];
    int8_t views[VIEWS][CHANNELS];
    float pooled[CHANNELS];
    float pooled_blame[CHANNELS];
    float hidden[HIDDEN];
    float hidden_blame[HIDDEN];
    float miss;
    int stage;
    int own_moves;
    int other_moves;
    int parity;
};

struct descent_head {
    struct head weights;
    struct head gradients;
    struct head moments;
    struct head squares;
    float unmix[HIDDEN][CHANNELS]; /* weights.mix, transposed */
};

struct descent {
    struct descent_head heads[HEADS];
    struct trace traces[BATCH];
    struct othello_network *network;
    const struct sample *batch;
    int batch_count;
    float rate; /* falls to 0 over a fit */
    struct adam adam;
    float *paces; /* by row: a rare one takes longer steps */
    _Alignas(64) float rows[][CHANNELS]; /* in ROW_STEPS */
};

/* Each does one thread's part. All must finish the first before any starts the
 * second. */
struct descent_kernel {
    void (*forward)(struct descent *descent, int member, int members);
    void (*backward)(struct descent *descent, int member, int members);
};

/* Call this after a change to a head's weights. */
void descent_publish_head(struct descent *descent, int stage);

/* Made from descent.c by add_for_each_processor() in CMakeLists.txt. */
extern const struct descent_kernel descent_kernel_scalar;
extern const struct descent_kernel descent_kernel_avx2;
extern const struct descent_kernel descent_kernel_avx512;
extern const struct descent_kernel descent_kernel_neon;

#endif
