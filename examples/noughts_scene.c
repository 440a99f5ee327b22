/* All that the app needs to show noughts and crosses, with dark discs for the
 * crosses. */
#include "app/main/lists.h"

#include "app/tables/board.h"

enum { SIZE = 3, CELLS = SIZE * SIZE };

static const char *title(const struct game *game)
{
    return game->title;
}

static int size(const struct game *game)
{
    (void)game;
    return SIZE;
}

static enum board_style style(const struct game *game)
{
    (void)game;
    return BOARD_GRID;
}

static struct path path_of(const struct game_state *state,
                           const struct action *move)
{
    (void)state;
    return (struct path){move->kind == ACTION_MOVE, {move->data[0]}};
}

/* With no motion(), a move is on the board at once. */
static void arrange(const struct game_state *state, const struct action *move,
                    float seconds, struct board_view *view)
{
    (void)move, (void)seconds;
    for (int cell = 0; cell < CELLS; cell++) {
        if (state->data[cell] != '-') {
            view->pieces[view->piece_count++] = (struct piece){
                cell_centre(SIZE, cell),
                .turn = state->data[cell] == 'O' ? PI : 0, .scale = 1};
        }
    }
}

static int pieces_left(const struct game_state *state)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += state->data[cell] == '-';
    }
    return count;
}

static struct phrase why_not(const struct game_state *state,
                             const struct path *path, int cell)
{
    (void)state, (void)path, (void)cell;
    return phrase_of(tr("That square is taken."));
}

static const char *why_over(const struct game_state *state)
{
    return game_result(state).winner == SEAT_NONE ? "The board is full."
                                                  : "Three stand in a row.";
}

#define AIM "Take turns to fill a square. Three in a row win."

static const struct scene noughts_scene = {
    .table = &board_table,
    .family = "Noughts and crosses",
    .games = (const char *const[]){"noughts", NULL},
    .usual_game = "noughts",
    .blurb = AIM,
    .how_to_play = AIM,
    .rules = (const struct rule[]){{.words = AIM}, {NULL}},
    .sample_plies = 5,
    .formats =
        (const struct export_format[]){{"parlour", "Parlour, with everything"},
                                       {NULL}},
    .copy_format = "parlour",
    .typed_move = "b2",
    .typed_questions = "moves, score",
    .title = title,
    .size = size,
    .style = style,
    .path_of = path_of,
    .arrange = arrange,
    .pieces_left = pieces_left,
    .why_not = why_not,
    .why_over = why_over,
};

/* In place of app/main/scenes.c. */
extern const struct scene othello_scene;
const struct scene *const app_scenes[] = {&othello_scene, &noughts_scene, NULL};
