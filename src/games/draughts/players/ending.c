/* Play in a position whose result the database knows. */
#include "games/draughts/players/turn.h"

#include "games/draughts/engine/verdict.h"

#include <stdlib.h>

/* Here a search only picks among moves that keep the result. */
enum { DRAWN_DEPTH = 7, DECIDED_DEPTH = 24 };

/* A race may take so many nodes, and such a share of the time. */
enum { TIMED_RACE_NODES = 3000000, UNTIMED_RACE_NODES = 300000 };
static const double RACE_SHARE = 0.6;

/* How much later than need be a winner may make progress, while in no hurry. */
enum { LEISURE_PLIES = 6 };

struct ending {
    struct draughts_turn *turn;
    const struct draughts_request *request;
    struct endgame_verdict verdict;
    struct player_timer race_timer;
    struct draughts_report report;
};

static struct race race_to(struct ending *ending, enum race_goal goal)
{
    const struct draughts_request *request = ending->request;
    struct player_timer *timer = &ending->race_timer;
    *timer = ending->turn->timer;
    timer->budget.limit =
        RACE_SHARE *
        (timer->budget.enough > 0 ? timer->budget.enough : timer->budget.limit);
    uint64_t nodes =
        timer->budget.limit > 0 ? TIMED_RACE_NODES : UNTIMED_RACE_NODES;
    return (struct race){ending->turn->endgames,
                         ending->turn->race_table,
                         request->standing,
                         goal,
                         true,
                         request->nodes ? request->nodes : nodes,
                         player_time_is_up,
                         timer};
}

/* False if the distances are not known. */
static bool play_by_distance(struct ending *ending)
{
    const struct draughts_board *board = &ending->request->standing->board;
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    const struct draughts_endgames *endgames = ending->turn->endgames;
    const struct draughts_moves *moves = &ending->verdict.moves;
    bool wins = ending->verdict.value == ENDGAME_WIN;
    struct draughts_board next = draughts_after(board, moves->at[0]);
    if (draughts_count(board->mover | board->other) > ENDGAME_SHIPPED_PIECES ||
        kernel->distance(endgames, &next, wins ? ENDGAME_LOSS : ENDGAME_WIN) ==
            NO_DISTANCE) {
        return false;
    }
    struct race race = race_to(ending, RACE_TO_THE_END);
    struct race_result found = race_run(&race, moves, wins);
    bool drawn = found.plies == RACE_NEVER;
    ending->report.nodes += race.nodes;
    ending->report.score = drawn ? 0 : draughts_end_score(wins, found.plies);
    ending->report.depth = drawn ? 1 : found.plies;
    /* The other side has yet to find the draw. */
    if (drawn && wins) {
        race.heeds_draws = false;
        found = race_run(&race, moves, wins);
    }
    ending->report.move = found.move;
    return true;
}

/* The engine's choice among the verdict's moves. It looks up only the endings
 * that have distances, or in a draw none, as all the rest would look alike. */
static struct draughts_report choose(struct ending *ending)
{
    struct draughts_request request = *ending->request;
    const struct draughts_board *board = &request.standing->board;
    bool drawn = ending->verdict.value == ENDGAME_DRAW;
    int depth = drawn ? DRAWN_DEPTH : DECIDED_DEPTH;
    int fewer = draughts_count(board->mover | board->other) - 1;
    request.moves = &ending->verdict.moves;
    request.on_report = NULL;
    request.resume = NULL;
    request.depth =
        request.depth > 0 && request.depth < depth ? request.depth : depth;
    int pieces =
        fewer < ENDGAME_SHIPPED_PIECES ? fewer : ENDGAME_SHIPPED_PIECES;
    request.only_look_up = drawn ? 1 : pieces;
    struct draughts_report found =
        draughts_engine_search(ending->turn->engine, &request);
    ending->report.move = found.move;
    ending->report.nodes += found.nodes;
    ending->report.depth = found.depth > 0 ? found.depth : 1;
    if (!drawn && abs(found.score) > SCORE_KNOWN_WIN &&
        (found.score > 0) == (ending->report.score > 0)) {
        ending->report.score = found.score;
    }
    return found;
}

/* The engine plays as it likes if it sees the end, or while progress stays in
 * reach. Otherwise the quickest progress is made. */
static void win_by_progress(struct ending *ending)
{
    const struct draw_counts *counts = &ending->request->standing->counts;
    const struct draughts_moves *moves = &ending->verdict.moves;
    struct race race = race_to(ending, RACE_TO_PROGRESS);
    struct race_result quickest = race_run(&race, moves, true);
    bool sure = !race.stopped && quickest.plies < RACE_NEVER;
    int plies = quickest.plies + LEISURE_PLIES;
    if (2 * (counts->plies[DRAW_KING_MOVES] + plies) > counts->plies_left) {
        plies = quickest.plies;
    }
    struct draughts_report found = choose(ending);
    race.stopped = false;
    race.most_nodes = race.nodes + UNTIMED_RACE_NODES / 30;
    race.should_stop = NULL;
    if (sure && found.score <= SCORE_KNOWN_WIN &&
        !race_allows(&race, found.move, plies)) {
        ending->report.move = quickest.move;
    }
    ending->report.nodes += race.nodes;
}

struct draughts_report draughts_search(struct draughts_turn *turn,
                                       const struct draughts_request *request)
{
    const struct draughts_board *board = &request->standing->board;
    struct ending ending = {turn, request};
    if (!turn->endgames || !endgames_judge(turn->endgames, board,
                                           request->moves, &ending.verdict)) {
        return draughts_engine_search(turn->engine, request);
    }
    if (ending.verdict.value == ENDGAME_DRAW) {
        verdict_set_problems(turn->endgames, board, &ending.verdict);
    }
    ending.report = verdict_report(&ending.verdict);
    if (ending.verdict.value == ENDGAME_DRAW) {
        if (ending.verdict.moves.count > 1) {
            choose(&ending);
        }
    } else if (play_by_distance(&ending)) {
        return ending.report;
    } else if (ending.verdict.value == ENDGAME_WIN &&
               ending.verdict.moves.count > 1) {
        win_by_progress(&ending);
    } else {
        choose(&ending);
    }
    return ending.report;
}
