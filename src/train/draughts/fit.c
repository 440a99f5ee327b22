/* Stochastic gradient descent with AdaGrad's steps, which are long for a weight
 * that is seldom seen and short for a common one. */
#include "train/draughts/fit.h"

#include "base/memory.h"
#include "games/draughts/eval/weights.h"
#include "games/draughts/kernels/kernel.h"
#include "train/draughts/samples.h"

#include <stdlib.h>

enum {
    EPOCHS = 2,
    BATCH = 16,
    MOST_TERMS = MAX_TERMS + WINDOW_LANES * (PANES + 1)
};

static const float FIRST_RATE = 16;
/* As if each weight had had gradients of this size before: a rare one then
 * stays near nothing. */
static const float CAUTION = 0.5F;
/* A window that has less than this effect on the fit is left out of the file.
 */
static const float LEAST_EFFECT = 0.5F;

struct parameter {
    float early;
    float late;
    float squares; /* of its gradients so far */
};

struct draughts_fitter {
    enum draughts_rules rules;
    const struct draughts_kernel *kernel;
    struct window_layout layout;
    struct parameter at[];
};

struct features {
    int count;
    int weights[MOST_TERMS];
    float times[MOST_TERMS];
    float earliness;
};

static void add_feature(const struct draughts_fitter *fitter,
                        struct features *features, int weight, int times)
{
    __builtin_prefetch(&fitter->at[weight]);
    features->weights[features->count] = weight;
    features->times[features->count] = (float)times;
    features->count += times != 0;
}

static void list_features(const struct draughts_fitter *fitter,
                          const struct draughts_sample *sample,
                          struct features *features)
{
    struct draughts_board board = sample_board(fitter->rules, sample);
    struct draughts_terms terms;
    window_indexes windows;
    fitter->kernel->list_terms(&board, &terms);
    windows_of(&fitter->layout, &board, &windows);
    features->count = 0;
    features->earliness = (float)phase_of(board.rules, &board) /
                          (float)(2 * draughts_men_a_side(board.rules));
    for (int i = 0; i < terms.count; i++) {
        add_feature(fitter, features, terms.at[i].weight, terms.at[i].times);
    }
    for (int lane = 0; lane < WINDOW_LANES; lane++) {
        int sign =
            (lane < WINDOW_TABLES) == (board.turn == DRAUGHTS_WHITE) ? 1 : -1;
        if (lane % WINDOW_TABLES < window_tables(board.rules)) {
            add_feature(fitter, features, windows[lane], sign);
            for (int pane = 0; pane < PANES; pane++) {
                add_feature(fitter, features, pane_weight(windows[lane], pane),
                            sign);
            }
        }
    }
}

static float predict(const struct draughts_fitter *fitter,
                     const struct features *features)
{
    float early = 0;
    float late = 0;
    for (int i = 0; i < features->count; i++) {
        early += fitter->at[features->weights[i]].early * features->times[i];
        late += fitter->at[features->weights[i]].late * features->times[i];
    }
    return share_of_score(late + features->earliness * (early - late));
}

static void learn(struct draughts_fitter *fitter,
                  const struct features *features, float label, float rate)
{
    float miss = label - predict(fitter, features);
    for (int i = 0; i < features->count; i++) {
        struct parameter *parameter = &fitter->at[features->weights[i]];
        float gradient = miss * features->times[i];
        parameter->squares += gradient * gradient;
        float step = rate * gradient / sqrtf(parameter->squares + CAUTION);
        parameter->early += step * features->earliness;
        parameter->late += step * (1 - features->earliness);
    }
}

/* The rate falls to nothing, so that the weights settle. A batch's features are
 * listed first, which gives their weights time to reach the cache. */
static void descend(struct draughts_fitter *fitter, struct sample_list *list,
                    struct rng *rng)
{
    struct features batch[BATCH];
    const struct draughts_sample *samples = list->at;
    samples_shuffle(list, sizeof *samples, rng);
    size_t steps = EPOCHS * list->count;
    for (size_t done = 0; list->count > 0 && done + BATCH <= steps;
         done += BATCH) {
        float rate = FIRST_RATE * (float)(steps - done) / (float)steps;
        for (size_t i = 0; i < BATCH; i++) {
            list_features(fitter, &samples[(done + i) % list->count],
                          &batch[i]);
        }
        for (size_t i = 0; i < BATCH; i++) {
            learn(fitter, &batch[i], samples[(done + i) % list->count].label,
                  rate);
        }
    }
}

static void prune(struct draughts_fitter *fitter)
{
    for (int i = TERM_WINDOWS; i < weight_count(fitter->rules); i++) {
        struct parameter *window = &fitter->at[i];
        if ((window->early * window->early + window->late * window->late) *
                window->squares <
            LEAST_EFFECT) {
            *window = (struct parameter){0};
        }
    }
}

static void measure(const struct draughts_fitter *fitter,
                    const struct sample_list *list, struct fit_report *report)
{
    const struct draughts_sample *samples = list->at;
    struct misses misses = {0};
    for (size_t i = 0; i < list->count; i++) {
        struct features features;
        list_features(fitter, &samples[i], &features);
        draughts_miss(&misses, &samples[i], predict(fitter, &features));
    }
    misses_report(&misses, report);
}

bool draughts_fit_weights(enum draughts_rules rules,
                          const struct draughts_training_game *games, int count,
                          uint64_t seed, struct text *out,
                          struct fit_report *report, struct error *error)
{
    struct sample_split split = {0};
    struct rng rng = rng_stream(seed, 0);
    struct draughts_fitter *fitter =
        memory_for_table(sizeof *fitter + (size_t)weight_count(rules) *
                                              sizeof(struct parameter));
    struct draughts_weights *weights = draughts_weights_untrained(rules, error);
    bool ok =
        ((fitter && weights) || FAIL_NO_MEMORY(error)) &&
        draughts_samples_collect(rules, games, count, false, &split, error);
    if (ok) {
        *fitter = (struct draughts_fitter){rules, draughts_kernel(rules),
                                           weights->layout};
        for (int i = TERM_MEN; i <= TERM_KINGS; i++) {
            fitter->at[i].early = fitter->at[i].late =
                (float)weights->at[i].late / WEIGHT_SCALE;
        }
        descend(fitter, &split.fitted, &rng);
        prune(fitter);
        measure(fitter, &split.held_out, report);
        report->positions = split.fitted.count;
        for (int i = 0; i < weight_count(rules); i++) {
            weights->at[i] = (struct weight){
                (int16_t)lrintf(fitter->at[i].early * WEIGHT_SCALE),
                (int16_t)lrintf(fitter->at[i].late * WEIGHT_SCALE)};
        }
        draughts_weights_encode(rules, weights->at, out);
    }
    samples_free(&split, 1);
    free(weights);
    free(fitter);
    return ok;
}
