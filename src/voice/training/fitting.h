/* Fits the network to made-up utterances, a step at a time. */
#ifndef PARLOUR_VOICE_TRAINING_FITTING_H
#define PARLOUR_VOICE_TRAINING_FITTING_H

#include "base/thread_pool.h"
#include "voice/network/inputs.h"
#include "voice/network/product.h"
#include "voice/training/example.h"

enum { MOST_CORPORA = 16, FITTERS = 3, WIDEST_LAYER = TAPS * NETWORK_WIDTH };

/* Each corpus has a word, and gives its share of the examples. */
struct fitting_diet {
    int count;
    const struct corpus *corpora[MOST_CORPORA];
    double shares[MOST_CORPORA];
};

/* One thread's share of a step. */
struct fitter {
    _Alignas(64) float slopes[NETWORK_WEIGHTS];
    float sum_slopes[MOST_ROWS][NETWORK_WIDTH];
    float read_slopes[MOST_ROWS + 2 * EDGE_ROWS][NETWORK_WIDTH];
    float squares[2][NETWORK_WIDTH * NETWORK_WIDTH];
    float update[WIDEST_LAYER * NETWORK_WIDTH + COLUMN_GROUP];
    float turned[WIDEST_LAYER * NETWORK_WIDTH];
    struct network_pass pass;
    uint8_t units[MOST_ROWS];
    struct example_maker maker;
    struct example example;
    struct utterance_levels levels;
    double loss;
};

struct fitting {
    struct speech_network network;
    _Alignas(64) float momentum[NETWORK_WEIGHTS];
    double unit_counts[NETWORK_UNITS];              /* of late */
    _Alignas(64) float transposed[NETWORK_WEIGHTS]; /* tap by tap */
    struct fitter fitters[FITTERS];
    struct thread_pool *pool;
    const struct fitting_diet *diet; /* of the step under way */
    float stride;
};

/* It borrows all three, as an example_maker does. NULL on failure. */
struct fitting *fitting_open(struct corpus_reader *reader,
                             const struct corpus *noises,
                             const struct corpus *talk, struct error *error);
void fitting_close(struct fitting *fitting);

/* `pace` is from 0 to 1. Returns the mean of the examples' cross-entropy. */
double fitting_step(struct fitting *fitting, const struct fitting_diet *diet,
                    double pace);

#endif
