#include "train/othello/fit.h"

#include "base/memory.h"
#include "base/processor.h"
#include "train/othello/descent.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 1024, COUNTED_SAMPLES = 1 << 21, FEW_SAMPLES = 12000000 };

/* The step of a rare row, and how fast it shrinks for common ones. */
static const float PACE = 0.1F;
static const float CAUTION = 20000;

static void scatter(struct descent *descent, struct rng *rng)
{
    struct head *head = descent->heads;
    for (int i = 0; i < HIDDEN; i++) {
        head->view_bias[i] = 0.05F;
        head->bent[i] = i & 1 ? 0.2F : -0.2F;
        for (int channel = 0; channel < CHANNELS; channel++) {
            head->mix[channel][i] = (float)(0.3 * rng_bell(rng));
        }
    }
    for (int i = 1; i < HEADS; i++) {
        descent->heads[i] = *head;
    }
}

static void start_from(struct descent *descent,
                       const struct othello_network *network)
{
    memcpy(descent->heads, network->heads, sizeof descent->heads);
    for (int row = 0; row < network->row_count; row++) {
        for (int i = 0; i < CHANNELS; i++) {
            descent->rows[row][i] = (float)network->rows[row][i] / ROW_STEPS;
        }
    }
}

/* Rounds the rows to what a byte holds, in both. */
static void keep(struct descent *descent, struct othello_network *network)
{
    memcpy(network->heads, descent->heads, sizeof network->heads);
    for (int row = 0; row < network->row_count; row++) {
        for (int i = 0; i < CHANNELS; i++) {
            network->rows[row][i] = (int8_t)lrintf(
                fmaxf(-127, fminf(descent->rows[row][i] * ROW_STEPS, 127)));
        }
    }
    network_prepare(network);
    start_from(descent, network);
}

static void set_paces(struct descent *descent, const struct sample_set *set)
{
    size_t counted =
        set->count < COUNTED_SAMPLES ? set->count : COUNTED_SAMPLES;

    for (size_t i = 0; i < counted; i++) {
        struct feature_sums features;
        sample_features(&descent->sums, &set->samples[i], &features);
        for (int lane = 0; lane < FEATURE_LANES; lane++) {
            descent->paces[descent->shape->lane_rows[lane] +
                           features.lane[lane]]++;
        }
    }
    for (int row = 0; row < descent->shape->row_count; row++) {
        descent->paces[row] = PACE / sqrtf(1 + CAUTION * descent->paces[row] /
                                                   (float)(counted + 1));
    }
}

/* The rate falls to nothing, so that the weights settle. */
static void descend(struct descent *descent, struct sample_set *set, int epochs,
                    float first_rate, struct rng *rng)
{
    for (int epoch = 0; epoch < epochs; epoch++) {
        samples_shuffle(set, rng);
        if (epoch == 0) {
            set_paces(descent, set);
        }
        for (size_t done = 0; done < set->count; done += BATCH) {
            double left =
                1 - (epoch + (double)done / (double)set->count) / epochs;
            FASTEST(descent_kernel)
                .learn(descent, set->samples + done,
                       set->count - done < BATCH ? (int)(set->count - done)
                                                 : BATCH,
                       first_rate * (float)left);
        }
    }
}

static void measure(const struct descent *descent,
                    const struct stage_samples *samples,
                    struct fit_report *report)
{
    struct misses misses = {0};
    for (size_t i = 0; i < samples->held_out.count; i++) {
        int empties = 0;
        float guess =
            FASTEST(descent_kernel)
                .guess(descent, &samples->held_out.samples[i], &empties);
        misses_add(&misses, &samples->held_out.samples[i], empties, guess);
    }
    misses_report(&misses, report);
    report->positions = samples->fitted.count;
}

bool fit_network(const struct training_game *games, int count, uint64_t seed,
                 const struct othello_network *before,
                 struct othello_network *network, struct fit_report *report,
                 struct error *error)
{
    size_t rows = (size_t)network->row_count;
    struct descent *descent = memory_for_table(
        sizeof *descent + rows * (CHANNELS + 1) * sizeof(float));
    struct stage_samples samples = {0};
    bool ok = (descent || FAIL_NO_MEMORY(error)) &&
              samples_collect(network->size, games, count, &samples, 1, error);
    if (ok) {
        struct feature_sums squares[OTHELLO_MAX_CELLS];
        struct rng rng = rng_stream(seed, (uint64_t)count);
        network_place_values(network->size, squares);
        byte_sums_fill(&descent->sums, network->size, squares);
        descent->unseen = 1;
        descent->shape = network;
        descent->paces = descent->rows[rows];
        if (before) {
            start_from(descent, before);
        } else {
            scatter(descent, &rng);
        }
        descend(descent, &samples.fitted,
                !before                              ? 3
                : samples.fitted.count < FEW_SAMPLES ? 2
                                                     : 1,
                before ? 0.6F : 1, &rng);
        keep(descent, network);
        measure(descent, &samples, report);
    }
    samples_free(&samples, 1);
    free(descent);
    return ok;
}
