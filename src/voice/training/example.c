#include "voice/training/example.h"

#include <math.h>

/* In frames. */
enum { LONGEST_STRETCH = 60, OWN_PAUSE = 10, LEAST_MARGIN = 6, MARGINS = 16 };

void maker_begin(struct example_maker *maker, struct corpus_reader *reader,
                 const struct corpus *noises, const struct corpus *talk)
{
    enum { HISS_SAMPLES = HISS_FRAMES * FRAME_SAMPLES + WINDOW_SAMPLES };
    maker->reader = reader;
    maker->noises = noises;
    maker->talk = talk;
    for (int i = 0; i <= LOUDEST_LEVEL; i++) {
        maker->power_of_level[i] =
            expf((float)(i - LOUDEST_LEVEL) * LEVEL_STEP);
    }
    for (int i = 0; i < HISS_SAMPLES; i++) {
        reader->samples[i] = (float)rng_bell(&maker->rng);
    }
    analyser_run(&reader->analyser, reader->samples, HISS_SAMPLES, maker->hiss,
                 HISS_FRAMES);
}

static int unit_at(const struct corpus *corpus, int frame)
{
    return ITEMS(struct stored_frame, corpus->frames)[frame].label.unit;
}

/* The vocabulary's words get equal turns, however rare they are in the corpus,
 * and its letters get more. */
static bool pick_likeness(struct example_maker *maker,
                          const struct corpus *corpus, struct stretch *stretch)
{
    enum { TRIES = 40, ENOUGH = 20 };
    bool wants_letter = maker_happens(maker, 0.5);
    for (int i = 0; i < TRIES; i++) {
        int model = rng_below(&maker->rng, maker->reader->model_count);
        const struct text *found = &corpus->likenesses[model];
        int count = ITEM_COUNT(struct stretch, *found);
        if (maker->reader->models[model].is_letter == wants_letter &&
            rng_below(&maker->rng, ENOUGH) < count) {
            *stretch =
                ITEMS(struct stretch, *found)[rng_below(&maker->rng, count)];
            return true;
        }
    }
    return false;
}

/* One of so many words, and perhaps those that follow it. */
static struct stretch pick_words(struct example_maker *maker,
                                 const struct corpus *corpus, int first,
                                 int count)
{
    const struct stretch *words = ITEMS(struct stretch, corpus->words);
    int at = first + rng_below(&maker->rng, count);
    struct stretch stretch = words[at];
    while (++at < first + count && words[at].take == stretch.take &&
           words[at].end - stretch.first < LONGEST_STRETCH &&
           maker_happens(maker, 0.75)) {
        stretch.end = words[at].end;
    }
    return stretch;
}

static struct spectrum *add_frame(struct example *example, int unit)
{
    example->count += example->count < EXAMPLE_FRAMES;
    example->units[example->count - 1] = (uint8_t)unit;
    example->spectra[example->count - 1] = (struct spectrum){0};
    return &example->spectra[example->count - 1];
}

static void add_quiet(struct example_maker *maker, const struct corpus *corpus,
                      const struct take *take, float gain,
                      struct spectrum *spectrum)
{
    int frame = take->quiet[rng_below(&maker->rng, QUIET_FRAMES)];
    maker_add_frame(maker, corpus, frame, gain, spectrum);
}

static void add_pause(struct example_maker *maker, const struct corpus *corpus,
                      const struct take *take, int frames,
                      struct example *example)
{
    for (int i = 0; i < frames; i++) {
        add_quiet(maker, corpus, take, 1,
                  add_frame(example, maker->reader->pause_unit));
    }
}

/* With some of its own pauses; where it has none, it fades in or out. */
static void add_stretch(struct example_maker *maker,
                        const struct corpus *corpus, struct stretch stretch,
                        struct example *example)
{
    const struct take *take = &ITEMS(struct take, corpus->takes)[stretch.take];
    int pause = maker->reader->pause_unit;
    float pace = expf(maker_between(maker, -0.4F, 0.2F));
    float gain = expf(maker_between(maker, -0.7F, 0.7F));
    float fade_in = maker_between(maker, 1, 2.5F);
    float fade_out = maker_between(maker, 1, 6);
    for (int i = rng_below(&maker->rng, OWN_PAUSE); i >= 0; i--) {
        stretch.first -= stretch.first > take->first &&
                         unit_at(corpus, stretch.first - 1) == pause;
        stretch.end +=
            stretch.end < take->end && unit_at(corpus, stretch.end) == pause;
    }
    float length = (float)(stretch.end - 1 - stretch.first);
    float start = maker_between(maker, 0, 0.5F);
    for (int i = 0; start + pace * (float)i < length; i++) {
        float at = start + pace * (float)i;
        int frame = stretch.first + (int)at;
        float later = at - floorf(at);
        float fade =
            fminf(fminf((at + 1) / fade_in, (length + 1 - at) / fade_out), 1);
        float share = fade * fade;
        struct spectrum *spectrum =
            add_frame(example, unit_at(corpus, frame + (later > 0.5F)));
        maker_add_frame(maker, corpus, frame, gain * share * (1 - later),
                        spectrum);
        maker_add_frame(maker, corpus, frame + 1, gain * share * later,
                        spectrum);
        if (share < 1) {
            add_quiet(maker, corpus, take, 1 - share, spectrum);
        }
    }
}

void example_say(struct example_maker *maker, const struct corpus *corpus,
                 struct example *example)
{
    struct stretch parts[2];
    if (maker_happens(maker, 0.5) || !pick_likeness(maker, corpus, parts)) {
        parts[0] = pick_words(maker, corpus, 0,
                              ITEM_COUNT(struct stretch, corpus->words));
    }
    const struct take *take = &ITEMS(struct take, corpus->takes)[parts[0].take];
    int count = take->word_count > 1 && maker_happens(maker, 0.75) ? 2 : 1;
    int first = count == 2 && maker_happens(maker, 0.35);
    if (count == 2) {
        parts[1] =
            pick_words(maker, corpus, take->first_word, take->word_count);
    }
    example->count = 0;
    add_pause(maker, corpus, take,
              LEAST_MARGIN + rng_below(&maker->rng, MARGINS), example);
    for (int i = 0; i < count; i++) {
        add_pause(maker, corpus, take, i * rng_below(&maker->rng, OWN_PAUSE),
                  example);
        add_stretch(maker, corpus, parts[i ^ first], example);
    }
    add_pause(maker, corpus, take,
              LEAST_MARGIN + rng_below(&maker->rng, MARGINS), example);
}
