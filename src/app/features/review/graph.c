/* The lead through the game. It is a slider: a press or a drag picks a move. */
#include "app/features/review/reviewing.h"

struct plot {
    struct rect rect;
    const struct review *review;
    int seat;
};

static float x_of(const struct plot *plot, int index)
{
    return plot->rect.x +
           plot->rect.w * (float)(index + 1) / (float)plot->review->count;
}

/* NAN where the lead is not known. */
static float y_of(const struct plot *plot, int index)
{
    double lead =
        review_lead(plot->review, &plot->review->moves[index], plot->seat);
    double height = review_height(plot->review, lead);
    return centre_of(plot->rect).y - plot->rect.h / 2 * (float)height;
}

static struct colour lead_colour(const struct ui *ui, bool is_above)
{
    return is_above ? faded(ui->theme->accent, 0.5F)
                    : faded(ui->theme->text, 0.25F);
}

static void draw_stretch(struct ui *ui, float level, struct point from,
                         struct point to)
{
    for (int x = (int)ceilf(from.x); (float)x < to.x; x++) {
        float y = blend(from.y, to.y, ((float)x - from.x) / (to.x - from.x));
        paint_rect(
            ui->paint,
            (struct rect){(float)x, fminf(y, level), 1, fabsf(y - level)}, 0,
            lead_colour(ui, y < level));
    }
    paint_line(ui->paint, from, to, 1.75F, ui->theme->text);
}

static void draw_curve(struct ui *ui, const struct plot *plot)
{
    const struct review *review = plot->review;
    float level = centre_of(plot->rect).y;
    struct point last = {plot->rect.x, NAN};
    paint_rect(ui->paint,
               (struct rect){plot->rect.x, level - 0.5F, plot->rect.w, 1}, 0,
               faded(ui->theme->text, 0.25F));
    for (int i = 0; i < review->count; i++) {
        struct point point = {x_of(plot, i), y_of(plot, i)};
        last.y = i == 0 ? point.y : last.y;
        if (!isnan(point.y) && !isnan(last.y)) {
            draw_stretch(ui, level, last, point);
        }
        last = isnan(point.y) ? last : point;
    }
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        struct point point = {x_of(plot, i), y_of(plot, i)};
        float radius = move->is_turning_point ? 5.5F : 3;
        if (move->grade >= GRADE_MISTAKE && !isnan(point.y)) {
            paint_circle(ui->paint, point, radius + 1.25F,
                         move->is_turning_point ? ui->theme->text
                                                : shade(0.6F));
            paint_circle(ui->paint, point, radius,
                         grade_colour(ui->theme, move->grade));
        }
    }
}

/* A finger is broad, so a press near a mistake's dot means that mistake. */
static int index_at(const struct plot *plot, float x, float reach)
{
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < plot->review->count; i++) {
        const struct judged_move *move = &plot->review->moves[i];
        float pull = move->grade >= GRADE_MISTAKE ? reach / 2 : 0;
        float distance =
            fabsf(x_of(plot, i) - x) - (move->is_turning_point ? reach : pull);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void react(struct review_page *screen, const struct plot *plot,
                  struct rect rect)
{
    struct ui *ui = screen->ui;
    bool by_pointer = ui->event.kind == EVENT_POINTER_UP;
    bool is_set = ui_is_addressed(ui, "graph") && ui->event.kind == EVENT_PRESS;
    int index = is_set ? ui->event.key - 1 : screen->selected;
    struct touch touch = ui_control(ui, "graph", rect);
    ui_describe(ui, "graph",
                (struct part){ROLE_SLIDER, tr("The lead, move by move"),
                              screen->selected + 1, 0, plot->review->count, 1});
    ui->drag_taken |= touch.held && ui->dragging;
    if (touch.held && ui->dragging) {
        index = index_at(plot, ui->pointer.x, 0);
    } else if (touch.clicked && by_pointer && !ui->dragging) {
        index = index_at(plot, ui->pointer.x, 10);
    }
    if (touch.focused) {
        index += ui_take_key(ui, KEY_RIGHT) - ui_take_key(ui, KEY_LEFT);
    }
    index = (int)clamp((float)index, SUMMARY, (float)plot->review->count - 1);
    if (index != screen->selected) {
        select_move(screen, index);
    }
    ui_focus_ring(ui, touch, rect, PANEL_RADIUS);
}

/* A name, after a patch of the colour that its lead has. */
static void legend_entry(struct ui *ui, struct rect rect, struct colour colour,
                         const char *name)
{
    struct type type = ui_type(ui, STYLE_SMALL);
    type.size = 12;
    paint_rect(ui->paint, centred(cut_left(&rect, 10, SNUG), 10, 10), 3,
               colour);
    ui_lettering(ui, rect, type, ALIGN_LEFT, name);
}

void score_graph(struct review_page *screen, struct rect rect)
{
    struct ui *ui = screen->ui;
    struct rect inside = inset(rect, 14, SNUG);
    struct rect legend = cut_top(&inside, 14, 0);
    struct plot plot = {inset(inside, 0, THIN), &screen->review,
                        graphed_seat(screen->play)};
    ui_panel(ui, rect);
    react(screen, &plot, rect);
    legend_entry(ui, column_of(legend, 0, 2, GAP), lead_colour(ui, true),
                 screen->seats[plot.seat].name.text);
    if (screen->record.start.seats == 2) {
        legend_entry(ui, column_of(legend, 1, 2, GAP), lead_colour(ui, false),
                     screen->seats[!plot.seat].name.text);
    }
    if (!ui->paint) {
        return;
    }
    if (screen->selected != SUMMARY) {
        paint_rect(ui->paint,
                   (struct rect){x_of(&plot, screen->selected) - 1,
                                 inside.y + HAIR, 2, inside.h - HAIR},
                   1, ui->theme->accent);
    }
    draw_curve(ui, &plot);
}
