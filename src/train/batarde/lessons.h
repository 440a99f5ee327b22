/* What the learner is given: a question, and what its answers should be. */
#ifndef PARLOUR_TRAIN_BATARDE_LESSONS_H
#define PARLOUR_TRAIN_BATARDE_LESSONS_H

#include "games/batarde/kernels/kernel.h"

enum { LESSON_OPTIONS = 6, LESSON_CHOICES = 16, MOST_LESSONS = 64 };

struct target {
    uint8_t option;
    uint8_t output;
    float value;
    float weight;
};

/* Only the differences between the policy's targets count. */
struct card_sample {
    int network;
    int option_count;
    int count;
    struct inputs shared;
    struct inputs options[LESSON_OPTIONS];
    struct target policy[LESSON_CHOICES];
    struct target value;
};

struct card_samples {
    int count;
    struct card_sample at[MOST_LESSONS];
};

/* A deal from the schedule of a table, with four seats the commonest. */
void lessons_deal(struct deal *deal, struct rng *rng);

/* Removes a candidate from a question, the better ones more often. */
struct candidate lessons_draw(struct question *question, float temperature,
                              struct rng *rng);

/* NULL if there is no room. Its candidates have the worths to learn. */
struct card_sample *lessons_add(struct card_samples *lessons,
                                const struct question *question,
                                const struct candidate *tried,
                                const float *weights, int count);

#endif
