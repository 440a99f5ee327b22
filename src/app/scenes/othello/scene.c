/* Othello: a disc drops, and the discs that it traps turn over in a ripple. */
#include "app/scene/scene.h"

#include "app/scenes/othello/parts.h"
#include "app/tables/board.h"
#include "games/othello/rules/game.h"

#include <stdlib.h>

/* Seconds. */
static const float DROP = 0.15F;
static const float RIPPLE = 0.07F; /* from one square to the next */
static const float TURN = 0.34F;

static const char *title(const struct game *game)
{
    return game == &reversi_game ? TO_TRANSLATE("Reversi")
                                 : TO_TRANSLATE("Othello");
}

static int cell_at(int size, int square)
{
    return othello_row(size, square) * size + othello_column(size, square);
}

static int cell_of(const struct game_state *state, const struct action *move)
{
    int square = othello_move_of(move);
    return move->kind != ACTION_MOVE || square == OTHELLO_PASS
               ? NO_CELL
               : cell_at(othello_size_of(state->game), square);
}

static int changes(const struct game_state *state, const struct action *move,
                   int cells[MAX_CELLS])
{
    struct othello_board board = othello_board_of(state);
    int count = 0;
    for (othello_bits flips = othello_flips(&board, othello_move_of(move));
         flips; flips &= flips - 1) {
        cells[count++] = cell_at(board.size, othello_first(flips));
    }
    return count;
}

static int steps_between(int size, int a, int b)
{
    int down = abs(a / size - b / size);
    int across = abs(a % size - b % size);
    return down > across ? down : across;
}

static float turn_begins(int steps)
{
    return DROP + RIPPLE * (float)(steps - 1);
}

static struct motion motion(const struct game_state *state,
                            const struct action *move)
{
    int cells[MAX_CELLS];
    int size = othello_size_of(state->game);
    int furthest = 0;
    for (int i = changes(state, move, cells); i-- > 0;) {
        int steps = steps_between(size, cells[i], cell_of(state, move));
        furthest = steps > furthest ? steps : furthest;
    }
    struct motion motion = {DROP, {DROP}, 1};
    for (int steps = 1; steps <= furthest; steps++) {
        motion.seconds = motion.landings[motion.landing_count++] =
            turn_begins(steps) + TURN;
    }
    return motion;
}

static struct piece resting(int size, int cell, enum othello_colour colour)
{
    return (struct piece){cell_centre(size, cell),
                          .turn = colour == OTHELLO_WHITE ? PI : 0, .scale = 1};
}

static void arrange(const struct game_state *state, const struct action *move,
                    float seconds, struct board_view *view)
{
    struct othello_board board = othello_board_of(state);
    int size = board.size;
    othello_bits flips =
        move ? othello_flips(&board, othello_move_of(move)) : 0;
    int played = move ? cell_of(state, move) : 0;
    struct point origin = cell_centre(size, played);
    for (othello_bits rest = board.mover | board.other; rest;
         rest &= rest - 1) {
        int square = othello_first(rest);
        int cell = cell_at(size, square);
        struct piece piece = resting(size, cell, othello_at(&board, square));
        if (flips & othello_bit(square)) {
            float share = clamp(
                (seconds - turn_begins(steps_between(size, cell, played))) /
                    TURN,
                0, 1);
            piece.turn += PI * ease(share);
            piece.lift = 0.62F * 4 * share * (1 - share);
            piece.heading =
                atan2f(piece.at.y - origin.y, piece.at.x - origin.x);
        }
        view->pieces[view->piece_count++] = piece;
    }
    if (move) {
        float share = clamp(seconds / DROP, 0, 1);
        struct piece piece = resting(size, played, board.turn);
        piece.lift = 0.9F * (1 - share * share);
        view->pieces[view->piece_count++] = piece;
    }
}

static int pieces_left(const struct game_state *state)
{
    struct othello_board board = othello_board_of(state);
    return othello_empties(&board);
}

static struct phrase why_not(const struct game_state *state,
                             const struct path *path, int cell)
{
    (void)path;
    struct othello_board board = othello_board_of(state);
    int square =
        othello_square(board.size, cell / board.size, cell % board.size);
    if (othello_at(&board, square) != OTHELLO_EMPTY) {
        return phrase_of(tr("That square is taken."));
    }
    return phrase_of(
        othello_unfilled_centre(&board)
            ? tr("Fill the four centre squares first.")
            : tr("A move must trap a line of discs between two of yours."));
}

static const char *why_over(const struct game_state *state)
{
    return pieces_left(state) == 0 ? TO_TRANSLATE("The board is full.")
                                   : TO_TRANSLATE("Neither side can move.");
}

static struct path path_of(const struct game_state *state,
                           const struct action *move)
{
    int cell = cell_of(state, move);
    return (struct path){cell != NO_CELL, {cell}};
}

static struct phrase kind(const struct game *game)
{
    return TR_WITH("{1} × {1}", DIGITS(othello_size_of(game)));
}

static enum board_style style(const struct game *game)
{
    (void)game;
    return BOARD_GRID;
}

static const struct opponent opponents[] = {
    {"surface", TO_TRANSLATE("Surface"),
     TO_TRANSLATE("Grabs as many discs as it can."), SEAT_SURFACE, 0,
     PORTRAIT_CLOWNFISH},
    {"deep-sea", TO_TRANSLATE("Deep Sea"),
     TO_TRANSLATE("Looks far ahead, and prizes corners."), SEAT_DEEP_SEA, 0.55F,
     PORTRAIT_OCTOPUS},
    {"abyss", TO_TRANSLATE("The Abyss"),
     TO_TRANSLATE("The hardest: dreams up a million games."), SEAT_ABYSS, 1,
     PORTRAIT_ANGLERFISH},
    {0}};

const struct scene othello_scene = {
    .table = &board_table,
    .family = TO_TRANSLATE("Othello"),
    .choice_caption = TO_TRANSLATE("Board"),
    .games = (const char *const[]){"othello4", "othello6", "othello",
                                   "othello10", "reversi", NULL},
    .usual_game = "othello",
    .how_to_play = TO_TRANSLATE(
        "Put down a disc so that it traps a line of the other colour, and they "
        "all turn over. Whoever has more at the end wins."),
    .formats =
        (const struct export_format[]){
            {"pgn", TO_TRANSLATE("PGN, with names and remarks")},
            {"ggf", TO_TRANSLATE("GGF, for NBoard and Edax")},
            {"sgf", TO_TRANSLATE("SGF, with variations")},
            {"txt", TO_TRANSLATE("A plain list of moves")},
            {"parlour", TO_TRANSLATE("Parlour, with everything")},
            {NULL}},
    .copy_format = "txt",
    .blurb = TO_TRANSLATE(
        "Trap discs and turn them over. Ten levels, on boards from 4 "
        "× 4 to 10 × 10."),
    .sample_plies = 27,
    .sample_yaw = 0.5F,
    .about = TO_TRANSLATE(
        "Black starts. Put down a disc so that it traps a straight line of "
        "the other colour "
        "against one of yours, and that line turns over. If you have no "
        "such move, you "
        "pass. When neither side can move, whoever has more discs wins."),
    .rules = othello_rules_page,
    .typed_move = "d3",
    .typed_questions = BOARD_QUESTIONS,
    .opponents = opponents,
    .close_up_game = "othello6",
    .puzzle_title = TO_TRANSLATE("Othello endings"),
    .puzzle_advice =
        TO_TRANSLATE("Find the only move, and play on to the end."),
    .title = title,
    .kind = kind,
    .size = othello_size_of,
    .style = style,
    .arrange = arrange,
    .motion = motion,
    .path_of = path_of,
    .changes = changes,
    .pieces_left = pieces_left,
    .why_not = why_not,
    .why_over = why_over,
    .setting_up = &othello_setting_up,
};
