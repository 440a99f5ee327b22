/* A time-delay network that says which state of which phone each frame is. */
#ifndef PARLOUR_VOICE_NETWORK_NETWORK_H
#define PARLOUR_VOICE_NETWORK_NETWORK_H

#include "base/text.h"

enum {
    NETWORK_INPUTS = 282,
    NETWORK_WIDTH = 192,
    NETWORK_UNITS = 128, /* three for each phone; the last two are spare */
    NETWORK_BLOCKS = 5,
    TAPS = 3, /* a block reads an earlier row, its own and a later one */
    NETWORK_LAYERS = NETWORK_BLOCKS + 2,
    NETWORK_WEIGHTS = NETWORK_WIDTH * (NETWORK_INPUTS + NETWORK_UNITS +
                                       NETWORK_BLOCKS * TAPS * NETWORK_WIDTH),
    MOST_ROWS = 960,
    FARTHEST_TAP = 2, /* in steps of two frames */
    EDGE_ROWS = 2 * FARTHEST_TAP,
};

struct speech_network {
    _Alignas(64) float weights[NETWORK_WEIGHTS];
    float priors[NETWORK_UNITS]; /* the log of each unit's share in training */
};

/* A matrix among the weights. */
struct network_layer {
    int start;
    int inputs;
    int outputs;
    int reach; /* how far a block's taps are apart, in steps of two frames */
};

struct network_layer network_layer(int index);

/* The caller fills in the first four members. */
struct network_pass {
    int rows;
    int rows_in_a_step;     /* 2 with a row for each frame, 1 for every other */
    bool is_gap[MOST_ROWS]; /* FARTHEST_TAP steps of these part utterances */
    float inputs[MOST_ROWS][NETWORK_INPUTS];
    _Alignas(64) float chances[MOST_ROWS][NETWORK_UNITS]; /* as logs */
    float sums[MOST_ROWS][NETWORK_WIDTH];
    /* What each layer but the first reads, and by what that was scaled. */
    float read[NETWORK_LAYERS - 1][MOST_ROWS + 2 * EDGE_ROWS][NETWORK_WIDTH];
    float scales[NETWORK_LAYERS - 1][MOST_ROWS];
};

/* It adds gaps to fill the last group of rows. */
void speech_network_run(const struct speech_network *network,
                        struct network_pass *pass);

/* The contents of a file, which rounds the weights. */
void speech_network_write(const struct speech_network *network,
                          struct text *out);
bool speech_network_read(const void *bytes, size_t count,
                         struct speech_network *network, struct error *error);

#endif
