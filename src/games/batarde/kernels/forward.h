/* Runs a network. */
#ifndef PARLOUR_BATARDE_KERNELS_FORWARD_H
#define PARLOUR_BATARDE_KERNELS_FORWARD_H

#include "base/vector.h"
#include "games/batarde/network/question.h"

enum { NARROW_VECTORS = NARROW / FLOAT_LANES };

struct activations {
    _Alignas(64) int16_t wide[WIDE]; /* in WIDE_STEPS */
    float narrow[NARROW];
};

/* At most eight vectors at a time, which any instruction set has the registers
 * for. */
static ALWAYS_INLINE void add_rows(const int16_t *rows, int width,
                                   const int16_t *start,
                                   const struct inputs *inputs, bool rectify,
                                   int16_t *out)
{
    const int vectors = width / SHORT_LANES;
    const int group = vectors < 8 ? vectors : 8;
    for (int first = 0; first < vectors; first += group) {
        halves sums[8];
        UNROLLED for (int i = 0; i < group; i++)
        {
            sums[i] = ((const halves *)start)[first + i];
        }
        for (int input = 0; input < inputs->count; input++) {
            const halves *row =
                (const halves *)(rows +
                                 (size_t)inputs->at[input] * (size_t)width);
            UNROLLED for (int i = 0; i < group; i++)
            {
                sums[i] += row[first + i];
            }
        }
        UNROLLED for (int i = 0; i < group; i++)
        {
            ((shorts *)out)[first + i] =
                rectify ? shorts_up_to((shorts)sums[i], INT16_MAX)
                        : (shorts)sums[i];
        }
    }
}

static ALWAYS_INLINE void run_narrow(const struct network *network, int width,
                                     struct activations *seen)
{
    /* Loading each pair from memory beats picking it out of a vector. */
    typedef volatile uint32_t pair __attribute__((may_alias));
    const pair *pairs = (const pair *)seen->wide;
    words sums[2][NARROW_VECTORS] = {{{0}}};
    _Pragma("GCC unroll 2") for (int at = 0; at < width / 2; at += 2)
    {
        UNROLLED for (int half = 0; half < 2; half++)
        {
            shorts both = (shorts)((words){0} + pairs[at + half]);
            UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
            {
                sums[half][i] += shorts_dot(
                    both, ((const shorts *)network->narrow[at + half])[i]);
            }
        }
    }
    UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
    {
        floats sum =
            __builtin_convertvector((ints)(sums[0][i] + sums[1][i]), floats) *
                (1.0F / (WIDE_STEPS * FINE_STEPS)) +
            ((const floats *)network->head.narrow_bias)[i];
        ((floats *)seen->narrow)[i] = floats_gated(sum, sum);
    }
}

/* Even and odd inputs have sums of their own, so that the adds overlap. */
static inline void run_outputs(const struct network_head *head, const float *in,
                               float *out)
{
    _Static_assert((int)NARROW == OUTPUTS, "both have NARROW_VECTORS");
    floats even[NARROW_VECTORS] = {0};
    floats odd[NARROW_VECTORS] = {0};
    for (int input = 0; input < NARROW; input += 2) {
        UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
        {
            even[i] += in[input] * ((const floats *)head->output[input])[i];
            odd[i] +=
                in[input + 1] * ((const floats *)head->output[input + 1])[i];
        }
    }
    UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
    {
        ((floats *)out)[i] =
            even[i] + odd[i] + ((const floats *)head->output_bias)[i];
    }
}

static ALWAYS_INLINE void run_at_width(const struct network *network, int width,
                                       const struct inputs *shared,
                                       const struct inputs *options, int count,
                                       struct activations *seen,
                                       float (*outputs)[OUTPUTS])
{
    _Alignas(64) int16_t sums[WIDE];
    add_rows(network->rows, width, network->wide_bias, shared, false, sums);
    for (int i = 0; i < count; i++) {
        add_rows(network->rows, width, sums, &options[i], true, seen[i].wide);
    }
    for (int i = 0; i < count; i++) {
        run_narrow(network, width, &seen[i]);
    }
    for (int i = 0; i < count; i++) {
        run_outputs(&network->head, seen[i].narrow, outputs[i]);
    }
}

/* `seen` and `outputs` get an entry for each of `count` options. */
static inline void run_network(const struct network *network,
                               const struct inputs *shared,
                               const struct inputs *options, int count,
                               struct activations *seen,
                               float (*outputs)[OUTPUTS])
{
    if (network->width == WIDE) {
        run_at_width(network, WIDE, shared, options, count, seen, outputs);
    } else {
        run_at_width(network, PLAIN_WIDE, shared, options, count, seen,
                     outputs);
    }
}

static inline void answer(const struct batarde_weights *weights,
                          struct question *question)
{
    struct activations seen[MOST_OPTIONS];
    run_network(&weights->networks[question->style][question->network],
                &question->shared, question->options, question->option_count,
                seen, question->outputs);
    for (int i = 0; i < question->count; i++) {
        struct candidate *candidate = &question->candidates[i];
        candidate->worth =
            question->outputs[candidate->option][candidate->output];
    }
}

#endif
