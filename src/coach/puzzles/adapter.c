#include "coach/puzzles/adapter.h"

const struct puzzle_adapter *puzzle_adapter_of(const struct game *game)
{
    static const struct puzzle_adapter *const adapters[] = {&othello_puzzles,
                                                            &draughts_puzzles};
    for (int i = 0; i < COUNT_OF(adapters); i++) {
        if (adapters[i]->plays(game)) {
            return adapters[i];
        }
    }
    return NULL;
}

int count_moves(const struct game_state *state)
{
    struct action moves[GAME_MAX_ACTIONS];
    return game_actions(state, game_turn(state), ACTION_MOVE, moves);
}

int count_reaching(const struct game_state *state, int target,
                   struct action *first)
{
    const struct puzzle_adapter *adapter = puzzle_adapter_of(state->game);
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    int found = 0;
    for (int i = 0; i < count && found < 2; i++) {
        if (adapter->score(state, &moves[i], target - 1, target) >= target &&
            found++ == 0) {
            *first = moves[i];
        }
    }
    return found;
}

struct action best_proven_move(const struct game_state *state, int *score)
{
    const struct puzzle_adapter *adapter = puzzle_adapter_of(state->game);
    struct action moves[GAME_MAX_ACTIONS];
    struct action best = {0};
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    *score = -PUZZLE_INFINITY;
    for (int i = 0; i < count; i++) {
        int found = adapter->score(state, &moves[i], *score, PUZZLE_INFINITY);
        if (found > *score) {
            *score = found;
            best = moves[i];
        }
    }
    return best;
}

bool extend_line(struct puzzle *puzzle, struct game_state *state,
                 const struct action *move)
{
    if (puzzle->plies == PUZZLE_MAX_PLIES) {
        return false;
    }
    puzzle->line[puzzle->plies++] = *move;
    state->game->apply(state, move);
    return true;
}

bool ask_player(struct player *player, const struct game_state *state,
                struct player_request request, struct player_report *report,
                struct error *error)
{
    struct game_view view = game_view(state, game_turn(state));
    request.view = request.start = &view;
    return player->move(player, &request, report, error);
}
