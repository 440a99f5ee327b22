#include "train/othello/descent.h"

#include "base/processor.h"
#include "othello/eval/head.h"
#include "train/adam.h"

enum { CHANNEL_VECTORS = CHANNELS / FLOAT_LANES };

static const float HEAD_RATE = 0.002F;
/* A worse miss than this, in NETWORK_UNIT, counts as this. */
static const float WORST_MISS = 0.75F;

struct pass {
    struct head_input input;
    _Alignas(64) float views[VIEWS][CHANNELS];
    float hidden[HIDDEN];
    int rows[FEATURE_LANES];
    int empties;
};

static inline void find_rows(const struct descent *descent,
                             const struct sample *sample, struct pass *pass)
{
    struct feature_sums features;
    pass->empties = sample_features(&descent->sums, sample, &features);
    pass->input.own_moves = moves_slot(sample->own_moves);
    pass->input.other_moves = moves_slot(sample->other_moves);
    pass->input.parity = pass->empties & 1;
    for (int view = 0, lane = 0; view < VIEWS; view++) {
        UNROLLED for (int i = 0; i < VIEW_PATTERNS; i++, lane++)
        {
            pass->rows[lane] =
                (int)descent->shape->lane_rows[lane] + features.lane[lane];
            __builtin_prefetch(descent->rows[pass->rows[lane]]);
            __builtin_prefetch(descent->rows[pass->rows[lane]] + 16);
        }
    }
}

static inline float run(const struct descent *descent, struct pass *pass)
{
    const struct head *head =
        &descent->heads[descent->shape->head_of[pass->empties]];
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        floats pooled = {0};
        for (int view = 0, lane = 0; view < VIEWS; view++) {
            floats sum = ((const floats *)head->view_bias)[i];
            UNROLLED for (int pattern = 0; pattern < VIEW_PATTERNS; pattern++)
            {
                sum += ((const floats *)descent->rows[pass->rows[lane++]])[i];
            }
            ((floats *)pass->views[view])[i] = sum;
            pooled += floats_gated(sum, sum);
        }
        ((floats *)pass->input.pooled)[i] = pooled / (float)VIEWS;
    }
    return head_run(head, &pass->input, pass->hidden);
}

static float guess(const struct descent *descent, const struct sample *sample,
                   int *empties)
{
    struct pass pass;
    find_rows(descent, sample, &pass);
    *empties = pass.empties;
    return NETWORK_UNIT * run(descent, &pass);
}

/* Adds the head's gradients, and gives the blame of each pooled channel. */
static inline void blame_head(const struct head *head, struct head *gradients,
                              const struct pass *pass, float miss,
                              float pooled_blame[CHANNELS])
{
    _Alignas(64) float blame[HIDDEN];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        floats hidden = ((const floats *)pass->hidden)[i];
        floats own =
            miss * (floats_gated(((const floats *)head->bent)[i], hidden) +
                    ((const floats *)head->straight)[i]);
        ((floats *)gradients->bent)[i] += miss * floats_gated(hidden, hidden);
        ((floats *)gradients->straight)[i] += miss * hidden;
        ((floats *)gradients->own_moves[pass->input.own_moves])[i] += own;
        ((floats *)gradients->other_moves[pass->input.other_moves])[i] += own;
        ((floats *)gradients->parity[pass->input.parity])[i] += own;
        ((floats *)blame)[i] = own;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
        {
            ((floats *)gradients->mix[channel])[i] +=
                pass->input.pooled[channel] * ((floats *)blame)[i];
        }
        pooled_blame[channel] = dot_32(head->mix[channel], blame);
    }
}

static inline void learn_one(struct descent *descent, struct pass *pass,
                             float label, float rate)
{
    int stage = descent->shape->head_of[pass->empties];
    float miss = run(descent, pass) - label / NETWORK_UNIT;
    _Alignas(64) float blame[CHANNELS];
    miss = miss > WORST_MISS    ? WORST_MISS
           : miss < -WORST_MISS ? -WORST_MISS
                                : miss;
    blame_head(&descent->heads[stage], &descent->gradients[stage], pass, miss,
               blame);
    for (int view = 0, lane = 0; view < VIEWS; view++) {
        floats own[CHANNEL_VECTORS];
        UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
        {
            own[i] = floats_gated(((floats *)blame)[i],
                                  ((floats *)pass->views[view])[i]);
            ((floats *)descent->gradients[stage].view_bias)[i] += own[i];
        }
        UNROLLED for (int pattern = 0; pattern < VIEW_PATTERNS; pattern++)
        {
            int row = pass->rows[lane++];
            float step = rate * descent->paces[row];
            UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
            {
                ((floats *)descent->rows[row])[i] -= step * own[i];
            }
        }
    }
}

static void learn(struct descent *descent, const struct sample *samples,
                  int count, float rate)
{
    struct pass passes[2];
    struct adam adam = {
        .rate = HEAD_RATE * rate, .decay = 0.003F, .damping = 0.01F};
    /* The next sample's rows come from memory while this one is learned. */
    for (int i = 0; i <= count; i++) {
        if (i < count) {
            find_rows(descent, &samples[i], &passes[i & 1]);
        }
        if (i > 0) {
            learn_one(descent, &passes[(i - 1) & 1], samples[i - 1].label,
                      rate);
        }
    }
    adam_begin(&adam, &descent->unseen);
    adam_move(&adam, (float *)descent->heads, (float *)descent->gradients,
              (float *)descent->moments, (float *)descent->squares,
              HEADS * HEAD_FLOATS);
}

const struct descent_kernel FOR_PROCESSOR(descent_kernel) = {guess, learn};
