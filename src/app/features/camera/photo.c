/* From a photo of a real board to the position editor. */
#include "app/features/camera/inside.h"

#include "app/messages/log.h"
#include "base/file.h"

enum { SHOWN_SIDE = 1400 };

bool is_photo_name(const char *name)
{
    /* The last are listed so that they can be refused in plain words. */
    static const char *const extensions[] = {"jpg",  "jpeg", "png",
                                             "heic", "heif", "webp"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        if (string_same(file_extension(name), extensions[i])) {
            return true;
        }
    }
    return false;
}

void photo_choose(struct camera *camera)
{
    if (!webcam_pick_photo()) {
        browse_files(camera->shell);
    }
}

void photo_forget(struct camera *camera)
{
    if (camera->snapshot.photo.pixels) {
        image_free(&camera->snapshot.photo);
        image_free(&camera->snapshot.shown);
        camera->snapshot = (struct snapshot){0};
        camera->picture_serial++;
        camera->advice = phrase_of("");
    }
}

void photo_read_again(struct camera *camera, bool may_guess_game)
{
    struct snapshot *snapshot = &camera->snapshot;
    snapshot->is_due = snapshot->photo.pixels != NULL;
    snapshot->due_at = camera->ui->frames + 1;
    snapshot->is_read = false;
    snapshot->may_guess_game = may_guess_game;
    camera->advice = phrase_of("");
}

static void keep(struct camera *camera, struct image *photo,
                 bool may_guess_game)
{
    struct error error;
    camera->snapshot.photo = *photo;
    *photo = (struct image){0};
    camera->picture_serial++;
    if (image_copy_within(&camera->snapshot.shown, &camera->snapshot.photo,
                          SHOWN_SIDE, &error)) {
        photo_read_again(camera, may_guess_game);
    } else {
        photo_forget(camera);
        camera_advise(camera, words_for_fault(&error).text);
    }
}

void camera_take_photo(struct camera *camera, struct image *photo,
                       const struct error *error)
{
    if (!is_showing(camera->shell, "camera")) {
        camera_enter(camera);
    }
    camera_stop(camera);
    photo_forget(camera);
    close_dialog(camera->shell);
    camera->way = WAY_PHOTO;
    camera->advice = phrase_of("");
    camera->ui->dirty = true;
    if (photo) {
        keep(camera, photo, true);
    } else {
        log_line("a photo was refused: %s", error->message);
        camera_advise(camera, words_for_fault(error).text);
    }
}

void photo_take_from_camera(struct camera *camera)
{
    struct image still = {0};
    struct error error;
    if (image_copy_upright(&still, &camera->frame, 1, &error)) {
        keep(camera, &still, false);
    } else {
        camera_advise(camera, words_for_fault(&error).text);
    }
}

static bool is_chequered(const struct game *game)
{
    return camera_adapter_of(game, &(struct error){0})->has_homes;
}

static bool try_game(struct camera *camera, const struct game *game,
                     struct error *error)
{
    struct snapshot *snapshot = &camera->snapshot;
    snapshot->is_read = look_at_board(game, &snapshot->photo, CELL_EMPTY,
                                      &snapshot->detected, error);
    if (snapshot->is_read) {
        string_copy(camera->setup.game, sizeof camera->setup.game, game->name);
    }
    return snapshot->is_read;
}

/* Tries the chosen game if it has that kind of board, then one for each other
 * common size. Only the chosen game's failure is worth telling. */
static bool try_boards(struct camera *camera, bool chequered,
                       struct error *error)
{
    enum { SMALLEST_COMMON = 8 };
    const struct game *chosen = game_named(camera->setup.game);
    unsigned tried = (1U << SMALLEST_COMMON) - 1;
    if (is_chequered(chosen) == chequered) {
        if (try_game(camera, chosen, error)) {
            return true;
        }
        tried |= 1U << scene_of(chosen)->size(chosen);
    }
    for (int i = 0; scene_at(i); i++) {
        const struct scene *scene = scene_at(i);
        for (int k = 0; scene->setting_up && scene->games[k]; k++) {
            const struct game *game = game_named(scene->games[k]);
            unsigned size = 1U << scene->size(game);
            if (is_chequered(game) != chequered || (tried & size)) {
                continue;
            }
            if (try_game(camera, game, &(struct error){0})) {
                return true;
            }
            tried |= size;
        }
    }
    return false;
}

static void tell_reading(struct camera *camera, const struct error *error)
{
    const struct snapshot *snapshot = &camera->snapshot;
    int doubts = 0;
    if (!snapshot->is_read) {
        camera_advise(camera, words_for_fault(error).text);
        return;
    }
    int size = snapshot->detected.reading.size;
    for (int i = 0; i < size * size; i++) {
        doubts += snapshot->detected.unsure[i];
    }
    camera_advise(
        camera,
        doubts ? TR_COUNT("The board is read, but {1} square is doubtful.",
                          "The board is read, but {1} squares are doubtful.",
                          doubts)
                     .text
               : tr("The board is read."));
}

double photo_update(struct camera *camera)
{
    struct snapshot *snapshot = &camera->snapshot;
    struct error error = {0};
    if (!snapshot->is_due || camera->ui->hidden) {
        return INFINITY;
    }
    if (camera->ui->frames < snapshot->due_at &&
        shell_graphics(camera->shell)) {
        return 0;
    }
    /* A chequered board would pass for a ruled one too, so it comes first. */
    if (!snapshot->may_guess_game) {
        try_game(camera, game_named(camera->setup.game), &error);
    } else if (!try_boards(camera, true, &error)) {
        try_boards(camera, false, &error);
    }
    snapshot->is_due = false;
    camera->ui->dirty = true;
    tell_reading(camera, &error);
    return INFINITY;
}

void photo_turn(struct camera *camera)
{
    struct snapshot *snapshot = &camera->snapshot;
    struct error error;
    snapshot->is_read = look_from_next_side(snapshot->detected.state.game,
                                            &snapshot->detected, &error);
    tell_reading(camera, &error);
}

void photo_correct(struct camera *camera)
{
    const struct detected_board *detected = &camera->snapshot.detected;
    if (must_stay_at_table(camera->shell)) {
        return;
    }
    camera->opener = 0; /* the editor takes the table */
                        /* A position from the camera is played on under it. */
    camera->stage = camera->way == WAY_BOARD ? CAMERA_PLAYING : CAMERA_CHOOSING;
    open_screen_with(camera->shell, "analysis",
                     (struct screen_args){.position = &detected->state,
                                          .doubtful = detected->unsure});
}

/* A dot for each piece, with a pip for a king; a ring for each doubt; and the
 * names of two corners. */
static void draw_cell(struct camera *camera, struct rect rect, int cell)
{
    struct ui *ui = camera->ui;
    const struct snapshot *snapshot = &camera->snapshot;
    const struct detected_board *detected = &snapshot->detected;
    const struct game *game = detected->state.game;
    int size = detected->reading.size;
    int seen = cell_as_seen(size, detected->way, cell);
    int row = seen / size;
    struct point at = place_in_picture(&snapshot->photo, rect, &detected->board,
                                       seen % size + 0.5, row + 0.5);
    struct point beside = place_in_picture(
        &snapshot->photo, rect, &detected->board, seen % size + 1.0, row + 0.5);
    float reach = hypotf(beside.x - at.x, beside.y - at.y);
    struct colour white = {1, 1, 1, 1};
    bool light = detected->cells[cell] == CELL_LIGHT;

    if (detected->cells[cell] != CELL_EMPTY) {
        paint_circle(ui->paint, at, 0.3F * reach + 1.5F,
                     light ? shade(1) : white);
        paint_circle(ui->paint, at, 0.3F * reach, light ? white : shade(1));
    }
    if (detected->stacked[cell]) {
        paint_circle(ui->paint, at, 0.14F * reach, light ? shade(1) : white);
    }
    if (detected->unsure[cell]) {
        paint_outline(ui->paint, square_round(at, 0.85F * reach + 1), reach, 5,
                      shade(0.7F));
        paint_outline(ui->paint, square_round(at, 0.85F * reach), reach, 3,
                      ui->theme->mistake);
    }
    struct text name = {0};
    if (cell == size - 1 || cell == size * (size - 1)) {
        camera_adapter_of(game, &(struct error){0})
            ->name_cell(game, cell, &name);
        struct point middle = place_in_picture(
            &snapshot->photo, rect, &detected->board, size / 2.0, size / 2.0);
        struct point out = point_blend(middle, at, 1 + 1.4F / (float)size);
        struct rect tag = {
            clamp(out.x - 18, ui->clip.x, ui->clip.x + ui->clip.w - 36),
            clamp(out.y - 11, ui->clip.y, ui->clip.y + ui->clip.h - 22), 36,
            22};
        paint_rect(ui->paint, tag, 11, ui->theme->accent);
        ui_lettering(ui, tag,
                     (struct type){FACE_BOLD, 14, ui->theme->on_accent},
                     ALIGN_CENTRE, text_string(&name));
    }
    text_free(&name);
}

/* Where all of the photo lies, when its board with a margin fills an area. */
static struct rect close_up(const struct snapshot *snapshot, struct rect area)
{
    const struct lattice *board = &snapshot->detected.board;
    struct rect whole = picture_within(&snapshot->photo, area);
    struct zone span = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        struct point at =
            place_in_picture(&snapshot->photo, whole, board,
                             i & 1 ? board->squares[0] + 0.7 : -0.7,
                             i & 2 ? board->squares[1] + 0.7 : -0.7);
        span = zone_with(span, (struct spot){at.x - whole.x, at.y - whole.y});
    }
    float scale = clamp((float)fmin(area.w / (span.right - span.left),
                                    area.h / (span.bottom - span.top)),
                        1, 4);
    float across = fabsf(scale * whole.w - area.w) / 2;
    float down = fabsf(scale * whole.h - area.h) / 2;
    struct rect rect = inset(area, (area.w - scale * whole.w) / 2,
                             (area.h - scale * whole.h) / 2);
    rect.x +=
        rect.w > area.w
            ? clamp(scale * (whole.w - (float)(span.left + span.right)) / 2,
                    -across, across)
            : 0;
    rect.y +=
        rect.h > area.h
            ? clamp(scale * (whole.h - (float)(span.top + span.bottom)) / 2,
                    -down, down)
            : 0;
    return rect;
}

struct rect photo_draw(struct camera *camera, struct rect area)
{
    struct ui *ui = camera->ui;
    const struct snapshot *snapshot = &camera->snapshot;
    struct rect rect = snapshot->is_read
                           ? close_up(snapshot, area)
                           : picture_within(&snapshot->photo, area);
    struct rect outer = ui->clip;
    int size =
        snapshot->is_read && ui->paint ? snapshot->detected.reading.size : 0;
    area = ui->clip = overlap(rect, area);
    paint_clip(ui->paint, &area);
    draw_image(camera, &snapshot->shown, rect, false, 1);
    if (size > 0) {
        draw_board_outline(ui, &snapshot->photo, rect,
                           &snapshot->detected.board);
    }
    for (int cell = 0; cell < size * size; cell++) {
        draw_cell(camera, rect, cell);
    }
    ui->clip = outer;
    paint_clip(ui->paint, &outer);
    return area;
}
