/* Level 10 and `classic`: a whole engine. */
#include "games/draughts/players/turn.h"

#include "games/draughts/rules/game.h"

#include <math.h>

enum {
    VARIED_PLIES = 2,
    VARIETY_DEPTH = 6,
    VARIETY_MARGIN = DRAUGHTS_MAN / 12
};

static void relay_report(void *context, const struct draughts_report *found)
{
    const struct draughts_turn *turn = context;
    const struct player_request *request = turn->timer.request;
    struct player_report report = draughts_turn_report(turn, found);
    draughts_recall_line(turn, found);
    request->on_report(request->context, &report);
}

struct draughts_report draughts_try_move(struct draughts_turn *turn,
                                         draughts_move move, int depth)
{
    struct draughts_moves only = {1, {move}};
    struct draughts_request request = {&turn->standing, &only, depth,
                                       .should_stop = player_time_is_up,
                                       .context = turn};
    struct draughts_report seen =
        draughts_engine_search(turn->engine, &request);
    if (seen.depth == 0) {
        request.depth = 1;
        request.should_stop = NULL;
        seen = draughts_engine_search(turn->engine, &request);
    }
    return seen;
}

/* So that games vary: one of the first moves that look as good as each other.
 */
static struct draughts_report choose_among_equals(struct draughts_turn *turn)
{
    struct draughts_report best = {0};
    int best_appeal = INT32_MIN;
    for (int i = 0; i < turn->moves.count; i++) {
        struct draughts_report seen =
            draughts_try_move(turn, turn->moves.at[i], VARIETY_DEPTH);
        int appeal = seen.score + rng_below(turn->rng, VARIETY_MARGIN);
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = seen;
        }
    }
    return best;
}

bool draughts_varies_at_a_glance(const struct draughts_turn *turn)
{
    const struct player_request *asked = turn->timer.request;
    return asked->purpose == PLAYER_PLAY && turn->level > 0 &&
           asked->history_count < VARIED_PLIES && asked->depth == 0 &&
           asked->nodes == 0 && game_is_at_start(&asked->start->known);
}

struct draughts_report draughts_choose_with_engine(struct draughts_turn *turn)
{
    const struct player_request *asked = turn->timer.request;
    bool plays = asked->purpose == PLAYER_PLAY;
    if (draughts_varies_at_a_glance(turn)) {
        return choose_among_equals(turn);
    }
    struct draughts_request request = {
        .standing = &turn->standing,
        .moves = &turn->moves,
        /* A forced move is searched only for a score to report. */
        .depth = plays && turn->moves.count == 1 && asked->depth == 0
                     ? VARIETY_DEPTH
                     : asked->depth,
        .nodes = asked->nodes,
        .enough_seconds = turn->timer.budget.enough,
        .should_stop = player_time_is_up,
        .on_report = asked->on_report ? relay_report : NULL,
        .context = turn};
    struct draughts_report last = {0};
    if (asked->resume && asked->resume->step > 0) {
        last = (struct draughts_report){
            draughts_move_of(&asked->resume->action),
            (int)lround(asked->resume->score * DRAUGHTS_MAN),
            asked->resume->step};
    }
    request.resume = asked->resume ? &last : NULL;
    struct draughts_report found = draughts_search(turn, &request);
    if (asked->resume) {
        draughts_prove_draw(turn, &found);
    }
    return found;
}
