#include "coach/lines/twins.h"

#include "coach/collection/symmetry.h"

/* One that turns a move into another and leaves the position alone, or 0. */
static int symmetry_between(const struct game_state *state,
                            const struct action *one,
                            const struct action *other)
{
    const struct collection_adapter *adapter =
        collection_adapter_for(state->game);
    if (!adapter || action_same(one, other)) {
        return 0;
    }
    for (int symmetry = 1; symmetry < adapter->symmetries; symmetry++) {
        struct action move = *one;
        adapter->turn_move(state->game, &move, symmetry);
        if (action_same(&move, other)) {
            struct symmetric_keys images = symmetric_keys_of(state);
            if (images.keys[symmetry] == images.keys[0]) {
                return symmetry;
            }
        }
    }
    return 0;
}

bool moves_are_twins(const struct game_state *state, const struct action *one,
                     const struct action *other)
{
    return symmetry_between(state, one, other) > 0;
}

bool line_for_twin(const struct game_state *state,
                   const struct scored_line *line, struct action move,
                   struct scored_line *twin)
{
    int symmetry = symmetry_between(state, &line->report.action, &move);
    if (symmetry == 0) {
        return false;
    }
    *twin = *line;
    twin->report.action = move;
    twin->report.nodes = 0;
    for (int i = 0; i < twin->pv.count; i++) {
        collection_adapter_for(state->game)
            ->turn_move(state->game, &twin->pv.at[i], symmetry);
    }
    return true;
}
