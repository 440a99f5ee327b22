#include "voice/network/network.h"

#include "base/binary.h"
#include "base/vector.h"
#include "voice/network/product.h"

#include <math.h>
#include <string.h>

static const char file_kind[] = "parlour-speech";
enum { FILE_VERSION = 1, STEPS_IN_ONE = 128 };

struct network_layer network_layer(int index)
{
    enum { BLOCK = TAPS * NETWORK_WIDTH };
    int start = NETWORK_WIDTH * (NETWORK_INPUTS + (index - 1) * BLOCK);
    if (index == 0) {
        return (struct network_layer){0, NETWORK_INPUTS, NETWORK_WIDTH};
    }
    if (index > NETWORK_BLOCKS) {
        return (struct network_layer){start, NETWORK_WIDTH, NETWORK_UNITS};
    }
    return (struct network_layer){start, BLOCK, NETWORK_WIDTH,
                                  index <= 2 ? 1 : FARTHEST_TAP};
}

/* Keeps the positive sums, and scales each row to a mean square of 1. */
static void activate(struct network_pass *pass, int stage)
{
    enum { VECTORS = NETWORK_WIDTH / FLOAT_LANES };
    float(*read)[NETWORK_WIDTH] = pass->read[stage] + EDGE_ROWS;
    memset(read - EDGE_ROWS, 0, EDGE_ROWS * sizeof *read);
    memset(read + pass->rows, 0, EDGE_ROWS * sizeof *read);
    for (int row = 0; row < pass->rows; row++) {
        const floats *sums = (const floats *)pass->sums[row];
        floats *out = (floats *)read[row];
        float square = 1e-3F;
        for (int v = 0; v < VECTORS; v++) {
            out[v] = floats_gated(sums[v], sums[v]);
        }
        for (int i = 0; i < NETWORK_WIDTH; i += 32) {
            square += dot_32(read[row] + i, read[row] + i);
        }
        float scale = pass->is_gap[row] ? 0 : sqrtf(NETWORK_WIDTH / square);
        pass->scales[stage][row] = scale;
        for (int v = 0; v < VECTORS; v++) {
            out[v] *= scale;
        }
    }
}

static void make_chances(float logs[NETWORK_UNITS])
{
    float best = logs[0];
    float total = 0;
    for (int i = 1; i < NETWORK_UNITS; i++) {
        best = logs[i] > best ? logs[i] : best;
    }
    for (int i = 0; i < NETWORK_UNITS; i++) {
        total += expf(logs[i] - best);
    }
    best += logf(total);
    for (int i = 0; i < NETWORK_UNITS; i++) {
        logs[i] -= best;
    }
}

void speech_network_run(const struct speech_network *network,
                        struct network_pass *pass)
{
    for (; pass->rows % ROW_GROUP; pass->rows++) {
        pass->is_gap[pass->rows] = true;
        memset(pass->inputs[pass->rows], 0, sizeof *pass->inputs);
    }
    memset(pass->sums, 0, (size_t)pass->rows * sizeof *pass->sums);
    memset(pass->chances, 0, (size_t)pass->rows * sizeof *pass->chances);
    ADD_PRODUCT({*pass->inputs, NETWORK_INPUTS, 1}, network->weights,
                *pass->sums, pass->rows, NETWORK_INPUTS, NETWORK_WIDTH);
    for (int stage = 0; stage <= NETWORK_BLOCKS; stage++) {
        struct network_layer layer = network_layer(stage + 1);
        const float *weights = network->weights + layer.start;
        activate(pass, stage);
        for (int tap = 0; tap < layer.inputs / NETWORK_WIDTH; tap++) {
            int shift = (tap - 1) * layer.reach * pass->rows_in_a_step;
            ADD_PRODUCT(
                {pass->read[stage][EDGE_ROWS + shift], NETWORK_WIDTH, 1},
                weights, layer.reach ? *pass->sums : *pass->chances, pass->rows,
                NETWORK_WIDTH, layer.outputs);
            weights += (size_t)NETWORK_WIDTH * NETWORK_WIDTH;
        }
    }
    for (int row = 0; row < pass->rows; row++) {
        make_chances(pass->chances[row]);
    }
}

void speech_network_write(const struct speech_network *network,
                          struct text *out)
{
    binary_begin(out, file_kind, FILE_VERSION);
    for (int i = 0; i < NETWORK_WEIGHTS + NETWORK_UNITS; i++) {
        float value = i < NETWORK_WEIGHTS
                          ? network->weights[i]
                          : network->priors[i - NETWORK_WEIGHTS];
        binary_add_small(out, (int32_t)lrintf(value * STEPS_IN_ONE));
    }
    binary_seal(out);
}

bool speech_network_read(const void *bytes, size_t count,
                         struct speech_network *network, struct error *error)
{
    struct binary_reader reader;
    if (!binary_open(&reader, bytes, count, file_kind, FILE_VERSION, error)) {
        return false;
    }
    for (int i = 0; i < NETWORK_WEIGHTS + NETWORK_UNITS; i++) {
        *(i < NETWORK_WEIGHTS ? &network->weights[i]
                              : &network->priors[i - NETWORK_WEIGHTS]) =
            (float)binary_read_small(&reader) / STEPS_IN_ONE;
    }
    return (!reader.overrun && reader.at == reader.end) ||
           FAIL(error, "it has the wrong number of weights");
}
