#include "app/main/app.h"

#include "app/access/access.h"
#include "app/main/lists.h"
#include "app/main/probe.h"
#include "app/messages/log.h"
#include "app/rewards/rewards.h"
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
    if (app->screens.list) {
        EACH_SCREEN_WITH(app, screen, dress)
        {
            (*screen)->dress(app);
        }
    }
}

static void settle(struct app *app)
{
    EACH_SCREEN_WITH(app, screen, settle)
    {
        (*screen)->settle(app);
    }
}

static bool make_parts(struct app *app)
{
    size_t table_size = 1;
    for (int i = 0; scene_at(i); i++) {
        size_t size = scene_at(i)->table->state_size;
        table_size = size > table_size ? size : table_size;
    }
    app->table_state = calloc(1, table_size);
    app->access = calloc(1, sizeof *app->access);
    app->rewards = calloc(1, sizeof *app->rewards);
    app->fonts = fonts_create();
    return app->table_state && app->access && app->rewards && app->fonts;
}

static void free_parts(struct app *app)
{
    graphics_destroy(app->graphics);
    free(app->table_state);
    free(app->access);
    free(app->rewards);
    free(app->fonts);
    free(app);
}

struct app *app_create(struct error *error)
{
    struct app *app = memory_for_table(sizeof *app);
    scenes_use(app_scenes);
    if (!app) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    if (!(make_parts(app) || FAIL_NO_MEMORY(error)) ||
        !themes_add_shipped(&app->themes, error) ||
        !app_restore_graphics(app, error)) {
        log_line("cannot start: %s", error->message);
        free_parts(app);
        return NULL;
    }
    struct error fault;
    bool settings_intact = settings_load(&app->settings, &fault);
    app->saving.stored_settings = app->settings;
    app->ui.fonts = app->fonts;
    app->play = (struct play){&app->remarks, &app->sounds, &app->settings,
                              &app->engine};
    app->dispatch = app_event;
    app->online.play = &app->play;
    app->started_at = clock_now();
    app_resize(app, 1280, 720, 1, 1);
    follow_settings(app);
    if (!screens_begin(app, app_screens)) {
        (void)FAIL_NO_MEMORY(error);
        screens_end(app);
        free_parts(app);
        return NULL;
    }
    if (!settings_intact) {
        show_notice(app, tr("Damaged settings"),
                    TR("They were set aside as settings.damaged, and the "
                       "usual ones are in use. {1}",
                       phrase_of_error("settings", &fault).text));
    }
    follow_settings(app);
    return app;
}

void app_destroy(struct app *app)
{
    app->ui.down = false;
    play_save(&app->play);
    save_again(app);
    screens_end(app);
    save_settings(app);
    online_disconnect(&app->online);
    play_finish(&app->play);

    text_free(&app->remarks.untold);
    text_free(&app->access->narration.latest);
    text_free(&app->access->attention.microphones);
    text_free(&app->chooser.folder);
    text_free(&app->chooser.listing);
    intake_free(&app->intake);
    free_parts(app);
}

void app_open(struct app *app, const char *game_or_file)
{
    struct setup setup = app->settings.setup;
    const struct game *game = catalogue_find_game(game_or_file);
    struct error error;
    if (game && !scene_check(game, &error)) {
        show_notice(app, tr("Cannot open the game"), error.message);
    } else if (game) {
        string_copy(setup.game, sizeof setup.game, game->name);
        start_game(app, &setup);
    } else if (!strstr(game_or_file, "://") ||
               !online_connect(&app->online, game_or_file)) {
        open_game_file(app, game_or_file);
    }
    settle(app); /* a link may have closed the game on show */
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

    struct ui *ui = &app->ui;
    const struct dialog_type *dialog = app->dialog_type;
    ui->paint = paint;
    ui_begin(ui, event);
    app->remark_room = inset(ui->clip, PAD, 24);
    ui->inert = dialog != NULL;
    app->table_shown = false;
    screen_on_show(app)->run(app);
    ui->inert = false;
    if (dialog && dialog == app->dialog_type) {
        run_dialog(app);
    }
    EACH_SCREEN_WITH(app, screen, overlay)
    {
        (*screen)->overlay(app);
    }
    draw_remarks(app);

    ui_end(ui);
    follow_settings(app);
}

static bool is_attended(const struct app *app)
{
    /* At cards a dialog would hide a chance to call. */
    bool waits = play_has_calls(&app->play) && app->dialog_type &&
                 (!app->dialog_type->is_result || play_has_person(&app->play));
    return shows_table(app) && !app->hidden && !waits &&
           !access_holds_game(app);
}

/* What no screen has used. */
static void take_leftover(struct app *app, const struct event *event)
{
    struct text bytes = {.data = (char *)event->text, .length = event->length};

    if (event->kind == EVENT_PASTE && string_starts(event->text, "http") &&
        !screen_on_show(app)->holds_work) {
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
    if (event->kind == EVENT_ANSWER) {
        engine_deliver(&app->engine, event->text);
    } else if (event->kind == EVENT_LINK) {
        online_take_news(&app->online, (enum link_news)event->key, event->text);
    } else if (event->kind == EVENT_LOADING) {
        app->engine.loading = app->engine.answer && event->amount < 1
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
    settle(app);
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
        is_showing(app, "game")
            ? seats_strength(app->play.shown.state.game, app->play.seats)
            : setup_strength(&app->settings.setup)};
    bool ticks = !app->stirred && !swims && ui->wake == INFINITY &&
                 is_showing(app, "game") &&
                 app->play.scene->table->has_clocks &&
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
    settle(app);
    wait = fmin(wait, listening_update(app));
    EACH_SCREEN_WITH(app, screen, update)
    {
        wait = fmin(wait, (*screen)->update(app));
    }
    wait = fmin(wait, play_update(&app->play, is_attended(app)));
    app->stirred |= stage != app->online.stage;
    app->stirred |= node != app->play.table.cursor.node;
    ui->now = clock_now();
    pass(app, NULL, NULL); /* so that heights and focus have settled */
    wait = fmin(wait, narration_update(app));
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
        show_trouble(
            app, tr("There is no sound here, so Parlour goes on in silence."));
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
