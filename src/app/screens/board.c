#include "app/screens/screens.h"

#include <string.h>

static const float LOWEST_PITCH = 0.55F;
static const float STRAIGHT_DOWN = 1.5707F;
static const float TURN_PER_POINT = 0.006F;

void board_toggle_view(struct app *app)
{
    struct viewing *viewing = &app->viewing;
    viewing->from = viewing->camera;
    viewing->from.yaw = remainderf(viewing->from.yaw, 2 * PI);
    viewing->eased_at = app->ui.now;
    viewing->turned = (struct camera){0};
    app->settings.from_above = !app->settings.from_above;
    app->settings_changed = true;
}

/* Dragging or Shift and the arrows go round the table; the wheel, a pinch or +
 * and - come closer. */
static void steer(struct app *app, struct touch touch, float pitch)
{
    struct ui *ui = &app->ui;
    struct camera *turned = &app->viewing.turned;
    struct camera by = {0.15F * (float)(ui_take_key(ui, KEY_SHIFT | KEY_RIGHT) -
                                        ui_take_key(ui, KEY_SHIFT | KEY_LEFT)),
                        0.1F * (float)(ui_take_key(ui, KEY_SHIFT | KEY_UP) -
                                       ui_take_key(ui, KEY_SHIFT | KEY_DOWN)),
                        0.1F * (float)(ui_take_key(ui, '+') +
                                       ui_take_key(ui, '=') -
                                       ui_take_key(ui, '-'))};
    if (touch.held && ui->dragging) {
        by.yaw -= TURN_PER_POINT * ui->moved.x;
        by.pitch += TURN_PER_POINT * ui->moved.y;
    }
    if (touch.hovered && ui->event.kind == EVENT_WHEEL) {
        by.zoom += 0.08F * ui->event.amount;
    }
    if (by.yaw != 0 || by.pitch != 0 || by.zoom != 0) {
        app->viewing.handled_at = ui->now;
    }
    turned->yaw += by.yaw;
    turned->pitch =
        clamp(pitch + turned->pitch + by.pitch, LOWEST_PITCH, STRAIGHT_DOWN) -
        pitch;
    turned->zoom = clamp(turned->zoom + by.zoom, -0.4F, 0.6F);
    if (ui_take_key(ui, '0')) {
        *turned = (struct camera){0};
    }
}

/* Returns whether the view is moving. */
static bool aim_camera(struct app *app, float pitch)
{
    const double settling = 0.15;
    struct ui *ui = &app->ui;
    struct viewing *viewing = &app->viewing;
    float eased = ui_progress(ui, viewing->eased_at, 0.35F);
    bool handled = ui->now < viewing->handled_at + settling;
    viewing->camera = (struct camera){
        blend(viewing->from.yaw, viewing->turned.yaw, eased),
        blend(viewing->from.pitch, pitch + viewing->turned.pitch, eased),
        blend(viewing->from.zoom, 1 + viewing->turned.zoom, eased)};
    ui_wake_in(ui,
               handled ? viewing->handled_at + settling - ui->now : INFINITY);
    return eased < 1 || handled;
}

static int cell_under(const struct lens *lens, int size, struct point pointer)
{
    struct point at = lens_to_board(lens, pointer);
    float column = floorf(at.x + (float)size / 2);
    float row = floorf(at.y + (float)size / 2);
    bool inside =
        column >= 0 && column < (float)size && row >= 0 && row < (float)size;
    return inside ? (int)row * size + (int)column : NO_CELL;
}

/* The arrows go the way that they point on the screen, however the board is
 * turned. */
static void move_cursor(struct app *app, int size)
{
    struct ui *ui = &app->ui;
    int across = ui_take_key(ui, KEY_RIGHT) - ui_take_key(ui, KEY_LEFT);
    int down = ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP);
    for (long turns = lroundf(app->viewing.camera.yaw / (PI / 2)) & 3;
         turns > 0; turns--) {
        int was_across = across;
        across = down;
        down = -was_across;
    }
    int *cursor = &app->viewing.cursor;
    *cursor = (*cursor / size + down + size) % size * size +
              (*cursor % size + across + size) % size;
    ui->focus_shown |= across != 0 || down != 0;
}

/* The disc that a move would put down, and a dot on each that it would turn. */
static void draw_preview(struct app *app, const struct action *move, int size)
{
    const struct play *play = &app->play;
    const struct theme *theme = app->ui.theme;
    const struct lens *lens = &app->viewing.lens;
    struct paint *paint = app->ui.paint;
    struct colour own = move->seat ? theme->light.colour : theme->dark.colour;
    int cells[MAX_CELLS];
    paint_circle(
        paint,
        cell_centre(size, play->scene->cell_of(&play->shown.state, move)),
        PIECE_RADIUS, faded(own, 0.55F));
    paint_on_plane(paint, lens_plane(lens, 2 * theme->profile.points[0].y),
                   lens->density);
    for (int i = play->scene->changes(&play->shown.state, move, cells);
         i-- > 0;) {
        paint_circle(paint, cell_centre(size, cells[i]), 0.1F,
                     faded(own, 0.8F));
    }
    paint_on_plane(paint, lens_plane(lens, 0), lens->density);
}

/* These lie over the board's kept picture, so that they can change without it.
 */
static void draw_marks(struct app *app, int size, int pointed, bool has_cursor)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->shown.state;
    const struct theme *theme = app->ui.theme;
    struct paint *paint = app->ui.paint;
    struct action moves[GAME_MAX_ACTIONS];
    bool open = play_is_live(play) && play_awaits_person(play) &&
                app->ui.now >= play->still_at;
    paint_on_plane(paint, lens_plane(&app->viewing.lens, 0),
                   app->viewing.lens.density);
    for (int i = open
                     ? game_actions(state, game_turn(state), ACTION_MOVE, moves)
                     : 0;
         i-- > 0;) {
        int cell = play->scene->cell_of(state, &moves[i]);
        struct point centre = cell_centre(size, cell);
        if (play->has_hint && action_same(&moves[i], &play->hint)) {
            paint_circle(paint, centre, 0.36F, faded(theme->mark, 0.35F));
            paint_outline(paint, square_round(centre, 0.38F), 1, 0.07F,
                          theme->mark);
        }
        if (cell == pointed) {
            draw_preview(app, &moves[i], size);
        } else if (app->settings.shows_moves) {
            paint_circle(paint, centre, 0.125F,
                         moves[i].seat ? faded(theme->light.colour, 0.6F)
                                       : faded(theme->dark.colour, 0.7F));
            paint_outline(
                paint, square_round(centre, 0.145F), 1, 0.022F,
                faded(moves[i].seat ? theme->dark.colour : theme->light.colour,
                      0.3F));
        }
    }
    if (has_cursor) {
        struct rect rect =
            square_round(cell_centre(size, app->viewing.cursor), 0.5F);
        paint_outline(paint, inset(rect, -0.025F, -0.025F), 0.12F, 0.1F,
                      shade(0.6F));
        paint_outline(paint, rect, 0.1F, 0.05F, (struct colour){1, 1, 1, 1});
    }
    paint_on_screen(paint, app->ui.canvas);
}

/* Returns whether pieces are moving. */
static bool arrange(struct app *app, struct board_view *view)
{
    const struct play *play = &app->play;
    const struct record_node *nodes = play->table.record.nodes;
    const struct game_state *state = &play->shown.state;
    bool moving = app->ui.now < play->still_at;
    for (int node = play->shown.node;
         node != RECORD_ROOT && view->lit_cell == NO_CELL;
         node = nodes[node].parent) {
        view->lit_cell = play->scene->cell_of(state, &nodes[node].action);
    }
    play->scene->arrange(moving ? &play->before : state,
                         moving ? &nodes[play->shown.node].action : NULL,
                         (float)(app->ui.now - play->moved_at), view);
    ui_wake_in(&app->ui, moving ? 0 : INFINITY);
    return moving;
}

void board_widget(struct app *app, struct rect area, float usual_pitch)
{
    struct ui *ui = &app->ui;
    struct viewing *viewing = &app->viewing;
    int size = app->play.scene->size(app->play.shown.state.game);
    float pitch = app->settings.from_above ? STRAIGHT_DOWN : usual_pitch;
    bool by_key = ui->event.kind == EVENT_KEY;
    struct touch touch =
        ui_control(ui, "board", viewing->turned.zoom > 0 ? ui->clip : area);
    steer(app, touch, pitch);
    bool moving = aim_camera(app, pitch);
    viewing->lens =
        lens_fit(viewing->camera, board_half_width(size), area, ui->canvas);
    if (touch.focused) {
        move_cursor(app, size);
    }
    bool has_cursor = touch.focused && ui->focus_shown;
    bool points = touch.hovered && !(ui->down && ui->dragging);
    int pointed = has_cursor ? viewing->cursor
                  : points   ? cell_under(&viewing->lens, size, ui->pointer)
                             : NO_CELL;
    if (touch.clicked && pointed != NO_CELL && (by_key || !ui->dragging)) {
        viewing->cursor = pointed;
        play_at_cell(&app->play, pointed);
    }

    struct board_view view;
    memset(&view, 0, sizeof view);
    view.lens = viewing->lens;
    view.size = size;
    view.lit_cell = NO_CELL;
    view.labelled = true;
    moving |= arrange(app, &view);
    draw_boards(app, &view, 1,
                viewing->turned.zoom > 0 ? ui->clip : inset(area, -48, -48),
                moving);
    draw_marks(app, size, pointed, has_cursor);
}
