/* A small network over patterns, for boards from 6x6 up, and its file.
 *
 * It looks at the board in eight views, one for each symmetry. A view sums a
 * row of bytes for the value of each of six patterns, and keeps what is above
 * zero. The views are added up, so the score is the same from every side. One
 * hidden layer, with weights for each stage of the game, also sees the numbers
 * of moves. */
#ifndef PARLOUR_OTHELLO_EVAL_NETWORK_H
#define PARLOUR_OTHELLO_EVAL_NETWORK_H

#include "base/text.h"
#include "othello/eval/margins.h"
#include "othello/eval/patterns.h"
#include "othello/rules/board.h"

enum {
    VIEWS = 8,
    VIEW_PATTERNS = FEATURE_LANES / VIEWS, /* a view's features lie together */
    CHANNELS = 32,
    HIDDEN = 32,
    HEADS = MARGIN_STAGES,
    MOVE_COUNTS = 24,
    ROW_STEPS = 64, /* of a byte, to 1 */
};

/* All floats, so that the trainer and the file can take it as one list. */
struct head {
    _Alignas(64) float view_bias[CHANNELS];
    float mix[CHANNELS][HIDDEN];
    float own_moves[MOVE_COUNTS][HIDDEN];
    float other_moves[MOVE_COUNTS][HIDDEN];
    float parity[2][HIDDEN];
    float bent[HIDDEN];     /* the score, from what is above zero */
    float straight[HIDDEN]; /* and from all of it */
};

enum { HEAD_FLOATS = sizeof(struct head) / sizeof(float) };

/* The network's score counts this many discs. */
#define NETWORK_UNIT 16.0F

struct othello_network {
    struct head heads[HEADS];
    _Alignas(64) int16_t
        view_biases[HEADS][CHANNELS]; /* the heads', in the rows' steps */
    struct margins margins;
    int size;
    int row_count;
    uint32_t lane_rows[FEATURE_LANES]; /* where each feature's rows start */
    uint8_t head_of[OTHELLO_MAX_CELLS + 1]; /* by empty squares */
    _Alignas(64) int8_t rows[][CHANNELS];
};

static inline int moves_slot(int moves)
{
    return moves < MOVE_COUNTS ? moves : MOVE_COUNTS - 1;
}

bool network_exists_for(int size);

/* Each square's place value in each feature, as in patterns.h. */
void network_place_values(int size,
                          struct feature_sums squares[OTHELLO_MAX_CELLS]);

/* These return NULL on failure. Release the network with free(). */
struct othello_network *network_zero(int size, struct error *error);
struct othello_network *network_decode(int size, const void *bytes,
                                       size_t count, struct error *error);

bool network_recognised(const void *bytes, size_t count);
/* Call this after a change to the heads. */
void network_prepare(struct othello_network *network);
void network_encode(const struct othello_network *network, struct text *out);

#endif
