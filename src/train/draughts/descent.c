#include "train/draughts/descent.h"

#include "base/processor.h"
#include "train/adam.h"

#include <string.h>

enum { FACTOR_VECTORS = FACTORS / FLOAT_LANES, LOOK_AHEAD = 4 };

static const float RATE = 0.003F;
static const float PANE_RATE = 0.035F;
/* As if each row had had gradients of this size before: a rare one then stays
 * near nothing. */
static const float CAUTION = 0.001F;

typedef uint16_t pane_values
    __attribute__((vector_size(2 * MOST_PANES), aligned(2), may_alias));

static ALWAYS_INLINE void prefetch_row(const float row[CHANNELS])
{
    UNROLLED for (int line = 0; line < CHANNELS; line += 16)
    {
        __builtin_prefetch(row + line);
    }
}

static void find_rows(const struct draughts_descent *descent,
                      const struct draughts_board *board,
                      struct draughts_trace *trace)
{
    const struct draughts_network *network = descent->network;
    for (int side = 0; side < 2; side++) {
        int view = (int)board->turn ^ side;
        pane_values values = {0};
        for (int kind = 0; kind < PIECE_KINDS; kind++) {
            int colour = view ^ kind % 2;
            draughts_bits seen = 0;
            for (draughts_bits pieces =
                     draughts_pieces(board, colour) &
                     (kind / 2 ? board->kings : ~board->kings);
                 pieces; pieces &= pieces - 1) {
                int square = draughts_first(pieces);
                seen |=
                    draughts_bit(square_in_view(board->rules, view, square));
                values +=
                    *(const pane_values *)network->pieces[colour][0][square]
                         .panes[view];
            }
            trace->pieces[side][kind] = seen;
        }
        *(pane_values *)trace->panes[side] = values / PANE_STRIDE;
        for (int pane = 0; pane < pane_count(board->rules); pane++) {
            prefetch_row(descent->panes[pane].rows[trace->panes[side][pane]]);
        }
    }
    trace->stage = network_stage(board->rules, board);
}

/* The channels, from 0 to 1. */
static ALWAYS_INLINE void sum_view(const struct draughts_descent *descent,
                                   const struct draughts_trace *trace, int side,
                                   floats factors[CHANNEL_VECTORS])
{
    const struct network_weights *weights = &descent->network->weights;
    floats sums[CHANNEL_VECTORS] = {0};
    floats_add((float *)sums, weights->bias, CHANNELS);
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        for (draughts_bits pieces = trace->pieces[side][kind]; pieces;
             pieces &= pieces - 1) {
            floats_add((float *)sums,
                       weights->pieces[kind][draughts_first(pieces)], CHANNELS);
        }
    }
    for (int pane = 0; pane < pane_count(descent->network->rules); pane++) {
        floats_add((float *)sums,
                   descent->panes[pane].rows[trace->panes[side][pane]],
                   CHANNELS);
    }
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        factors[i] = floats_within(floats_gated(sums[i], sums[i]), 1);
    }
}

/* A channel is to blame only where it was neither shut nor full. */
static ALWAYS_INLINE void blame_view(struct draughts_trace *trace, int side,
                                     const floats factors[CHANNEL_VECTORS])
{
    const floats *products =
        (const floats *)(trace->hidden.input_blame + (side ? FACTORS : 0));
    float *blame = trace->blame[side];
    UNROLLED for (int i = 0; i < CHANNEL_VECTORS; i++)
    {
        ((floats *)blame)[i] = floats_gated(products[i % FACTOR_VECTORS] *
                                                factors[i ^ FACTOR_VECTORS],
                                            factors[i] * (1 - factors[i]));
    }
    trace->mean_squares[side] =
        (dot_32(blame, blame) + dot_32(blame + FACTORS, blame + FACTORS)) /
        CHANNELS;
}

static void run_sample(const struct draughts_descent *descent,
                       const struct draughts_sample *sample,
                       struct draughts_trace *trace)
{
    const struct stage_weights *stage =
        &descent->network->weights.stages[trace->stage];
    struct draughts_board board = sample_board(descent->network->rules, sample);
    floats factors[2][CHANNEL_VECTORS];
    for (int side = 0; side < 2; side++) {
        sum_view(descent, trace, side, factors[side]);
        UNROLLED for (int i = 0; i < FACTOR_VECTORS; i++)
        {
            ((floats *)trace->hidden.inputs)[side * FACTOR_VECTORS + i] =
                factors[side][i] * factors[side][FACTOR_VECTORS + i];
        }
    }
    memcpy(trace->hidden.sums, stage->bias, sizeof stage->bias);
    float odds = hidden_forward(&stage->hidden, &trace->hidden) +
                 (float)pieces_ahead(&board);
    hidden_backward(&descent->unmixes[trace->stage], &trace->hidden,
                    share_of_score(odds * SCORE_OF_ODDS) - sample->label);
    blame_view(trace, 0, factors[0]);
    blame_view(trace, 1, factors[1]);
}

static void fetch(void *context, const struct batch *batch, int i)
{
    struct draughts_descent *descent = context;
    const struct draughts_sample *samples = batch->samples;
    struct draughts_board board =
        sample_board(descent->network->rules, &samples[i]);
    find_rows(descent, &board, &descent->traces[i]);
}

static void run(void *context, const struct batch *batch, int i)
{
    struct draughts_descent *descent = context;
    const struct draughts_sample *samples = batch->samples;
    run_sample(descent, &samples[i], &descent->traces[i]);
}

static void forward(void *context, const struct batch *batch, int member)
{
    batch_forward(context, batch, member, fetch, run);
}

static void move_pane(struct draughts_descent *descent,
                      const struct batch *batch, int pane)
{
    struct pane_weights *weights = &descent->panes[pane];
    for (int i = 0; i < batch->count; i++) {
        const struct draughts_trace *trace = &descent->traces[i];
        const struct draughts_trace *coming =
            &descent->traces[(i + LOOK_AHEAD) % BATCH];
        for (int side = 0; side < 2; side++) {
            int value = trace->panes[side][pane];
            prefetch_row(weights->rows[coming->panes[side][pane]]);
            weights->squares[value] += trace->mean_squares[side];
            float step = PANE_RATE * batch->rate /
                         sqrtf(weights->squares[value] + CAUTION);
            UNROLLED for (int j = 0; j < CHANNEL_VECTORS; j++)
            {
                ((floats *)weights->rows[value])[j] -=
                    step * ((const floats *)trace->blame[side])[j];
            }
        }
    }
}

/* Moves those of the network's weights that start at `part`. */
static void move_part(struct draughts_descent *descent,
                      const struct batch *batch, void *part, size_t bytes)
{
    struct adam adam = {RATE * batch->rate, 0.003F, 0.001F, batch->boost};
    ptrdiff_t first = (float *)part - (float *)&descent->network->weights;
    adam_move(&adam, part, (float *)&descent->gradients + first,
              (float *)&descent->moments + first,
              (float *)&descent->squares + first, (int)(bytes / sizeof(float)));
}

static void move_pieces(struct draughts_descent *descent,
                        const struct batch *batch, int kind)
{
    struct network_weights *weights = &descent->network->weights;
    for (const struct draughts_trace *trace = descent->traces;
         trace < descent->traces + batch->count; trace++) {
        for (int side = 0; side < 2; side++) {
            floats blame[CHANNEL_VECTORS];
            memcpy(blame, trace->blame[side], sizeof blame);
            for (draughts_bits pieces = trace->pieces[side][kind]; pieces;
                 pieces &= pieces - 1) {
                floats_add(
                    descent->gradients.pieces[kind][draughts_first(pieces)],
                    (const float *)blame, CHANNELS);
            }
        }
    }
    move_part(descent, batch, weights->pieces[kind],
              sizeof weights->pieces[kind]);
}

static void move_bias(struct draughts_descent *descent,
                      const struct batch *batch)
{
    struct network_weights *weights = &descent->network->weights;
    for (int i = 0; i < 2 * batch->count; i++) {
        floats_add(descent->gradients.bias, descent->traces[i / 2].blame[i % 2],
                   CHANNELS);
    }
    move_part(descent, batch, weights->bias, sizeof weights->bias);
}

static void move_stage(struct draughts_descent *descent,
                       const struct batch *batch, int stage)
{
    struct stage_weights *weights = &descent->network->weights.stages[stage];
    struct stage_weights *gradients = &descent->gradients.stages[stage];
    for (const struct draughts_trace *trace = descent->traces;
         trace < descent->traces + batch->count; trace++) {
        if (trace->stage == stage) {
            hidden_add_gradients(&gradients->hidden, &trace->hidden);
            floats_add(gradients->bias, trace->hidden.blame, HIDDEN);
        }
    }
    move_part(descent, batch, weights, sizeof *weights);
    unmix_from(&descent->unmixes[stage], &weights->hidden);
}

/* The parts of the weights are dealt out to the threads in turn. */
static void backward(void *context, const struct batch *batch, int member)
{
    struct draughts_descent *descent = context;
    int dealt = 0;
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        if (dealt++ % batch->members == member) {
            move_pieces(descent, batch, kind);
        }
    }
    for (int stage = 0; stage < NETWORK_STAGES; stage++) {
        if (dealt++ % batch->members == member) {
            move_stage(descent, batch, stage);
        }
    }
    for (int pane = 0; pane < pane_count(descent->network->rules); pane++) {
        if (dealt++ % batch->members == member) {
            move_pane(descent, batch, pane);
        }
    }
    if (dealt % batch->members == member) {
        move_bias(descent, batch);
    }
}

const struct descent_kernel FOR_PROCESSOR(draughts_descent) = {forward,
                                                               backward};
