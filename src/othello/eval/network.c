#include "othello/eval/network.h"

#include "base/binary.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define KIND "parlour-othello-network"
enum { VERSION = 1, HEAD_STEPS = 1 << 14 };

/* From the corner a1, along the top edge. For 6x6, 8x8 and 10x10. */
static const char *const patterns[3][VIEW_PATTERNS] = {
    {"a1b1c1d1e1f1b2e2", "a1b1c1a2b2c2a3b3", "a2b2c2d2e2f2c1d1",
     "a3b3c3d3e3f3c2d2", "a1b2c3d4e5f6b1c2", "b1c2d3e4f5c1d2e3"},
    {"a1b1c1d1e1f1g1h1b2", "a1b1c1a2b2c2a3b3c3", "b1c1d1e1f1c2d2e2f2",
     "a2b2c2d2b3c3d3e3e2", "a1b2c3d4e5f6g7h8", "a4b4c4d4e4d3c2b1d1"},
    {"a1b1c1d1e1f1g1b2", "a1b1c1a2b2c2a3b3", "c1d1e1f1g1h1d2e2",
     "b2c2d2e2f2c3d3e3", "a1b2c3d4e5f6g7h8", "e1e2e3e4e5d4d5f4"}};

bool network_exists_for(int size)
{
    return size >= 6;
}

static const char *pattern_of(int size, int index)
{
    return patterns[size / 2 - 3][index];
}

void network_place_values(int size,
                          struct feature_sums squares[OTHELLO_MAX_CELLS])
{
    memset(squares, 0, OTHELLO_MAX_CELLS * sizeof squares[0]);
    for (int lane = 0; lane < FEATURE_LANES; lane++) {
        int view = lane / VIEW_PATTERNS;
        int value = 1;
        for (const char *name = pattern_of(size, lane % VIEW_PATTERNS); *name;
             name += 2, value *= 3) {
            int across = view & 1 ? size - 1 - (name[0] - 'a') : name[0] - 'a';
            int down = view & 2 ? size - 1 - (name[1] - '1') : name[1] - '1';
            squares[view & 4 ? othello_square(size, across, down)
                             : othello_square(size, down, across)]
                .lane[lane] = (uint16_t)value;
        }
    }
}

struct othello_network *network_zero(int size, struct error *error)
{
    int first_rows[VIEW_PATTERNS + 1] = {0};
    for (int i = 0; i < VIEW_PATTERNS; i++) {
        int values = 1;
        for (size_t digits = strlen(pattern_of(size, i)) / 2; digits > 0;
             digits--) {
            values *= 3;
        }
        first_rows[i + 1] = first_rows[i] + values;
    }
    struct othello_network *network = memory_for_table(
        sizeof *network + (size_t)first_rows[VIEW_PATTERNS] * CHANNELS);
    if (!network) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    network->size = size;
    network->row_count = first_rows[VIEW_PATTERNS];
    for (int lane = 0; lane < FEATURE_LANES; lane++) {
        network->lane_rows[lane] = (uint32_t)first_rows[lane % VIEW_PATTERNS];
    }
    for (int empties = 0; empties <= OTHELLO_MAX_CELLS; empties++) {
        int head = empties * HEADS / (size * size - 8);
        network->head_of[empties] = (uint8_t)(head < HEADS ? head : HEADS - 1);
    }
    return network;
}

void network_prepare(struct othello_network *network)
{
    for (int i = 0; i < HEADS * CHANNELS; i++) {
        network->view_biases[i / CHANNELS][i % CHANNELS] = (int16_t)lrintf(
            network->heads[i / CHANNELS].view_bias[i % CHANNELS] * ROW_STEPS);
    }
}

bool network_recognised(const void *bytes, size_t count)
{
    return count >= strlen(KIND) && memcmp(bytes, KIND, strlen(KIND)) == 0;
}

struct othello_network *network_decode(int size, const void *bytes,
                                       size_t count, struct error *error)
{
    struct binary_reader reader;
    if (!binary_open(&reader, bytes, count, KIND, VERSION, error)) {
        return NULL;
    }
    if (binary_read(&reader, 1) != (uint64_t)size ||
        !network_exists_for(size)) {
        error_format(error, "these weights are not for the %dx%d board", size,
                     size);
        return NULL;
    }
    struct othello_network *network = network_zero(size, error);
    if (!network) {
        return NULL;
    }
    for (int i = 0; i < HEADS * HEAD_FLOATS; i++) {
        ((float *)network->heads)[i] =
            (float)(binary_read_small(&reader) % (64 * HEAD_STEPS)) /
            HEAD_STEPS;
    }
    size_t rows = (size_t)network->row_count * CHANNELS;
    size_t rest = (size_t)(reader.end - reader.at);
    /* The margins follow, once they have been measured. */
    if (reader.overrun ||
        (rest != rows && rest != rows + sizeof network->margins)) {
        error_format(error, "the file has the wrong number of weights");
        free(network);
        return NULL;
    }
    network_prepare(network);
    memcpy(network->rows, reader.at, rows);
    memcpy(&network->margins, reader.at + rows, rest - rows);
    return network;
}

void network_encode(const struct othello_network *network, struct text *out)
{
    binary_begin(out, KIND, VERSION);
    binary_add(out, (uint64_t)network->size, 1);
    for (int i = 0; i < HEADS * HEAD_FLOATS; i++) {
        binary_add_small(
            out,
            (int32_t)lrintf(((const float *)network->heads)[i] * HEAD_STEPS));
    }
    text_add_bytes(out, network->rows, (size_t)network->row_count * CHANNELS);
    if (network->margins.ending[PROBCUT_EMPTIES]) {
        text_add_bytes(out, &network->margins, sizeof network->margins);
    }
    binary_seal(out);
}
