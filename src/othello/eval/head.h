/* The network's last layers, for the search and the trainer alike. */
#ifndef PARLOUR_OTHELLO_EVAL_HEAD_H
#define PARLOUR_OTHELLO_EVAL_HEAD_H

#include "base/vector.h"
#include "othello/eval/network.h"

enum { HIDDEN_VECTORS = HIDDEN / FLOAT_LANES };

struct head_input {
    _Alignas(64) float pooled[CHANNELS]; /* the views' mean */
    int own_moves;                       /* as moves_slot() gives them */
    int other_moves;
    int parity;
};

/* Returns the score, in NETWORK_UNIT, and the hidden layer before it is bent.
 */
static inline float head_run(const struct head *head,
                             const struct head_input *input,
                             float hidden[HIDDEN])
{
    floats even[HIDDEN_VECTORS];
    floats odd[HIDDEN_VECTORS];
    _Alignas(64) float terms[HIDDEN];
    /* Loading each lane from memory beats picking it out of a vector. */
    const volatile float *pooled = input->pooled;
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        even[i] = ((const floats *)head->own_moves[input->own_moves])[i] +
                  ((const floats *)head->parity[input->parity])[i];
        odd[i] = ((const floats *)head->other_moves[input->other_moves])[i];
    }
    UNROLLED for (int channel = 0; channel < CHANNELS; channel += 2)
    {
        float first = pooled[channel];
        float second = pooled[channel + 1];
        UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
        {
            even[i] += first * ((const floats *)head->mix[channel])[i];
            odd[i] += second * ((const floats *)head->mix[channel + 1])[i];
        }
    }
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        floats sum = even[i] + odd[i];
        ((floats *)hidden)[i] = sum;
        ((floats *)terms)[i] =
            sum * (floats_gated(((const floats *)head->bent)[i], sum) +
                   ((const floats *)head->straight)[i]);
    }
    return sum_of_32(terms);
}

#endif
