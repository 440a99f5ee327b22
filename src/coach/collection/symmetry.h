/* Positions that are the same but for a turn or a mirroring of the board. Each
 * state is of a game that has an adapter. */
#ifndef PARLOUR_COACH_COLLECTION_SYMMETRY_H
#define PARLOUR_COACH_COLLECTION_SYMMETRY_H

#include "coach/collection/adapter.h"

/* For each symmetry, the key of the position that it would turn into this. */
struct symmetric_keys {
    uint64_t keys[MAX_SYMMETRIES];
    int count;
};

struct symmetric_keys symmetric_keys_of(const struct game_state *state);

/* One key for a position, however it is turned. It is never stored. */
uint64_t position_key(const struct game_state *state);

/* The same for the position after a legal move. */
uint64_t position_key_after(const struct game_state *state,
                            const struct action *move);

/* Adds one text for a position, however it is turned. It may be stored. */
void position_write_standard(const struct game_state *state, struct text *out);

#endif
