/* Only plain shapes and attributes, with no ids, so that any program can show
 * one and a page can hold many. */
#include "coach/diagram/diagram.h"

#include "base/markup.h"
#include "base/phrase.h"
#include "base/unicode.h"
#include "coach/diagram/adapter.h"

#include <assert.h>

enum { CELL = 40, RADIUS = 16, MARGIN = 22, LINE = 22, LETTER_WIDTH = 8 };

#define INK "#1d1d1b"
#define PAPER "#fff"
#define RED "#c62f1f"
#define GREEN "#0b6b35"

static const struct diagram_adapter *adapter_of(const struct game *game)
{
    static const struct diagram_adapter *const adapters[] = {
        &othello_diagrams, &draughts_diagrams};
    for (int i = 0; i < COUNT_OF(adapters); i++) {
        if (adapters[i]->plays(game)) {
            return adapters[i];
        }
    }
    return NULL;
}

bool game_has_diagrams(const struct game *game)
{
    return adapter_of(game) != NULL;
}

bool game_has_grids(const struct game *game)
{
    return adapter_of(game) && adapter_of(game)->has_grids;
}

struct spot_on_page {
    int x;
    int y;
};

static struct spot_on_page middle_of(const struct diagram_board *board,
                                     int cell)
{
    return (struct spot_on_page){MARGIN + cell % board->size * CELL + CELL / 2,
                                 MARGIN + cell / board->size * CELL + CELL / 2};
}

static void add_squares(const struct diagram_board *board, struct text *out)
{
    int side = board->size * CELL;
    text_printf(
        out,
        "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/><path %s d='",
        MARGIN, MARGIN, side, side, board->is_chequered ? "#f7efdf" : "#bfe0c5",
        board->is_chequered ? "fill='#cfb38a'" : "stroke='#4f7d5b'");
    for (int cell = 0; board->is_chequered && cell < board->size * board->size;
         cell++) {
        struct spot_on_page at = middle_of(board, cell);
        if ((cell / board->size + cell % board->size) % 2) {
            text_printf(out, "M%d %dh%dv%dh-%dz", at.x - CELL / 2,
                        at.y - CELL / 2, CELL, CELL, CELL);
        }
    }
    for (int i = 1; !board->is_chequered && i < board->size; i++) {
        text_printf(out, "M%d %dv%dM%d %dh%d", MARGIN + i * CELL, MARGIN, side,
                    MARGIN, MARGIN + i * CELL, side);
    }
    text_printf(
        out,
        "'/><rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='" INK
        "' stroke-width='2'/>\n",
        MARGIN, MARGIN, side, side);
}

static void add_coordinates(const struct diagram_board *board, struct text *out)
{
    text_printf(out, "<g font-size='%d' fill='#4a443b'>",
                board->rows == ROWS_UNNAMED ? 9 : 13);
    for (int i = 0; board->rows != ROWS_UNNAMED && i < board->size; i++) {
        int along = MARGIN + i * CELL + CELL / 2;
        bool from_top = board->rows == ROWS_FROM_TOP;
        text_printf(
            out, "<text x='%d' y='%d'>%c</text><text x='%d' y='%d'>%d</text>",
            along, from_top ? MARGIN - 7 : MARGIN + board->size * CELL + 15,
            'a' + i, MARGIN / 2 - 1, along + 5,
            from_top ? i + 1 : board->size - i);
    }
    for (int cell = 0; cell < board->size * board->size; cell++) {
        struct spot_on_page at = middle_of(board, cell);
        if (board->cells[cell].name) {
            text_printf(out,
                        "<text x='%d' y='%d' text-anchor='start'>%d</text>",
                        at.x - CELL / 2 + 1, at.y - CELL / 2 + 8,
                        board->cells[cell].name);
        }
    }
    text_add(out, "</g>\n");
}

static void add_piece(struct spot_on_page at, int radius,
                      struct diagram_cell cell, struct text *out)
{
    const char *ink = cell.piece == DARK_PIECE ? PAPER : INK;
    text_printf(out,
                "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='" INK "'/>",
                at.x, at.y, radius, cell.piece == DARK_PIECE ? INK : PAPER);
    if (cell.is_king) {
        text_printf(out,
                    "<path d='M%d %dl-2-11 6 4 4-7 4 7 6-4-2 11z' fill='%s'/>",
                    at.x - 8, at.y + 6, ink);
    }
    if (cell.number) {
        text_printf(out,
                    "<text x='%d' y='%d' font-size='17' fill='%s'>%d</text>",
                    at.x, at.y + 6, ink, cell.number);
    }
}

/* The two differ in shape too, for print without colour. */
static void add_move(const struct diagram_board *board,
                     const struct game_state *state, const struct action *move,
                     bool is_better, struct text *out)
{
    int cells[DIAGRAM_MOST_CELLS];
    int count = move ? adapter_of(state->game)->path(state, move, cells) : 0;
    if (count == 0) {
        return;
    }
    struct spot_on_page end = middle_of(board, cells[count - 1]);
    text_printf(out,
                "<g fill='none' stroke='%s' stroke-width='4' "
                "stroke-linecap='round' stroke-linejoin='round'><path d='",
                is_better ? GREEN : RED);
    for (int i = 0; i < count && count > 1; i++) {
        struct spot_on_page at = middle_of(board, cells[i]);
        text_printf(out, "%c%d %d", i ? 'L' : 'M', at.x, at.y);
    }
    if (is_better) {
        text_printf(out, "'/><circle cx='%d' cy='%d' r='12'/></g>\n", end.x,
                    end.y);
    } else {
        text_printf(out,
                    "M%d %dh22m-11-11v22' transform='rotate(%d %d %d)'/></g>\n",
                    end.x - 11, end.y, count > 1 ? 0 : 45, end.x, end.y);
    }
}

static void add_caption(const char *caption, int width, int y, struct text *out)
{
    int letters = 0;
    for (const char *at = caption; *at; unicode_next(&at)) {
        letters++;
    }
    text_printf(out, "<text x='%d' y='%d' font-size='14' fill='" INK "'",
                width / 2, y);
    if (letters * LETTER_WIDTH > width) {
        text_printf(out, " textLength='%d' lengthAdjust='spacingAndGlyphs'",
                    width - MARGIN);
    }
    text_add_char(out, '>');
    markup_add_text(out, caption);
    text_add(out, "</text>\n");
}

static void write_board(const struct diagram_board *board,
                        const struct diagram *diagram, struct text *out)
{
    const struct game_state *state = diagram->state;
    int width = 2 * MARGIN + board->size * CELL;
    int foot = board->rows == ROWS_FROM_FOOT ? width : width - MARGIN + 4;
    int height = foot + (diagram->caption ? LINE + 4 : 0);
    struct text position = {0};
    state->game->write_position(state, &position);
    text_printf(out,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' "
                "width='%d' height='%d' role='img' font-family='sans-serif' "
                "text-anchor='middle'>",
                width, height, width, height);
    markup_add_element(out, "title", text_string(&position));
    text_printf(out, "\n<rect width='%d' height='%d' fill='" PAPER "'/>", width,
                height);
    add_squares(board, out);
    for (int cell = 0; cell < board->size * board->size; cell++) {
        if (board->cells[cell].piece != NO_PIECE) {
            add_piece(middle_of(board, cell),
                      board->cells[cell].name ? RADIUS - 2 : RADIUS,
                      board->cells[cell], out);
        }
    }
    add_coordinates(board, out);
    /* As in books, a small piece at the side shows whose turn it is. */
    if (board->mover != NO_PIECE && game_turn(state) != SEAT_NONE) {
        int y = board->mover == DARK_PIECE ? MARGIN + 8 : width - MARGIN - 8;
        add_piece((struct spot_on_page){width - MARGIN / 2, y}, 6,
                  (struct diagram_cell){board->mover}, out);
    }
    add_move(board, state, diagram->played, false, out);
    add_move(board, state, diagram->better, true, out);
    if (diagram->caption) {
        add_caption(diagram->caption, width, foot + LINE - 6, out);
    }
    text_add(out, "</svg>\n");
    text_free(&position);
}

void diagram_write(const struct diagram *diagram, struct text *out)
{
    struct diagram_board board = {0};
    assert(game_has_diagrams(diagram->state->game));
    adapter_of(diagram->state->game)->lay_out(diagram->state, &board);
    write_board(&board, diagram, out);
}

/* A pass has no number. */
static bool lay_out_grid(const struct record *record, int node,
                         struct diagram_board *grid, struct error *error)
{
    const struct diagram_adapter *adapter = adapter_of(record->start.game);
    struct action moves[2 * DIAGRAM_MOST_CELLS];
    struct game_state state = record->start;
    int count = 0;
    if (!adapter->has_grids) {
        return FAIL(error, "only Othello has a numbered grid");
    }
    for (; node != RECORD_ROOT; node = record->nodes[node].parent) {
        if (record->nodes[node].action.kind == ACTION_MOVE) {
            assert(count < COUNT_OF(moves));
            moves[count++] = record->nodes[node].action;
        }
    }
    adapter->lay_out(&state, grid);
    for (int number = 0; count-- > 0;
         state.game->apply(&state, &moves[count])) {
        struct diagram_board now = {0};
        int cells[DIAGRAM_MOST_CELLS];
        adapter->lay_out(&state, &now);
        if (adapter->path(&state, &moves[count], cells) > 0) {
            grid->cells[*cells] =
                (struct diagram_cell){now.mover, .number = ++number};
        }
    }
    grid->mover = NO_PIECE;
    return true;
}

const char *player_in(const struct record *record, int seat)
{
    const char *side = record->start.game->seat_names[seat];
    const char *name = record_tag(record, side);
    return name && *name && !string_same(name, "?") ? name : tr(side);
}

void add_players(struct text *out, const struct record *record)
{
    for (int seat = 0; seat < record->start.seats; seat++) {
        text_printf(out, "%s%s", seat ? " – " : "", player_in(record, seat));
    }
}

bool diagram_of_record(const struct record *record, int node, bool as_grid,
                       struct text *out, struct error *error)
{
    const struct game *game = record->start.game;
    struct record_cursor cursor = record_cursor_at(record, node);
    struct diagram_board board = {0};
    struct text players = {0};
    if (!game_has_diagrams(game)) {
        return FAIL(error, "%s has no diagrams", game->title);
    }
    if (!as_grid) {
        adapter_of(game)->lay_out(&cursor.state, &board);
    } else if (!lay_out_grid(record, node, &board, error)) {
        return false;
    }
    if (record_tag(record, game->seat_names[0]) ||
        record_tag(record, game->seat_names[1])) {
        add_players(&players, record);
    }
    write_board(&board,
                &(struct diagram){&cursor.state, .caption = players.data}, out);
    text_free(&players);
    return !out->failed || FAIL_NO_MEMORY(error);
}
