#include "coach/collection/symmetry.h"

#include <string.h>

/* Two of them turn the board by a quarter, and undo each other. Any other
 * undoes itself. */
static int inverse_of(int symmetry)
{
    enum { QUARTER_TURN = 5, OTHER_QUARTER_TURN = 7 };
    return symmetry == QUARTER_TURN || symmetry == OTHER_QUARTER_TURN
               ? QUARTER_TURN + OTHER_QUARTER_TURN - symmetry
               : symmetry;
}

static struct game_state image_of(const struct game_state *state, int symmetry)
{
    struct game_state image = *state;
    if (symmetry > 0) {
        collection_adapter_for(state->game)->turn_state(&image, symmetry);
    }
    return image;
}

struct symmetric_keys symmetric_keys_of(const struct game_state *state)
{
    const struct collection_adapter *adapter =
        collection_adapter_for(state->game);
    struct symmetric_keys images = {.count = adapter->symmetries};
    for (int symmetry = 0; symmetry < images.count; symmetry++) {
        struct game_state image = image_of(state, inverse_of(symmetry));
        images.keys[symmetry] = adapter->key(&image);
    }
    return images;
}

uint64_t position_key(const struct game_state *state)
{
    struct symmetric_keys images = symmetric_keys_of(state);
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < images.count; i++) {
        least = images.keys[i] < least ? images.keys[i] : least;
    }
    return least;
}

uint64_t position_key_after(const struct game_state *state,
                            const struct action *move)
{
    struct game_state after = *state;
    game_apply(&after, move);
    return position_key(&after);
}

void position_write_standard(const struct game_state *state, struct text *out)
{
    struct text least = {0};
    struct text other = {0};
    state->game->write_position(state, &least);
    for (int i = 1; i < collection_adapter_for(state->game)->symmetries; i++) {
        struct game_state image = image_of(state, i);
        text_clear(&other);
        state->game->write_position(&image, &other);
        if (strcmp(text_string(&other), text_string(&least)) < 0) {
            text_clear(&least);
            text_add(&least, text_string(&other));
        }
    }
    text_add(out, text_string(&least));
    out->failed |= least.failed || other.failed;
    text_free(&least);
    text_free(&other);
}
