/* Runs the network, in integers, so that every processor gets the same score.
 * The trainer shares the first two steps. */
#ifndef PARLOUR_OTHELLO_EVAL_LAYERS_H
#define PARLOUR_OTHELLO_EVAL_LAYERS_H

#include "games/othello/eval/network.h"

struct network_input {
    othello_bits mover;
    othello_bits other;
    othello_bits own_moves;
    othello_bits other_moves;
};

/* Gives where each of a position's rows starts, in bytes. `bytes` is how many
 * a set of squares takes. */
static ALWAYS_INLINE void
network_find_rows(const struct othello_network *network, int bytes,
                  const struct network_input *input, uint32_t *restrict offsets)
{
    _Alignas(64) uint16_t values[LOOKUPS];
    disc_features_of(&network->disc_features, bytes, input->mover, input->other,
                     values);
    move_features_of(&network->move_features, bytes, input->own_moves,
                     values + DISC_FEATURES);
    move_features_of(&network->move_features, bytes, input->other_moves,
                     values + DISC_FEATURES + MOVE_FEATURES);
    for (int i = 0; i < LOOKUPS; i++) {
        offsets[i] = (network->first_rows[i] + values[i]) * CHANNELS;
    }
}

/* One view's channels, from 0 to 127. */
static ALWAYS_INLINE void network_view(const struct othello_network *network,
                                       const struct integer_head *head,
                                       const uint32_t *offsets, int view,
                                       chars sums[ROW_VECTORS])
{
    /* Loading each lane from memory beats picking it out of a vector. */
    const volatile uint32_t *offset = offsets + view;
    UNROLLED for (int i = 0; i < ROW_VECTORS; i++)
    {
        sums[i] = ((const chars *)head->view_bias)[i];
    }
    const int8_t *rows = as_base(network->rows);
    _Static_assert(ROW_TABLES % 2 == 0, "The rows are added in pairs.");
    LOADS_UNROLLED("GCC unroll 32")
    for (ptrdiff_t table = 0; table < ROW_TABLES; table += 2) {
        row_add(sums, rows + offset[table * VIEWS]);
        row_add(sums, rows + offset[(table + 1) * VIEWS]);
    }
    UNROLLED for (int i = 0; i < ROW_VECTORS; i++)
    {
        sums[i] = chars_positive(sums[i]);
    }
}

/* The sum of the views: the even channels, and then the odd ones. */
static ALWAYS_INLINE void network_pool(const struct othello_network *network,
                                       const struct integer_head *head,
                                       const uint32_t *offsets,
                                       halves pooled[2 * ROW_VECTORS])
{
    UNROLLED for (int i = 0; i < 2 * ROW_VECTORS; i++)
    {
        pooled[i] = (halves){0};
    }
    for (int view = 0; view < VIEWS; view += 2) {
        chars first[ROW_VECTORS];
        chars second[ROW_VECTORS];
        network_view(network, head, offsets, view, first);
        network_view(network, head, offsets, view + 1, second);
        UNROLLED for (int i = 0; i < ROW_VECTORS; i++)
        {
            halves both = (halves)first[i] + (halves)second[i];
            pooled[i] += both & 0xff;
            pooled[ROW_VECTORS + i] += both >> 8;
        }
    }
}

/* The mover's score, where `unit` is the score of a disc. */
static ALWAYS_INLINE int network_run(const struct othello_network *network,
                                     int bytes,
                                     const struct network_input *input,
                                     int empties, int unit)
{
    const struct integer_head *head =
        &network->integer_heads[network->head_of[empties]];
    _Alignas(64) uint32_t offsets[LOOKUPS];
    union hidden_inputs pooled;
    network_find_rows(network, bytes, input, offsets);
    network_pool(network, head, offsets, pooled.vectors);

    const int32_t *own =
        head->own_moves[moves_slot(othello_count(input->own_moves))];
    const int32_t *other =
        head->other_moves[moves_slot(othello_count(input->other_moves))];
    words sums[HIDDEN_VECTORS];
    UNROLLED for (int i = 0; i < HIDDEN_VECTORS; i++)
    {
        sums[i] = ((const words *)own)[i] + ((const words *)other)[i] +
                  ((const words *)head->parity[empties & 1])[i];
    }
    return hidden_layer_run(&head->hidden, &pooled, sums) /
           (SCORE_STEPS / NETWORK_UNIT / unit);
}

#endif
