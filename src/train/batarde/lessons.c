#include "train/batarde/lessons.h"

#include "games/batarde/rules/state.h"

void lessons_deal(struct deal *deal, struct rng *rng)
{
    /* A deal with two packs costs several of four seats. */
    static const int others[] = {3, 3, 3, 3, 5, 5, 6, 7};
    int seats =
        rng_below(rng, 5) ? 4 : others[rng_below(rng, COUNT_OF(others))];
    int size = schedule_size(seats, 1 + rng_below(rng, schedule_length(seats)));
    /* A position may give smaller hands than any deal has. */
    size = rng_below(rng, 32) ? size : 1 + rng_below(rng, size);
    deal_begin(deal, seats, size, 0, false);
    deal_shuffle(deal, (struct random_source){rng});
}

struct candidate lessons_draw(struct question *question, float temperature,
                              struct rng *rng)
{
    int pick = question_pick(question, temperature, (float)rng_unit(rng));
    struct candidate drawn = question->candidates[pick];
    question->candidates[pick] = question->candidates[--question->count];
    return drawn;
}

struct card_sample *lessons_add(struct card_samples *lessons,
                                const struct question *question,
                                const struct candidate *tried,
                                const float *weights, int count)
{
    int places[MOST_OPTIONS] = {0};
    if (lessons->count == MOST_LESSONS) {
        return NULL;
    }
    struct card_sample *lesson = &lessons->at[lessons->count++];
    lesson->network = question->network;
    lesson->shared = question->shared;
    lesson->count = lesson->option_count = 0;
    lesson->value = (struct target){0};
    for (int i = 0; i < count; i++) {
        int *place = &places[tried[i].option];
        if (!*place && lesson->option_count < LESSON_OPTIONS) {
            lesson->options[lesson->option_count] =
                question->options[tried[i].option];
            *place = ++lesson->option_count;
        }
        if (*place) {
            lesson->policy[lesson->count++] =
                (struct target){(uint8_t)(*place - 1), tried[i].output,
                                tried[i].worth, weights[i]};
        }
    }
    return lesson;
}
