#include "app/access/access.h"

#include "app/features/settings/backup.h"

static bool choose_look(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct app_settings *settings = &app->settings;
    const char *names[MAX_THEMES];
    int chosen =
        (int)(themes_find(&app->themes, settings->theme) - app->themes.list);
    for (int i = 0; i < app->themes.count; i++) {
        names[i] = tr(app->themes.list[i].name);
    }
    ui_caption(ui, area, tr("Theme"));
    bool changed =
        ui_choices(ui, area, "theme", names, app->themes.count, &chosen);
    if (changed) {
        string_copy(settings->theme, sizeof settings->theme,
                    app->themes.list[chosen].name);
    }
    if (menu_row(app, area, "theme-editor", tr("Design a theme"),
                 ICON_PALETTE)) {
        open_screen(app, "theme editor", NULL);
    }
    changed |= ui_switch(ui, area, "show-moves", tr("Mark the legal moves"),
                         &settings->shows_moves);
    changed |= ui_switch(ui, area, "show-numbers", tr("Name the squares"),
                         &settings->shows_numbers);
    changed |= ui_switch(ui, area, "from-above", tr("View from above"),
                         &settings->from_above);
    changed |= ui_switch(ui, area, "reduce-motion", tr("Reduce motion"),
                         &settings->reduces_motion);
    int full = platform_is_full_screen();
    if (ui_switch(ui, area, "full-screen", tr("Full screen"), &full)) {
        platform_set_full_screen(full);
    }
    return changed;
}

static bool choose_sound(struct app *app, struct rect *area)
{
    struct ui *ui = &app->ui;
    struct app_settings *settings = &app->settings;
    struct phrase label = settings->volume
                              ? TR_WITH("Sound: {1}", DIGITS(settings->volume))
                              : phrase_of(tr("Sound: off"));
    bool changed = ui_switch(ui, area, "music", tr("Music"), &settings->music);
    if (ui_slider(ui, area, (struct slider){"volume", label.text, 0, 10, 1},
                  &settings->volume)) {
        sounds_update(&app->sounds, settings, ui->theme);
        sounds_play(&app->sounds, SOUND_PLACE, 0);
        changed = true;
    }
    return changed;
}

static void run(struct app *app)
{
    struct ui *ui = &app->ui;
    struct app_settings *settings = &app->settings;
    const char *const qualities[] = {tr("Automatic"), tr("Fast"), tr("Fine")};
    const char *tongues[1 + LANGUAGE_COUNT] = {tr("Automatic")};
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        tongues[1 + i] = languages[i].name;
    }
    bool back = false;
    struct rect page = form_page(app, tr("Settings"), scene_at(0)->usual_game,
                                 scene_at(0)->sample_plies, 0, &back);
    struct rect area = scroll_begin(ui, &app->scroll, page);
    bool changed = choose_look(app, &area);
    changed |= !app->sounds.silent && choose_sound(app, &area);
    changed |= choose_access(app, &area);
    ui_caption(ui, &area, tr("Graphics"));
    changed |= ui_choices(ui, &area, "quality", qualities, COUNT_OF(qualities),
                          &settings->quality);
    ui_caption(ui, &area, tr("Language"));
    changed |= ui_choices(ui, &area, "language", tongues, COUNT_OF(tongues),
                          &settings->language);
    backup_buttons(app, &area);
    scroll_end(ui, &app->scroll, area);
    app->settings_changed |= changed;
    if (back) {
        go_back(app);
    }
}

extern const struct screen settings_screen;

static void enter(struct app *app, const struct screen_args *args)
{
    (void)args;
    text_clear(&app->access->attention.microphones);
    ears_list(&app->access->attention.microphones);
    show_screen(app, &settings_screen);
}

const struct screen settings_screen = {
    "settings",         0, run, .takes_first = true, .enter = enter,
    .take = backup_take};
