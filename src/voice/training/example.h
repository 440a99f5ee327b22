/* Makes up an utterance from a corpus: a word or two, cut out and said at
 * another pace, in another room, into another microphone. */
#ifndef PARLOUR_VOICE_TRAINING_EXAMPLE_H
#define PARLOUR_VOICE_TRAINING_EXAMPLE_H

#include "base/rng.h"
#include "voice/training/corpus.h"

enum { EXAMPLE_FRAMES = 260, HISS_FRAMES = 1500 };

struct example {
    int count;
    struct spectrum spectra[EXAMPLE_FRAMES];
    uint8_t units[EXAMPLE_FRAMES];
};

struct example_maker {
    struct rng rng;
    const struct corpus_reader *reader; /* borrowed, like the next two */
    const struct corpus *noises;
    const struct corpus *talk;         /* for the babble of a crowd */
    struct spectrum hiss[HISS_FRAMES]; /* white noise */
    float power_of_level[LOUDEST_LEVEL + 1];
};

/* Once its `rng` is set. `talk` must have a take; `noises` need not. */
void maker_begin(struct example_maker *maker, struct corpus_reader *reader,
                 const struct corpus *noises, const struct corpus *talk);

/* The corpus must have a word. */
void example_say(struct example_maker *maker, const struct corpus *corpus,
                 struct example *example);
void example_put_in_room(struct example_maker *maker, struct example *example);

/* Adds a stored frame's power, times `gain`. */
static inline void maker_add_frame(const struct example_maker *maker,
                                   const struct corpus *corpus, int frame,
                                   float gain, struct spectrum *spectrum)
{
    const uint8_t *levels =
        ITEMS(struct stored_frame, corpus->frames)[frame].levels;
    for (int band = 0; band < FINE_BANDS; band++) {
        spectrum->power[band] += gain * maker->power_of_level[levels[band]];
    }
}

static inline float maker_between(struct example_maker *maker, float least,
                                  float most)
{
    return least + (most - least) * (float)rng_unit(&maker->rng);
}

static inline bool maker_happens(struct example_maker *maker, double chance)
{
    return rng_unit(&maker->rng) < chance;
}

#endif
