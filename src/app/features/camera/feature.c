/* When the camera is open, and who gets its frames. */
#include "app/features/camera/inside.h"

#include "base/clock.h"
#include "base/json.h"

#include <string.h>

/* Seconds. */
static const double LONGEST_STEP = 0.5;
static const double THUMBNAIL_FRAME = 0.125;

static bool is_on_show(const struct shell *shell)
{
    return is_showing(shell, "camera");
}

bool camera_has_game(const struct camera *camera)
{
    return camera->stage == CAMERA_PLAYING &&
           is_showing(camera->shell, "game") && camera->play->scene->setting_up;
}

void camera_stop(struct camera *camera)
{
    pointing_stop(camera);
    following_stop(camera);
    camera->stage = CAMERA_CHOOSING;
    camera->asking = ASKING_NOTHING;
}

static void prepare_choices(struct camera *camera, bool from_game)
{
    camera_stop(camera);
    photo_forget(camera);
    camera->way = camera->settings->camera.way;
    camera->setup = camera->settings->setup;
    camera->opener = from_game ? camera->play->serial : 0;
    camera->trouble = camera->advice = phrase_of("");
    if (from_game) {
        string_copy(camera->setup.game, sizeof camera->setup.game,
                    camera->play->shown.state.game->name);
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

void camera_enter(struct camera *camera)
{
    prepare_choices(camera, is_showing(camera->shell, "game"));
    show_screen(camera->shell, &camera_screen);
}

void camera_go_to_game(struct camera *camera)
{
    if (camera->play->open && camera->play->serial == camera->opener) {
        open_screen(camera->shell, "game");
        return;
    }
    camera->settings->setup = camera->setup;
    start_game(camera->shell, &camera->setup);
}

void camera_advise(struct camera *camera, const char *words)
{
    if (strcmp(camera->advice.text, words) != 0) {
        camera->advice = phrase_of(words);
        camera->advised_at = camera->now;
        remarks_tell(camera->remarks, words);
    }
}

static void close_camera(struct camera *camera)
{
    if (camera->is_open) {
        webcam_close();
        image_free(&camera->frame);
    }
    camera->is_open = camera->has_frame = false;
}

void camera_give_up(struct camera *camera, const struct error *error)
{
    struct phrase words = words_for_fault(error);
    close_camera(camera);
    if (camera->stage == CAMERA_PLAYING) {
        show_trouble(
            camera->shell,
            TR("{1} The game goes on without the camera.", words.text));
    } else {
        camera->trouble = words;
        remarks_tell(camera->remarks, words.text);
    }
    camera_stop(camera);
    camera->camera_count = webcam_list(camera->cameras);
}

static void note_frame(struct camera *camera, double seconds)
{
    if (!camera->has_frame) {
        camera->last_seconds = seconds;
        camera->camera_count = webcam_list(camera->cameras);
    }
    camera->step = fmax(0, fmin(seconds - camera->last_seconds, LONGEST_STEP));
    camera->now += camera->step;
    camera->last_seconds = seconds;
    camera->has_frame = true;
    camera->frames++;
    camera->picture_serial += !camera->snapshot.photo.pixels;
}

bool camera_see(struct camera *camera)
{
    struct error error;
    double seconds = 0;
    enum webcam_news news = camera->is_open
                                ? webcam_take(&camera->frame, &seconds, &error)
                                : WEBCAM_NOTHING;
    bool due = news != WEBCAM_NOTHING;
    camera->ui->now = clock_now();
    if (news == WEBCAM_FAILED) {
        camera_give_up(camera, &error);
    } else if (news == WEBCAM_FRAME) {
        note_frame(camera, seconds);
        if (camera->pointing.pointer) {
            due = pointing_see(camera);
        } else if (camera_has_game(camera)) {
            due = following_see(camera) ||
                  camera->now > camera->shown_at + THUMBNAIL_FRAME;
        } else {
            due = !camera->snapshot.photo.pixels;
        }
    }
    camera->shown_at = due ? camera->now : camera->shown_at;
    camera->ui->dirty |= due;
    return due;
}

static bool wants_camera(const struct camera *camera)
{
    if (camera->ui->hidden || camera->way == WAY_PHOTO) {
        return false;
    }
    return is_on_show(camera->shell)
               ? !*camera->trouble.text
               : camera->pointing.pointer || camera_has_game(camera);
}

static double update(void *context)
{
    struct camera *camera = context;
    bool has_left =
        (is_showing(camera->shell, "home") &&
         !pointing_stays_at_home(camera)) ||
        is_showing(camera->shell, "online") ||
        (is_showing(camera->shell, "game") && !camera->play->scene->setting_up);
    if (camera->stage == CAMERA_PREPARING
            ? !is_on_show(camera->shell)
            : camera->stage == CAMERA_PLAYING &&
                  (has_left || is_on_show(camera->shell))) {
        camera_stop(camera);
    }
    if (has_left || is_showing(camera->shell, "game")) {
        photo_forget(camera);
    }
    if (wants_camera(camera)) {
        webcam_open(camera->settings->camera.device, camera->way == WAY_COLOUR);
        camera->is_open = true;
    } else {
        close_camera(camera);
    }
    pointing_update(camera);
    return photo_update(camera);
}

static void run(void *context)
{
    struct camera *camera = context;
    (camera->stage == CAMERA_PREPARING ? preparing_screen
                                       : set_up_screen)(camera);
}

/* Back from the position editor, the photo is still there. */
static bool resume(void *context)
{
    struct camera *camera = context;
    if (!camera->snapshot.is_read) {
        prepare_choices(camera, false);
    }
    return true;
}

static void enter(void *camera, const struct screen_args *args)
{
    (void)args;
    camera_enter(camera);
}

static void close_screen(void *camera)
{
    camera_stop(camera);
    photo_forget(camera);
    close_camera(camera);
}

static bool take(void *camera, const struct event *event)
{
    struct image photo = {0};
    struct error error;
    if (event->kind != EVENT_FILE || !event->path ||
        !is_photo_name(event->path)) {
        return false;
    }
    camera_take_photo(
        camera, webcam_read_photo(event->path, &photo, &error) ? &photo : NULL,
        &error);
    image_free(&photo);
    return true;
}

static void probe(const void *context, struct text *json)
{
    const struct camera *camera = context;
    static const char *const stages[] = {"teaching", "pattern", "blank",
                                         "tracking", "failed"};
    static const char *const statuses[] = {"searching", "waiting", "agrees",
                                           "moved",     "behind",  "disagrees"};
    const struct pointing *pointing = &camera->pointing;
    const struct snapshot *snapshot = &camera->snapshot;
    struct text position = {0};
    if (snapshot->is_read) {
        snapshot->detected.state.game->write_position(&snapshot->detected.state,
                                                      &position);
    }
    json_begin_object(json, "camera");
    json_bool(json, "open", camera->is_open);
    json_bool(json, "sees", camera->has_frame);
    json_integer(json, "frames", camera->frames);
    const char *status = camera->following.follower
                             ? statuses[camera->following.report.status]
                             : "";
    json_string(json, "stage",
                pointing->pointer ? stages[pointing->report.stage] : status);
    json_bool(json, "pointing", pointing->report.rest.seen);
    json_integer(json, "selections", pointing->selections);
    json_string(json, "trouble", camera->trouble.text);
    json_string(json, "advice",
                camera->following.follower ? following_words(camera).text
                                           : camera->advice.text);
    json_string(json, "position", text_string(&position));
    json_end_object(json);
    text_free(&position);
}

static void open_camera(void *context, const struct services *services)
{
    *(struct camera *)context = (struct camera){
        services->shell,   services->ui,       services->settings,
        services->sounds,  services->remarks,  services->play,
        services->viewing, services->tabletop, services->access};
}

const struct screen camera_screen = {"camera",
                                     sizeof(struct camera),
                                     open_camera,
                                     run,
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
