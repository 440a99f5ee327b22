/* The page of one puzzle. */
#include "app/features/puzzles/puzzles.h"

#include "app/access/access.h"
#include "app/tables/board.h"

static const float NEWS_HEIGHT = 84;

static bool header(struct app *app, struct rect bar)
{
    const struct puzzles *puzzles = puzzles_of(app);
    const struct solving *solving = &puzzles->solving;
    const struct puzzle *puzzle = &solving->attempt.puzzle;
    struct phrase kind = game_title(puzzle->start.game);
    bool back =
        BUTTON(&app->ui, cut_left(&bar, TOUCH, 12), "back", NULL, ICON_BACK);
    microphone_button(app, cut_right(&bar, TOUCH, GAP));
    if (solving->is_mistake || solving->daily) {
        two_line_title(&app->ui, bar,
                       solving->is_mistake ? tr("A second try")
                                           : tr("Today's puzzle"),
                       kind.text);
    } else {
        two_line_title(&app->ui, bar, grade_name(puzzle_grade(puzzle)),
                       TR("{1} · Puzzle {2}",
                          game_board_name(puzzle->start.game).text,
                          DIGITS(puzzles->number)));
    }
    return back;
}

/* Cuts off the goal, between the two sides' counts. */
static void goal_panel(struct app *app, struct rect *area)
{
    const float disc = 40;
    struct ui *ui = &app->ui;
    const struct solving *solving = &puzzles_of(app)->solving;
    const struct game_state *state = &app->play.shown.state;
    const char *goal =
        goal_words(&solving->attempt.puzzle, solving->is_mistake);
    struct type type = ui_type(ui, STYLE_STRONG);
    const float gap = 12;
    struct game_result result = game_result(state);
    float height =
        ui_paragraph_height(ui, area->w - 2 * (disc + 2 * gap), type, goal);
    struct rect rect = cut_top(area, fmaxf(height, disc) + 2 * GAP + 4, GAP);
    ui_panel(ui, rect);
    rect = inset(rect, gap, 0);
    for (int i = 0; i < 2; i++) {
        int seat = i ^ app->play.practice.near_seat;
        draw_score_disc(
            ui, centre_of((i ? cut_right : cut_left)(&rect, disc, gap)),
            disc / 2, seat_is_light(state->game, seat), result.points[seat]);
    }
    rect = centred(rect, rect.w, height);
    ui_paragraph(ui, &rect, type, ALIGN_CENTRE, goal, 0);
}

static void news_panel(struct app *app, struct rect rect)
{
    struct ui *ui = &app->ui;
    const struct solving *solving = &puzzles_of(app)->solving;
    struct phrase words =
        *solving->news.text ? solving->news : advice_words(solving);
    struct type type =
        ui_type(ui, *solving->news.text ? STYLE_BODY : STYLE_QUIET);
    ui_panel(ui, rect);
    if (solving->mood != MOOD_PLAIN) {
        bool is_right = solving->mood == MOOD_RIGHT;
        struct colour colour =
            is_right ? ui->theme->accent : ui->theme->mistake;
        paint_outline(ui->paint, rect, PANEL_RADIUS, 2, colour);
        icon_draw(ui->paint, is_right ? ICON_TICK : ICON_CLOSE,
                  (struct point){rect.x + 28, centre_of(rect).y}, 26, colour);
        cut_left(&rect, 36, 0);
    }
    rect = inset(rect, PAD, 4);
    while (type.size > 11 &&
           ui_paragraph_height(ui, rect.w, type, words.text) > rect.h) {
        type.size--;
    }
    rect = centred(rect, rect.w,
                   ui_paragraph_height(ui, rect.w, type, words.text));
    ui_paragraph(ui, &rect, type,
                 solving->mood == MOOD_PLAIN ? ALIGN_CENTRE : ALIGN_LEFT,
                 words.text, 0);
}

static void toolbar(struct app *app, struct rect bar)
{
    struct ui *ui = &app->ui;
    struct solving *solving = &puzzles_of(app)->solving;
    bool is_over = solving->phase == PUZZLE_OVER;
    bool goes_on = false;
    if (is_over) {
        if (BUTTON(ui, column_of(bar, 0, 2, GAP), "again", tr("Once more"),
                   ICON_AGAIN)) {
            solving_restart(app, solving);
        }
        goes_on =
            BUTTON(ui, column_of(bar, 1, 2, GAP), "onward",
                   solving->daily ? tr("More puzzles") : tr("Next puzzle"),
                   ICON_NONE, LOOK_ACCENT);
    } else {
        enum look look = solving->shown ? LOOK_SPENT : LOOK_PLAIN;
        struct rect skip = solving->daily ? bar : cut_right(&bar, TOUCH, GAP);
        if (BUTTON(ui, column_of(bar, 0, 2, GAP), "hint", tr("Hint"), ICON_HINT,
                   look) ||
            ui_take_key(ui, 'h')) {
            solving_give_hint(app, solving);
        }
        if (BUTTON(ui, column_of(bar, 1, 2, GAP), "solution", tr("Solution"),
                   ICON_PLAY, look)) {
            solving_show_solution(app, solving);
        }
        goes_on = !solving->daily && BUTTON(ui, skip, "skip", NULL, ICON_LAST,
                                            LOOK_PLAIN, tr("Skip this puzzle"));
    }
    if (goes_on || ui_take_key(ui, 'n')) {
        start_next_puzzle(app);
    }
}

/* Once it is over, its moves can be stepped through. */
static void stepper(struct app *app, struct rect rect)
{
    if (puzzles_of(app)->solving.phase == PUZZLE_OVER) {
        move_stepper(app,
                     rect.h >= 44 ? cut_top(&rect, 44, 0) : (struct rect){0});
    }
}

static bool lay_out_wide(struct app *app, struct rect page)
{
    bool low = page.h < 480;
    struct rect side = cut_right(&page, floorf(clamp(0.3F * page.w, 300, 370)),
                                 low ? GAP : 24);
    side = centred(side, side.w, 372);
    board_widget(app, page, low ? 1.2F : 1.05F);
    bool back = header(app, cut_top(&side, TOUCH, low ? GAP : PAD));
    struct rect bar = cut_bottom(&side, TOUCH, GAP);
    goal_panel(app, &side);
    news_panel(app, cut_top(&side, fminf(side.h, 1.4F * NEWS_HEIGHT), GAP));
    stepper(app, side);
    toolbar(app, bar);
    app->remark_room = page;
    return back;
}

static bool lay_out_tall(struct app *app, struct rect page)
{
    const struct canvas *canvas = &app->ui.canvas;
    struct rect top = cut_top(&page, TOUCH, GAP);
    struct rect bar = cut_bottom(&page, TOUCH, GAP);
    float news = page.h < 520 ? 60 : NEWS_HEIGHT;
    struct rect whole = page;
    page = centred(page, page.w, canvas->width + news + 84);
    struct rect under = {page.x, page.y + page.h + GAP, page.w,
                         (whole.h - page.h) / 2 - GAP};
    bool back = header(app, top);
    goal_panel(app, &page);
    struct rect foot = cut_bottom(&page, news, GAP);
    board_widget(app, inset(page, (page.w - canvas->width + GAP) / 2, 0),
                 1.33F);
    news_panel(app, foot);
    stepper(app, under);
    toolbar(app, bar);
    app->remark_room = whole;
    return back;
}

void solving_page(struct app *app)
{
    struct ui *ui = &app->ui;
    struct rect page = page_of(ui, 1400);
    if (ui_take_key(ui, 'a')) {
        board_toggle_view(app);
    } else if (ui_take_key(ui, 'u')) {
        play_undo(&app->play);
    } else if (app->play.carried.count > 0 && ui_take_key(ui, KEY_ESCAPE)) {
        play_put_back(&app->play);
    }
    if ((page.w > 1.15F * page.h ? lay_out_wide : lay_out_tall)(app, page) ||
        ui_take_key(ui, KEY_ESCAPE)) {
        show_puzzle_choices(app);
    }
}
