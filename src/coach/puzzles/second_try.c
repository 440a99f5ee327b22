#include "coach/puzzles/second_try.h"

#include "coach/puzzles/adapter.h"

static bool weigh(struct player *player, const struct game_state *state,
                  const struct action *move, struct player_request request,
                  struct player_report *report, struct error *error)
{
    struct action moves[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    request.excluded = moves;
    for (int i = 0; i < count; i++) {
        if (!action_same(&moves[i], move)) {
            moves[request.excluded_count++] = moves[i];
        }
    }
    return ask_player(player, state, request, report, error);
}

bool second_try_judge(struct player *player, const struct second_try *attempt,
                      struct player_request limits,
                      struct second_verdict *verdict, struct error *error)
{
    struct game_state after = attempt->start;
    struct player_report best;
    struct player_report tried;
    *verdict = (struct second_verdict){.is_as_good = true};
    limits.purpose = PLAYER_ANALYSE;
    if (action_same(&attempt->move, &attempt->best)) {
        return true;
    }
    if (!game_play(&after, &attempt->move, error) ||
        !weigh(player, &attempt->start, &attempt->best, limits, &best, error)) {
        return false;
    }
    /* Scores of different depths do not compare well. */
    limits.depth = best.exact ? limits.depth : best.depth;
    if (!weigh(player, &attempt->start, &attempt->move, limits, &tried,
               error)) {
        return false;
    }
    double slack = best.exact && tried.exact ? 0 : attempt->loss / 4;
    verdict->is_as_good = tried.score >= best.score - slack;
    if (verdict->is_as_good || game_turn(&after) == SEAT_NONE) {
        return true;
    }
    struct player_report reply;
    if (!ask_player(player, &after, limits, &reply, error)) {
        return false;
    }
    verdict->has_reply = reply.acts;
    verdict->reply = reply.action;
    return true;
}
