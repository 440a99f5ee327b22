/* The networks and their file. Each style of play has one for the auction and
 * one for the cards.
 *
 * A question has inputs that all its options share, and more for each option: a
 * mode, or a card. The policy outputs say how many penalty points each choice
 * saves beside the others; the value output, how the deal will end. */
#ifndef PARLOUR_BATARDE_NETWORK_NETWORK_H
#define PARLOUR_BATARDE_NETWORK_NETWORK_H

#include "games/batarde/network/inputs.h"
#include "games/batarde/rules/deal.h"

enum { WIDE = 256, PLAIN_WIDE = 64, NARROW = 32, OUTPUTS = 32 };

/* What counts as 1 in the wide layer, and in those after it. */
enum { WIDE_STEPS = 256, FINE_STEPS = 4096 };

enum {
    /* First, for the auction, each count; for a card, the first alone. */
    OUTPUT_NO_CALL = MOST_TRICKS + 1,
    OUTPUT_CALL,
    OUTPUT_MARGIN, /* the others' mean penalty less the seat's own */
};

enum { NETWORK_AUCTION, NETWORK_PLAY, NETWORKS };

/* The sharp style is our own. The plain one is a model of a rival who minds
 * only its own bid, and reckons as if all cards fell at random. */
enum { STYLE_SHARP, STYLE_PLAIN, STYLES };

struct network_head {
    _Alignas(64) float output_bias[OUTPUTS];
    float output[NARROW][OUTPUTS];
    float narrow_bias[NARROW];
};

struct network {
    struct network_head head;
    int16_t narrow[WIDE / 2][NARROW]
                  [2]; /* in FINE_STEPS, for pairs of inputs */
    int16_t wide_bias[WIDE];
    int16_t *rows; /* `width` numbers for each input */
    int width;
    int inputs;
};

/* The networks' rows follow it in its memory. */
struct batarde_weights {
    struct network networks[STYLES][NETWORKS];
    bool has_plain; /* else the sharp style answers for it */
};

/* These return NULL on failure. Release the weights with free(). */
struct batarde_weights *batarde_weights_zero(struct error *error);
struct batarde_weights *batarde_weights_decode(const void *bytes, size_t count,
                                               struct error *error);

#define BATARDE_WEIGHTS_FILE "batarde.weights"

/* Reads a file, or those that ship if `path` is NULL. The error names the file.
 */
struct batarde_weights *batarde_weights_load(const char *path,
                                             struct error *error);

/* The rows are rounded to multiples of `grain` steps, which compress better the
 * larger it is. 1 loses nothing. */
void batarde_weights_encode(const struct batarde_weights *weights, int grain,
                            struct text *out);

#endif
