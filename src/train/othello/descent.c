#include "train/othello/descent.h"

#include "base/processor.h"
#include "train/adam.h"

static const float HEAD_RATE = 0.003F;

/* A worse miss than this, in NETWORK_UNIT, counts as this. */
static const float WORST_MISS = 0.75F;

/* The bytes of a row that belong with one vector of its floats. */
static ALWAYS_INLINE ints unpacked(const int8_t *row, int vector)
{
    words four = ((const words *)row)[vector % ROW_VECTORS];
    return (ints)(four >> 8 * (vector / ROW_VECTORS) & 0xff);
}

static inline void find_rows(const struct othello_network *network,
                             const struct sample *sample, struct trace *trace)
{
    struct network_input input = sample_input(sample);
    if (othello_is_wide(network->size)) {
        network_find_rows(network, WIDE_BYTES, &input, trace->offsets);
    } else {
        network_find_rows(network, NARROW_BYTES, &input, trace->offsets);
    }
    for (int i = 0; i < DISC_FEATURES; i++) {
        __builtin_prefetch((const char *)network->rows + trace->offsets[i]);
    }
    trace->stage = network->head_of[sample->empties];
    trace->own_moves = moves_slot(othello_count(input.own_moves));
    trace->other_moves = moves_slot(othello_count(input.other_moves));
    trace->parity = sample->empties & 1;
}

static inline void pool(const struct othello_network *network,
                        struct trace *trace)
{
    ints sums[CHANNEL_VECTORS] = {0};
    for (int view = 0; view < VIEWS; view++) {
        chars channels[ROW_VECTORS];
        network_view(network, &network->integer_heads[trace->stage],
                     trace->offsets, view, channels);
        memcpy(trace->views[view], channels, sizeof channels);
        UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
        {
            sums[i] += unpacked(trace->views[view], i);
        }
    }
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        ((floats *)trace->hidden.inputs)[i] =
            __builtin_convertvector(sums[i], floats) *
            (1.0F / VIEWS / ROW_STEPS);
    }
}

static inline void run_head(const struct descent_head *head, float label,
                            struct trace *trace)
{
    const struct head *weights = &head->weights;
    float *sums = trace->hidden.sums;
    memcpy(sums, weights->parity[trace->parity], sizeof weights->parity[0]);
    floats_add(sums, weights->own_moves[trace->own_moves], HIDDEN);
    floats_add(sums, weights->other_moves[trace->other_moves], HIDDEN);
    float miss =
        hidden_forward(&weights->hidden, &trace->hidden) - label / NETWORK_UNIT;
    miss = miss < WORST_MISS ? miss : WORST_MISS;
    hidden_backward(&head->unmix, &trace->hidden,
                    miss > -WORST_MISS ? miss : -WORST_MISS);
}

static void fetch(void *context, const struct batch *batch, int i)
{
    struct descent *descent = context;
    const struct sample *samples = batch->samples;
    find_rows(descent->network, &samples[i], &descent->traces[i]);
}

static void run(void *context, const struct batch *batch, int i)
{
    struct descent *descent = context;
    const struct sample *samples = batch->samples;
    struct trace *trace = &descent->traces[i];
    pool(descent->network, trace);
    run_head(&descent->heads[trace->stage], samples[i].label, trace);
}

static void forward(void *context, const struct batch *batch, int member)
{
    batch_forward(context, batch, member, fetch, run);
}

/* A channel is to blame only where it was neither shut nor full. */
static ALWAYS_INLINE void blame_view(const struct trace *trace, int view,
                                     floats blame[CHANNEL_VECTORS])
{
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        ints value = unpacked(trace->views[view], i);
        blame[i] = (floats)(((const ints *)trace->hidden.input_blame)[i] &
                            (((value + 1) & INT8_MAX) > 1));
    }
}

static ALWAYS_INLINE void move_row(struct descent *descent, size_t row,
                                   float rate,
                                   const floats blame[CHANNEL_VECTORS])
{
    /* Adding this leaves a float's nearest whole number in its low bits. */
    const float rounder = 0x1.8p23F;
    float step = rate * descent->paces[row];
    floats *weights = (floats *)descent->rows[row];
    words *bytes = (words *)descent->network->rows[row];
    words packed[ROW_VECTORS] = {0};
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        floats weight = floats_within(weights[i] - step * blame[i], INT8_MAX);
        weights[i] = weight;
        packed[i % ROW_VECTORS] |= ((words)(weight + rounder) & 0xff)
                                   << 8 * (i / ROW_VECTORS);
    }
    UNROLLED for (int i = 0; i < ROW_VECTORS; i++)
    {
        bytes[i] = packed[i];
    }
}

static void move_rows(struct descent *descent, const struct batch *batch,
                      int member)
{
    float rate = descent->first_rate * batch->rate;
    for (int i = 0; i < batch->count; i++) {
        const struct trace *trace = &descent->traces[i];
        const struct trace *next = trace + (i + 1 < batch->count);
        for (int view = 0; view < VIEWS; view++) {
            floats blame[CHANNEL_VECTORS];
            blame_view(trace, view, blame);
            for (int table = member; table < ROW_TABLES;
                 table += batch->members) {
                int lookup = table * VIEWS + view;
                const float *coming =
                    descent->rows[next->offsets[lookup] / CHANNELS];
                UNROLLED for (int line = 0; line < CHANNELS; line += 16)
                {
                    __builtin_prefetch(coming + line);
                }
                move_row(descent, trace->offsets[lookup] / CHANNELS, rate,
                         blame);
            }
        }
    }
}

static inline void add_gradients(struct head *gradients,
                                 const struct trace *trace)
{
    const float *blame = trace->hidden.blame;
    hidden_add_gradients(&gradients->hidden, &trace->hidden);
    floats_add(gradients->own_moves[trace->own_moves], blame, HIDDEN);
    floats_add(gradients->other_moves[trace->other_moves], blame, HIDDEN);
    floats_add(gradients->parity[trace->parity], blame, HIDDEN);
    for (int view = 0; view < VIEWS; view++) {
        floats own[CHANNEL_VECTORS];
        blame_view(trace, view, own);
        UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
        {
            ((floats *)gradients->view_bias)[i] += own[i];
        }
    }
}

static void backward(void *context, const struct batch *batch, int member)
{
    struct descent *descent = context;
    int members = batch->members;
    struct adam adam = {HEAD_RATE * descent->first_rate * batch->rate,
                        .decay = 0.003F, .damping = 0.01F,
                        .boost = batch->boost};
    if (member < ROW_TABLES) {
        move_rows(descent, batch, member);
    }
    /* From the other end, as the first threads may have more rows. */
    for (int stage = members - 1 - member; stage < HEADS; stage += members) {
        struct descent_head *head = &descent->heads[stage];
        for (int i = 0; i < batch->count; i++) {
            if (descent->traces[i].stage == stage) {
                add_gradients(&head->gradients, &descent->traces[i]);
            }
        }
        adam_move(&adam, (float *)&head->weights, (float *)&head->gradients,
                  (float *)&head->moments, (float *)&head->squares,
                  HEAD_FLOATS);
        descent_publish_head(descent, stage);
    }
}

const struct descent_kernel FOR_PROCESSOR(descent_kernel) = {forward, backward};
