/* When the camera is open, and who gets its frames. */
#include "app/features/camera/inside.h"

#include "base/clock.h"
#include "base/json.h"

#include <string.h>

/* Seconds. */
static const double LONGEST_STEP = 0.5;
static const double THUMBNAIL_FRAME = 0.125;

struct camera_state *camera_of(const struct app *app)
{
    return screen_state(app, &camera_screen);
}

static bool is_on_show(const struct app *app)
{
    return is_showing(app, "camera");
}

bool camera_has_game(const struct app *app)
{
    return camera_of(app)->stage == CAMERA_PLAYING && is_showing(app, "game") &&
           app->play.scene->setting_up;
}

void camera_stop(struct app *app)
{
    struct camera_state *camera = camera_of(app);
    pointing_stop(app);
    following_stop(app);
    camera->stage = CAMERA_CHOOSING;
    camera->asking = ASKING_NOTHING;
}

static void prepare_choices(struct app *app, bool from_game)
{
    struct camera_state *camera = camera_of(app);
    camera_stop(app);
    photo_forget(app);
    camera->way = app->settings.camera.way;
    camera->setup = app->settings.setup;
    camera->opener = from_game ? app->play.serial : 0;
    camera->trouble = camera->advice = phrase_of("");
    if (from_game) {
        string_copy(camera->setup.game, sizeof camera->setup.game,
                    app->play.shown.state.game->name);
    }
    if (!scene_named(camera->setup.game)->setting_up) {
        string_copy(camera->setup.game, sizeof camera->setup.game,
                    scene_at(0)->usual_game);
    }
    struct seat_choice *seats = camera->setup.seats;
    if (seats[0].kind != SEAT_PERSON) {
        seats[1] = seats[0];
        seats[0] = (struct seat_choice){SEAT_PERSON, seats[1].level};
    }
}

void camera_enter(struct app *app)
{
    prepare_choices(app, is_showing(app, "game"));
    show_screen(app, &camera_screen);
}

void camera_go_to_game(struct app *app)
{
    struct camera_state *camera = camera_of(app);
    if (app->play.open && app->play.serial == camera->opener) {
        open_screen(app, "game", NULL);
        return;
    }
    app->settings.setup = camera->setup;
    app->settings_changed = true;
    start_game(app, &camera->setup);
}

void camera_advise(struct app *app, const char *words)
{
    struct camera_state *camera = camera_of(app);
    if (strcmp(camera->advice.text, words) != 0) {
        camera->advice = phrase_of(words);
        camera->advised_at = camera->now;
        remarks_tell(&app->remarks, words);
    }
}

static void close_camera(struct camera_state *camera)
{
    if (camera->is_open) {
        eye_close();
        image_free(&camera->frame);
    }
    camera->is_open = camera->has_frame = false;
}

void camera_give_up(struct app *app, const struct error *error)
{
    struct camera_state *camera = camera_of(app);
    struct phrase words = words_for_fault(error);
    close_camera(camera);
    if (camera->stage == CAMERA_PLAYING) {
        show_trouble(
            app, TR("{1} The game goes on without the camera.", words.text));
    } else {
        camera->trouble = words;
        remarks_tell(&app->remarks, words.text);
    }
    camera_stop(app);
    camera->camera_count = eye_list(camera->cameras);
}

static void note_frame(struct camera_state *camera, double seconds)
{
    if (!camera->has_frame) {
        camera->last_seconds = seconds;
        camera->camera_count = eye_list(camera->cameras);
    }
    camera->step = fmax(0, fmin(seconds - camera->last_seconds, LONGEST_STEP));
    camera->now += camera->step;
    camera->last_seconds = seconds;
    camera->has_frame = true;
    camera->frames++;
    camera->picture_serial += !camera->snapshot.photo.pixels;
}

bool camera_see(struct app *app)
{
    struct camera_state *camera = camera_of(app);
    struct error error;
    double seconds = 0;
    enum eye_news news = camera->is_open
                             ? eye_take(&camera->frame, &seconds, &error)
                             : EYE_NOTHING;
    bool due = news != EYE_NOTHING;
    app->ui.now = clock_now();
    if (news == EYE_FAILED) {
        camera_give_up(app, &error);
    } else if (news == EYE_FRAME) {
        note_frame(camera, seconds);
        if (camera->pointing.pointer) {
            due = pointing_see(app);
        } else if (camera_has_game(app)) {
            due = following_see(app) ||
                  camera->now > camera->shown_at + THUMBNAIL_FRAME;
        } else {
            due = !camera->snapshot.photo.pixels;
        }
    }
    camera->shown_at = due ? camera->now : camera->shown_at;
    app->stirred |= due;
    return due;
}

static bool wants_camera(const struct app *app)
{
    const struct camera_state *camera = camera_of(app);
    if (app->hidden || camera->way == WAY_PHOTO) {
        return false;
    }
    return is_on_show(app) ? !*camera->trouble.text
                           : camera->pointing.pointer || camera_has_game(app);
}

static double update(struct app *app)
{
    struct camera_state *camera = camera_of(app);
    bool has_left = is_showing(app, "home") || is_showing(app, "online") ||
                    (is_showing(app, "game") && !app->play.scene->setting_up);
    if (camera->stage == CAMERA_PREPARING ? !is_on_show(app)
                                          : camera->stage == CAMERA_PLAYING &&
                                                (has_left || is_on_show(app))) {
        camera_stop(app);
    }
    if (has_left || is_showing(app, "game")) {
        photo_forget(app);
    }
    if (wants_camera(app)) {
        eye_open(app->settings.camera.device, camera->way == WAY_COLOUR);
        camera->is_open = true;
    } else {
        close_camera(camera);
    }
    pointing_update(app);
    return photo_update(app);
}

static void run(struct app *app)
{
    (camera_of(app)->stage == CAMERA_PREPARING ? preparing_screen
                                               : set_up_screen)(app);
}

/* Back from the position editor, the photo is still there. */
static bool resume(struct app *app)
{
    if (!camera_of(app)->snapshot.is_read) {
        prepare_choices(app, false);
    }
    return true;
}

static void enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    camera_enter(app);
}

static void close_screen(struct app *app)
{
    camera_stop(app);
    photo_forget(app);
    close_camera(camera_of(app));
}

static bool take(struct app *app, const struct event *event)
{
    struct image photo = {0};
    struct error error;
    if (event->kind != EVENT_FILE || !event->path ||
        !is_photo_name(event->path)) {
        return false;
    }
    camera_take_photo(
        app, eye_read_photo(event->path, &photo, &error) ? &photo : NULL,
        &error);
    image_free(&photo);
    return true;
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const stages[] = {"teaching", "pattern", "blank",
                                         "tracking", "failed"};
    static const char *const statuses[] = {"searching", "waiting", "agrees",
                                           "moved",     "behind",  "disagrees"};
    const struct camera_state *camera = camera_of(app);
    const struct pointing *pointing = &camera->pointing;
    const struct snapshot *snapshot = &camera->snapshot;
    struct text position = {0};
    if (snapshot->is_read) {
        snapshot->sighting.state.game->write_position(&snapshot->sighting.state,
                                                      &position);
    }
    json_begin_object(json, "camera");
    json_bool(json, "open", camera->is_open);
    json_bool(json, "sees", camera->has_frame);
    json_integer(json, "frames", camera->frames);
    json_string(json, "stage",
                pointing->pointer ? stages[pointing->report.stage]
                : camera->following.follower
                    ? statuses[camera->following.report.status]
                    : "");
    json_bool(json, "pointing", pointing->report.rest.seen);
    json_integer(json, "selections", pointing->selections);
    json_string(json, "trouble", camera->trouble.text);
    json_string(json, "advice",
                camera->following.follower ? following_words(app).text
                                           : camera->advice.text);
    json_string(json, "position", text_string(&position));
    json_end_object(json);
    text_free(&position);
}

const struct screen camera_screen = {.name = "camera",
                                     .state_size = sizeof(struct camera_state),
                                     .run = run,
                                     .close = close_screen,
                                     .holds_work = true,
                                     .enter = enter,
                                     .resume = resume,
                                     .wants_file = is_photo_name,
                                     .lay_out_game = camera_lay_out,
                                     .update = update,
                                     .take = take,
                                     .dress = pointing_dress,
                                     .overlay = draw_pointer,
                                     .probe = probe};
