#include "app/app.h"

#include "app/model/log.h"
#include "app/platform/platform.h"
#include "app/probe.h"
#include "app/saving.h"
#include "app/screens/screens.h"
#include "base/clock.h"
#include "base/memory.h"
#include "table/catalogue.h"

#include <stdlib.h>
#include <string.h>

static const double SCENERY_FRAME = 1.0 / 30;

static void follow_settings(struct app *app)
{
    int language = app->settings.language;
    translate_into(language ? languages[language - 1].code
                            : platform_language());
    app->ui.theme = themes_find(&app->themes, app->settings.theme);
    app->ui.reduces_motion = app->settings.reduces_motion;
    rooms_dress(app);
}

struct app *app_create(struct error *error)
{
    struct app *app = memory_for_table(sizeof *app);
    if (!app || !(app->fonts = fonts_create())) {
        free(app);
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    if (!themes_add_shipped(&app->themes, error) ||
        !app_restore_graphics(app, error)) {
        log_line("cannot start: %s", error->message);
        app_destroy(app);
        return NULL;
    }
    struct error fault;
    bool settings_intact = settings_load(&app->settings, &fault);
    app->stored_settings = app->settings;
    app->ui.fonts = app->fonts;
    app->play = (struct play){&app->remarks, &app->sounds, &app->settings};
    app->online.play = &app->play;
    app->started_at = clock_now();
    app_resize(app, 1280, 720, 1, 1);
    follow_settings(app);
    go_to(app, SCREEN_HOME);
    if (!rooms_open(app)) {
        (void)FAIL_NO_MEMORY(error);
        app_destroy(app);
        return NULL;
    }
    if (!settings_intact) {
        show_notice(app, tr("Damaged settings"),
                    TR_WITH("They were set aside as settings.damaged, and the "
                            "usual ones are in use. {1}",
                            phrase_of_error("settings", &fault).text)
                        .text);
    }
    follow_settings(app);
    return app;
}

void app_destroy(struct app *app)
{
    app->ui.down = false;
    play_save(&app->play);
    save_again(app);
    rooms_close(app);
    save_settings(app);
    online_disconnect(&app->online);
    play_finish(&app->play);
    shelf_free(&app->shelf);
    text_free(&app->remarks.untold);
    text_free(&app->access.telling.latest);
    text_free(&app->access.attention.microphones);
    text_free(&app->folder);
    text_free(&app->listing);
    intake_free(&app->intake);
    graphics_destroy(app->graphics);
    free(app->fonts);
    free(app);
}

void app_open(struct app *app, const char *game_or_file)
{
    struct setup setup = app->settings.setup;
    if (catalogue_find_game(game_or_file)) {
        string_copy(setup.game, sizeof setup.game,
                    catalogue_find_game(game_or_file)->name);
        start_game(app, &setup);
    } else if (!strstr(game_or_file, "://") ||
               !online_connect(&app->online, game_or_file)) {
        open_game_file(app, game_or_file);
    }
    online_follow_cue(app); /* a link may have closed the game on show */
}

void app_drop(struct app *app, const char *path)
{
    if (path && strstr(path, "://")) {
        app_open(app, path);
    } else if (path) {
        intake_add_path(app, path);
    } else if (app->intake.is_gathering) {
        intake_open(app);
    }
}

void app_resize(struct app *app, int width, int height, float pixels_per_unit,
                float density)
{
    static const float text_sizes[] = {1, 1.2F, 1.5F};
    /* On a very large window everything grows, rather than drift apart. */
    float across = fmaxf((float)width, 1);
    float down = fmaxf((float)height, 1);
    density = fmaxf(density, floorf(4 * fminf(across / 1440, down / 860)) / 4);
    density *= text_sizes[app->settings.text_size];
    /* And below the smallest layout, everything shrinks. */
    density = fminf(
        density, fminf(fminf(across, down) / 300, fmaxf(across, down) / 560));
    app->ui.canvas = (struct canvas){across / density, down / density, density};
    app->stirred |= app->units_per_point != density / pixels_per_unit;
    app->units_per_point = density / pixels_per_unit;
}

/* Runs the screen and its dialog once. */
static void pass(struct app *app, const struct event *event,
                 struct paint *paint)
{
    static void (*const screens[])(struct app *) = {
        home_screen,     setup_screen, game_screen,  saved_screen,
        settings_screen, about_screen, online_screen};
    struct ui *ui = &app->ui;
    enum dialog_kind dialog = app->dialog_kind;
    ui->paint = paint;
    ui_begin(ui, event);
    app->remark_room = inset(ui->clip, PAD, 24);
    ui->inert = dialog != DIALOG_NONE;
    app->table_shown = false;
    (room_on_show(app) ? app->room->screen : screens[app->screen])(app);
    ui->inert = false;
    if (dialog != DIALOG_NONE && dialog == app->dialog_kind) {
        (dialog == DIALOG_ROOM        ? app->room->dialog
         : dialog <= DIALOG_GAME_OVER ? game_dialog
         : dialog < DIALOG_NAME       ? card_dialog
         : dialog < DIALOG_QUESTION   ? general_dialog
                                      : online_dialog)(app);
        if (app->dialog.dismissed) {
            close_dialog(app);
        }
    }
    rooms_overlay(app);
    draw_remarks(app);
    online_draw_banner(app);
    ui_end(ui);
    follow_settings(app);
}

static bool is_attended(const struct app *app)
{
    /* At cards a dialog would hide a chance to call. */
    bool waits =
        app->play.open && app->play.scene->has_cards &&
        app->dialog_kind != DIALOG_NONE &&
        (app->dialog_kind != DIALOG_DEAL_OVER || play_has_person(&app->play));
    return shows_table(app) && !app->hidden && !waits &&
           !access_holds_game(app);
}

/* What no screen has used. */
static void take_leftover(struct app *app, const struct event *event)
{
    struct text bytes = {.data = (char *)event->text, .length = event->length};
    /* In a room a link would lead away from unsaved work. */
    if (event->kind == EVENT_PASTE && string_starts(event->text, "http") &&
        !room_on_show(app)) {
        online_connect(&app->online, event->text);
    } else if (event->kind == EVENT_FILE || event->kind == EVENT_PASTE) {
        intake_add(app, &bytes, event->path);
        if (event->key == 0) {
            intake_open(app);
        }
    } else if (event->kind == EVENT_KEY && event->key == KEY_F11) {
        platform_set_full_screen(!platform_is_full_screen());
    } else if (event->kind == EVENT_KEY && event->key == (KEY_CONTROL | 'v')) {
        platform_ask_paste();
    } else if (event->kind == EVENT_KEY && event->key == (KEY_CONTROL | 'o')) {
        browse_files(app);
    } else if (event->kind == EVENT_KEY && event->key == 'x') {
        set_speaking(app, !app->settings.speaks);
    } else if (event->kind == EVENT_KEY && event->key == 'v') {
        take_listening_key(app, event);
    } else if (event->kind == EVENT_KEY) {
        take_question_key(app, event->key);
    }
}

void app_event(struct app *app, const struct event *event)
{
    if (event->kind == EVENT_KEY_UP && event->key != 'v') {
        return;
    }
    struct event scaled = *event;
    scaled.at = (struct point){event->at.x / app->units_per_point,
                               event->at.y / app->units_per_point};
    app->ui.now = clock_now();
    app->stirred = true;
    saving_watch(app, event);
    const struct room *room = room_on_show(app);
    if (event->kind == EVENT_ANSWER && room && room->answer &&
        app->play.thought == THINKING_NOTHING) {
        room->answer(app, event->text);
    } else if (event->kind == EVENT_ANSWER) {
        play_take_answer(&app->play, event->text);
    } else if (event->kind == EVENT_LINK) {
        online_take_news(&app->online, (enum link_news)event->key, event->text);
    } else if (event->kind == EVENT_LOADING) {
        app->play.loading = (app->play.thought || room) && event->amount < 1
                                ? fmaxf(event->amount, 0.01F)
                                : 0;
    } else if (event->kind == EVENT_HIDDEN || event->kind == EVENT_SHOWN) {
        app->hidden = event->kind == EVENT_HIDDEN;
        play_save(&app->play);
    } else if (event->kind == EVENT_KEY_UP) {
        take_listening_key(app, event);
    } else if (event->kind != EVENT_STORE) {
        if ((event->kind == EVENT_KEY && event->key) ||
            event->kind == EVENT_POINTER_DOWN) {
            speech_hush();
        }
        pass(app, &scaled, NULL);
        scaled = app->ui.event;
        take_leftover(app, &scaled);
    }
    online_follow_cue(app);
    play_update(&app->play, is_attended(app));
    save_settings(app);
}

bool app_go_back(struct app *app)
{
    app_event(
        app, &(struct event){.kind = EVENT_KEY, .key = KEY_ESCAPE, .text = ""});
    return app->ui.event.kind == EVENT_NONE; /* a screen has taken the key */
}

/* Drops the automatic quality if frames that are wanted at once come late. */
static void judge_speed(struct app *app, bool in_a_hurry)
{
    enum { PATIENCE = 10 };
    double now = clock_now();
    if (app->last_frame_at > 0) {
        bool late = now - app->last_frame_at > 1.0 / 25;
        app->late_frames += late ? 1 : -(app->late_frames > 0);
        app->slow |= app->late_frames > PATIENCE;
    }
    app->last_frame_at = in_a_hurry ? now : 0;
}

static void draw(struct app *app)
{
    struct ui *ui = &app->ui;
    bool swims = ui->theme->scenery == SCENERY_SEA && !ui->reduces_motion;
    struct backdrop_moment moment = {
        ui->canvas, swims ? (float)fmod(ui->now - app->started_at, 36000) : 0,
        app->screen == SCREEN_GAME ? seats_strength(app->play.seats)
                                   : setup_strength(&app->settings.setup)};
    bool ticks = !app->stirred && !swims && ui->wake == INFINITY &&
                 app->screen == SCREEN_GAME && !app->play.scene->has_cards &&
                 play_awaits_person(&app->play);
    pass(app, NULL,
         graphics_begin(app->graphics, ui->theme, moment,
                        ticks ? &app->running_clock : NULL));
    graphics_end(app->graphics);
    app->stirred = ui->wake != INFINITY;
    judge_speed(app, ui->wake == 0);
    ui_wake_in(ui, swims ? SCENERY_FRAME - (clock_now() - ui->now) : INFINITY);
    app->frames++;
}

double app_frame(struct app *app)
{
    struct ui *ui = &app->ui;
    int node = app->play.table.cursor.node;
    enum online_stage stage = app->online.stage;
    double wait = online_update(&app->online);
    online_follow_cue(app);
    wait = fmin(wait, listening_update(app));
    wait = fmin(wait, rooms_update(app));
    wait = fmin(wait, play_update(&app->play, is_attended(app)));
    app->stirred |= stage != app->online.stage;
    app->stirred |= node != app->play.table.cursor.node;
    ui->now = clock_now();
    pass(app, NULL, NULL); /* so that heights and focus have settled */
    wait = fmin(wait, telling_update(app));
    if (app->graphics && !app->hidden) {
        draw(app);
        wait = fmin(wait, ui->wake);
    }
    float unit = app->units_per_point;
    struct shown_field field = ui->field;
    field.area = (struct rect){field.area.x * unit, field.area.y * unit,
                               field.area.w * unit, field.area.h * unit};
    field.text_size *= unit;
    platform_show_field(ui->has_field ? &field : NULL);
    if (platform_has_mirror()) {
        mirror_app(app);
    }
    save_settings(app);
    wait = fmin(wait, saving_update(app));
    if (platform_is_probed()) {
        probe_app(app);
    }
    /* Sound starts after the first frame, so as not to delay it. */
    if (app->frames > 1 &&
        !sounds_update(&app->sounds, &app->settings, ui->theme)) {
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            tr("There is no sound here, so Parlour goes on in silence."));
        wait = 0;
    }
    return app->frames == 1 && !app->hidden ? 0 : wait;
}

void app_lose_graphics(struct app *app)
{
    graphics_destroy(app->graphics);
    app->graphics = NULL;
    log_line("the GL context was lost");
}

bool app_restore_graphics(struct app *app, struct error *error)
{
    app->graphics = graphics_create(app->fonts, error);
    if (app->graphics) {
        app->slow = graphics_are_slow();
        log_line("Parlour " PARLOUR_VERSION " draws with %s",
                 (const char *)glGetString(GL_RENDERER));
    }
    return app->graphics != NULL;
}
