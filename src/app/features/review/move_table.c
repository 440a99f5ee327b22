/* Every move, with what it lost. */
#include "app/features/review/reviewing.h"

#include "app/tables/board.h"

static void move_entry(struct app *app, struct rect rect, int index)
{
    const struct review_state *reviewing = reviewing_of(app);
    const struct review *review = &reviewing->review;
    const struct judged_move *move = &review->moves[index];
    struct ui *ui = &app->ui;
    struct type type;
    bool pressed = move_plate(ui, rect, move->ply, index == reviewing->selected,
                              14, &type);
    rect = inset(rect, 6, 0);
    struct point badge = centre_of(cut_right(&rect, 18, 4));
    if (move->grade >= GRADE_INACCURACY) {
        draw_grade(ui, move->grade, badge, 8.5F);
    }
    bool has_amount = move->loss > 0 && !(judged_is_exact(move) &&
                                          review->adapter->proven_win > 0);
    struct phrase loss =
        has_amount ? amount_of(review, -move->loss, judged_is_exact(move), true)
                   : phrase_of("");
    struct type small = ui_type(ui, STYLE_SMALL);
    struct rect amount = cut_right(&rect, ui_width(ui, small, loss.text), 2);
    ui_label(ui, rect, type, ALIGN_LEFT, numbered_name(move).text);
    ui_label(ui, amount, small, ALIGN_RIGHT, loss.text);
    if (pressed) {
        select_move(app, index);
        app->dialog.dismissed = app->dialog_type != NULL;
    }
}

void move_table(struct app *app, struct scroll *scroll, struct rect *area,
                float row_height)
{
    struct review_state *reviewing = reviewing_of(app);
    const struct review *review = &reviewing->review;
    bool in_pairs = app->play.shown.state.seats == 2;
    struct rect row = {0};
    for (int i = 0; i < review->count; i++) {
        int seat = review->moves[i].action.seat;
        if (i == 0 || seat == 0 || !in_pairs) {
            row = cut_top(area, row_height, 0);
        }
        if (overlap(row, app->ui.clip).h > 0) {
            move_entry(app, in_pairs ? column_of(row, seat, 2, 4) : row, i);
        }
        if (i == reviewing->selected && i != reviewing->revealed &&
            !app->ui.inert && scroll->content > 0) {
            scroll_reveal(scroll, row);
            reviewing->revealed = i;
            ui_wake_in(&app->ui, 0);
        }
    }
}
