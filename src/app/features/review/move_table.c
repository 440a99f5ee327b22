/* Every move, with what it lost. */
#include "app/features/review/reviewing.h"

#include "app/tables/board.h"

static void move_entry(struct review_page *screen, struct rect rect, int index)
{
    const struct review *review = &screen->review;
    const struct judged_move *move = &review->moves[index];
    struct ui *ui = screen->ui;
    struct type type;
    bool pressed =
        move_plate(ui, rect, move->ply, index == screen->selected, 14, &type);
    rect = inset(rect, SNUG, 0);
    struct point badge = centre_of(cut_right(&rect, 18, THIN));
    if (move->grade >= GRADE_INACCURACY) {
        draw_grade(ui, move->grade, badge, 8.5F);
    }
    bool has_amount = move->loss > 0 && !(judged_is_exact(move) &&
                                          review->adapter->proven_win > 0);
    struct phrase loss =
        has_amount ? amount_of(review, -move->loss, judged_is_exact(move), true)
                   : phrase_of("");
    struct type small = ui_type(ui, STYLE_SMALL);
    struct rect amount = cut_right(&rect, ui_width(ui, small, loss.text), HAIR);
    ui_label(ui, rect, type, ALIGN_LEFT, numbered_name(move).text);
    ui_label(ui, amount, small, ALIGN_RIGHT, loss.text);
    if (pressed) {
        select_move(screen, index);
        dialog_frame(screen->shell)->dismissed =
            dialog_on_show(screen->shell) != NULL;
    }
}

void move_table(struct review_page *screen, struct scroll *scroll,
                struct rect *area, float row_height)
{
    const struct review *review = &screen->review;
    bool in_pairs = screen->play->shown.state.seats == 2;
    struct rect row = {0};
    ui_line(screen->ui, inset(cut_top(area, 20, 0), SNUG, 0), STYLE_SMALL,
            TR("Each move, and its loss in {1}", tr(review->adapter->unit)));
    for (int i = 0; i < review->count; i++) {
        int seat = review->moves[i].action.seat;
        if (i == 0 || seat == 0 || !in_pairs) {
            row = cut_top(area, row_height, 0);
        }
        if (overlap(row, screen->ui->clip).h > 0) {
            move_entry(screen, in_pairs ? column_of(row, seat, 2, THIN) : row,
                       i);
        }
        if (i == screen->selected && i != screen->revealed &&
            !screen->ui->inert && scroll->content > 0) {
            scroll_reveal(scroll, row);
            screen->revealed = i;
            ui_wake_in(screen->ui, 0);
        }
    }
}
