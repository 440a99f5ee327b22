#include "app/lessons/classroom.h"

#include "app/cards/card_widget.h"
#include "app/cards/words.h"

static struct point centre_on_show(const struct app *app, int cell)
{
    return cell_centre(board_size(app), board_flipped_cell(app, cell));
}

/* A frame, unlike the round marks of a game, and clear of what stands in it. */
static void draw_frame(const struct app *app, int cell)
{
    struct paint *paint = app->ui.paint;
    struct rect rect = square_round(centre_on_show(app, cell), 0.49F);
    paint_outline(paint, inset(rect, -0.015F, -0.015F), 0.14F, 0.1F,
                  shade(0.5F));
    paint_outline(paint, rect, 0.12F, 0.07F, app->ui.theme->mark);
}

static void draw_arrow(const struct app *app, const struct lesson_mark *mark,
                       float width, struct colour colour)
{
    const float barb = 0.3F;
    struct point from = centre_on_show(app, mark->at);
    struct point to = centre_on_show(app, mark->to);
    float heading = atan2f(to.y - from.y, to.x - from.x);
    struct point tip = {to.x - 0.12F * cosf(heading),
                        to.y - 0.12F * sinf(heading)};
    paint_line(app->ui.paint, from, tip, width, colour);
    for (int side = -1; side <= 1; side += 2) {
        float angle = heading + 0.6F * (float)side;
        paint_line(app->ui.paint, tip,
                   (struct point){tip.x - barb * cosf(angle),
                                  tip.y - barb * sinf(angle)},
                   width, colour);
    }
}

static void mark_board(const struct app *app, const struct lesson_marks *marks)
{
    const struct lens *lens = &app->viewing.lens;
    paint_on_plane(app->ui.paint, lens_plane(lens, MAN_HEIGHT / 2),
                   lens->density);
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_CELL) {
            draw_frame(app, marks->list[i].at);
        }
    }
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_ARROW) {
            draw_arrow(app, &marks->list[i], 0.125F, shade(0.6F));
            draw_arrow(app, &marks->list[i], 0.085F, app->ui.theme->mark);
        }
    }
    paint_on_screen(app->ui.paint, app->ui.canvas);
}

static struct card_marks card_marks_of(const struct lesson_marks *marks)
{
    struct card_marks at_cards = {0};
    for (int i = 0; i < marks->count; i++) {
        const struct lesson_mark *mark = &marks->list[i];
        at_cards.cards |= mark->kind == MARK_CARD ? card_bit(mark->at) : 0;
        at_cards.seats |= mark->kind == MARK_SEAT ? 1U << mark->at : 0;
        at_cards.ranks |= mark->kind == MARK_RANKS;
    }
    return at_cards;
}

void marked_table(struct app *app, struct rect area, float pitch)
{
    const struct lesson_marks *marks = &classroom_of(app)->marks;
    if (app->play.scene->has_cards) {
        app->cards.marks = card_marks_of(marks);
        card_table_widget(app, area);
    } else {
        board_widget(app, area, pitch);
        mark_board(app, marks);
    }
    if (*marks_in_words(app).text) {
        ui_note(&app->ui, area, marks_in_words(app).text);
    }
}

struct phrase marks_in_words(const struct app *app)
{
    const struct lesson_marks *marks = &classroom_of(app)->marks;
    struct text names = {0};
    if (marks->count > 0 && !app->play.scene->has_cards) {
        text_add(&names, marks->text);
    }
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_CARD) {
            text_printf(&names, "%s%s", names.length ? ", " : "",
                        card_name(marks->list[i].at).text);
        }
    }
    struct phrase words = names.length
                              ? TR_WITH("Look at: {1}.", text_string(&names))
                              : phrase_of("");
    text_free(&names);
    return words;
}
