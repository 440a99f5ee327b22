/* A search keeps no line, as that would slow it. The line is read from the
 * table afterwards, and played on to the end where the result is known. */
#include "games/draughts/players/turn.h"

#include "games/draughts/engine/verdict.h"
#include "games/draughts/rules/game.h"

#include <stdlib.h>

enum {
    GAP_DEPTH = 6, /* of the search for a move that the table has lost */
    LEAST_NODES = 20000,
    AMPLE_NODES = 2000000,
    /* A draw is played in earnest for so long, and then by repeating. */
    EARNEST_PLIES = 8
};

struct line_walk {
    struct draughts_turn turn; /* at the end of the line so far */
    struct player_line *line;
    int score;      /* for the mover */
    int depth_left; /* forced moves cost none */
    uint64_t most_nodes;
    /* Each side's pieces before its last move. */
    draughts_bits before[2];
};

static bool is_solving(const struct line_walk *walk)
{
    return walk->turn.timer.request->purpose == PLAYER_SOLVE &&
           walk->turn.endgames;
}

static struct draughts_request request_at(struct line_walk *walk)
{
    struct draughts_turn *turn = &walk->turn;
    return (struct draughts_request){&turn->standing, &turn->moves,
                                     .should_stop = player_time_is_up,
                                     .context = turn};
}

static struct draughts_report known(const struct line_walk *walk)
{
    return draughts_engine_recall(walk->turn.engine,
                                  &walk->turn.standing.board);
}

static draughts_move recall(struct line_walk *walk)
{
    return walk->depth_left > 0 ? known(walk).move : 0;
}

/* An exchange is never left half made. */
static draughts_move recall_or_guess(struct line_walk *walk)
{
    const struct draughts_turn *turn = &walk->turn;
    draughts_move move = recall(walk);
    if (move || (walk->depth_left <= 0 &&
                 !move_victims(&turn->standing.board, turn->moves.at[0]))) {
        return move;
    }
    int depth = walk->depth_left < GAP_DEPTH ? walk->depth_left : GAP_DEPTH;
    struct draughts_report last = {0, walk->score, depth > 1 ? depth - 1 : 1};
    struct draughts_request request = request_at(walk);
    request.resume = &last;
    return draughts_engine_search(turn->engine, &request).move;
}

/* Searches until it sees the result again, and if it can as soon. */
static draughts_move keep_result(struct line_walk *walk)
{
    int sign = walk->score > 0 ? 1 : -1;
    bool has_length = abs(walk->score) > SCORE_KNOWN_WIN;
    if (has_length && is_solving(walk)) {
        return draughts_measured_move(&walk->turn, sign > 0);
    }
    struct draughts_report seen = known(walk);
    if (has_length && seen.move && seen.exact && seen.score == walk->score) {
        return seen.move;
    }
    struct draughts_request request = request_at(walk);
    draughts_move move = 0;
    for (request.nodes = LEAST_NODES; request.nodes <= walk->most_nodes &&
                                      !player_must_stop(&walk->turn.timer);
         request.nodes *= 8) {
        seen = draughts_search(&walk->turn, &request);
        move = sign * seen.score > SCORE_HIGHEST_GUESS ? seen.move : move;
        if (move && (!has_length || sign * seen.score >= abs(walk->score) ||
                     seen.is_last)) {
            break;
        }
    }
    return move;
}

static draughts_move keep_draw(struct line_walk *walk)
{
    struct draughts_turn *turn = &walk->turn;
    const struct draughts_board *board = &turn->standing.board;
    struct endgame_verdict verdict;
    if (!endgames_judge(turn->endgames, board, &turn->moves, &verdict)) {
        return draughts_safe_move(turn, walk->most_nodes);
    }
    for (int i = 0; walk->line->count >= EARNEST_PLIES &&
                    verdict.value == ENDGAME_DRAW && i < verdict.moves.count;
         i++) {
        if (draughts_after(board, verdict.moves.at[i]).other ==
            walk->before[board->turn]) {
            return verdict.moves.at[i];
        }
    }
    struct draughts_request request = request_at(walk);
    request.nodes = LEAST_NODES;
    return draughts_search(turn, &request).move;
}

static void play(struct line_walk *walk, draughts_move move)
{
    struct draughts_turn *turn = &walk->turn;
    const struct draughts_board *board = &turn->standing.board;
    walk->line->at[walk->line->count++] = draughts_action(board, move);
    walk->before[board->turn] = board->mover;
    standing_play(&turn->standing, move);
    draughts_list_moves(board, &turn->moves);
    /* The end is a ply nearer. */
    if (abs(walk->score) > SCORE_KNOWN_WIN) {
        walk->score += walk->score > 0 ? 1 : -1;
    }
    walk->score = -walk->score;
}

/* Returns whether the game ends there by a win. */
static bool follow(const struct draughts_turn *turn,
                   const struct draughts_report *report,
                   draughts_move (*next)(struct line_walk *walk))
{
    struct line_walk walk = {*turn, turn->timer.request->line, report->score,
                             report->depth - 1,
                             4 * report->nodes + AMPLE_NODES};
    const struct draughts_moves *moves = &walk.turn.moves;
    const struct draughts_standing *standing = &walk.turn.standing;
    bool to_the_end = next == keep_result || next == keep_draw;
    bool ignores_draws =
        is_solving(&walk) && abs(report->score) > SCORE_KNOWN_WIN;
    walk.turn.timer.budget = (struct time_budget){0};
    walk.line->count = 0;
    for (draughts_move move = report->move; move;) {
        play(&walk, move);
        if (moves->count == 0) {
            return true;
        }
        if (walk.line->count == PLAYER_LINE_PLIES ||
            (!ignores_draws && standing_ending(standing) != DRAUGHTS_GOES_ON) ||
            (!to_the_end && standing_repeats(standing) > 0) ||
            (next != recall && player_must_stop(&walk.turn.timer))) {
            break;
        }
        bool is_forced =
            moves->count == 1 && (to_the_end || walk.depth_left > 0 ||
                                  move_victims(&standing->board, moves->at[0]));
        move = is_forced ? moves->at[0] : next(&walk);
        walk.depth_left -= !is_forced;
    }
    return false;
}

void draughts_recall_line(const struct draughts_turn *turn,
                          const struct draughts_report *report)
{
    if (turn->timer.request->line) {
        follow(turn, report, recall);
    }
}

void draughts_find_line(const struct draughts_turn *turn,
                        struct draughts_report *report)
{
    const struct player_request *request = turn->timer.request;
    struct player_line *line = request->line;
    bool is_decided = abs(report->score) > SCORE_HIGHEST_GUESS;
    if (!line) {
        return;
    }
    if (request->result_only) {
        line->count = report->move != 0;
        line->at[0] = draughts_action(&turn->standing.board, report->move);
    } else if (request->line_is_free) {
        follow(turn, report, recall);
    } else if (!is_decided) {
        follow(turn, report, report->exact ? keep_draw : recall_or_guess);
    } else if (follow(turn, report, keep_result) &&
               abs(report->score) > SCORE_KNOWN_WIN) {
        report->score = draughts_end_score(report->score > 0, line->count);
    }
}
