#include "app/main/whole.h"

#include "app/main/lists.h"
#include "app/messages/log.h"
#include "base/clock.h"
#include "base/memory.h"
#include "table/catalogue.h"

#include <stdlib.h>
#include <string.h>

static const double SCENERY_FRAME = 1.0 / 30;

static void follow_settings(struct app *app)
{
    int language = app->settings.language;
    translate_into(language ? languages[language - 1]->code
                            : platform_language());
    app->ui.theme = themes_find(&app->themes, app->settings.theme);
    app->ui.reduces_motion = app->settings.reduces_motion;
    EACH_SCREEN_WITH (&app->shell, screen, dress) {
        screen->type->dress(screen->state);
    }
}

static void settle(struct app *app)
{
    EACH_SCREEN_WITH (&app->shell, screen, settle) {
        screen->type->settle(screen->state);
    }
}

static void take_own_event(void *app, const struct event *event)
{
    app_event(app, event);
}

/* Gives each part the others that it uses. */
static struct services connect_parts(struct app *app)
{
    struct services all = {&app->shell,   &app->ui,       &app->settings,
                           &app->themes,  &app->sounds,   &app->remarks,
                           &app->engine,  &app->play,     &app->online,
                           &app->viewing, &app->tabletop, &app->access,
                           &app->rewards, &app->archive};
    app->play =
        (struct play){all.remarks, all.sounds, all.settings, all.engine};
    app->online.play = all.play;
    app->viewing.play = all.play;
    app->shell =
        (struct shell){all.ui,     all.settings, all.remarks,    all.play,
                       all.online, all.viewing,  take_own_event, app};
    app->access = (struct accessibility){all.shell,   all.ui,   all.settings,
                                         all.remarks, all.play, all.viewing};
    app->rewards = (struct rewards){all.shell, all.ui, all.sounds, all.remarks};
    app->archive.shell = all.shell;
    app->archive.ui = all.ui;
    app->tabletop =
        (struct tabletop){all.shell,   all.ui,   all.settings, all.sounds,
                          all.remarks, all.play, all.viewing,  all.access};
    return all;
}

static bool make_parts(struct app *app)
{
    size_t table_size = 1;
    for (int i = 0; scene_at(i); i++) {
        size_t size = scene_at(i)->table->state_size;
        table_size = size > table_size ? size : table_size;
    }
    app->viewing.table_state = calloc(1, table_size);
    app->ui.fonts = app->fonts = fonts_create();
    return app->viewing.table_state && app->fonts;
}

static void free_parts(struct app *app)
{
    graphics_destroy(app->shell.graphics);
    free(app->viewing.table_state);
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
    struct services services = connect_parts(app);
    if (!(make_parts(app) || FAIL_NO_MEMORY(error)) ||
        !themes_add_shipped(&app->themes, error) ||
        !app_restore_graphics(app, error)) {
        log_line("cannot start: %s", error->message);
        free_parts(app);
        return NULL;
    }
    struct error fault;
    bool settings_intact = settings_load(&app->settings, &fault);
    app->shell.saving.stored_settings = app->settings;
    app->shell.saving.seen_settings = app->settings;
    app->started_at = clock_now();
    app_resize(app, 1280, 720, 1, 1);
    follow_settings(app);
    if (!shell_begin(&app->shell, app_screens, &services)) {
        (void)FAIL_NO_MEMORY(error);
        shell_end(&app->shell);
        free_parts(app);
        return NULL;
    }
    if (!settings_intact) {
        show_notice(&app->shell, tr("Damaged settings"),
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
    save_again(&app->shell);
    shell_end(&app->shell);
    save_settings(&app->shell);
    online_disconnect(&app->online);
    play_finish(&app->play);
    archive_close(&app->archive);

    text_free(&app->remarks.untold);
    text_free(&app->access.narration.latest);
    text_free(&app->access.input.microphones);
    free_parts(app);
}

/* To an address in the app, or to a server. */
static bool follow_link(struct app *app, const char *link)
{
    struct screen_address address = address_in_link(link);
    return *address.text ? app_go_to(app, address.text)
                         : online_connect(&app->online, link);
}

void app_open(struct app *app, const char *game_or_file)
{
    const struct game *game = catalogue_find_game(game_or_file);
    struct error error;
    if (game && !scene_check(game, &error)) {
        show_notice(&app->shell, tr("Cannot open the game"), error.message);
    } else if (game) {
        struct setup setup = setup_for_game(&app->settings.setup, game->name);
        start_game(&app->shell, &setup);
    } else if (!strstr(game_or_file, "://") ||
               !follow_link(app, game_or_file)) {
        open_game_file(&app->shell, game_or_file);
    }
    settle(app); /* a link may have closed the game on show */
}

struct screen_address app_address(const struct app *app)
{
    return address_on_show(&app->shell);
}

int app_steps_from_home(const struct app *app)
{
    return steps_from_home(&app->shell);
}

bool app_go_to(struct app *app, const char *address)
{
    const struct dialog_type *notice = shows_dialog(&app->shell, "notice")
                                           ? dialog_on_show(&app->shell)
                                           : NULL;
    bool ok =
        strcmp(app_address(app).text, address) == 0 ||
        (!must_stay_at_table(&app->shell) && open_screen(&app->shell, address));
    settle(app);
    /* What went wrong at the start is told at whichever address that was. */
    if (notice && !dialog_on_show(&app->shell)) {
        open_dialog(&app->shell, notice, "ok", &app->shell);
    }
    app->ui.dirty = true;
    return ok;
}

void *app_screen_state(const struct app *app, const char *name)
{
    return find_screen(&app->shell, name)->state;
}

bool app_has_unsaved(const struct app *app)
{
    return has_unsaved_work(&app->shell);
}

bool app_may_close(struct app *app)
{
    struct shell *shell = &app->shell;
    play_save(shell->play);
    save_again(shell);
    if (!has_unsaved_work(shell) || shell->saving.warned_of_closing) {
        return true;
    }
    shell->saving.warned_of_closing = true;
    show_notice(
        shell, tr("Not everything is saved"),
        tr("Make room on the disk, and it will be. Or copy your game "
           "from its menu. Close Parlour again to leave all the same."));
    return false;
}

void app_drop(struct app *app, const char *path)
{
    if (path && strstr(path, "://")) {
        app_open(app, path);
    } else if (path) {
        intake_add_path(&app->shell, path);
    } else if (app->shell.intake.is_gathering) {
        intake_open(&app->shell);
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
    app->ui.dirty |= app->ui.units_per_point != density / pixels_per_unit;
    app->ui.units_per_point = density / pixels_per_unit;
}

void app_keep_window_size(struct app *app, int width, int height,
                          bool maximised)
{
    struct window_choices *window = &app->settings.window;
    *window =
        (struct window_choices){width, height, maximised, window->full_screen};
    app->ui.dirty = true;
}

/* Runs the screen and its dialog once. */
static void pass(struct app *app, const struct event *event,
                 struct paint *paint)
{
    struct ui *ui = &app->ui;
    const struct dialog_type *dialog = dialog_on_show(&app->shell);
    ui->paint = paint;
    ui_begin(ui, event);
    make_room_for_messages(&app->shell);
    ui->inert = dialog != NULL;
    app->viewing.is_shown = false;
    screen_on_show(&app->shell)->run(top_screen(&app->shell)->state);
    ui->inert = false;
    if (dialog && dialog == dialog_on_show(&app->shell)) {
        run_dialog(&app->shell);
    }
    EACH_SCREEN_WITH (&app->shell, screen, overlay) {
        screen->type->overlay(screen->state);
    }
    draw_messages(&app->shell);

    ui_end(ui);
    follow_settings(app);
}

static bool is_attended(const struct app *app)
{
    /* At cards a dialog would hide a chance to call. */
    bool waits =
        play_has_calls(&app->play) && dialog_on_show(&app->shell) &&
        (!dialog_on_show(&app->shell)->is_result || play_people(&app->play));
    return shows_table(&app->shell) && !app->ui.hidden && !waits &&
           !access_holds_game(&app->access);
}

/* What no screen has used. */
static void take_leftover(struct app *app, const struct event *event)
{
    struct text bytes = event_bytes(event);

    if (event->kind == EVENT_PASTE && string_starts(event->text, "http") &&
        !screen_on_show(&app->shell)->holds_work) {
        follow_link(app, event->text);
    } else if (event->kind == EVENT_FILE || event->kind == EVENT_PASTE) {
        intake_add(&app->shell, &bytes, event->path);
        if (event->key == 0) {
            intake_open(&app->shell);
        }
    } else if (event->kind == EVENT_KEY && event->key == KEY_F11) {
        app->settings.window.full_screen = !platform_is_full_screen();
        platform_set_full_screen(app->settings.window.full_screen);
    } else if (event->kind == EVENT_KEY && event->key == (KEY_CONTROL | 'v')) {
        platform_ask_paste();
    } else if (event->kind == EVENT_KEY && event->key == (KEY_CONTROL | 'o')) {
        browse_files(&app->shell);
    } else if (event->kind == EVENT_KEY && event->key == 'x') {
        set_speaking(&app->access, !app->settings.speaks);
    } else if (event->kind == EVENT_KEY && event->key == 'v') {
        take_listening_key(&app->access, event);
    } else if (event->kind == EVENT_KEY) {
        take_question_key(&app->access, event->key);
    }
}

void app_event(struct app *app, const struct event *event)
{
    if (event->kind == EVENT_KEY_UP && event->key != 'v') {
        return;
    }
    struct event scaled = *event;
    scaled.at = (struct point){event->at.x / app->ui.units_per_point,
                               event->at.y / app->ui.units_per_point};
    app->ui.now = clock_now();
    app->ui.dirty = true;
    saving_watch(&app->shell, event);
    if (event->kind == EVENT_ANSWER) {
        engine_deliver(&app->engine, event->text);
    } else if (event->kind == EVENT_LINK) {
        online_take_news(&app->online, (enum link_news)event->key, event->text);
    } else if (event->kind == EVENT_LOADING) {
        app->engine.is_retrying = event->key;
        app->engine.loading = app->engine.answer && event->amount < 1
                                  ? fmaxf(event->amount, 0.01F)
                                  : 0;
    } else if (event->kind == EVENT_HIDDEN || event->kind == EVENT_SHOWN) {
        app->ui.hidden = event->kind == EVENT_HIDDEN;
        play_save(&app->play);
    } else if (event->kind == EVENT_KEY_UP) {
        take_listening_key(&app->access, event);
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
    save_settings(&app->shell);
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
        app->shell.slow |= app->late_frames > PATIENCE;
    }
    app->last_frame_at = in_a_hurry ? now : 0;
}

static void draw(struct app *app)
{
    struct ui *ui = &app->ui;
    bool swims = ui->theme->scenery == SCENERY_SEA && !ui->reduces_motion;
    struct backdrop_moment moment = {
        ui->canvas, swims ? (float)fmod(ui->now - app->started_at, 36000) : 0,
        is_showing(&app->shell, "game")
            ? seats_strength(app->play.shown.state.game, app->play.seats)
            : setup_strength(&app->settings.setup)};
    bool ticks = !app->ui.dirty && !swims && ui->wake == INFINITY &&
                 is_showing(&app->shell, "game") &&
                 app->play.scene->table->has_clocks &&
                 play_awaits_person(&app->play);
    pass(app, NULL,
         graphics_begin(app->shell.graphics, ui->theme, moment,
                        ticks ? &app->viewing.running_clock : NULL));
    graphics_end(app->shell.graphics);
    app->ui.dirty = ui->wake != INFINITY;
    judge_speed(app, ui->wake == 0);
    ui_wake_in(ui, swims ? SCENERY_FRAME - (clock_now() - ui->now) : INFINITY);
    app->ui.frames++;
}

double app_frame(struct app *app)
{
    struct ui *ui = &app->ui;
    int node = app->play.table.cursor.node;
    enum online_stage stage = app->online.stage;
    double wait = online_update(&app->online);
    settle(app);
    wait = fmin(wait, listening_update(&app->access));
    EACH_SCREEN_WITH (&app->shell, screen, update) {
        wait = fmin(wait, screen->type->update(screen->state));
    }
    wait = fmin(wait, play_update(&app->play, is_attended(app)));
    app->ui.dirty |= stage != app->online.stage;
    app->ui.dirty |= node != app->play.table.cursor.node;
    ui->now = clock_now();
    pass(app, NULL, NULL); /* so that heights and focus have settled */
    wait = fmin(wait, narration_update(&app->access));
    if (app->shell.graphics && !app->ui.hidden) {
        draw(app);
        wait = fmin(wait, ui->wake);
    }
    float unit = app->ui.units_per_point;
    struct shown_field field = ui->field;
    field.area = (struct rect){field.area.x * unit, field.area.y * unit,
                               field.area.w * unit, field.area.h * unit};
    field.text_size *= unit;
    platform_show_field(ui->has_field ? &field : NULL);
    if (platform_has_mirror()) {
        mirror_app(&app->access);
    }
    save_settings(&app->shell);
    wait = fmin(wait, saving_update(&app->shell));
    if (platform_is_probed()) {
        probe_app(app);
    }
    /* Sound starts after the first frame, so as not to delay it. */
    if (app->ui.frames > 1 &&
        !sounds_update(&app->sounds, &app->settings, ui->theme)) {
        show_trouble(
            &app->shell,
            tr("There is no sound here, so Parlour goes on in silence."));
        wait = 0;
    }
    return app->ui.frames == 1 && !app->ui.hidden ? 0 : wait;
}

void app_lose_graphics(struct app *app)
{
    graphics_destroy(app->shell.graphics);
    app->shell.graphics = NULL;
    log_line("the GL context was lost");
}

bool app_restore_graphics(struct app *app, struct error *error)
{
    app->shell.graphics = graphics_create(app->fonts, error);
    if (app->shell.graphics) {
        app->shell.slow = graphics_are_slow();
        log_line("Parlour " PARLOUR_VERSION " draws with %s",
                 platform_renderer());
    }
    return app->shell.graphics != NULL;
}
