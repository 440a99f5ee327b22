/* Level 10: the whole engine. */
#include "othello/players/turn.h"

enum {
    VARIED_DISCS = 14,
    VARIETY_DEPTH = 8,
    VARIETY_MARGIN = OTHELLO_DISC / 2
};

static void relay_report(void *context, const struct othello_report *found)
{
    const struct turn *turn = context;
    struct player_report report = turn_report(turn, found);
    turn->timer.request->on_report(turn->timer.request->context, &report);
}

/* So that games vary: of the opening moves that look as good as each other,
 * all but one at random. */
static othello_bits moves_to_forgo(struct turn *turn)
{
    int scores[OTHELLO_MAX_CELLS] = {0};
    int best = INT32_MIN;
    /* This must leave most of the time for the real search. */
    bool hurried =
        turn->timer.budget.limit > 0 && turn->timer.budget.limit < 0.5;
    int depth = hurried ? VARIETY_DEPTH - 2 : VARIETY_DEPTH;
    for (othello_bits rest = turn->moves; rest; rest &= rest - 1) {
        int square = othello_first(rest);
        struct othello_request one = {.board = turn->board,
                                      .excluded = ~othello_bit(square),
                                      .depth = depth,
                                      .should_stop = player_time_is_up,
                                      .context = turn};
        scores[square] = othello_engine_search(turn->engine, &one).score;
        if (player_must_stop(&turn->timer)) {
            return 0;
        }
        best = scores[square] > best ? scores[square] : best;
    }
    othello_bits equals = 0;
    for (othello_bits rest = turn->moves; rest; rest &= rest - 1) {
        if (scores[othello_first(rest)] >= best - VARIETY_MARGIN) {
            equals |= rest & -rest;
        }
    }
    int kept = othello_any(equals, turn->rng);
    return equals ^ othello_bit(kept);
}

bool choose_with_engine(const struct turn *turn, struct othello_report *report)
{
    const struct player_request *asked = turn->timer.request;
    const struct othello_board *board = &turn->board;
    struct turn context = *turn;
    othello_bits moves = turn->moves;
    bool plays = asked->purpose == PLAYER_PLAY;
    if (plays && board->size >= 6 && othello_count(moves) > 1 &&
        othello_count(board->mover | board->other) < VARIED_DISCS) {
        moves &= ~moves_to_forgo(&context);
    }
    struct othello_request request = {
        .board = *board,
        .excluded = ~moves,
        .depth = asked->depth,
        .seconds = turn->timer.budget.limit,
        .enough_seconds = turn->timer.budget.enough,
        .nodes = plays ? 0 : asked->nodes,
        .should_stop = player_time_is_up,
        .on_report = asked->on_report ? relay_report : NULL,
        .context = &context};
    if (plays && othello_count(moves) == 1 && request.depth == 0) {
        request.depth = VARIETY_DEPTH; /* only for a score to report */
    }
    *report = othello_engine_search(turn->engine, &request);
    return true;
}
