/* Draughts: a man slides or hops, its victims are lifted when it has landed,
 * and then it may be crowned with a second man. */
#include "app/scenes/draughts/words.h"

#include "app/scenes/draughts/parts.h"
#include "app/tables/board.h"
#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"
#include "games/draughts/rules/notation.h"

/* Seconds. */
static const float LIFTING = 0.28F;
static const float CROWNING = 0.3F;

static int size_of(const struct game *game)
{
    return draughts_size(draughts_rules_of(game));
}

static enum board_style style_of(const struct game *game)
{
    return draughts_uses_letters(draughts_rules_of(game)) ? BOARD_LETTERED
                                                          : BOARD_NUMBERED;
}

static int cell_at(const struct draughts_board *board, int square)
{
    return draughts_row(square) * draughts_size(board->rules) +
           draughts_column(square);
}

static int square_at(const struct draughts_board *board, int cell)
{
    int size = draughts_size(board->rules);
    return (cell / size + cell) % 2 ? draughts_square(cell / size, cell % size)
                                    : -1;
}

static struct draughts_route route_along(const struct draughts_board *board,
                                         const struct path *path)
{
    struct draughts_route route = {.count = path->count};
    for (int i = 0; i < path->count; i++) {
        route.squares[i] = square_at(board, path->cells[i]);
        route.count = route.squares[i] < 0 ? 0 : route.count;
    }
    return route;
}

static struct path path_of(const struct game_state *state,
                           const struct action *move)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route route =
        move->kind == ACTION_MOVE
            ? draughts_route_of(&board, draughts_move_of(move))
            : (struct draughts_route){0};
    struct path path = {.count = route.count};
    for (int i = 0; i < route.count; i++) {
        path.cells[i] = cell_at(&board, route.squares[i]);
    }
    return path;
}

static int changes(const struct game_state *state, const struct action *move,
                   int cells[MAX_CELLS])
{
    struct draughts_board board = draughts_board_of(state);
    int count = 0;
    for (draughts_bits rest = move_victims(&board, draughts_move_of(move));
         rest; rest &= rest - 1) {
        cells[count++] = cell_at(&board, draughts_first(rest));
    }
    return count;
}

struct route_search {
    const struct draughts_board *board;
    const struct path *path;
    struct path_outlook *outlook;
};

static bool note_route(void *context, const struct draughts_route *route)
{
    const struct route_search *looking = context;
    const struct draughts_board *board = looking->board;
    struct path_outlook *outlook = looking->outlook;
    int done = looking->path->count;
    for (int i = 0; i < done; i++) {
        if (route->count <= done ||
            cell_at(board, route->squares[i]) != looking->path->cells[i]) {
            return false;
        }
    }
    outlook->next[cell_at(board, route->squares[done])] = true;
    outlook->ends[cell_at(board, route->squares[route->count - 1])] = true;
    for (int i = 1; i < route->count && route->victims[i] >= 0; i++) {
        (i < done ? outlook->jumped
                  : outlook->victims)[cell_at(board, route->victims[i])] = true;
        outlook->compulsory = true;
    }
    return false;
}

static void look(const struct game_state *state, const struct path *path,
                 struct path_outlook *outlook)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_moves moves;
    *outlook = (struct path_outlook){0};
    draughts_list_moves(&board, &moves);
    for (int i = 0; i < moves.count; i++) {
        draughts_find_route(&board, moves.at[i], note_route,
                            &(struct route_search){&board, path, outlook});
    }
}

static int match(const struct game_state *state, const struct path *path,
                 struct action *move)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route route = route_along(&board, path);
    struct draughts_moves moves;
    struct draughts_moves matches;
    draughts_list_moves(&board, &moves);
    draughts_match_path(&board, &moves, &route, &matches);
    if (matches.count > 0) {
        *move = draughts_action(&board, matches.at[0]);
    }
    return matches.count;
}

/* Its grain turns as it goes, so that no two men look alike. */
static struct piece man_at(struct point at, bool white, float lift)
{
    return (struct piece){at, lift, white ? PI : 0, 1.3F * at.x + 0.9F * at.y,
                          1};
}

static int add_piece(struct board_view *view, struct piece man, bool king)
{
    view->pieces[view->piece_count++] = man;
    if (king) {
        man.lift += MAN_HEIGHT * man.scale;
        man.heading += 1;
        man.crowned = true;
        view->pieces[view->piece_count++] = man;
    }
    return 1 + king;
}

/* All but the `absent`. The `taken` rise and vanish as `gone` goes to 1. */
static void add_resting(const struct draughts_board *board,
                        draughts_bits absent, draughts_bits taken, float gone,
                        struct board_view *view)
{
    for (draughts_bits rest = (board->mover | board->other) & ~absent; rest;
         rest &= rest - 1) {
        draughts_bits bit = rest & -rest;
        struct piece man =
            man_at(cell_centre(view->size, cell_at(board, draughts_first(bit))),
                   bit & draughts_pieces(board, DRAUGHTS_WHITE),
                   bit & taken ? gone : 0);
        man.scale -= bit & taken ? gone * gone : 0;
        if (man.scale > 0.02F) {
            add_piece(view, man, bit & board->kings);
        }
    }
}

static int arrange_carried(const struct game_state *state,
                           const struct path *path, float hops,
                           struct board_view *view)
{
    struct draughts_board board = draughts_board_of(state);
    draughts_bits start = draughts_bit(draughts_square(
        path->cells[0] / view->size, path->cells[0] % view->size));
    int from = path->cells[(int)hops];
    int to =
        path->cells[(int)hops + 1 < path->count ? (int)hops + 1 : (int)hops];
    float share = hops - floorf(hops);
    struct point a = cell_centre(view->size, from);
    struct point b = cell_centre(view->size, to);
    float arc =
        draughts_jumps(&board, square_at(&board, from), square_at(&board, to))
            ? 0.8F
            : 0.08F;
    add_resting(&board, start, 0, 0, view);
    return add_piece(view,
                     man_at((struct point){blend(a.x, b.x, ease(share)),
                                           blend(a.y, b.y, ease(share))},
                            board.turn == DRAUGHTS_WHITE,
                            arc * 4 * share * (1 - share)),
                     start & board.kings);
}

static bool crowns(const struct draughts_board *board, draughts_move move)
{
    return !(move_start(board, move) & board->kings) &&
           (move_end(board, move) & draughts_after(board, move).kings);
}

static struct motion motion(const struct game_state *state,
                            const struct action *action)
{
    struct draughts_board board = draughts_board_of(state);
    draughts_move move = draughts_move_of(action);
    struct motion motion = {0};
    for (int hops = path_of(state, action).count - 1;
         motion.landing_count < hops;) {
        motion.landings[motion.landing_count++] = motion.seconds += HOP_SECONDS;
    }
    if (crowns(&board, move)) {
        motion.landings[motion.landing_count++] = motion.seconds += CROWNING;
    } else if (move_victims(&board, move)) {
        motion.seconds += LIFTING;
    }
    return motion;
}

static void arrange(const struct game_state *state, const struct action *action,
                    float seconds, struct board_view *view)
{
    struct draughts_board board = draughts_board_of(state);
    if (!action) {
        add_resting(&board, 0, 0, 0, view);
        return;
    }
    struct path path = path_of(state, action);
    draughts_move move = draughts_move_of(action);
    float after = seconds - HOP_SECONDS * (float)(path.count - 1);
    if (after < 0) {
        arrange_carried(state, &path, fmaxf(seconds, 0) / HOP_SECONDS, view);
        return;
    }
    float fall = crowns(&board, move) ? clamp(after / CROWNING, 0, 1) : 1;
    add_resting(&board, move_start(&board, move), move_victims(&board, move),
                clamp(after / LIFTING, 0, 1), view);
    add_piece(view,
              man_at(cell_centre(view->size, path.cells[path.count - 1]),
                     board.turn == DRAUGHTS_WHITE, 0),
              move_end(&board, move) & draughts_after(&board, move).kings);
    view->pieces[view->piece_count - 1].lift += 1 - fall * fall;
}

static int pieces_left(const struct game_state *state)
{
    struct draughts_board board = draughts_board_of(state);
    return draughts_count(board.mover | board.other);
}

static struct phrase why_not(const struct game_state *state,
                             const struct path *path, int cell)
{
    struct draughts_board board = draughts_board_of(state);
    struct draughts_route route = route_along(&board, path);
    return draughts_why_not(&board, &route, square_at(&board, cell));
}

static const struct opponent opponents[] = {
    {"classic", TO_TRANSLATE("Classic"),
     TO_TRANSLATE("Counts men, tempo, centre and columns."), SEAT_CLASSIC,
     0.7F},
    {0}};

const struct scene draughts_scene = {
    .table = &board_table,
    .family = TO_TRANSLATE("Draughts"),
    .choice_caption = TO_TRANSLATE("Rules"),
    .games = (const char *const[]){"brazilian", "international", "russian",
                                   "english", NULL},
    .usual_game = "brazilian",
    .how_to_play =
        TO_TRANSLATE("Move diagonally, and capture by jumping. Reach the far "
                     "row for a king. Whoever cannot move loses."),
    .formats =
        (const struct export_format[]){
            {"pdn", TO_TRANSLATE("PDN, for other draughts programs")},
            {"fen", TO_TRANSLATE("FEN, the last position")},
            {"parlour", TO_TRANSLATE("Parlour, with everything")},
            {NULL}},
    .copy_format = "pdn",
    .blurb = TO_TRANSLATE(
        "Jump, capture and crown. Brazilian, International, Russian "
        "or English."),
    .sample_plies = 5,
    .about = TO_TRANSLATE(
        "Men move one square diagonally forwards, and capture by jumping. "
        "If you can capture, you must, and you go on jumping for as long as "
        "you can. A man that ends on the far row becomes a king. Whoever "
        "cannot move loses. Tap a piece and then its square, or drag it."),
    .rules = draughts_rules_page,
    .typed_move = "c3 d4",
    .typed_questions = BOARD_QUESTIONS,
    .opponents = opponents,
    .puzzle_title = TO_TRANSLATE("Draughts shots"),
    .puzzle_advice =
        TO_TRANSLATE("Give something away, so that you can capture more."),
    .counts_pairs = true,
    .title = draughts_title,
    .kind = draughts_kind,
    .size = size_of,
    .style = style_of,
    .arrange = arrange,
    .motion = motion,
    .path_of = path_of,
    .changes = changes,
    .pieces_left = pieces_left,
    .why_not = why_not,
    .why_over = draughts_why_over,
    .carrying = &(const struct carrying){look, match, arrange_carried},
    .setting_up = &draughts_setting_up,
    .rules_in_brief = draughts_rules_in_brief,
    .duty = draughts_duty,
    .moves_to_draw = draughts_moves_to_draw,
};
