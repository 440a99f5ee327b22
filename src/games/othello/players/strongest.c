/* Level 10: the whole engine. */
#include "games/othello/players/turn.h"

#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"

#include <math.h>

enum { FORCED_MOVE_DEPTH = 8, SYMMETRIC_DISCS = 16 };

static void hand_over_line(const struct turn *turn,
                           const struct othello_line *found)
{
    struct player_line *line = turn->timer.request->line;
    enum othello_colour colour = turn->board.turn;
    for (line->count = 0; line->count < found->count; colour = !colour) {
        line->at[line->count] =
            othello_action(colour, found->moves[line->count]);
        line->count++;
    }
}

static void recall_line(const struct turn *turn,
                        const struct othello_report *report)
{
    struct othello_line line;
    othello_engine_recall_line(
        turn->engine, &(struct othello_request){turn->board}, report, &line);
    hand_over_line(turn, &line);
}

static void find_line(const struct turn *turn,
                      const struct othello_report *report)
{
    const struct player_request *asked = turn->timer.request;
    struct othello_request request = {turn->board,
                                      .should_stop = asked->should_stop,
                                      .context = asked->context};
    struct othello_line line = {report->move != OTHELLO_NO_MOVE,
                                {(uint8_t)report->move}};
    if (!asked->result_only) {
        othello_engine_find_line(turn->engine, &request, report, &line);
    }
    hand_over_line(turn, &line);
}

static void relay_report(void *context, const struct othello_report *found)
{
    const struct turn *turn = context;
    const struct player_request *asked = turn->timer.request;
    struct player_report report = turn_report(turn, found);
    if (asked->line) {
        recall_line(turn, found);
    }
    asked->on_report(asked->context, &report);
}

static struct othello_report resumed(const struct player_report *report)
{
    return (struct othello_report){
        .move =
            report->acts ? othello_move_of(&report->action) : OTHELLO_NO_MOVE,
        .score = (int)lround(report->score * OTHELLO_DISC),
        .step = report->step};
}

/* Of moves that are mirror images of each other, keeps one at random. That
 * varies the games, and saves time where other variety would cost strength. */
static othello_bits distinct_moves(const struct turn *turn)
{
    struct othello_board seen[OTHELLO_MAX_CELLS];
    othello_bits kept = 0;
    int count = 0;
    for (othello_bits rest = turn->moves; rest;) {
        int square = othello_any(rest, turn->rng);
        struct othello_board board = othello_after(&turn->board, square);
        struct game_state state = othello_state_of(&board);
        othello_standardise(&state);
        seen[count] = othello_board_of(&state);
        int first = 0;
        while (seen[first].mover != seen[count].mover ||
               seen[first].other != seen[count].other) {
            first++;
        }
        if (first == count) {
            kept |= othello_bit(square);
            count++;
        }
        rest ^= othello_bit(square);
    }
    return kept;
}

bool choose_with_engine(const struct turn *turn, struct othello_report *report)
{
    const struct player_request *asked = turn->timer.request;
    const struct othello_board *board = &turn->board;
    struct turn context = *turn;
    othello_bits moves = turn->moves;
    bool plays = asked->purpose == PLAYER_PLAY;
    if (plays && othello_count(board->mover | board->other) < SYMMETRIC_DISCS) {
        moves = distinct_moves(turn);
    }
    struct othello_request request = {
        .board = *board,
        .excluded = ~moves,
        .depth = asked->depth,
        .seconds = turn->timer.budget.limit,
        .enough_seconds = turn->timer.budget.enough,
        .nodes = asked->nodes,
        .enough_nodes = asked->spends_nodes ? 0 : asked->nodes / 3,
        .should_stop = player_time_is_up,
        .on_report = asked->on_report ? relay_report : NULL,
        .context = &context,
        .result_only = asked->result_only};
    struct othello_report last;
    if (asked->resume) {
        last = resumed(asked->resume);
        request.resume = &last;
    }
    if (plays && othello_count(moves) == 1 && request.depth == 0) {
        request.depth = FORCED_MOVE_DEPTH; /* only for a score to report */
    }
    *report = othello_engine_search(turn->engine, &request);
    if (asked->line) {
        (asked->line_is_free ? recall_line : find_line)(turn, report);
    }
    return true;
}
