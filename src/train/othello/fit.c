/* Most pattern values are rare in any one stage. So stochastic gradient descent
 * sweeps through the stages, carrying its weights from each to the next, once
 * in each direction; a stage's weights are the mean of the two. A rare value
 * thus leans on the stages around it. */
#include "train/othello/fit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "train/othello/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TERMS = FEATURE_COUNT + 2, EPOCHS = 2 };

static const float FIRST_RATE = 0.005F;

struct fitter {
    struct feature_sums row_sums[8][256];
    uint32_t offsets[FEATURE_COUNT];
    uint32_t representative[STAGE_WEIGHTS];
    float carried[STAGE_WEIGHTS];
    float mean[STAGE_COUNT][STAGE_WEIGHTS];
    struct stage_samples stages[STAGE_COUNT];
    struct rng rng;
};

static void fill_row_sums(struct fitter *fitter)
{
    struct feature_sums squares[64];
    pattern_place_values(squares);
    for (int row = 0; row < 8; row++) {
        for (unsigned set = 1; set < 256; set++) {
            const struct feature_sums *rest =
                &fitter->row_sums[row][set & (set - 1)];
            const struct feature_sums *square =
                &squares[8 * row + __builtin_ctz(set)];
            for (int i = 0; i < FEATURE_LANES; i++) {
                fitter->row_sums[row][set].lane[i] =
                    (uint16_t)(rest->lane[i] + square->lane[i]);
            }
        }
    }
}

/* Lists a sample's weights, and returns their sum. */
static float predict(const struct fitter *fitter, const float *weights,
                     const struct sample *sample, uint32_t terms[TERMS])
{
    struct feature_sums values = {{0}};
    for (int row = 0; row < 8; row++) {
        const struct feature_sums *sums = fitter->row_sums[row];
        const uint16_t *own = sums[sample->mover >> 8 * row & 0xff].lane;
        const uint16_t *other = sums[sample->other >> 8 * row & 0xff].lane;
        for (int i = 0; i < FEATURE_LANES; i++) {
            values.lane[i] += (uint16_t)(own[i] + 2 * other[i]);
        }
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        terms[i] = fitter->representative[fitter->offsets[i] + values.lane[i]];
    }
    terms[TERMS - 2] = WEIGHTS_OF_OWN_MOVES + sample->own_moves;
    terms[TERMS - 1] = WEIGHTS_OF_OTHER_MOVES + sample->other_moves;
    float sums[2] = {0};
    for (int i = 0; i < TERMS; i++) {
        sums[i & 1] += weights[terms[i]];
    }
    return sums[0] + sums[1];
}

static void shuffle(struct rng *rng, struct sample_set *set)
{
    for (size_t i = set->count; i > 1; i--) {
        size_t j = rng_next(rng) % i;
        struct sample swapped = set->samples[j];
        set->samples[j] = set->samples[i - 1];
        set->samples[i - 1] = swapped;
    }
}

/* The rate falls to nothing, so that the weights settle. */
static void descend(struct fitter *fitter, const struct sample_set *set)
{
    size_t steps_left = EPOCHS * set->count;
    float rate_per_step = FIRST_RATE / (float)(steps_left + 1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        for (size_t i = 0; i < set->count; i++) {
            uint32_t terms[TERMS];
            const struct sample *sample = &set->samples[i];
            float miss =
                sample->label - predict(fitter, fitter->carried, sample, terms);
            float step = miss * rate_per_step * (float)steps_left--;
            for (int term = 0; term < TERMS; term++) {
                fitter->carried[terms[term]] += step;
            }
        }
    }
}

static void sweep(struct fitter *fitter, int first, int step)
{
    for (int stage = first; stage >= 0 && stage < STAGE_COUNT; stage += step) {
        shuffle(&fitter->rng, &fitter->stages[stage].fitted);
        descend(fitter, &fitter->stages[stage].fitted);
        for (int i = 0; i < STAGE_WEIGHTS; i++) {
            fitter->mean[stage][i] += fitter->carried[i] / 2;
        }
    }
}

static struct fit_report measure(const struct fitter *fitter)
{
    struct fit_report report = {0};
    double counts[2] = {0};
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const struct sample_set *set = &fitter->stages[stage].held_out;
        bool late = stage >= pattern_stage(9) && stage <= pattern_stage(16);
        report.positions += fitter->stages[stage].fitted.count;
        for (size_t i = 0; i < set->count; i++) {
            uint32_t terms[TERMS];
            const struct sample *sample = &set->samples[i];
            double miss = sample->label -
                          predict(fitter, fitter->mean[stage], sample, terms);
            report.error += miss * miss;
            counts[0]++;
            if (late && sample->exact) {
                report.exact_error += miss * miss;
                counts[1]++;
            }
        }
    }
    report.error = sqrt(report.error / counts[0]);
    report.exact_error = sqrt(report.exact_error / counts[1]);
    return report;
}

bool fit_weights(const struct training_game *games, int count, uint64_t seed,
                 struct othello_weights *weights, struct fit_report *report,
                 struct error *error)
{
    struct fitter *fitter = memory_for_table(sizeof *fitter);
    if (!fitter) {
        return FAIL_NO_MEMORY(error);
    }
    bool ok = samples_collect(games, count, fitter->stages, error);
    if (ok) {
        fitter->rng = rng_stream(seed, 0);
        fill_row_sums(fitter);
        pattern_offsets(fitter->offsets);
        pattern_representatives(fitter->representative);
        sweep(fitter, 0, 1);
        sweep(fitter, STAGE_COUNT - 1, -1);
        *report = measure(fitter);
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            for (int i = 0; i < STAGE_WEIGHTS; i++) {
                float weight = fitter->mean[stage][fitter->representative[i]];
                weights->stage[stage][i] =
                    (int16_t)lrintf(weight * OTHELLO_DISC);
            }
        }
    }
    samples_free(fitter->stages);
    free(fitter);
    return ok;
}
