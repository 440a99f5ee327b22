#include "train/othello/descent.h"

#include "base/processor.h"

enum { CHANNEL_VECTORS = CHANNELS / FLOAT_LANES };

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
        ((floats *)trace->pooled)[i] =
            __builtin_convertvector(sums[i], floats) *
            (1.0F / VIEWS / ROW_STEPS);
    }
}

/* Returns the score, in NETWORK_UNIT. */
static inline float run_head(const struct head *head, struct trace *trace)
{
    floats even[HIDDEN_VECTORS];
    floats odd[HIDDEN_VECTORS];
    _Alignas(64) float terms[HIDDEN];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        even[i] = ((const floats *)head->own_moves[trace->own_moves])[i] +
                  ((const floats *)head->parity[trace->parity])[i];
        odd[i] = ((const floats *)head->other_moves[trace->other_moves])[i];
    }
    for (int channel = 0; channel < CHANNELS; channel += 2) {
        UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
        {
            even[i] += trace->pooled[channel] *
                       ((const floats *)head->mix[channel])[i];
            odd[i] += trace->pooled[channel + 1] *
                      ((const floats *)head->mix[channel + 1])[i];
        }
    }
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        floats sum = even[i] + odd[i];
        floats slope = floats_gated(((const floats *)head->bent)[i], sum) +
                       ((const floats *)head->straight)[i];
        ((floats *)trace->hidden)[i] = sum;
        ((floats *)trace->hidden_blame)[i] = slope;
        ((floats *)terms)[i] = sum * slope;
    }
    return sum_of_32(terms);
}

static inline void share_blame(const struct descent_head *head,
                               struct trace *trace, float miss)
{
    floats blame[CHANNEL_VECTORS] = {0};
    trace->miss = miss < WORST_MISS ? miss : WORST_MISS;
    trace->miss = miss > -WORST_MISS ? trace->miss : -WORST_MISS;
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        ((floats *)trace->hidden_blame)[i] *= trace->miss;
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
        UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
        {
            blame[i] += trace->hidden_blame[unit] *
                        ((const floats *)head->unmix[unit])[i];
        }
    }
    memcpy(trace->pooled_blame, blame, sizeof blame);
}

static void forward(struct descent *descent, int member, int members)
{
    int first = descent->batch_count * member / members;
    int end = descent->batch_count * (member + 1) / members;
    /* The next sample's rows come from memory while this one runs. */
    for (int i = first; i <= end; i++) {
        if (i < end) {
            find_rows(descent->network, &descent->batch[i],
                      &descent->traces[i]);
        }
        if (i > first) {
            struct trace *trace = &descent->traces[i - 1];
            const struct descent_head *head = &descent->heads[trace->stage];
            pool(descent->network, trace);
            share_blame(head, trace,
                        run_head(&head->weights, trace) -
                            descent->batch[i - 1].label / NETWORK_UNIT);
        }
    }
}

/* A channel is to blame only where it was neither shut nor full. */
static ALWAYS_INLINE void blame_view(const struct trace *trace, int view,
                                     floats blame[CHANNEL_VECTORS])
{
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        ints value = unpacked(trace->views[view], i);
        blame[i] = (floats)(((const ints *)trace->pooled_blame)[i] &
                            (((value + 1) & INT8_MAX) > 1));
    }
}

static ALWAYS_INLINE void move_row(struct descent *descent, size_t row,
                                   const floats blame[CHANNEL_VECTORS])
{
    /* Adding this leaves a float's nearest whole number in its low bits. */
    const float rounder = 0x1.8p23F;
    float step = descent->rate * descent->paces[row];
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

static void move_rows(struct descent *descent, int member, int members)
{
    for (int i = 0; i < descent->batch_count; i++) {
        const struct trace *trace = &descent->traces[i];
        const struct trace *next = trace + (i + 1 < descent->batch_count);
        for (int view = 0; view < VIEWS; view++) {
            floats blame[CHANNEL_VECTORS];
            blame_view(trace, view, blame);
            for (int table = member; table < ROW_TABLES; table += members) {
                int lookup = table * VIEWS + view;
                const float *coming =
                    descent->rows[next->offsets[lookup] / CHANNELS];
                UNROLLED for (int line = 0; line < CHANNELS; line += 16)
                {
                    __builtin_prefetch(coming + line);
                }
                move_row(descent, trace->offsets[lookup] / CHANNELS, blame);
            }
        }
    }
}

static inline void add_gradients(struct head *gradients,
                                 const struct trace *trace)
{
    floats blame[HIDDEN_VECTORS];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        floats hidden = ((const floats *)trace->hidden)[i];
        blame[i] = ((const floats *)trace->hidden_blame)[i];
        ((floats *)gradients->bent)[i] +=
            trace->miss * floats_gated(hidden, hidden);
        ((floats *)gradients->straight)[i] += trace->miss * hidden;
        ((floats *)gradients->own_moves[trace->own_moves])[i] += blame[i];
        ((floats *)gradients->other_moves[trace->other_moves])[i] += blame[i];
        ((floats *)gradients->parity[trace->parity])[i] += blame[i];
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        float input = trace->pooled[channel];
        UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
        {
            ((floats *)gradients->mix[channel])[i] += input * blame[i];
        }
    }
    for (int view = 0; view < VIEWS; view++) {
        floats own[CHANNEL_VECTORS];
        blame_view(trace, view, own);
        UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
        {
            ((floats *)gradients->view_bias)[i] += own[i];
        }
    }
}

static void backward(struct descent *descent, int member, int members)
{
    if (member < ROW_TABLES) {
        move_rows(descent, member, members);
    }
    /* From the other end, as the first threads may have more rows. */
    for (int stage = members - 1 - member; stage < HEADS; stage += members) {
        struct descent_head *head = &descent->heads[stage];
        for (int i = 0; i < descent->batch_count; i++) {
            if (descent->traces[i].stage == stage) {
                add_gradients(&head->gradients, &descent->traces[i]);
            }
        }
        adam_move(&descent->adam, (float *)&head->weights,
                  (float *)&head->gradients, (float *)&head->moments,
                  (float *)&head->squares, HEAD_FLOATS);
        descent_publish_head(descent, stage);
    }
}

const struct descent_kernel FOR_PROCESSOR(descent_kernel) = {forward, backward};
