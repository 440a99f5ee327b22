/* A file of plain weights lists those that are not zero, each after its
 * distance from the one before. */
#include "games/draughts/eval/weights.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/memory.h"
#include "games/draughts/shipped/shipped.h"

#include <stdlib.h>

#define KIND "parlour-draughts-weights"
#define NETWORK_KIND "parlour-draughts-network"
enum { VERSION = 1 };

static struct draughts_weights *create(size_t more_bytes, struct error *error)
{
    struct draughts_weights *weights =
        memory_for_table(sizeof *weights + more_bytes);
    return weights || FAIL_NO_MEMORY(error) ? weights : NULL;
}

static struct draughts_weights *create_plain(enum draughts_rules rules,
                                             struct error *error)
{
    struct draughts_weights *weights =
        create((size_t)weight_count(rules) * sizeof(struct weight), error);
    if (weights) {
        window_layout_fill(rules, &weights->layout);
    }
    return weights;
}

struct draughts_weights *draughts_weights_untrained(enum draughts_rules rules,
                                                    struct error *error)
{
    struct draughts_weights *weights = create_plain(rules, error);
    int16_t man = DRAUGHTS_MAN * WEIGHT_SCALE;
    int16_t king = (int16_t)(kings_fly(rules) ? 2 * man : 4 * man / 3);
    if (weights) {
        weights->at[TERM_MEN] = (struct weight){man, man};
        weights->at[TERM_KINGS] = (struct weight){king, king};
    }
    return weights;
}

static void add_panes(enum draughts_rules rules, struct weight *weights)
{
    for (int window = TERM_WINDOWS; window < weight_count(rules); window++) {
        int early = weights[window].early;
        int late = weights[window].late;
#pragma GCC unroll 3
        for (int pane = 0; pane < PANES; pane++) {
            early += weights[pane_weight(window, pane)].early;
            late += weights[pane_weight(window, pane)].late;
        }
        weights[window] = (struct weight){(int16_t)early, (int16_t)late};
    }
}

static bool read_plain(enum draughts_rules rules, struct binary_reader *reader,
                       struct draughts_weights *weights)
{
    for (int64_t index = -1; reader->at < reader->end;) {
        int32_t distance = binary_read_small(reader);
        int16_t early = (int16_t)binary_read_small(reader);
        int16_t late = (int16_t)binary_read_small(reader);
        index += distance;
        if (reader->overrun || distance < 1 || index >= weight_count(rules)) {
            return false;
        }
        weights->at[index] = (struct weight){early, late};
    }
    add_panes(rules, weights->at);
    return true;
}

static bool read_network(enum draughts_rules rules,
                         struct binary_reader *reader,
                         struct draughts_weights *weights)
{
    struct draughts_network *network = (void *)(weights + 1);
    network->rules = rules;
    weights->network = network;
    return network_read(network, reader);
}

struct draughts_weights *draughts_weights_decode(enum draughts_rules rules,
                                                 const void *bytes,
                                                 size_t count,
                                                 struct error *error)
{
    struct binary_reader reader;
    bool is_network = binary_is_kind(bytes, count, NETWORK_KIND);
    if (!binary_open(&reader, bytes, count, is_network ? NETWORK_KIND : KIND,
                     VERSION, error)) {
        return NULL;
    }
    if (binary_read(&reader, 1) != rules) {
        error_format(error, "these weights are not for %s draughts",
                     draughts_rules_name(rules));
        return NULL;
    }
    struct draughts_weights *weights = is_network
                                           ? create(network_bytes(rules), error)
                                           : create_plain(rules, error);
    if (weights &&
        !(is_network ? read_network : read_plain)(rules, &reader, weights)) {
        error_format(error, "the file has the wrong number of weights");
        free(weights);
        return NULL;
    }
    return weights;
}

struct draughts_weights *draughts_weights_load(enum draughts_rules rules,
                                               bool strongest, const char *path,
                                               struct error *error)
{
    struct text bytes = {0};
    struct shipped_file file;
    struct draughts_weights *weights = NULL;
    if (!path &&
        shipped_open(rules, strongest ? SHIPPED_NETWORK : SHIPPED_WEIGHTS,
                     &bytes, &file, error)) {
        weights = draughts_weights_decode(rules, file.bytes, file.count, error);
    } else if (path && !(file_read(path, &bytes, error) &&
                         (weights = draughts_weights_decode(
                              rules, bytes.data, bytes.length, error)))) {
        error_format(error, "%s: %s", path, error->message);
    }
    text_free(&bytes);
    return weights;
}

void draughts_weights_encode(enum draughts_rules rules,
                             const struct weight *fitted, struct text *out)
{
    binary_begin(out, KIND, VERSION);
    binary_add(out, rules, 1);
    for (int index = 0, last = -1; index < weight_count(rules); index++) {
        if (fitted[index].early || fitted[index].late) {
            binary_add_small(out, index - last);
            binary_add_small(out, fitted[index].early);
            binary_add_small(out, fitted[index].late);
            last = index;
        }
    }
    binary_seal(out);
}

void draughts_network_encode(const struct draughts_network *network,
                             struct text *out)
{
    binary_begin(out, NETWORK_KIND, VERSION);
    binary_add(out, network->rules, 1);
    network_write(network, out);
    binary_seal(out);
}
