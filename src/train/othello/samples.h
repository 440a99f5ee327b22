/* Turns self-play games into labelled positions. */
#ifndef PARLOUR_TRAIN_OTHELLO_SAMPLES_H
#define PARLOUR_TRAIN_OTHELLO_SAMPLES_H

#include "othello/eval/patterns.h"
#include "train/course.h"
#include "train/othello/games.h"

enum { SAMPLE_BYTES = (OTHELLO_MAX_CELLS + 7) / 8 };

struct sample {
    float label;                 /* in discs */
    uint8_t mover[SAMPLE_BYTES]; /* the discs, from the lowest byte */
    uint8_t other[SAMPLE_BYTES];
    unsigned char own_moves;
    unsigned char other_moves : 7;
    bool exact : 1;
};

struct sample_set {
    struct sample *samples;
    size_t count;
};

struct stage_samples {
    struct sample_set fitted;
    struct sample_set held_out;
};

/* Sorts them by pattern_stage() if there are STAGE_COUNT stages, and else has
 * one. `stages` starts zeroed; free it even after a failure. */
bool samples_collect(int size, const struct training_game *games, int count,
                     struct stage_samples *stages, int stage_count,
                     struct error *error);
void samples_free(struct stage_samples *stages, int stage_count);

void samples_shuffle(struct sample_set *set, struct rng *rng);

/* The sums of place values for each byte of a set of squares. */
struct byte_sums {
    struct feature_sums of[SAMPLE_BYTES][256];
    int size;
};

void byte_sums_fill(struct byte_sums *sums, int size,
                    const struct feature_sums *squares);

/* Gives a sample's features, and returns its empty squares. */
static inline int sample_features(const struct byte_sums *sums,
                                  const struct sample *sample,
                                  struct feature_sums *features)
{
    struct feature_sums values = {{0}};
    int empties = sums->size * sums->size;
    for (int byte = 0; byte < (othello_is_wide(sums->size) ? SAMPLE_BYTES : 8);
         byte++) {
        const uint16_t *own = sums->of[byte][sample->mover[byte]].lane;
        const uint16_t *other = sums->of[byte][sample->other[byte]].lane;
        for (int i = 0; i < FEATURE_LANES; i++) {
            values.lane[i] += (uint16_t)(own[i] + 2 * other[i]);
        }
        empties -=
            __builtin_popcount(sample->mover[byte] | sample->other[byte]);
    }
    *features = values;
    return empties;
}

/* Squared errors on held-out samples. Starts as {0}. */
struct misses {
    double sums[2]; /* of all, and of solved ones with 9 to 16 empty squares */
    double counts[2];
};

void misses_add(struct misses *misses, const struct sample *sample, int empties,
                double guess);
void misses_report(const struct misses *misses, struct fit_report *report);

#endif
