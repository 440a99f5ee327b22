#include "voice/training/fitting.h"

#include "base/memory.h"
#include "base/vector.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct fitting *fitting_open(struct corpus_reader *reader,
                             const struct corpus *noises,
                             const struct corpus *talk, struct error *error)
{
    struct fitting *fitting = memory_for_table(sizeof *fitting);
    struct rng rng = rng_stream(1, FITTERS);
    if (!(fitting || FAIL_NO_MEMORY(error)) ||
        !(fitting->pool = thread_pool_create(FITTERS, error))) {
        free(fitting);
        return NULL;
    }
    for (int i = 0; i < FITTERS; i++) {
        fitting->fitters[i].maker.rng = rng_stream(1, (uint64_t)i);
        maker_begin(&fitting->fitters[i].maker, reader, noises, talk);
    }
    for (int i = 0; i <= NETWORK_BLOCKS; i++) {
        struct network_layer layer = network_layer(i);
        for (int k = 0; k < layer.inputs * layer.outputs; k++) {
            fitting->network.weights[layer.start + k] =
                (float)(rng_bell(&rng) / sqrt(layer.inputs) / (i ? 2 : 1));
        }
    }
    return fitting;
}

void fitting_close(struct fitting *fitting)
{
    thread_pool_destroy(fitting->pool);
    free(fitting);
}

static const struct corpus *pick_corpus(struct rng *rng,
                                        const struct fitting_diet *diet)
{
    double left = 0;
    int at = 0;
    for (int i = 0; i < diet->count; i++) {
        left += diet->shares[i];
    }
    left *= rng_unit(rng);
    while (at + 1 < diet->count && left >= diet->shares[at]) {
        left -= diet->shares[at++];
    }
    return diet->corpora[at];
}

/* Every other frame is enough. Another length of throat shifts every pitch. */
static void fill_pass(struct fitter *fitter, const struct fitting_diet *diet)
{
    struct example_maker *maker = &fitter->maker;
    struct example *example = &fitter->example;
    struct network_pass *pass = &fitter->pass;
    pass->rows_in_a_step = 1;
    for (pass->rows = 0; pass->rows < MOST_ROWS;) {
        example_say(maker, pick_corpus(&maker->rng, diet), example);
        example_put_in_room(maker, example);
        float warp = expf(maker_between(maker, -0.1F, 0.1F) +
                          maker_between(maker, -0.06F, 0.06F));
        levels_find(example->spectra, example->count, warp, &fitter->levels);
        for (int t = 0;
             t < example->count + 2 * FARTHEST_TAP && pass->rows < MOST_ROWS;
             t += 2, pass->rows++) {
            pass->is_gap[pass->rows] = t >= example->count;
            fitter->units[pass->rows] =
                t < example->count ? example->units[t] : NO_UNIT;
            levels_input(&fitter->levels, t, pass->inputs[pass->rows]);
        }
    }
}

/* Turns the chances into the loss's slopes, and returns its mean. */
static double find_errors(struct fitter *fitter)
{
    double loss = 0;
    double count = 1e-9;
    for (int row = 0; row < MOST_ROWS; row++) {
        float *chances = fitter->pass.chances[row];
        int unit = fitter->units[row];
        if (unit == NO_UNIT) {
            memset(chances, 0, NETWORK_UNITS * sizeof *chances);
            continue;
        }
        loss -= chances[unit];
        count++;
        for (int i = 0; i < NETWORK_UNITS; i++) {
            chances[i] = expf(fmaxf(chances[i], -20)) - (float)(i == unit);
        }
    }
    return loss / count;
}

/* Takes the slopes back through a stage's scaling and gate. */
static void pass_activation(struct fitter *fitter, int stage)
{
    for (int row = 0; row < MOST_ROWS; row++) {
        const float *read = fitter->pass.read[stage][EDGE_ROWS + row];
        const float *slopes = fitter->read_slopes[EDGE_ROWS + row];
        float along = 0;
        for (int i = 0; i < NETWORK_WIDTH; i += 32) {
            along += dot_32(read + i, slopes + i) / NETWORK_WIDTH;
        }
        for (int v = 0; v < NETWORK_WIDTH / FLOAT_LANES; v++) {
            floats values = ((const floats *)read)[v];
            ((floats *)fitter->sum_slopes[row])[v] +=
                floats_gated((((const floats *)slopes)[v] - along * values) *
                                 fitter->pass.scales[stage][row],
                             values);
        }
    }
}

static void find_slopes(struct fitter *fitter, const float *transposed)
{
    const struct network_pass *pass = &fitter->pass;
    memset(fitter->slopes, 0, sizeof fitter->slopes);
    memset(fitter->sum_slopes, 0, sizeof fitter->sum_slopes);
    for (int stage = NETWORK_BLOCKS; stage >= 0; stage--) {
        struct network_layer layer = network_layer(stage + 1);
        const float *errors =
            layer.reach ? *fitter->sum_slopes : *pass->chances;
        memset(fitter->read_slopes, 0, sizeof fitter->read_slopes);
        for (int tap = 0; tap < layer.inputs / NETWORK_WIDTH; tap++) {
            int row = EDGE_ROWS + (tap - 1) * layer.reach;
            int start = layer.start + tap * NETWORK_WIDTH * NETWORK_WIDTH;
            ADD_PRODUCT({pass->read[stage][row], 1, NETWORK_WIDTH}, errors,
                        fitter->slopes + start, NETWORK_WIDTH, MOST_ROWS,
                        layer.outputs);
            ADD_PRODUCT({errors, layer.outputs, 1}, transposed + start,
                        fitter->read_slopes[row], MOST_ROWS, layer.outputs,
                        NETWORK_WIDTH);
        }
        pass_activation(fitter, stage);
    }
    ADD_PRODUCT({*pass->inputs, 1, NETWORK_INPUTS}, *fitter->sum_slopes,
                fitter->slopes, NETWORK_INPUTS, MOST_ROWS, NETWORK_WIDTH);
}

static void learn_from_examples(void *context, int member)
{
    struct fitting *fitting = context;
    struct fitter *fitter = &fitting->fitters[member];
    fill_pass(fitter, fitting->diet);
    speech_network_run(&fitting->network, &fitter->pass);
    fitter->loss = find_errors(fitter);
    find_slopes(fitter, fitting->transposed);
}

static void transpose_taps(struct fitting *fitting)
{
    for (int i = 1; i < NETWORK_LAYERS; i++) {
        struct network_layer layer = network_layer(i);
        const float *weights = fitting->network.weights + layer.start;
        for (int in = 0; in < layer.inputs; in++) {
            float *column = fitting->transposed + layer.start +
                            (in - in % NETWORK_WIDTH) * (size_t)layer.outputs +
                            in % NETWORK_WIDTH;
            for (int out = 0; out < layer.outputs; out++) {
                column[(size_t)out * NETWORK_WIDTH] = *weights++;
            }
        }
    }
}

/* Brings a matrix's singular values near to 1, by Newton and Schulz's
 * iteration, so that a step goes as far in every direction (Muon). */
static void orthogonalise(struct fitter *fitter, struct network_layer layer)
{
    static const float terms[] = {3.4445F, -4.775F, 2.0315F};
    enum { ROUNDS = 5 };
    float *matrix = fitter->update;
    float *square = fitter->squares[0];
    float *factor = fitter->squares[1];
    int size = layer.outputs;
    int count = layer.inputs * size;
    float norm = 1e-20F;
    for (int i = 0; i < count; i += 32) {
        norm += dot_32(matrix + i, matrix + i);
    }
    norm = sqrtf(norm);
    for (int v = 0; v < count / FLOAT_LANES; v++) {
        ((floats *)matrix)[v] /= norm;
    }
    for (int round = 0; round < ROUNDS; round++) {
        memset(fitter->squares, 0, sizeof fitter->squares);
        memset(fitter->turned, 0, sizeof fitter->turned);
        ADD_PRODUCT({matrix, 1, size}, matrix, square, whole_row_groups(size),
                    layer.inputs, size);
        ADD_PRODUCT({square, size, 1}, square, factor, whole_row_groups(size),
                    size, size);
        for (int i = 0; i < size * size; i++) {
            factor[i] = terms[1] * square[i] + terms[2] * factor[i];
        }
        for (int i = 0; i < size * size; i += size + 1) {
            factor[i] += terms[0];
        }
        ADD_PRODUCT({matrix, size, 1}, factor, fitter->turned, layer.inputs,
                    size, size);
        memcpy(matrix, fitter->turned, (size_t)count * sizeof *matrix);
    }
}

static void move_weights(void *context, int member)
{
    static const float inertia = 0.9F;
    static const float decay = 0.03F;
    struct fitting *fitting = context;
    struct fitter *fitter = &fitting->fitters[member];
    for (int i = member; i < NETWORK_LAYERS; i += FITTERS) {
        struct network_layer layer = network_layer(i);
        int count = layer.inputs * layer.outputs / FLOAT_LANES;
        floats *weights = (floats *)(fitting->network.weights + layer.start);
        floats *momentum = (floats *)(fitting->momentum + layer.start);
        floats *update = (floats *)fitter->update;
        for (int v = 0; v < count; v++) {
            floats slope = {0};
            for (int k = 0; k < FITTERS; k++) {
                slope +=
                    ((floats *)(fitting->fitters[k].slopes + layer.start))[v];
            }
            momentum[v] = inertia * momentum[v] + slope;
            update[v] = slope + inertia * momentum[v];
        }
        orthogonalise(fitter, layer);
        for (int v = 0; v < count; v++) {
            weights[v] -= fitting->stride * (update[v] + decay * weights[v]);
        }
    }
}

static void update_priors(struct fitting *fitting)
{
    static const double kept = 0.995;
    double total = 0;
    for (int i = 0; i < FITTERS * MOST_ROWS; i++) {
        int unit = fitting->fitters[i / MOST_ROWS].units[i % MOST_ROWS];
        if (unit != NO_UNIT) {
            fitting->unit_counts[unit]++;
        }
    }
    for (int i = 0; i < NETWORK_UNITS; i++) {
        fitting->unit_counts[i] *= kept;
        total += fitting->unit_counts[i];
    }
    for (int i = 0; i < NETWORK_UNITS; i++) {
        fitting->network.priors[i] =
            (float)log(fitting->unit_counts[i] / (total + 1) + 1e-4);
    }
}

double fitting_step(struct fitting *fitting, const struct fitting_diet *diet,
                    double pace)
{
    static const double longest_stride = 0.03;
    double loss = 0;
    fitting->diet = diet;
    fitting->stride = (float)(longest_stride * pace);
    transpose_taps(fitting);
    thread_pool_run(fitting->pool, learn_from_examples, fitting);
    thread_pool_run(fitting->pool, move_weights, fitting);
    update_priors(fitting);
    for (int i = 0; i < FITTERS; i++) {
        loss += fitting->fitters[i].loss / FITTERS;
    }
    return loss;
}
