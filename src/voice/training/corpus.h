/* Recordings of one kind, as spectra with a label for each frame. */
#ifndef PARLOUR_VOICE_TRAINING_CORPUS_H
#define PARLOUR_VOICE_TRAINING_CORPUS_H

#include "voice/training/labeller.h"

enum { QUIET_FRAMES = 8, LOUDEST_LEVEL = 255 };

/* The log of the ratio of power between one level and the next. */
#define LEVEL_STEP 0.09F

struct stored_frame {
    uint8_t levels[FINE_BANDS];
    struct frame_label label;
};

struct take {
    int first; /* frame */
    int end;
    int first_word;
    int word_count;
    int quiet[QUIET_FRAMES]; /* its quietest frames */
};

struct stretch {
    int take;
    int first; /* frame */
    int end;
};

/* Each text is an array. Starts as {0}. */
struct corpus {
    struct text frames; /* of stored_frame */
    struct text takes;
    struct text words; /* of stretch */
    /* Stretches that sound like each of the vocabulary's words, as the start of
     * "deep" does like D. */
    struct text likenesses[MOST_MODELS];
};

#define ITEMS(type, text) ((const type *)(const void *)(text).data)
#define ITEM_COUNT(type, text) ((int)((text).length / sizeof(type)))

/* What all the corpora share. */
struct corpus_reader {
    struct spectrum_analyser analyser;
    struct labeller *labeller;
    struct word_model models[MOST_MODELS];
    int model_count;
    int pause_unit;
    float samples[LONGEST_FRAMES * FRAME_SAMPLES];
    struct spectrum spectra[LONGEST_FRAMES];
    struct frame_label labels[LONGEST_FRAMES];
};

/* NULL on failure. */
struct corpus_reader *corpus_reader_open(struct error *error);
void corpus_reader_close(struct corpus_reader *reader);

/* `words` are cut up; "-" stands for a noise. A recording is left out, with no
 * error, if it is too long or its words do not fit. */
bool corpus_add(struct corpus *corpus, struct corpus_reader *reader,
                const struct recording *recording, char *words,
                struct error *error);

void corpus_free(struct corpus *corpus);

#endif
