/* A coloured object or a laser works the squares and controls on show: a rest
 * becomes the press that a mouse would make. */
#include "app/features/camera/inside.h"

#include "app/platform/window.h"

#include <string.h>

enum { MOST_TARGETS = MAX_CELLS + MAX_CONTROLS };

/* How long a piece of advice stays before another may take its place. */
static const double ADVICE_SECONDS = 2.5;

static bool is_laser(const struct camera *camera)
{
    return camera->pointing.pointer && camera->way == WAY_LASER;
}

void pointing_start(struct camera *camera)
{
    static const double rests[] = {0.6, USUAL_DWELL_SECONDS, 1.3};
    struct pointing *pointing = &camera->pointing;
    bool laser = camera->way == WAY_LASER;
    pointing->pointer = pointer_create(laser ? POINTER_LASER : POINTER_COLOUR,
                                       rests[camera->settings->camera.rest]);
    if (!pointing->pointer) {
        camera_advise(camera, tr("There is not enough memory to go on."));
        return;
    }
    pointing->report.stage = laser ? POINTER_PATTERN : POINTER_TEACHING;
    pointing->calibrated_for = camera->ui->canvas;
    pointing->made_full_screen = laser && !platform_is_full_screen();
    if (pointing->made_full_screen) {
        platform_set_full_screen(true);
    }
    camera->stage = CAMERA_PREPARING;
    camera->advice = phrase_of("");
    camera->advised_at = camera->now;
    show_screen(camera->shell, &camera_screen);
}

void pointing_stop(struct camera *camera)
{
    struct pointing *pointing = &camera->pointing;
    if (pointing->made_full_screen && platform_is_full_screen()) {
        platform_set_full_screen(false);
    }
    pointer_destroy(pointing->pointer);
    pointing->pointer = NULL;
    pointing->leads = false;
    pointing->report = (struct pointer_report){0};
    pointing->made_full_screen = false;
}

bool pointing_stays_at_home(const struct camera *camera)
{
    const double patience = 30; /* seconds */
    return platform_has_window() && camera->pointing.leads &&
           camera->now < camera->pointing.seen_at + patience;
}

/* Creatures that swim by would keep the whole screen unsettled. */
void pointing_dress(void *context)
{
    struct camera *camera = context;
    struct pointing *pointing = &camera->pointing;
    if (is_laser(camera) && camera->ui->theme->scenery == SCENERY_SEA) {
        pointing->still_theme = *camera->ui->theme;
        pointing->still_theme.scenery = SCENERY_NONE;
        camera->ui->theme = &pointing->still_theme;
    }
}

struct rect pointing_field(const struct camera *camera)
{
    struct rect screen = {0, 0, camera->ui->canvas.width,
                          camera->ui->canvas.height};
    return is_laser(camera) || !camera->has_frame
               ? screen
               : picture_over(&camera->frame, screen);
}

struct point pointing_place(const struct camera *camera)
{
    struct rect field = pointing_field(camera);
    struct spot at = camera->pointing.report.rest.at;
    return (struct point){field.x + field.w * (float)at.x,
                          field.y + field.h * (float)at.y};
}

/* Whatever the app draws anew is not the laser's dot. */
static void own_up_to_changes(struct camera *camera)
{
    struct pointing *pointing = &camera->pointing;
    const double tile = 1.0 / WATCH_TILES;
    for (int i = 0; i < COUNT_OF(pointing->drawn.tiles); i++) {
        int row = i / WATCH_TILES;
        struct spot middle = {(i % WATCH_TILES + 0.5) * tile,
                              (row + 0.5) * tile};
        if (pointing->drawn.tiles[i] != pointing->known.tiles[i]) {
            pointer_screen_changed(pointing->pointer,
                                   zone_grown((struct zone){middle.x, middle.y,
                                                            middle.x, middle.y},
                                              tile / 2),
                                   camera->now);
        }
    }
    pointing->known = pointing->drawn;
}

void pointing_update(struct camera *camera)
{
    struct pointing *pointing = &camera->pointing;
    struct canvas before = pointing->calibrated_for;
    struct canvas now = camera->ui->canvas;
    struct graphics *graphics = shell_graphics(camera->shell);
    if (graphics) {
        graphics_watch(graphics, is_laser(camera) ? &pointing->drawn : NULL);
    }
    if (!is_laser(camera)) {
        return;
    }
    own_up_to_changes(camera);
    /* A window of another size lies elsewhere on the wall. */
    if (fabsf(now.width * now.density - before.width * before.density) > 1 ||
        fabsf(now.height * now.density - before.height * before.density) > 1) {
        pointer_restart(pointing->pointer);
        pointing->report = (struct pointer_report){POINTER_PATTERN};
        pointing->calibrated_for = now;
        if (camera->stage == CAMERA_PLAYING &&
            !is_showing(camera->shell, "game")) {
            /* Calibrating leads to a game, and so away from what is on show. */
            camera_stop(camera);
        } else if (camera->stage == CAMERA_PLAYING) {
            camera->opener = camera->play->serial;
            camera->stage = CAMERA_PREPARING;
            show_screen(camera->shell, &camera_screen);
        }
    }
}

static struct dwell_target target_at(const struct camera *camera, int id,
                                     struct rect rect)
{
    struct rect field = pointing_field(camera);
    return (struct dwell_target){id,
                                 {(rect.x - field.x) / field.w,
                                  (rect.y - field.y) / field.h,
                                  (rect.x + rect.w - field.x) / field.w,
                                  (rect.y + rect.h - field.y) / field.h}};
}

/* A square's number is its cell as it is seen; the controls come after. */
static int list_targets(const struct camera *camera,
                        struct dwell_target targets[MOST_TARGETS])
{
    const struct ui *ui = camera->ui;
    int count = 0;
    int cells = 0;
    for (int i = 0; i < ui->control_count; i++) {
        if (shows_table(camera->shell) && board_size(camera->viewing) > 0 &&
            strcmp(ui->controls[i].key, "board") == 0) {
            cells = board_size(camera->viewing) * board_size(camera->viewing);
        } else {
            targets[count++] =
                target_at(camera, MAX_CELLS + i, ui->controls[i].in_sight);
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        targets[count++] =
            target_at(camera, cell, cell_on_screen(camera->viewing, cell));
    }
    return count;
}

/* A hand must be somewhere while its owner thinks, so only a square that leads
 * to a move answers it. */
static bool leads_somewhere(const struct camera *camera, int seen_cell)
{
    const struct play *play = camera->play;
    const struct game_state *state = &play->table.cursor.state;
    int cell = board_flipped_cell(camera->viewing, seen_cell);
    struct action moves[GAME_MAX_ACTIONS];
    if (!is_showing(camera->shell, "game") || !play_is_live(play)) {
        return true;
    }
    if (!play_awaits_person(play)) {
        return false;
    }
    if (play->carried.count > 0) {
        struct path_outlook outlook;
        play->scene->carrying->look(state, &play->carried, &outlook);
        if (outlook.next[cell] || outlook.ends[cell] ||
            cell == play->carried.cells[play->carried.count - 1]) {
            return true;
        }
    }
    for (int i = game_actions(state, game_turn(state), ACTION_MOVE, moves);
         i-- > 0;) {
        struct path path = play->scene->path_of(state, &moves[i]);
        if (path.count > 0 && path.cells[0] == cell) {
            return true;
        }
    }
    return false;
}

static void press(struct camera *camera, struct point at)
{
    static const enum event_kind kinds[] = {
        EVENT_POINTER_DOWN, EVENT_POINTER_UP, EVENT_POINTER_GONE};
    at = (struct point){at.x * camera->ui->units_per_point,
                        at.y * camera->ui->units_per_point};
    camera->pointing.selections++;
    camera->pointing.pressed_at = pointing_place(camera);
    camera->pointing.is_pressing = true;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        send_event(camera->shell, &(struct event){kinds[i], at});
    }
    camera->pointing.is_pressing = false;
    camera->pointing.leads = camera->pointing.pointer != NULL;
}

/* What the first screen has under the hand that left a game is not chosen. */
static bool has_not_moved_at_home(const struct camera *camera)
{
    struct point at = pointing_place(camera);
    struct point last = camera->pointing.pressed_at;
    return is_showing(camera->shell, "home") &&
           hypotf(at.x - last.x, at.y - last.y) < ROW / 2;
}

static void follow_rest(struct camera *camera, struct dwell_report before)
{
    struct pointing *pointing = &camera->pointing;
    struct dwell_report rest = pointing->report.rest;
    if (rest.target == NO_TARGET) {
        pointing->is_armed = false;
        return;
    }
    bool is_cell = rest.target < MAX_CELLS;
    /* A square that comes alive under an idle pointer has not been chosen. */
    bool begins = rest.target != before.target ||
                  (rest.progress == 0 && before.progress > 0 && !rest.selected);
    pointing->is_armed = (begins || pointing->is_armed) && !camera->ui->down &&
                         !has_not_moved_at_home(camera) &&
                         (!is_cell || leads_somewhere(camera, rest.target));
    pointing->target =
        is_cell ? cell_on_screen(camera->viewing, rest.target)
                : camera->ui->controls[rest.target - MAX_CELLS].in_sight;
    if (rest.selected && pointing->is_armed) {
        struct point at = centre_of(pointing->target);
        /* On a slider, it matters where. */
        at.x = is_cell ? at.x : pointing_place(camera).x;
        pointing->is_armed = false;
        press(camera, at);
    }
}

/* Just above or below a list that is too long, the pointer brings on more. */
static void scroll_by_edge(struct camera *camera)
{
    const float reach = 64;
    const float speed = 400; /* points a second */
    struct scroll *scroll = !dialog_on_show(camera->shell)
                                ? page_scroll(camera->shell)
                                : &dialog_frame(camera->shell)->scroll;
    struct rect area = scroll->area;
    struct point at = pointing_place(camera);
    float step = speed * (float)camera->step;
    if (camera->pointing.report.rest.seen &&
        rect_holds(inset(area, 0, -reach), at)) {
        int way = (at.y > area.y + area.h - GAP) - (at.y < area.y);
        scroll->offset += step * (float)way;
    }
}

static void follow_preparing(struct camera *camera)
{
    const struct pointer_report *report = &camera->pointing.report;
    const struct error *problem = &report->problem;
    if (report->stage == POINTER_TRACKING) {
        camera->stage = CAMERA_PLAYING;
        camera->advice = phrase_of("");
        camera_go_to_game(camera);
        show_prompt(camera->shell,
                    tr("Rest on a square or a button until the ring is full."));
    } else if (!*problem->message && report->taught > 0.25) {
        camera_advise(camera, "");
    } else if (*problem->message &&
               camera->now > camera->advised_at + ADVICE_SECONDS) {
        camera_advise(camera, words_for_fault(problem).text);
    }
}

bool pointing_see(struct camera *camera)
{
    struct pointing *pointing = &camera->pointing;
    struct pointer_report before = pointing->report;
    struct dwell_target targets[MOST_TARGETS];
    bool laser = is_laser(camera);
    if (laser) {
        own_up_to_changes(camera);
    }
    int count =
        camera->stage == CAMERA_PLAYING ? list_targets(camera, targets) : 0;
    struct pointer_report report = pointer_see(
        pointing->pointer, &camera->frame, camera->now, targets, count);
    pointing->report = report;
    pointing->seen_at = report.rest.seen ? camera->now : pointing->seen_at;
    if (report.stage == POINTER_FAILED && camera->stage == CAMERA_PLAYING) {
        camera_give_up(camera, &report.problem);
    } else if (report.stage == POINTER_FAILED) {
        camera_stop(camera);
        camera_advise(camera, words_for_fault(&report.problem).text);
    } else if (camera->stage == CAMERA_PREPARING) {
        follow_preparing(camera);
    } else {
        scroll_by_edge(camera);
        follow_rest(camera, before.rest);
    }
    bool shows_picture = !laser && (camera->stage == CAMERA_PREPARING ||
                                    camera_has_game(camera));
    return shows_picture || report.stage != before.stage || report.rest.seen ||
           before.rest.seen;
}
