/* What lies over the board's kept picture, so that it can change without it. */
#include "app/tables/board.h"

#include "coach/lessons/marks.h"

static void paint_at_height(const struct tabletop *tabletop, float height)
{
    const struct lens *lens = &tabletop->viewing->lens;
    paint_on_plane(tabletop->ui->paint, lens_plane(lens, height),
                   lens->density);
}

static void draw_dot(const struct tabletop *tabletop, int cell, bool light)
{
    const struct theme *theme = tabletop->ui->theme;
    struct point centre = centre_on_show(tabletop->viewing, cell);
    paint_circle(tabletop->ui->paint, centre, 0.125F,
                 light ? faded(theme->light.colour, 0.6F)
                       : faded(theme->dark.colour, 0.7F));
    paint_outline(
        tabletop->ui->paint, square_round(centre, 0.145F), 1, 0.022F,
        faded(light ? theme->dark.colour : theme->light.colour, 0.3F));
}

static void draw_target(const struct tabletop *tabletop, int cell)
{
    struct point centre = centre_on_show(tabletop->viewing, cell);
    paint_circle(tabletop->ui->paint, centre, 0.36F,
                 faded(tabletop->ui->theme->mark, 0.35F));
    paint_outline(tabletop->ui->paint, square_round(centre, 0.38F), 1, 0.07F,
                  tabletop->ui->theme->mark);
}

/* The disc that a move would put down, and a dot on each that it would turn. */
static void draw_preview(const struct tabletop *tabletop,
                         const struct action *move, int cell)
{
    const struct play *play = tabletop->play;
    const struct theme *theme = tabletop->ui->theme;
    struct colour own = move->seat ? theme->light.colour : theme->dark.colour;
    int cells[MAX_CELLS];
    paint_circle(tabletop->ui->paint, centre_on_show(tabletop->viewing, cell),
                 PIECE_RADIUS, faded(own, 0.55F));
    paint_at_height(tabletop, 2 * theme->profile.points[0].y);
    int count = play->scene->changes
                    ? play->scene->changes(&play->shown.state, move, cells)
                    : 0;
    for (int i = 0; i < count; i++) {
        paint_circle(tabletop->ui->paint,
                     centre_on_show(tabletop->viewing, cells[i]), 0.1F,
                     faded(own, 0.8F));
    }
    paint_at_height(tabletop, 0);
}

static void mark_placings(const struct tabletop *tabletop, int pointed)
{
    const struct play *play = tabletop->play;
    const struct game_state *state = &play->shown.state;
    struct action moves[GAME_MAX_ACTIONS];
    for (int i = game_actions(state, game_turn(state), ACTION_MOVE, moves);
         i-- > 0;) {
        int cell = play->scene->path_of(state, &moves[i]).cells[0];
        if (play->has_hint && action_same(&moves[i], &play->hint)) {
            draw_target(tabletop, cell);
        }
        if (cell == pointed) {
            draw_preview(tabletop, &moves[i], cell);
        } else if (tabletop->settings->shows_moves) {
            draw_dot(tabletop, cell, moves[i].seat);
        }
    }
}

/* Goes to the top of what stands on a cell, and returns its middle. */
static struct point paint_on_top(const struct tabletop *tabletop,
                                 const struct board_view *view, int cell)
{
    struct point centre = centre_on_show(tabletop->viewing, cell);
    float height = 0;
    for (int i = 0; i < view->piece_count; i++) {
        const struct piece *piece = &view->pieces[i];
        if (hypotf(piece->at.x - centre.x, piece->at.y - centre.y) < 0.01F) {
            height = fmaxf(height, piece->lift + MAN_HEIGHT);
        }
    }
    paint_at_height(tabletop, height);
    return centre;
}

static void draw_cross(const struct ui *ui, struct point centre, float opacity)
{
    static const struct colour inks[] = {{1, 1, 1, 0.9F},
                                         {0.82F, 0.13F, 0.1F, 1}};
    const float arm = 0.13F;
    for (int i = 0; i < 4; i++) {
        float slope = i % 2 ? arm : -arm;
        paint_line(ui->paint, (struct point){centre.x - arm, centre.y - slope},
                   (struct point){centre.x + arm, centre.y + slope},
                   i < 2 ? 0.13F : 0.08F, faded(inks[i / 2], opacity));
    }
}

static void draw_ring(const struct ui *ui, struct point centre, float width,
                      float opacity)
{
    struct rect ring = square_round(centre, MAN_RADIUS + width / 2);
    /* The dark edge sets it off from a light man. */
    paint_outline(ui->paint, inset(ring, -0.018F, -0.018F), 1, width + 0.036F,
                  shade(0.55F * opacity));
    paint_outline(ui->paint, ring, 1, width, faded(ui->theme->mark, opacity));
}

static void draw_hint_way(const struct tabletop *tabletop,
                          const struct board_view *view)
{
    const struct play *play = tabletop->play;
    struct path path = play->scene->path_of(&play->shown.state, &play->hint);
    paint_at_height(tabletop, 0);
    draw_target(tabletop, path.cells[path.count - 1]);
    for (int i = 1; i < path.count; i++) {
        paint_line(tabletop->ui->paint,
                   centre_on_show(tabletop->viewing, path.cells[i - 1]),
                   centre_on_show(tabletop->viewing, path.cells[i]), 0.08F,
                   tabletop->ui->theme->mark);
    }
    draw_ring(tabletop->ui, paint_on_top(tabletop, view, path.cells[0]), 0.08F,
              1);
}

/* A compulsory capture is always shown: people take it for a fault otherwise.
 */
static void mark_carrying(const struct tabletop *tabletop,
                          const struct board_view *view, int pointed)
{
    const struct play *play = tabletop->play;
    struct path_outlook outlook;
    play->scene->carrying->look(&play->shown.state, &play->carried, &outlook);
    bool shown = tabletop->settings->shows_moves || outlook.compulsory;
    bool in_hand = play->carried.count > 0;
    for (int cell = 0; cell < view->size * view->size; cell++) {
        if (outlook.jumped[cell] || outlook.victims[cell]) {
            draw_cross(tabletop->ui, paint_on_top(tabletop, view, cell),
                       outlook.jumped[cell] || play->carried.count < 2 ? 1
                                                                       : 0.55F);
        } else if (outlook.next[cell] && !in_hand &&
                   (shown || cell == pointed)) {
            bool strong = outlook.compulsory || cell == pointed;
            draw_ring(tabletop->ui, paint_on_top(tabletop, view, cell),
                      strong ? 0.08F : 0.04F, strong ? 1 : 0.9F);
        } else if (in_hand && outlook.next[cell] && cell == pointed) {
            paint_at_height(tabletop, 0);
            draw_target(tabletop, cell);
        } else if (in_hand && shown &&
                   (outlook.next[cell] || outlook.ends[cell])) {
            paint_at_height(tabletop, 0);
            paint_outline(
                tabletop->ui->paint,
                square_round(centre_on_show(tabletop->viewing, cell), 0.17F), 1,
                outlook.next[cell] ? 0.17F : 0.04F, tabletop->ui->theme->mark);
        }
    }
    if (play->has_hint && !in_hand) {
        draw_hint_way(tabletop, view);
    }
}

void board_draw_marks(const struct tabletop *tabletop,
                      const struct board_view *view, int pointed,
                      bool has_cursor)
{
    const struct play *play = tabletop->play;
    struct paint *paint = tabletop->ui->paint;
    bool open = paint && play_is_live(play) && play_awaits_person(play) &&
                tabletop->ui->now >= play->still_at;
    paint_at_height(tabletop, 0);
    if (open && play->scene->carrying) {
        mark_carrying(tabletop, view, pointed);
    } else if (open) {
        mark_placings(tabletop, pointed);
    }
    if (has_cursor) {
        struct rect rect = square_round(
            cell_centre(view->size, tabletop->viewing->cursor), 0.5F);
        paint_at_height(tabletop, 0);
        paint_outline(paint, inset(rect, -0.025F, -0.025F), 0.12F, 0.1F,
                      shade(0.6F));
        paint_outline(paint, rect, 0.1F, 0.05F, (struct colour){1, 1, 1, 1});
    }
    paint_on_screen(paint, tabletop->ui->canvas);
}

/* A frame, unlike the round marks of a game, and clear of what stands in it. */
static void draw_frame(const struct tabletop *tabletop, int cell)
{
    struct paint *paint = tabletop->ui->paint;
    struct rect rect =
        square_round(centre_on_show(tabletop->viewing, cell), 0.49F);
    paint_outline(paint, inset(rect, -0.015F, -0.015F), 0.14F, 0.1F,
                  shade(0.5F));
    paint_outline(paint, rect, 0.12F, 0.07F, tabletop->ui->theme->mark);
}

static void draw_arrow(const struct tabletop *tabletop,
                       const struct lesson_mark *mark, float width,
                       struct colour colour)
{
    const float barb = 0.3F;
    struct point from = centre_on_show(tabletop->viewing, mark->at);
    struct point to = centre_on_show(tabletop->viewing, mark->to);
    float heading = atan2f(to.y - from.y, to.x - from.x);
    struct point tip = {to.x - 0.12F * cosf(heading),
                        to.y - 0.12F * sinf(heading)};
    paint_line(tabletop->ui->paint, from, tip, width, colour);
    for (int side = -1; side <= 1; side += 2) {
        float angle = heading + 0.6F * (float)side;
        paint_line(tabletop->ui->paint, tip,
                   (struct point){tip.x - barb * cosf(angle),
                                  tip.y - barb * sinf(angle)},
                   width, colour);
    }
}

void board_draw_lesson_marks(const struct tabletop *tabletop,
                             const struct lesson_marks *marks)
{
    struct ui *ui = tabletop->ui;
    const struct lens *lens = &tabletop->viewing->lens;
    paint_on_plane(ui->paint, lens_plane(lens, MAN_HEIGHT / 2), lens->density);
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_CELL) {
            draw_frame(tabletop, marks->list[i].at);
        }
    }
    for (int i = 0; i < marks->count; i++) {
        if (marks->list[i].kind == MARK_ARROW) {
            draw_arrow(tabletop, &marks->list[i], 0.125F, shade(0.6F));
            draw_arrow(tabletop, &marks->list[i], 0.085F, ui->theme->mark);
        }
    }
    paint_on_screen(ui->paint, ui->canvas);
}
