#include "train/batarde/learner.h"

#include "base/processor.h"
#include "games/batarde/kernels/forward.h"
#include "train/adam.h"

#include <string.h>

static void begin(struct learner *learner, struct network *networks)
{
    memset(learner, 0, sizeof *learner);
    learner->networks = networks;
    learner->unseen = 1;
    for (int n = 0; n < NETWORKS; n++) {
        const struct network *network = &networks[n];
        struct pupil *pupil = &learner->pupils[n];
        pupil->layers[EXACT].head = network->head;
        for (int i = 0; i < network->width; i++) {
            const int pair = i / 2;
            pupil->layers[EXACT].wide_bias[i] =
                (float)network->wide_bias[i] / WIDE_STEPS;
            for (int j = 0; j < NARROW; j++) {
                pupil->layers[EXACT].narrow[i][j] =
                    (float)network->narrow[pair][j][i % 2] / FINE_STEPS;
            }
        }
        for (int i = 0; i < network->inputs * network->width; i++) {
            pupil->rows[EXACT][i / network->width][i % network->width] =
                (float)network->rows[i] / WIDE_STEPS;
        }
    }
}

/* Adds a layer's gradients, and passes the blame for its outputs to its inputs.
 */
static inline void blame_layer(const float *in, int count,
                               const float (*weights)[NARROW],
                               const float *blame, float (*gradients)[NARROW],
                               float *bias_gradients, float *in_blame)
{
    const floats *blames = (const floats *)blame;
    uint8_t active[WIDE + 1];
    int active_count = 0;
    UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
    {
        ((floats *)bias_gradients)[i] += blames[i];
    }
    for (int input = 0; input < count; input++) {
        in_blame[input] = 0;
        active[active_count] = (uint8_t)input;
        active_count += in[input] > 0;
    }
    while (active_count-- > 0) {
        int input = active[active_count];
        UNROLLED for (int i = 0; i < NARROW_VECTORS; i++)
        {
            ((floats *)gradients[input])[i] += in[input] * blames[i];
        }
        in_blame[input] = dot_32(weights[input], blame);
    }
}

static inline void add_wide(float *to, const float *blame, int width)
{
    for (int first = 0; first < width; first += PLAIN_WIDE) {
        UNROLLED for (int i = 0; i < PLAIN_WIDE / FLOAT_LANES; i++)
        {
            ((floats *)(to + first))[i] += ((const floats *)(blame + first))[i];
        }
    }
}

static void blame_rows(struct pupil *pupil, const struct inputs *inputs,
                       const float *blame, int width)
{
    for (int i = 0; i < inputs->count; i++) {
        add_wide(pupil->rows[GRADIENT][inputs->at[i]], blame, width);
        pupil->touched[inputs->at[i]] = true;
    }
}

static void blame_outputs(struct learner *learner,
                          const struct card_sample *lesson,
                          float (*outputs)[OUTPUTS], float (*blames)[OUTPUTS])
{
    const struct target *value = &lesson->value;
    float offset = 0;
    float weight = 0;
    for (const struct target *target = lesson->policy;
         target < lesson->policy + lesson->count; target++) {
        offset += target->weight *
                  (outputs[target->option][target->output] - target->value);
        weight += target->weight;
    }
    for (const struct target *target = lesson->policy;
         target < lesson->policy + lesson->count; target++) {
        float error = outputs[target->option][target->output] - target->value -
                      offset / weight;
        blames[target->option][target->output] = target->weight * error;
        learner->squared_error += target->weight * error * error;
    }
    learner->error_weight += weight;
    blames[value->option][value->output] +=
        value->weight * (outputs[value->option][value->output] - value->value);
}

static void accumulate(struct learner *learner,
                       const struct card_sample *lesson)
{
    const struct network *network = &learner->networks[lesson->network];
    struct pupil *pupil = &learner->pupils[lesson->network];
    const struct float_layers *exact = &pupil->layers[EXACT];
    struct float_layers *gradients = &pupil->layers[GRADIENT];
    struct activations seen[LESSON_OPTIONS];
    _Alignas(64) float shared_blame[WIDE] = {0};
    _Alignas(64) float outputs[LESSON_OPTIONS][OUTPUTS] = {{0}};
    _Alignas(64) float blames[LESSON_OPTIONS][OUTPUTS] = {{0}};
    run_network(network, &lesson->shared, lesson->options, lesson->option_count,
                seen, outputs);
    blame_outputs(learner, lesson, outputs, blames);
    for (int i = 0; i < lesson->option_count; i++) {
        _Alignas(64) float wide[WIDE] = {0};
        _Alignas(64) float wide_blame[WIDE] = {0};
        _Alignas(64) float narrow_blame[NARROW];
        for (int j = 0; j < (network->width & -PLAIN_WIDE); j++) {
            wide[j] = (float)seen[i].wide[j] / WIDE_STEPS;
        }
        blame_layer(seen[i].narrow, NARROW, exact->head.output, blames[i],
                    gradients->head.output, gradients->head.output_bias,
                    narrow_blame);
        blame_layer(wide, network->width, exact->narrow, narrow_blame,
                    gradients->narrow, gradients->head.narrow_bias, wide_blame);
        blame_rows(pupil, &lesson->options[i], wide_blame, network->width);
        add_wide(shared_blame, wide_blame, network->width);
    }
    blame_rows(pupil, &lesson->shared, shared_blame, network->width);
    add_wide(gradients->wide_bias, shared_blame, network->width);
}

/* To the nearest step, for a multiple of 16 weights. */
static inline void round_weights(const float *weights, int count, float steps,
                                 int16_t *out)
{
    typedef int16_t few_shorts
        __attribute__((vector_size(VECTOR_BYTES / 2), may_alias, aligned(2)));
    /* A float this large has no fraction. */
    const float whole = 0x1.8p23F;
    for (int i = 0; i < count / FLOAT_LANES; i++) {
        floats rounded =
            floats_within(((const floats *)weights)[i] * steps, INT16_MAX) +
            whole - whole;
        ((few_shorts *)out)[i] = __builtin_convertvector(
            __builtin_convertvector(rounded, ints), few_shorts);
    }
}

static void step_network(const struct adam *adam, struct pupil *pupil,
                         struct network *network)
{
    struct float_layers *layers = pupil->layers;
    adam_move(adam, (float *)&layers[EXACT], (float *)&layers[GRADIENT],
              (float *)&layers[MOMENT], (float *)&layers[SQUARE],
              sizeof *layers / sizeof(float));
    network->head = layers[EXACT].head;
    round_weights(layers[EXACT].wide_bias, network->width, WIDE_STEPS,
                  network->wide_bias);
    for (int i = 0; i < network->width; i++) {
        int16_t rounded[NARROW];
        round_weights(layers[EXACT].narrow[i], NARROW, FINE_STEPS, rounded);
        for (int j = 0; j < NARROW; j++) {
            network->narrow[i / 2][j][i % 2] = rounded[j];
        }
    }
    for (int i = 0; i < network->inputs; i++) {
        if (pupil->touched[i]) {
            pupil->touched[i] = false;
            adam_move(adam, pupil->rows[EXACT][i], pupil->rows[GRADIENT][i],
                      pupil->rows[MOMENT][i], pupil->rows[SQUARE][i],
                      network->width);
            round_weights(pupil->rows[EXACT][i], network->width, WIDE_STEPS,
                          network->rows + (size_t)i * (size_t)network->width);
        }
    }
}

static void step(struct learner *learner, float rate)
{
    /* Damping keeps a seldom seen row from leaping at each noisy lesson. */
    struct adam adam = {.rate = rate, .decay = 0.02F, .damping = 0.1F};
    adam.boost = adam_boost(&learner->unseen);
    for (int i = 0; i < NETWORKS; i++) {
        step_network(&adam, &learner->pupils[i], &learner->networks[i]);
    }
}

const struct learner_kernel FOR_PROCESSOR(learner_kernel) = {begin, accumulate,
                                                             step};
