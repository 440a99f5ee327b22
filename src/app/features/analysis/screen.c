/* The analysis board's page, and the layout that the editor shares. */
#include "app/features/analysis/inside.h"

#include "app/access/access.h"
#include "app/tables/board.h"

/* Radians above the table: steeper than in a game, to read the scores. */
static const float WIDE_PITCH = 1.15F;
static const float TALL_PITCH = 1.4F;

static const float TAB_HEIGHT = 44;

struct point analysis_cell_on_screen(const struct viewing *viewing,
                                     struct point place, float *width)
{
    const struct lens *lens = &viewing->lens;
    struct point at = lens_to_screen(lens, (vec3s){{place.x, 0, place.y}});
    struct point across =
        lens_to_screen(lens, (vec3s){{place.x + 1, 0, place.y}});
    struct point down =
        lens_to_screen(lens, (vec3s){{place.x, 0, place.y + 1}});
    if (width) {
        *width = fmaxf(hypotf(across.x - at.x, across.y - at.y),
                       hypotf(down.x - at.x, down.y - at.y));
    }
    return at;
}

bool analysis_row(struct ui *ui, struct rect row, const char *key,
                  const char *name)
{
    return BUTTON(ui, row, key, .look = LOOK_BARE, .name = name);
}

struct rect analysis_table(struct analysis_board *board, const char *title,
                           const char *subtitle, float least_rest,
                           int button_count, struct rect *buttons, bool *back)
{
    struct ui *ui = board->ui;
    struct rect page = page_of(ui, INFINITY);
    struct rect rest = page;
    struct rect top;
    if (is_wide(page)) {
        bool low = is_low(page);
        rest =
            cut_right(&page,
                      floorf(clamp(low ? page.w - page.h - 32 : 0.33F * page.w,
                                   290, 460)),
                      low ? GUTTER : MARGIN);
        top = cut_top(low ? &rest : &page, TOUCH, GAP);
        board_widget(board->tabletop, page, low ? TALL_PITCH : WIDE_PITCH);
    } else {
        top = cut_top(&rest, TOUCH, THIN);
        float side = fminf(ui->canvas.width - GAP,
                           fmaxf(rest.h - least_rest, 0.5F * rest.h));
        struct rect table = cut_top(&rest, floorf(0.97F * side), GAP);
        board_widget(board->tabletop, inset(table, (table.w - side) / 2, 0),
                     TALL_PITCH);
    }
    *buttons = cut_right(&top, (float)button_count * (TOUCH + GAP) - GAP, GAP);
    if (board->play->carried.count > 0 && ui_take_key(ui, KEY_ESCAPE)) {
        play_put_back(board->play);
    }
    *back = back_button(ui, &top);
    two_line_title(ui, top, title, subtitle);
    if (ui_take_key(ui, 'a')) {
        board_toggle_view(board->tabletop);
    }
    board->viewing->swapped ^=
        board->play->scene->carrying && ui_take_key(ui, 'f');
    return rest;
}

static struct phrase subtitle_of(const struct analysis_board *board)
{
    const struct record *record = &board->notebook.record;
    const struct game *game = record->start.game;
    struct seat seats[GAME_MAX_SEATS];
    if (record_tag(record, game->seat_names[0]) &&
        record_tag(record, game->seat_names[1])) {
        seats_of_record(record, seats);
        return TR_WITH("{1} – {2}", seats[0].name.text, seats[1].name.text);
    }
    return game_title(game);
}

static void tabs(struct analysis_board *board, struct rect bar, int first)
{
    static const char *const keys[TAB_COUNT] = {"tab.scores", "tab.moves",
                                                "tab.book", "tab.games"};
    const char *const labels[TAB_COUNT] = {tr("Best moves"), tr("Moves"),
                                           tr("Book"), tr("Database")};
    struct ui *ui = board->ui;
    int shown = board->tab > first ? board->tab : first;
    float widths[TAB_COUNT];
    float needed = 0;
    for (int tab = first; tab < TAB_COUNT; tab++) {
        widths[tab] =
            fmaxf(ui_width(ui, ui_type_at(ui, STYLE_STRONG, 15), labels[tab]) +
                      2 * GAP,
                  TOUCH);
        needed += widths[tab];
    }
    /* Only what a tab has beyond a finger's width is stretched or squeezed. */
    float least = (float)(TAB_COUNT - first) * TOUCH;
    float scale = (bar.w - least) / fmaxf(needed - least, 1);
    for (int tab = first; tab < TAB_COUNT; tab++) {
        struct rect rect =
            cut_left(&bar, floorf(TOUCH + scale * (widths[tab] - TOUCH)), 0);
        struct type type =
            ui_type(ui, tab == shown ? STYLE_STRONG : STYLE_QUIET);
        if (analysis_row(ui, rect, keys[tab], labels[tab])) {
            board->tab = tab;
            board->revealed_node = RECORD_NONE;
        }
        ui_describe(ui, keys[tab],
                    (struct part){ROLE_CHOICE, labels[tab], tab == shown});
        type.size = 15;
        ui_lettering(ui, inset(rect, THIN, 0), type, ALIGN_CENTRE, labels[tab]);
        paint_rect(ui->paint, cut_bottom(&rect, tab == shown ? 2 : 1, 0), 0,
                   tab == shown ? ui->theme->accent
                                : faded(ui->theme->text, 0.12F));
    }
}

static void tab_contents(struct analysis_board *board, struct rect inside,
                         int tab, float row_height)
{
    static void (*const lists[TAB_COUNT])(struct analysis_board *,
                                          struct rect *, float) = {
        scores_list, lines_list, book_list, explorer_list};
    struct scroll *scroll = &board->scrolls[tab];
    bool status_scrolls = inside.h < 3 * ROW;
    if (tab == TAB_SCORES && !status_scrolls) {
        scores_status(board, cut_top(&inside, ROW, 0));
    }
    struct rect area = scroll_begin(board->ui, scroll, inset(inside, HAIR, 3));
    if (tab == TAB_SCORES && status_scrolls) {
        scores_status(board, cut_top(&area, ROW, 0));
    }
    lists[tab](board, &area, row_height);
    scroll_end(board->ui, scroll, area);
}

/* With room for it, the scores stay in sight above the others. */
static void panels(struct analysis_board *board, struct rect area)
{
    bool has_both = area.h >= 500;
    float row_height = ROW;
    if (has_both) {
        struct rect upper = cut_top(&area, floorf(0.52F * area.h), GUTTER);
        ui_panel(board->ui, upper);
        tab_contents(board, inset(upper, 10, GAP), TAB_SCORES, row_height);
    }
    int first = has_both ? TAB_LINES : TAB_SCORES;
    ui_panel(board->ui, area);
    area = inset(area, 10, THIN);
    tabs(board, cut_top(&area, TAB_HEIGHT, THIN), first);
    tab_contents(board, area, board->tab > first ? board->tab : first,
                 row_height);
}

static void toolbar(struct analysis_board *board, struct rect bar)
{
    enum { FIRST, PREVIOUS, NEXT, LAST, MORE, BUTTONS };
    struct ui *ui = board->ui;
    const struct notebook *notebook = &board->notebook;
    enum look behind =
        notebook->cursor.node == RECORD_ROOT ? LOOK_SPENT : LOOK_PLAIN;
    enum look ahead =
        notebook_next(notebook, notebook->cursor.node) == RECORD_NONE
            ? LOOK_SPENT
            : LOOK_PLAIN;
    const struct button buttons[BUTTONS] = {
        {"first", NULL, ICON_FIRST, behind},
        {"previous", NULL, ICON_PREVIOUS, behind},
        {"next", NULL, ICON_NEXT, ahead},
        {"last", NULL, ICON_LAST, ahead},
        {"more", NULL, ICON_MORE}};
    bool pressed[BUTTONS];
    for (int i = 0; i < BUTTONS; i++) {
        pressed[i] = ui_button(ui, column_of(bar, i, BUTTONS, GAP), buttons[i]);
    }
    if (pressed[FIRST] || ui_take_key(ui, KEY_HOME)) {
        analysis_go_to(board, RECORD_ROOT);
    } else if (pressed[PREVIOUS] || ui_take_key(ui, ',') ||
               ui_take_key(ui, 'u') || ui_take_key(ui, KEY_CONTROL | 'z')) {
        analysis_step_back(board);
    } else if (pressed[NEXT] || ui_take_key(ui, '.') || ui_take_key(ui, 'y') ||
               ui_take_key(ui, KEY_CONTROL | 'y')) {
        analysis_step_on(board);
    } else if (pressed[LAST] || ui_take_key(ui, KEY_END)) {
        analysis_go_to(board, notebook_last(notebook));
    } else if (pressed[MORE]) {
        analysis_ask(board, &analysis_menu_dialog, "new");
    }
}

static void shortcuts(struct analysis_board *board)
{
    struct ui *ui = board->ui;
    const struct notebook *notebook = &board->notebook;
    if (ui_take_key(ui, 'h')) {
        analysis_tell_best(board);
    } else if (ui_take_key(ui, 'n')) {
        analysis_go_to(board, notebook_other_line(notebook));
    } else if (ui_take_key(ui, KEY_DELETE) &&
               notebook->cursor.node != RECORD_ROOT) {
        analysis_ask(board, &analysis_delete_dialog, "no");
    } else if (ui_take_key(ui, 't')) {
        analysis_ask(board, &analysis_note_dialog, "field");
    } else if (ui_take_key(ui, KEY_CONTROL | 'c')) {
        analysis_copy(board);
    }
}

void analysis_page(struct analysis_board *board)
{
    const float least_for_panels = 270;
    struct ui *ui = board->ui;
    struct rect buttons;
    bool back = false;
    bool has_microphone = is_large(ui, 700);
    int count = 2 + has_microphone;
    struct rect rest =
        analysis_table(board, tr("Analysis"), subtitle_of(board).text,
                       least_for_panels, count, &buttons, &back);
    /* With its tab open, the book's values stand on the board where it has any.
     */
    bool shows_book = board->tab == TAB_BOOK && book_lines(board)->count > 0;
    scores_draw_on_board(board, shows_book ? &board->book.lines
                                           : &board->analysis.lines);
    if (has_microphone) {
        microphone_button(board->access, cut_left(&buttons, TOUCH, GAP));
    }
    bool opens = BUTTON(ui, cut_left(&buttons, TOUCH, GAP), "open", NULL,
                        ICON_FOLDER, .name = tr("Open games or a position"));
    bool edits = BUTTON(ui, buttons, "edit", NULL, ICON_PEN,
                        .name = tr("Set up a position"));
    struct rect bar = cut_bottom(&rest, TOUCH, GAP);
    panels(board, rest);
    toolbar(board, bar);
    shortcuts(board);
    if (back) {
        go_back(board->shell);
    } else if (opens) {
        analysis_ask(board, &analysis_open_dialog, "field");
    } else if (edits) {
        edit_position(board, &board->notebook.cursor.state, NULL);
    }
}
