/* The layers that the board games' networks share: rows of bytes that are
 * summed, and one hidden layer that gives a score. They run in integers, so
 * that every processor gets the same score. */
#ifndef PARLOUR_BASE_LAYERS_H
#define PARLOUR_BASE_LAYERS_H

#include "base/binary.h"
#include "base/vector.h"

enum {
    CHANNELS = 64, /* in a row, and into the hidden layer */
    HIDDEN = 32,
    ROW_VECTORS = CHANNELS / VECTOR_BYTES,
    HIDDEN_VECTORS = HIDDEN / FLOAT_LANES,
};

/* What counts as 1 at each step. */
enum {
    INPUT_STEPS = 256,
    MIX_STEPS = 2048,
    SUM_STEPS = INPUT_STEPS * MIX_STEPS,
    HIDDEN_SHIFT = 8,
    OUTPUT_STEPS = 4096,
    SCORE_STEPS = (SUM_STEPS >> HIDDEN_SHIFT) * OUTPUT_STEPS,
};

/* As they are learned and stored. Each network has biases of its own kind. */
struct hidden_weights {
    _Alignas(64) float mix[CHANNELS][HIDDEN];
    float bent[HIDDEN];     /* the score, from what is above zero */
    float straight[HIDDEN]; /* and from all of it */
};

/* The same, as a search runs them. */
struct hidden_layer {
    _Alignas(64) int16_t mix[CHANNELS / 2][HIDDEN][2];
    int32_t bent[HIDDEN];
    int32_t straight[HIDDEN];
};

union hidden_inputs {
    halves vectors[2 * ROW_VECTORS];
    /* Loading each pair from memory beats picking it out of a vector. */
    volatile uint32_t pairs[CHANNELS / 2];
};

/* A weight in steps, held within `most` of zero. */
int32_t weight_in_steps(float weight, float steps, float most);
void round_biases(const float *biases, int32_t *integers, int count);

/* With `evens_first`, the inputs will be the even channels and then the odd. */
void hidden_layer_prepare(const struct hidden_weights *weights,
                          bool evens_first, struct hidden_layer *layer);

/* Floats in a file, to within 1/32,768. Any bytes read as modest numbers. */
void weights_write(struct text *out, const void *weights, size_t bytes);
void weights_read(struct binary_reader *reader, void *weights, size_t bytes);

/* Browsers make all the loads of an unrolled loop before they use any, and run
 * out of registers. So there a long run of loads stays a loop. */
#ifdef __wasm__
#define LOADS_UNROLLED(pragma) _Pragma("nounroll")
#else
#define LOADS_UNROLLED(pragma) _Pragma(pragma)
#endif

/* The same address. WebAssembly adds only small offsets for free, so this keeps
 * the compiler from merging them with a large one. */
static ALWAYS_INLINE const void *as_base(const void *address)
{
#ifdef __wasm__
    __asm__("" : "+r"(address));
#endif
    return address;
}

static ALWAYS_INLINE void row_add(chars sums[ROW_VECTORS], const int8_t *row)
{
    const chars *vectors = as_base(row);
    UNROLLED for (int i = 0; i < ROW_VECTORS; i++)
    {
        sums[i] = chars_add_saturated(sums[i], vectors[i]);
    }
}

/* So many sums fit in the registers, beside their weights. */
enum { STRIP_VECTORS = HIDDEN_VECTORS < 4 ? HIDDEN_VECTORS : 4 };

static ALWAYS_INLINE void mix_strip(const struct hidden_layer *layer,
                                    const union hidden_inputs *inputs,
                                    int first, words sums[HIDDEN_VECTORS])
{
    LOADS_UNROLLED("GCC unroll 2")
    for (int pair = 0; pair < CHANNELS / 2; pair += 2) {
        const shorts *mix = as_base(layer->mix[pair]);
        shorts even = (shorts)((words){0} + inputs->pairs[pair]);
        shorts odd = (shorts)((words){0} + inputs->pairs[pair + 1]);
        UNROLLED for (int i = first; i < first + STRIP_VECTORS; i++)
        {
            sums[i] += shorts_dot(even, mix[i]) +
                       shorts_dot(odd, mix[HIDDEN_VECTORS + i]);
        }
    }
}

/* The score, in SCORE_STEPS. `sums` start as the biases. */
static ALWAYS_INLINE int32_t hidden_layer_run(const struct hidden_layer *layer,
                                              const union hidden_inputs *inputs,
                                              words sums[HIDDEN_VECTORS])
{
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i += STRIP_VECTORS)
    {
        mix_strip(layer, inputs, i, sums);
    }

    words terms = {0};
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        ints hidden = (ints)sums[i] >> HIDDEN_SHIFT;
        terms += (words)hidden *
                 ((((const words *)layer->bent)[i] & (words)(hidden > 0)) +
                  ((const words *)layer->straight)[i]);
    }
    uint32_t total = 0;
    UNROLLED for (int i = 0; i < FLOAT_LANES; i++)
    {
        total += terms[i];
    }
    return (int32_t)total;
}

#endif
