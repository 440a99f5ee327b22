/* Draughts shots, proved by a search that counts material and prunes nothing
 * that could matter. */
#include "coach/puzzles/adapter.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"

enum {
    HORIZON = 6, /* moves that take nothing; captures are all played out */
    MOST_SACRIFICES = 5,
    WON = 500,
};

/* The mover's lead, in men. */
static int material(const struct draughts_board *board)
{
    int kings = draughts_count(board->mover & board->kings) -
                draughts_count(board->other & board->kings);
    return draughts_count(board->mover) - draughts_count(board->other) +
           (kings_fly(board->rules) ? 2 : 1) * kings;
}

static bool must_take(const struct draughts_board *board,
                      const struct draughts_moves *moves)
{
    return moves->count > 0 && move_victims(board, moves->at[0]);
}

static int search(const struct draughts_board *board, int horizon, int low,
                  int high)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    if (moves.count == 0) {
        return -WON;
    }
    if (!must_take(board, &moves) && horizon-- == 0) {
        return material(board);
    }
    for (int i = 0; i < moves.count && low < high; i++) {
        struct draughts_board after = draughts_after(board, moves.at[i]);
        int score = -search(&after, horizon, -high, -low);
        low = score > low ? score : low;
    }
    return low;
}

static int score(const struct game_state *state, const struct action *action,
                 int low, int high)
{
    struct draughts_board board = draughts_board_of(state);
    draughts_move move = draughts_move_of(action);
    struct draughts_board after = draughts_after(&board, move);
    return -search(&after, HORIZON - !move_victims(&board, move), -high, -low);
}

static bool is_in_reach(const struct game_state *state)
{
    /* Each flying king multiplies the lines. */
    struct draughts_board board = draughts_board_of(state);
    return !kings_fly(board.rules) || draughts_count(board.kings) <= 2;
}

static int par(const struct game_state *state)
{
    struct draughts_board board = draughts_board_of(state);
    return material(&board);
}

enum shot_step { STEP_LETS_GO, STEP_FORCES, STEP_COLLECTS };

/* What a move does for a shot. If it forces a capture, that is `reply`. */
static enum shot_step step_of(const struct draughts_board *board,
                              draughts_move move, int target,
                              draughts_move *reply)
{
    struct draughts_board after = draughts_after(board, move);
    struct draughts_moves replies;
    draughts_list_moves(&after, &replies);
    if (!must_take(&after, &replies)) {
        return move_victims(board, move) && -material(&after) >= target
                   ? STEP_COLLECTS
                   : STEP_LETS_GO;
    }
    *reply = replies.at[0];
    return replies.count == 1 ? STEP_FORCES : STEP_LETS_GO;
}

/* Whether any forcing line collects: far cheaper than a proof. */
static bool has_forcing_line(const struct draughts_board *board, int target,
                             int sacrifices)
{
    struct draughts_moves moves;
    draughts_list_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        draughts_move reply = 0;
        enum shot_step step = step_of(board, moves.at[i], target, &reply);
        if (step == STEP_COLLECTS) {
            return true;
        }
        if (step == STEP_FORCES && sacrifices > 0) {
            struct draughts_board next = draughts_after(board, moves.at[i]);
            next = draughts_after(&next, reply);
            if (has_forcing_line(&next, target, sacrifices - 1)) {
                return true;
            }
        }
    }
    return false;
}

static bool find_line(struct puzzle *puzzle)
{
    struct game_state state = puzzle->start;
    struct draughts_board board = draughts_board_of(&state);
    struct draughts_moves moves;
    int target = material(&board) + 1;
    draughts_list_moves(&board, &moves);
    /* A shot decides a close game, and starts with a quiet move. */
    if (must_take(&board, &moves) || target < 0 || target > 1 ||
        !has_forcing_line(&board, target, MOST_SACRIFICES)) {
        return false;
    }
    for (int given = 0; given <= MOST_SACRIFICES; given++) {
        struct action move;
        draughts_move reply = 0;
        int right = count_reaching(&state, target, &move);
        if (right == 0) {
            return false;
        }
        enum shot_step step =
            step_of(&board, draughts_move_of(&move), target, &reply);
        extend_line(puzzle, &state, &move);
        if (step == STEP_COLLECTS) {
            puzzle->goal = count_moves(&state) == 0 ? GOAL_WIN : GOAL_GAIN;
            puzzle->effort = puzzle->plies;
            return true;
        }
        if (step == STEP_LETS_GO || right > 1) {
            return false;
        }
        board = draughts_board_of(&state);
        move = draughts_action(&board, reply);
        extend_line(puzzle, &state, &move);
        board = draughts_board_of(&state);
    }
    return false;
}

const struct puzzle_adapter draughts_puzzles = {
    .plays = draughts_plays,
    .is_in_reach = is_in_reach,
    .score = score,
    .par = par,
    .least_win = WON,
    .find_line = find_line,
    .miner = "4",
    .second_opinion = 12,
};
