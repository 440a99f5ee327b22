/* When the camera is open, and who gets its frames. */
#include "app/sight/inside.h"

#include "base/clock.h"
#include "base/json.h"

#include <string.h>

/* Seconds. */
static const double LONGEST_STEP = 0.5;
static const double THUMBNAIL_FRAME = 0.125;

struct sight *sight_of(const struct app *app)
{
    return room_state(app, &sight_room);
}

static bool is_on_show(const struct app *app)
{
    return room_on_show(app) == &sight_room;
}

bool sight_has_game(const struct app *app)
{
    return sight_of(app)->stage == SIGHT_PLAYING &&
           app->screen == SCREEN_GAME && !app->play.scene->has_cards;
}

void sight_stop(struct app *app)
{
    struct sight *sight = sight_of(app);
    pointing_stop(app);
    following_stop(app);
    sight->stage = SIGHT_CHOOSING;
    sight->asking = ASKING_NOTHING;
}

static void prepare_choices(struct app *app, bool from_game)
{
    struct sight *sight = sight_of(app);
    sight_stop(app);
    photo_forget(app);
    sight->way = app->settings.camera.way;
    sight->setup = app->settings.setup;
    sight->opener = from_game ? app->play.serial : 0;
    sight->trouble = sight->advice = phrase_of("");
    if (from_game) {
        string_copy(sight->setup.game, sizeof sight->setup.game,
                    app->play.shown.state.game->name);
    }
    if (scene_named(sight->setup.game)->has_cards) {
        string_copy(sight->setup.game, sizeof sight->setup.game,
                    scene_at(0)->usual_game);
    }
    struct seat_choice *seats = sight->setup.seats;
    if (seats[0].kind != SEAT_PERSON) {
        seats[1] = seats[0];
        seats[0] = (struct seat_choice){SEAT_PERSON, seats[1].level};
    }
}

void sight_enter(struct app *app)
{
    prepare_choices(app, app->screen == SCREEN_GAME);
    go_to_room(app, &sight_room);
}

void sight_menu_row(struct app *app, struct rect *area)
{
    if (menu_row(app, area, "camera", tr("Camera"), ICON_CAMERA)) {
        sight_enter(app);
    }
}

void sight_go_to_game(struct app *app)
{
    struct sight *sight = sight_of(app);
    if (app->play.open && app->play.serial == sight->opener) {
        go_to(app, SCREEN_GAME);
        return;
    }
    app->settings.setup = sight->setup;
    app->settings_changed = true;
    start_game(app, &sight->setup);
}

void sight_advise(struct app *app, const char *words)
{
    struct sight *sight = sight_of(app);
    if (strcmp(sight->advice.text, words) != 0) {
        sight->advice = phrase_of(words);
        sight->advised_at = sight->now;
        remarks_tell(&app->remarks, words);
    }
}

static void close_camera(struct sight *sight)
{
    if (sight->is_open) {
        eye_close();
        image_free(&sight->frame);
    }
    sight->is_open = sight->has_frame = false;
}

void sight_give_up(struct app *app, const struct error *error)
{
    struct sight *sight = sight_of(app);
    struct phrase words = words_for_fault(error);
    close_camera(sight);
    if (sight->stage == SIGHT_PLAYING) {
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            TR_WITH("{1} The game goes on without the camera.", words.text)
                .text);
    } else {
        sight->trouble = words;
        remarks_tell(&app->remarks, words.text);
    }
    sight_stop(app);
    sight->camera_count = eye_list(sight->cameras);
}

static void note_frame(struct sight *sight, double seconds)
{
    if (!sight->has_frame) {
        sight->last_seconds = seconds;
        sight->camera_count = eye_list(sight->cameras);
    }
    sight->step = fmax(0, fmin(seconds - sight->last_seconds, LONGEST_STEP));
    sight->now += sight->step;
    sight->last_seconds = seconds;
    sight->has_frame = true;
    sight->frames++;
    sight->picture_serial += !sight->snapshot.photo.pixels;
}

bool sight_see(struct app *app)
{
    struct sight *sight = sight_of(app);
    struct error error;
    double seconds = 0;
    enum eye_news news = sight->is_open
                             ? eye_take(&sight->frame, &seconds, &error)
                             : EYE_NOTHING;
    bool due = news != EYE_NOTHING;
    app->ui.now = clock_now();
    if (news == EYE_FAILED) {
        sight_give_up(app, &error);
    } else if (news == EYE_FRAME) {
        note_frame(sight, seconds);
        if (sight->pointing.pointer) {
            due = pointing_see(app);
        } else if (sight_has_game(app)) {
            due = following_see(app) ||
                  sight->now > sight->shown_at + THUMBNAIL_FRAME;
        } else {
            due = !sight->snapshot.photo.pixels;
        }
    }
    sight->shown_at = due ? sight->now : sight->shown_at;
    app->stirred |= due;
    return due;
}

static bool wants_camera(const struct app *app)
{
    const struct sight *sight = sight_of(app);
    if (app->hidden || sight->way == WAY_PHOTO) {
        return false;
    }
    return is_on_show(app) ? !*sight->trouble.text
                           : sight->pointing.pointer || sight_has_game(app);
}

static double update(struct app *app)
{
    struct sight *sight = sight_of(app);
    bool has_left = app->screen == SCREEN_HOME ||
                    app->screen == SCREEN_ONLINE ||
                    (app->screen == SCREEN_GAME && app->play.scene->has_cards);
    if (sight->stage == SIGHT_PREPARING
            ? !is_on_show(app)
            : sight->stage == SIGHT_PLAYING && (has_left || is_on_show(app))) {
        sight_stop(app);
    }
    if (has_left || app->screen == SCREEN_GAME) {
        photo_forget(app);
    }
    if (wants_camera(app)) {
        eye_open(app->settings.camera.device, sight->way == WAY_COLOUR);
        sight->is_open = true;
    } else {
        close_camera(sight);
    }
    pointing_update(app);
    return photo_update(app);
}

static void screen(struct app *app)
{
    (sight_of(app)->stage == SIGHT_PREPARING ? preparing_screen
                                             : set_up_screen)(app);
}

/* Back from the position editor, the photo is still there. */
static void enter(struct app *app)
{
    if (!sight_of(app)->snapshot.is_read) {
        prepare_choices(app, false);
    }
}

static void close_room(struct app *app)
{
    sight_stop(app);
    photo_forget(app);
    close_camera(sight_of(app));
}

static bool take(struct app *app, const struct event *event)
{
    struct image photo = {0};
    struct error error;
    if (event->kind != EVENT_FILE || !event->path ||
        !is_photo_name(event->path)) {
        return false;
    }
    sight_take_photo(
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
    const struct sight *sight = sight_of(app);
    const struct pointing *pointing = &sight->pointing;
    const struct snapshot *snapshot = &sight->snapshot;
    struct text position = {0};
    if (snapshot->is_read) {
        snapshot->sighting.state.game->write_position(&snapshot->sighting.state,
                                                      &position);
    }
    json_begin_object(json, "camera");
    json_bool(json, "open", sight->is_open);
    json_bool(json, "sees", sight->has_frame);
    json_integer(json, "frames", sight->frames);
    json_string(json, "stage",
                pointing->pointer ? stages[pointing->report.stage]
                : sight->following.follower
                    ? statuses[sight->following.report.status]
                    : "");
    json_bool(json, "pointing", pointing->report.rest.seen);
    json_integer(json, "selections", pointing->selections);
    json_string(json, "trouble", sight->trouble.text);
    json_string(json, "advice",
                sight->following.follower ? following_words(app).text
                                          : sight->advice.text);
    json_string(json, "position", text_string(&position));
    json_end_object(json);
    text_free(&position);
}

const struct room sight_room = {.name = "sight",
                                .state_size = sizeof(struct sight),
                                .screen = screen,
                                .close = close_room,
                                .enter = enter,
                                .update = update,
                                .take = take,
                                .dress = pointing_dress,
                                .overlay = draw_pointer,
                                .probe = probe};
