#include "games/batarde/network/network.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/layers.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

#define KIND "parlour-batarde-weights"

/* Version 1 has the sharp style alone, narrower and with the basic inputs. */
enum { VERSION = 2, FIRST_WIDE = 128 };

/* Made by embed_file() in CMakeLists.txt; empty in a browser, which fetches it.
 */
extern const char batarde_shipped_weights[];
extern const size_t batarde_shipped_weights_size;

static int inputs_of(int network, bool basic)
{
    if (network == NETWORK_AUCTION) {
        return basic ? BASIC_AUCTION_INPUTS : AUCTION_INPUTS;
    }
    return basic ? BASIC_PLAY_INPUTS : PLAY_INPUTS;
}

struct batarde_weights *batarde_weights_zero(struct error *error)
{
    size_t numbers = (AUCTION_INPUTS + PLAY_INPUTS) * WIDE +
                     (BASIC_AUCTION_INPUTS + BASIC_PLAY_INPUTS) * PLAIN_WIDE;
    struct batarde_weights *weights =
        memory_for_table(sizeof *weights + numbers * sizeof(int16_t));
    if (!weights) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    int16_t *rows = (int16_t *)(weights + 1);
    for (int style = 0; style < STYLES; style++) {
        for (int i = 0; i < NETWORKS; i++) {
            struct network *network = &weights->networks[style][i];
            network->rows = rows;
            network->width = style == STYLE_SHARP ? WIDE : PLAIN_WIDE;
            network->inputs = inputs_of(i, style == STYLE_PLAIN);
            rows += (size_t)network->width * (size_t)network->inputs;
        }
    }
    return weights;
}

static int16_t read_short(struct binary_reader *reader, int grain)
{
    return (int16_t)((int16_t)binary_read_small(reader) * grain);
}

/* All but the rows. */
static void read_layers(struct binary_reader *reader, int width,
                        struct network *network)
{
    float *head = (float *)&network->head;
    for (size_t i = 0; i < sizeof network->head / sizeof *head; i++) {
        head[i] = (float)read_short(reader, 1) / FINE_STEPS;
    }
    for (int i = 0; i < width * NARROW; i++) {
        network->narrow[i / NARROW / 2][i % NARROW][i / NARROW % 2] =
            read_short(reader, 1);
    }
    for (int i = 0; i < width; i++) {
        network->wide_bias[i] = (int16_t)lrintf((float)read_short(reader, 1) *
                                                WIDE_STEPS / FINE_STEPS);
    }
}

static void read_row(struct binary_reader *reader, int count, int grain,
                     int16_t *row)
{
    for (int i = 0; i < count; i++) {
        row[i] = read_short(reader, grain);
    }
}

static void read_version_1(struct binary_reader *reader,
                           struct batarde_weights *weights)
{
    for (int i = 0; i < NETWORKS; i++) {
        struct network *network = &weights->networks[STYLE_SHARP][i];
        read_layers(reader, FIRST_WIDE, network);
        for (int input = 0; input < inputs_of(i, true); input++) {
            read_row(reader, FIRST_WIDE, 1,
                     network->rows + (size_t)input * WIDE);
        }
    }
}

/* A byte for the grain and one for whether it has the plain style. A row's
 * first byte says whether any of it is not 0. */
static void read_version_2(struct binary_reader *reader,
                           struct batarde_weights *weights)
{
    int grain = (int)binary_read(reader, 1);
    weights->has_plain = binary_read(reader, 1);
    for (int i = 0; i < (1 + weights->has_plain) * NETWORKS; i++) {
        struct network *network =
            &weights->networks[i / NETWORKS][i % NETWORKS];
        read_layers(reader, network->width, network);
        for (int input = 0; input < network->inputs; input++) {
            read_row(reader, binary_read(reader, 1) ? network->width : 0, grain,
                     network->rows + (size_t)input * (size_t)network->width);
        }
    }
}

struct batarde_weights *batarde_weights_decode(const void *bytes, size_t count,
                                               struct error *error)
{
    struct binary_reader reader;
    bool is_first = binary_is_kind(bytes, count, KIND " 1");
    struct batarde_weights *weights =
        binary_open(&reader, bytes, count, KIND, is_first ? 1 : VERSION, error)
            ? batarde_weights_zero(error)
            : NULL;
    if (!weights) {
        return NULL;
    }
    (is_first ? read_version_1 : read_version_2)(&reader, weights);
    if (reader.overrun || reader.at != reader.end) {
        error_format(error, "the file has the wrong number of weights");
        free(weights);
        return NULL;
    }
    return weights;
}

struct batarde_weights *batarde_weights_load(const char *path,
                                             struct error *error)
{
    if (!path && batarde_shipped_weights_size > 0) {
        return batarde_weights_decode(batarde_shipped_weights,
                                      batarde_shipped_weights_size, error);
    }
    struct text bytes = {0};
    struct batarde_weights *weights = NULL;
    path = path ? path : BATARDE_WEIGHTS_FILE;
    if (!file_read(path, &bytes, error) ||
        !(weights = batarde_weights_decode(bytes.data, bytes.length, error))) {
        error_format(error, "%s: %s", path, error->message);
    }
    text_free(&bytes);
    return weights;
}

static void write_row(const int16_t *row, int width, int grain,
                      struct text *out)
{
    int32_t rounded[WIDE];
    bool any = false;
    for (int i = 0; i < width; i++) {
        rounded[i] = (int32_t)lrintf((float)row[i] / (float)grain);
        any |= rounded[i] != 0;
    }
    binary_add(out, any, 1);
    for (int i = 0; any && i < width; i++) {
        binary_add_small(out, rounded[i]);
    }
}

static void write_network(const struct network *network, int grain,
                          struct text *out)
{
    const float *head = (const float *)&network->head;
    for (size_t i = 0; i < sizeof network->head / sizeof *head; i++) {
        binary_add_small(out, weight_in_steps(head[i], FINE_STEPS, INT16_MAX));
    }
    for (int i = 0; i < network->width * NARROW; i++) {
        binary_add_small(
            out, network->narrow[i / NARROW / 2][i % NARROW][i / NARROW % 2]);
    }
    for (int i = 0; i < network->width; i++) {
        binary_add_small(out,
                         network->wide_bias[i] * (FINE_STEPS / WIDE_STEPS));
    }
    for (int input = 0; input < network->inputs; input++) {
        write_row(network->rows + (size_t)input * (size_t)network->width,
                  network->width, grain, out);
    }
}

void batarde_weights_encode(const struct batarde_weights *weights, int grain,
                            struct text *out)
{
    binary_begin(out, KIND, VERSION);
    binary_add(out, (uint64_t)grain, 1);
    binary_add(out, weights->has_plain, 1);
    for (int i = 0; i < (1 + weights->has_plain) * NETWORKS; i++) {
        write_network(&weights->networks[i / NETWORKS][i % NETWORKS], grain,
                      out);
    }
    binary_seal(out);
}
