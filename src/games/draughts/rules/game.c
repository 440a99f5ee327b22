#include "games/draughts/rules/game.h"

#include "games/draughts/rules/fen.h"
#include "games/draughts/rules/moves.h"
#include "games/draughts/rules/notation.h"
#include "games/draughts/rules/picture.h"

#include <string.h>

/* A state's data is a standing, and then 1 + the square where the last move
 * ended. */
enum { LAST_END_AT = sizeof(struct draughts_standing) };

_Static_assert((int)LAST_END_AT < (int)GAME_STATE_BYTES, "a state must fit");

enum draughts_rules draughts_rules_of(const struct game *game)
{
    return (enum draughts_rules)(game - draughts_games);
}

struct draughts_standing draughts_standing_of(const struct game_state *state)
{
    struct draughts_standing standing;
    memcpy(&standing, state->data, sizeof standing);
    return standing;
}

struct draughts_board draughts_board_of(const struct game_state *state)
{
    struct draughts_board board;
    memcpy(&board, state->data, sizeof board);
    return board;
}

struct game_state draughts_state_of(const struct draughts_board *board)
{
    struct game_state state = {.game = &draughts_games[board->rules],
                               .seats = 2};
    struct draughts_standing standing;
    standing_begin(&standing, board);
    memcpy(state.data, &standing, sizeof standing);
    return state;
}

enum draughts_ending draughts_ending_of(const struct game_state *state)
{
    struct draughts_standing standing = draughts_standing_of(state);
    return standing_ending(&standing);
}

struct action draughts_action(const struct draughts_board *board,
                              draughts_move move)
{
    struct action action = {
        (uint8_t)draughts_seat(board->rules, board->turn), ACTION_MOVE, {0}};
    memcpy(action.data, &move, sizeof move);
    return action;
}

draughts_move draughts_move_of(const struct action *action)
{
    draughts_move move = 0;
    memcpy(&move, action->data, sizeof move);
    return move;
}

static bool start(struct game_state *state, const char *position,
                  struct error *error)
{
    struct draughts_board board =
        draughts_start(draughts_rules_of(state->game));
    if (position && !draughts_read_fen(board.rules, position, &board, error)) {
        return false;
    }
    *state = draughts_state_of(&board);
    return true;
}

static int mover_of(const struct game_state *state)
{
    struct draughts_board board = draughts_board_of(state);
    return draughts_seat(board.rules, board.turn);
}

static int turn(const struct game_state *state)
{
    return draughts_ending_of(state) == DRAUGHTS_GOES_ON ? mover_of(state)
                                                         : SEAT_NONE;
}

static bool may_go_on(const struct game_state *state)
{
    enum draughts_ending ending = draughts_ending_of(state);
    return ending == DRAUGHTS_REPEATED || ending == DRAUGHTS_COUNTED_OUT;
}

static int list_actions(const struct game_state *state, int seat,
                        struct action *actions)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_moves moves;
    int count = 0;
    draughts_list_moves(&board, &moves);
    for (; seat == mover_of(state) && count < moves.count; count++) {
        actions[count] = draughts_action(&board, moves.at[count]);
    }
    return count;
}

static bool check(const struct game_state *state, const struct action *action,
                  struct error *error)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_moves moves;
    draughts_list_moves(&board, &moves);
    if (moves.count == 0) {
        return FAIL(error, "the game is over");
    }
    if (action->seat != mover_of(state)) {
        return FAIL(error, "it is %s's turn",
                    tr(draughts_colour_name(board.turn)));
    }
    for (int i = 0; action->kind == ACTION_MOVE && i < moves.count; i++) {
        if (moves.at[i] == draughts_move_of(action)) {
            return true;
        }
    }
    return FAIL(error, "that is not a legal move");
}

static void apply(struct game_state *state, const struct action *action)
{
    unsigned char *data = state->data;
    struct draughts_standing standing = draughts_standing_of(state);
    draughts_move move = draughts_move_of(action);
    data[LAST_END_AT] =
        (unsigned char)(1 + draughts_first(move_end(&standing.board, move)));
    standing_play(&standing, move);
    memcpy(data, &standing, sizeof standing);
}

static void find_result(const struct game_state *state,
                        struct game_result *result)
{
    struct draughts_board board = draughts_board_of(state);
    enum draughts_ending ending = draughts_ending_of(state);
    int mover = mover_of(state);
    result->points[mover] = draughts_count(board.mover);
    result->points[1 - mover] = draughts_count(board.other);
    result->over = ending != DRAUGHTS_GOES_ON;
    result->winner =
        result->over && ending < DRAUGHTS_REPEATED ? 1 - mover : SEAT_NONE;
}

static const char *why_over(const struct game_state *state)
{
    static const char *const endings[] = {
        "", "every piece is taken", "no piece can move",
        "the same position stood three times", ""};
    static const char *const rules[] = {
        "only kings have moved for too long", "the lone king held out",
        "too few pieces are left to win",
        "the lone king holds the long diagonal",
        "nothing was taken or crowned for too long"};
    enum draughts_ending ending = draughts_ending_of(state);
    return ending == DRAUGHTS_COUNTED_OUT
               ? rules[draughts_standing_of(state).counts.nearest]
               : endings[ending];
}

static bool read_action(const struct game_state *state, const char **text,
                        struct action *action, struct error *error)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route path;
    draughts_move move = 0;
    if (!draughts_read_path(board.rules, text, &path, error) ||
        !draughts_move_of_path(&board, &path, &move, error)) {
        return false;
    }
    *action = draughts_action(&board, move);
    return true;
}

static void write_action(const struct game_state *state,
                         const struct action *action, struct text *out)
{
    struct draughts_board board = draughts_board_of(state);

    draughts_write_move(&board, draughts_move_of(action), out);
}

static void write_position(const struct game_state *state, struct text *out)
{
    struct draughts_board board = draughts_board_of(state);
    draughts_write_fen(&board, out);
}

static void draw(const struct game_state *state,
                 const struct game_picture *picture, struct text *out)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_moves moves;
    draughts_bits movable = 0;
    int last = state->data[LAST_END_AT];
    if (picture->mark_moves && game_turn(state) != SEAT_NONE) {
        draughts_list_moves(&board, &moves);
        movable =
            draughts_next_landings(&board, &moves, &(struct draughts_route){0});
    }
    draughts_draw(&board, movable,
                  picture->last && last ? draughts_bit(last - 1) : 0,
                  picture->colour, out);
}

/* Each list is read from the first mover's place on. */
static const char *const seat_names[] = {"White", "Black", "White"};
static const char *const seat_marks[] = {" (w)", " (b)", " (w)"};

#define VARIANT(game_name, other_name, game_title, first, example)             \
    {                                                                          \
        .name = (game_name), .alias = (other_name), .title = (game_title),     \
        .how_to_move = "Type a move like " example, .min_seats = 2,            \
        .max_seats = 2, .seat_names = &seat_names[first],                      \
        .seat_marks = &seat_marks[first], .start = start, .turn = turn,        \
        .actions = list_actions, .check = check, .apply = apply,               \
        .result = find_result, .read_action = read_action,                     \
        .write_action = write_action, .write_position = write_position,        \
        .draw = draw, .why_over = why_over, .may_go_on = may_go_on,            \
    }

const struct game draughts_games[RULES_COUNT] = {
    VARIANT("brazilian", "draughts", TO_TRANSLATE("Brazilian draughts"),
            DRAUGHTS_WHITE, "c3-d4"),
    VARIANT("international", NULL, TO_TRANSLATE("International draughts"),
            DRAUGHTS_WHITE, "32-28"),
    VARIANT("russian", NULL, TO_TRANSLATE("Russian draughts"), DRAUGHTS_WHITE,
            "c3-d4"),
    VARIANT("english", NULL, TO_TRANSLATE("English draughts"), DRAUGHTS_BLACK,
            "11-15"),
};

bool draughts_plays(const struct game *game)
{
    return game->start == start;
}
