/* The exact result of a position, without the draw rules. Beyond the database
 * that takes a search that ends in it on every line, or more of the database.
 * Rounds of each, ever larger, take turns. */
#include "games/draughts/players/turn.h"

#include "games/draughts/engine/verdict.h"
#include "games/draughts/retrograde/solver.h"
#include "games/draughts/rules/game.h"

#include <stdlib.h>

enum {
    FIRST_NODES = 1000000,
    UNTIMED_ROUNDS = 6,
    MOST_ROUNDS = 40,
    LENGTH_NODES = 400000,
    LEAST_DRAW_NODES = 500,
    DRAW_SHARE = 16, /* of a search's nodes, for the proof of a draw */
    NODES_BETWEEN_POLLS = 1024
};

/* More pieces than these seldom come down to a database within a search. */
enum { PIECES_NEAR_AN_ENDING = 10 };

struct proof {
    struct draughts_turn *turn;
    struct draughts_proof *found;
    bool decided; /* by the engine */
    int64_t nodes_left;
    draughts_move move; /* the last that held */
};

/* Whether the mover surely avoids a loss (`safe`), or surely cannot win. */
static bool holds(struct proof *proof, const struct draughts_board *board,
                  bool safe, int depth, bool is_root)
{
    const struct draughts_kernel *kernel = draughts_kernel(board->rules);
    struct draughts_moves moves;
    int value = kernel->look_up(proof->turn->endgames, board);
    if (value != ENDGAME_UNKNOWN && !is_root) {
        return value != (safe ? ENDGAME_LOSS : ENDGAME_WIN);
    }
    if (--proof->nodes_left % NODES_BETWEEN_POLLS == 0 &&
        player_must_stop(&proof->turn->timer)) {
        proof->nodes_left = 0;
    }
    kernel->list_moves(board, &moves);
    moves = is_root ? proof->turn->moves : moves;
    if (moves.count > 0 &&
        (proof->nodes_left <= 0 ||
         (depth <= 0 && !move_victims(board, moves.at[0])))) {
        return false;
    }
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = draughts_after(board, moves.at[i]);
        if (holds(proof, &next, !safe, depth - 1, false) == safe) {
            proof->move = moves.at[i];
            return safe;
        }
    }
    return !safe;
}

static bool prove_bound(struct proof *proof, bool safe, uint64_t nodes)
{
    enum { DEEPEST = 40 };
    bool held = false;
    proof->nodes_left = (int64_t)nodes;
    for (int depth = 1; !held && depth <= DEEPEST && proof->nodes_left > 0;
         depth++) {
        held = holds(proof, &proof->turn->standing.board, safe, depth, true);
    }
    proof->found->report.nodes += nodes - (uint64_t)proof->nodes_left;
    return held;
}

static void prove_draw(struct proof *proof, uint64_t nodes)
{
    struct draughts_proof *found = proof->found;
    if (!found->safe_move && prove_bound(proof, true, nodes)) {
        found->safe_move = proof->move;
    }
    found->cannot_win = found->cannot_win || prove_bound(proof, false, nodes);
    if (found->safe_move) {
        found->report.move = found->safe_move;
        found->report.exact = found->cannot_win;
        found->report.score = found->cannot_win ? 0 : found->report.score;
    }
}

static void note_report(void *context, const struct draughts_report *report)
{
    struct proof *proof = context;
    const struct player_request *request = proof->turn->timer.request;
    proof->decided = abs(report->score) > SCORE_HIGHEST_GUESS;
    if (request->on_report) {
        struct player_report told = draughts_turn_report(proof->turn, report);
        draughts_recall_line(proof->turn, report);
        request->on_report(request->context, &told);
    }
}

static bool search_must_stop(void *context)
{
    const struct proof *proof = context;
    return proof->decided || player_must_stop(&proof->turn->timer);
}

/* The engine may miss a win, but one that it claims is sure. */
static void search_for_proof(struct proof *proof, uint64_t nodes)
{
    struct draughts_turn *turn = proof->turn;
    struct draughts_report *report = &proof->found->report;
    struct draughts_request request = {
        &turn->standing,          &turn->moves,
        .nodes = nodes,           .should_stop = search_must_stop,
        .on_report = note_report, .context = proof};
    struct draughts_report seen =
        draughts_engine_search(turn->engine, &request);
    uint64_t total = report->nodes + seen.nodes;
    seen.exact |= proof->decided;
    *report = seen.exact || seen.depth >= report->depth ? seen : *report;
    report->nodes = total;
    if (!report->exact) {
        prove_draw(proof, nodes / DRAW_SHARE);
    }
}

static bool has_time(void *timer, double share)
{
    (void)share;
    return !player_must_stop(timer);
}

static bool add_slices(struct slice_solver *solver,
                       struct draughts_endgames *endgames,
                       struct material material, struct error *error)
{
    struct text bytes = {0};
    return solver_make_file(solver, material, NULL, &bytes, error) &&
           endgames_adopt(endgames, &bytes, error);
}

/* Works out what the position can become, up to so many pieces. */
static bool extend_database(struct draughts_turn *turn, int pieces,
                            struct error *error)
{
    struct draughts_endgames *endgames = turn->endgames;
    struct material from = material_of(&turn->standing.board);
    struct slice_solver *solver = solver_create(
        &(struct solver_options){endgames, turn->threads, has_time, turn},
        error);
    bool ok = solver != NULL;
    for (struct material next = {0}; ok && material_next(&next, pieces);) {
        ok = !material_can_become(from, next) ||
             endgames_hold(endgames, next) ||
             add_slices(solver, endgames, next, error);
    }
    solver_destroy(solver);
    return ok || player_must_stop(&turn->timer);
}

/* How many pieces are worth working out before a round: each takes about as
 * long as the rounds before it, unless it settles the position itself. */
static int pieces_to_work_out(const struct draughts_turn *turn, int round)
{
    const struct draughts_board *board = &turn->standing.board;
    int pieces = draughts_count(board->mover | board->other);
    int most = endgame_most_pieces(board->rules) - 1;
    if (round > 0 && pieces <= most) {
        return pieces;
    }
    if (pieces > PIECES_NEAR_AN_ENDING || turn->endgames->pieces > most) {
        return 0;
    }
    if (round == 2) {
        return most - 1;
    }
    return round == UNTIMED_ROUNDS - 1 ? most : 0;
}

static struct race race_from(struct draughts_turn *turn,
                             const struct draughts_standing *standing,
                             uint64_t nodes)
{
    return (struct race){turn->endgames, turn->race_table,
                         standing,       RACE_TO_THE_END,
                         false,          nodes};
}

/* The moves that keep the result, so far as that is known. */
static struct draughts_moves good_moves(const struct draughts_turn *turn,
                                        const struct draughts_board *board,
                                        const struct draughts_moves *moves)
{
    struct endgame_verdict verdict;
    return endgames_judge(turn->endgames, board, moves, &verdict)
               ? verdict.moves
               : *moves;
}

static void find_length(struct draughts_turn *turn,
                        struct draughts_report *report)
{
    bool wins = report->score > 0;
    struct draughts_moves moves =
        good_moves(turn, &turn->standing.board, &turn->moves);
    struct race race = race_from(turn, &turn->standing,
                                 turn->timer.budget.limit > 0 ? 5 * LENGTH_NODES
                                                              : LENGTH_NODES);
    race.should_stop = player_time_is_up;
    race.context = turn;
    struct race_result found = race_run(&race, &moves, wins);
    report->nodes += race.nodes;
    if (!race.stopped && found.plies < RACE_NEVER) {
        report->move = found.move;
        report->score = draughts_end_score(wins, found.plies);
    } else {
        /* The engine's length is only that of the win that it found. */
        report->score = wins ? SCORE_KNOWN_WIN : -SCORE_KNOWN_WIN;
    }
}

draughts_move draughts_measured_move(struct draughts_turn *turn, bool wins)
{
    struct race race =
        race_from(turn, &turn->standing, 10 * (uint64_t)LENGTH_NODES);
    struct draughts_moves moves =
        good_moves(turn, &turn->standing.board, &turn->moves);
    draughts_move move = race_run(&race, &moves, wins).move;
    return race.stopped ? 0 : move;
}

void draughts_prove_draw(struct draughts_turn *turn,
                         struct draughts_report *report)
{
    const struct draughts_board *board = &turn->standing.board;
    int pieces = draughts_count(board->mover | board->other);
    /* A known draw scores no more than its lead in pieces. */
    if (!turn->endgames || report->exact || report->depth == 0 ||
        pieces > PIECES_NEAR_AN_ENDING || abs(report->score) > pieces) {
        return;
    }
    struct draughts_proof found = {*report};
    prove_draw(&(struct proof){turn, &found},
               LEAST_DRAW_NODES + report->nodes / DRAW_SHARE);
    report->nodes = found.report.nodes;
    if (found.report.exact) {
        *report = found.report;
        report->is_last = true;
    }
}

draughts_move draughts_safe_move(struct draughts_turn *turn, uint64_t nodes)
{
    struct draughts_proof found = {0};
    struct proof proof = {turn, &found};
    return prove_bound(&proof, true, nodes) ? proof.move : 0;
}

bool draughts_prove(struct draughts_turn *turn, struct draughts_proof *found,
                    struct error *error)
{
    struct draughts_board board = turn->standing.board;
    struct draughts_report *report = &found->report;
    struct proof proof = {turn, found};
    bool timed = turn->timer.budget.limit > 0;
    standing_begin(&turn->standing, &board);
    *found = (struct draughts_proof){0};
    for (int round = 0;
         round < (timed ? MOST_ROUNDS : UNTIMED_ROUNDS) && !report->exact &&
         (round == 0 || !player_must_stop(&turn->timer));
         round++) {
        int pieces = pieces_to_work_out(turn, round);
        if (pieces > ENDGAME_SHIPPED_PIECES &&
            !extend_database(turn, pieces, error)) {
            return false;
        }
        search_for_proof(&proof, (uint64_t)FIRST_NODES << round);
    }
    if (report->exact && report->score != 0 &&
        turn->timer.request->result_only) {
        report->score = report->score > 0 ? SCORE_KNOWN_WIN : -SCORE_KNOWN_WIN;
    } else if (report->exact && report->score != 0) {
        find_length(turn, report);
    }
    return true;
}
