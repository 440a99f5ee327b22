#include "app/tables/exercise.h"

#include "app/tables/board.h"

static const float NEWS_HEIGHT = 84;

static bool header(struct tabletop *tabletop, const struct exercise *exercise,
                   struct rect bar)
{
    bool back = BUTTON(tabletop->ui, cut_left(&bar, TOUCH, GUTTER), "back",
                       NULL, ICON_BACK);
    microphone_button(tabletop->access, cut_right(&bar, TOUCH, GAP));
    if (*exercise->link.text && can_copy_link(tabletop->shell) &&
        BUTTON(tabletop->ui, cut_right(&bar, TOUCH, GAP), "link", NULL,
               ICON_LINK, .name = tr("Copy the link"))) {
        copy_link(tabletop->shell, exercise->link);
    }
    two_line_title(tabletop->ui, bar, exercise->title, exercise->subtitle);
    return back;
}

/* Cuts off the goal, between the two sides' counts. */
static void goal_panel(struct tabletop *tabletop,
                       const struct exercise *exercise, struct rect *area)
{
    const float disc = 40;
    struct ui *ui = tabletop->ui;
    const struct game_state *state = &tabletop->play->shown.state;
    const char *goal = exercise->goal;
    struct type type = ui_type(ui, STYLE_STRONG);
    const float gap = 12;
    struct game_result result = game_result(state);
    float height =
        ui_paragraph_height(ui, area->w - 2 * (disc + 2 * gap), type, goal);
    struct rect rect = cut_top(area, fmaxf(height, disc) + 2 * GAP + 4, GAP);
    ui_panel(ui, rect);
    rect = inset(rect, gap, 0);
    for (int i = 0; i < 2; i++) {
        int seat = i ^ tabletop->play->practice.near_seat;
        draw_score_disc(
            ui, centre_of((i ? cut_right : cut_left)(&rect, disc, gap)),
            disc / 2, seat_is_light(state->game, seat), result.points[seat]);
    }
    rect = centred(rect, rect.w, height);
    ui_paragraph(ui, &rect, type, ALIGN_CENTRE, goal, 0);
}

static void news_panel(struct tabletop *tabletop,
                       const struct exercise *exercise, struct rect rect)
{
    struct ui *ui = tabletop->ui;
    const char *news = exercise->news->words.text;
    const char *words = *news ? news : exercise->advice;
    struct type type = ui_type(ui, *news ? STYLE_BODY : STYLE_QUIET);
    ui_panel(ui, rect);
    if (exercise->news->mood != MOOD_PLAIN) {
        bool is_right = exercise->news->mood == MOOD_RIGHT;
        struct colour colour =
            is_right ? ui->theme->accent : ui->theme->mistake;
        paint_outline(ui->paint, rect, PANEL_RADIUS, 2, colour);
        icon_draw(ui->paint, is_right ? ICON_TICK : ICON_CLOSE,
                  (struct point){rect.x + 28, centre_of(rect).y}, 26, colour);
        cut_left(&rect, 36, 0);
    }
    rect = inset(rect, PAD, THIN);
    while (type.size > 11 &&
           ui_paragraph_height(ui, rect.w, type, words) > rect.h) {
        type.size--;
    }
    rect = centred(rect, rect.w, ui_paragraph_height(ui, rect.w, type, words));
    ui_paragraph(ui, &rect, type,
                 exercise->news->mood == MOOD_PLAIN ? ALIGN_CENTRE : ALIGN_LEFT,
                 words, 0);
}

/* Once it is over, its moves can be stepped through. */
static void stepper(struct tabletop *tabletop, const struct exercise *exercise,
                    struct rect rect)
{
    if (exercise->is_over) {
        move_stepper(tabletop,
                     rect.h >= 44 ? cut_top(&rect, ROW, 0) : (struct rect){0});
    }
}

static bool lay_out_wide(struct tabletop *tabletop,
                         const struct exercise *exercise, struct rect page)
{
    bool low = is_low(page);
    struct rect side =
        cut_side(&page, low ? 1 - page.h / page.w - 0.02F : 0.3F, 300, 370);
    side = centred(side, side.w, 372);
    keep_message_lane(tabletop->shell, &page);
    board_widget(tabletop, page, low ? 1.2F : 1.05F);
    bool back =
        header(tabletop, exercise, cut_top(&side, TOUCH, low ? GAP : PAD));
    struct rect bar = cut_bottom(&side, TOUCH, GAP);
    /* With room for only one of them, news comes before the goal. */
    bool has_both = side.h >= 140;
    if (has_both || !*exercise->news->words.text) {
        goal_panel(tabletop, exercise, &side);
    }
    if (has_both || *exercise->news->words.text) {
        news_panel(tabletop, exercise,
                   cut_top(&side, fminf(side.h, 1.4F * NEWS_HEIGHT), GAP));
    }
    stepper(tabletop, exercise, side);
    exercise->toolbar(exercise->context, bar);
    return back;
}

static bool lay_out_tall(struct tabletop *tabletop,
                         const struct exercise *exercise, struct rect page)
{
    const struct canvas *canvas = &tabletop->ui->canvas;
    struct rect top = cut_top(&page, TOUCH, GAP);
    struct rect bar = cut_bottom(&page, TOUCH, GAP);
    keep_message_lane(tabletop->shell, &page);
    float news = page.h < 520 ? 60 : NEWS_HEIGHT;
    struct rect whole = page;
    page = centred(page, page.w, canvas->width + news + 84);
    struct rect under = {page.x, page.y + page.h + GAP, page.w,
                         (whole.h - page.h) / 2 - GAP};
    bool back = header(tabletop, exercise, top);
    goal_panel(tabletop, exercise, &page);
    struct rect foot = cut_bottom(&page, news, GAP);
    board_widget(tabletop, inset(page, (page.w - canvas->width + GAP) / 2, 0),
                 1.33F);
    news_panel(tabletop, exercise, foot);
    stepper(tabletop, exercise, under);
    exercise->toolbar(exercise->context, bar);
    return back;
}

bool exercise_page(struct tabletop *tabletop, const struct exercise *exercise)
{
    struct ui *ui = tabletop->ui;
    struct rect page = page_of(ui, 1400);
    if (ui_take_key(ui, 'a')) {
        board_toggle_view(tabletop);
    } else if (ui_take_key(ui, 'u')) {
        play_undo(tabletop->play);
    } else if (tabletop->play->carried.count > 0 &&
               ui_take_key(ui, KEY_ESCAPE)) {
        play_put_back(tabletop->play);
    }
    return (is_wide(page) ? lay_out_wide : lay_out_tall)(tabletop, exercise,
                                                         page) ||
           ui_take_key(ui, KEY_ESCAPE);
}

void exercise_say(struct tabletop *tabletop, struct exercise_news *news,
                  enum mood mood, const char *words)
{
    *news = (struct exercise_news){phrase_of(words), mood};
    remarks_tell(tabletop->remarks, words);
}

void exercise_hint(struct tabletop *tabletop, struct exercise_news *news,
                   const struct action *move)
{
    struct play *play = tabletop->play;
    play->has_hint = true;
    play->hint = *move;
    exercise_say(
        tabletop, news, MOOD_PLAIN,
        TR("Try {1}.", play_move_name(&play->table.cursor.state, move).text));
}
