/* PocketSphinx's acoustic model, read from its files.
 *
 * A phone has three states, and one codebook of Gaussians for each stream of
 * features. A state in a context, a "senone", is a set of weights for them. */
#ifndef PARLOUR_VOICE_HEARING_MODEL_H
#define PARLOUR_VOICE_HEARING_MODEL_H

#include "base/text.h"

enum {
    CEPSTRA = 13,
    STREAMS = 3, /* the cepstra, their slopes and their curves */
    GAUSSIANS = 128,
    PHONES = 42,
    PHONE_STATES = 3,
};

struct codebook {
    _Alignas(64) float means[CEPSTRA][GAUSSIANS];
    float sharpness[CEPSTRA][GAUSSIANS]; /* half the inverse of the variance */
    float heights[GAUSSIANS];            /* the log of each one's peak */
};

struct mixture {
    _Alignas(64) float weights[STREAMS][GAUSSIANS];
};

enum place_in_word { PLACE_INSIDE, PLACE_FIRST, PLACE_LAST, PLACE_ALONE };

struct phone_in_context {
    int phone;
    int left; /* -1 for the phone in any context */
    int right;
    enum place_in_word place;
};

struct acoustic_model {
    struct codebook codebooks[PHONES][STREAMS];
    float stay[PHONES][PHONE_STATES]; /* the chance of another frame there */
    float weight_of_byte[256];
    const char *names[PHONES];
    struct text definition; /* the files that the rest point into */
    struct text weight_file;
    const uint8_t *tree;
    const uint8_t *triphones;
    const uint8_t *sequences;
    const uint8_t *weights;
    size_t tree_count;
    size_t triphone_count;
    size_t sequence_count;
    size_t senone_count;
};

/* One of the model's files. Its reader may take the bytes for the model. */
struct acoustic_part {
    const char *name;
    bool (*read)(struct acoustic_model *model, struct text *file);
};

/* Ends with a part of no name. */
extern const struct acoustic_part acoustic_parts[];

/* Where the model is installed. */
const char *acoustic_folder(void);

/* NULL on failure. */
struct acoustic_model *acoustic_load(const char *folder, struct error *error);
void acoustic_free(struct acoustic_model *model);

/* The phone whose name is so many bytes, or -1. */
int acoustic_phone(const struct acoustic_model *model, const char *name,
                   size_t length);

/* Adds `share` of a state's weights to a mixture. */
void acoustic_mix(const struct acoustic_model *model,
                  struct phone_in_context phone, int state, float share,
                  struct mixture *mixture);

#endif
