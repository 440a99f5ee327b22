#include "app/access/access.h"

#include "app/features/settings/backup.h"
#include "app/platform/builder.h"
#include "app/platform/window.h"
#include "app/rewards/rewards.h"

static void choose_look(struct settings_page *screen, struct rect *area)
{
    struct ui *ui = screen->ui;
    struct app_settings *settings = screen->settings;
    const char *names[MAX_THEMES];
    int chosen = (int)(themes_find(screen->themes, settings->theme) -
                       screen->themes->list);
    for (int i = 0; i < screen->themes->count; i++) {
        names[i] = tr(screen->themes->list[i].name);
    }
    ui_caption(ui, area, tr("Theme"));
    if (ui_choices(ui, area, "theme", names, screen->themes->count, &chosen)) {
        string_copy(settings->theme, sizeof settings->theme,
                    screen->themes->list[chosen].name);
        if (!screen->themes->list[chosen].refuses_vault &&
            rewards_bare_table(screen->rewards)) {
            show_news(screen->shell, tr("What you wore is back in the vault, "
                                        "so that the theme shows."));
        }
    }
    if (menu_row(ui, area, "theme-editor", tr("Design a theme"),
                 ICON_PALETTE)) {
        open_screen(screen->shell, "theme-editor");
    }
    ui_switch(ui, area, "show-moves", tr("Mark the legal moves"),
              &settings->shows_moves);
    ui_switch(ui, area, "show-numbers", tr("Name the squares"),
              &settings->shows_numbers);
    ui_switch(ui, area, "from-above", tr("View from above"),
              &settings->from_above);
    ui_switch(ui, area, "reduce-motion", tr("Reduce motion"),
              &settings->reduces_motion);
}

static void choose_window_size(struct settings_page *screen, struct rect *area)
{
    static const struct {
        const char *label;
        int width;
        int height;
    } sizes[] = {{"800 × 600", 800, 600},
                 {"1280 × 720", 1280, 720},
                 {"1600 × 900", 1600, 900},
                 {"1920 × 1080", 1920, 1080}};
    const struct window_choices *window = &screen->settings->window;
    const char *labels[COUNT_OF(sizes)];
    int chosen = -1;
    int count = 0;
    for (; count < COUNT_OF(sizes) &&
           platform_window_fits(sizes[count].width, sizes[count].height);
         count++) {
        labels[count] = sizes[count].label;
        if (!window->maximised && window->width == sizes[count].width &&
            window->height == sizes[count].height) {
            chosen = count;
        }
    }
    if (count > 0 &&
        ui_choices(screen->ui, area, "window", labels, count, &chosen)) {
        platform_resize_window(sizes[chosen].width, sizes[chosen].height);
    }
}

static void choose_window(struct settings_page *screen, struct rect *area)
{
    int full = platform_is_full_screen();
    ui_caption(screen->ui, area, tr("Window"));
    if (ui_switch(screen->ui, area, "full-screen", tr("Full screen"), &full)) {
        platform_set_full_screen(full);
        screen->settings->window.full_screen = full;
    }
    if (!full) {
        choose_window_size(screen, area);
    }
}

static void choose_sound(struct settings_page *screen, struct rect *area)
{
    struct ui *ui = screen->ui;
    struct app_settings *settings = screen->settings;
    struct phrase label = settings->volume
                              ? TR_WITH("Sound: {1}", DIGITS(settings->volume))
                              : phrase_of(tr("Sound: off"));
    ui_caption(ui, area, tr("Sound and music"));
    if (ui_slider(ui, area, (struct slider){"volume", label.text, 0, 10, 1},
                  &settings->volume)) {
        sounds_update(screen->sounds, settings, ui->theme);
        sounds_play(screen->sounds, SOUND_PLACE, 0);
    }
    ui_switch(ui, area, "music", tr("Music"), &settings->music);
    if (settings->music) {
        label = TR_WITH("Music: {1}", DIGITS(settings->music_volume));
        ui_slider(ui, area,
                  (struct slider){"music-volume", label.text, 1, 10, 1},
                  &settings->music_volume);
    }
}

static void run(void *context)
{
    struct settings_page *screen = context;
    struct ui *ui = screen->ui;
    struct app_settings *settings = screen->settings;
    const char *const qualities[] = {tr("Automatic"), tr("Fast"), tr("Fine")};
    const char *language_names[1 + LANGUAGE_COUNT] = {tr("Automatic")};
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        language_names[1 + i] = languages[i]->name;
    }
    bool back = false;
    struct rect page =
        form_page(screen->shell, tr("Settings"), scene_at(0)->usual_game,
                  scene_at(0)->sample_plies, 0, &back);
    struct rect area = page_begin(screen->shell, page);
    choose_look(screen, &area);
    choose_window(screen, &area);
    if (!screen->sounds->silent) {
        choose_sound(screen, &area);
    }
    choose_access(screen->access, &area);
    ui_caption(ui, &area, tr("Graphics"));
    ui_choices(ui, &area, "quality", qualities, COUNT_OF(qualities),
               &settings->quality);
    ui_caption(ui, &area, tr("Language"));
    ui_choices(ui, &area, "language", language_names, COUNT_OF(language_names),
               &settings->language);
    if (builder_folder() && menu_row(ui, &area, "databases",
                                     tr("Endgame databases"), ICON_FOLDER)) {
        open_screen(screen->shell, "databases");
    }
    backup_buttons(screen, &area);
    page_end(screen->shell, area);
    if (back) {
        go_back(screen->shell);
    }
}

extern const struct screen settings_screen;

static void enter(void *context, const struct screen_args *args)
{
    struct settings_page *screen = context;
    (void)args;
    text_clear(&screen->access->input.microphones);
    recogniser_list_microphones(&screen->access->input.microphones);
    show_screen(screen->shell, &settings_screen);
}

static void open_settings(void *context, const struct services *services)
{
    *(struct settings_page *)context = (struct settings_page){
        services->shell,  services->ui,     services->settings,
        services->themes, services->sounds, services->play,
        services->access, services->rewards};
}

const struct screen settings_screen = {
    "settings",          sizeof(struct settings_page),
    open_settings,       run,
    .takes_first = true, .enter = enter,
    .take = backup_take};
