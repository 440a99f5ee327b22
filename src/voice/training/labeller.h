/* Finds which phone is where in a recording whose words are known. */
#ifndef PARLOUR_VOICE_TRAINING_LABELLER_H
#define PARLOUR_VOICE_TRAINING_LABELLER_H

#include "voice/hearing/features.h"

enum { NO_UNIT = 255, MOST_MODELS = 256, MODEL_PHONES = 8 };

struct frame_label {
    uint8_t unit; /* of the network's; NO_UNIT in a word that is unknown */
    bool starts_word;
};

/* A way to say a word of the vocabulary, to be looked for in other speech. */
struct word_model {
    uint8_t phones[MODEL_PHONES]; /* the first few */
    int count;
    bool is_letter;
};

struct labeller;

/* NULL on failure. */
struct labeller *labeller_open(struct error *error);
void labeller_close(struct labeller *labeller);

/* Returns how many there are. */
int labeller_models(const struct labeller *labeller,
                    struct word_model models[MOST_MODELS]);
int labeller_pause_unit(const struct labeller *labeller);

/* From samples at VOICE_RATE, and words in small letters, which it cuts up.
 * Returns the number of frames, or 0 if the words do not fit. */
int labeller_run(struct labeller *labeller, const float *samples, size_t count,
                 char *words, struct frame_label labels[LONGEST_FRAMES]);

#endif
