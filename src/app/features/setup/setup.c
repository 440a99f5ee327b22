#include "app/shell/shell.h"

static void run(struct app *app)
{
    struct ui *ui = &app->ui;
    struct setup *setup = &app->settings.setup;
    bool back = false;
    struct rect page =
        form_page(app, tr("Set up a game"), setup->game, 0, TOUCH + 12, &back);
    struct rect foot = cut_bottom(&page, TOUCH, 12);
    struct rect area = scroll_begin(ui, &app->scroll, page);
    bool changed = choose_game(ui, &area, setup);
    const struct table_type *table = scene_named(setup->game)->table;
    changed |= table->set_up(app, &area);
    scroll_end(ui, &app->scroll, area);
    bool watched = table->count_people(setup) == 0;
    if (BUTTON(ui, foot, "play", watched ? tr("Watch") : tr("Play"), ICON_PLAY,
               LOOK_ACCENT)) {
        start_game(app, setup);
        changed = true;
    }
    app->settings_changed |= changed;
    if (back) {
        open_screen(app, "home", NULL);
    }
}

static const char *focus(const struct app *app)
{
    (void)app;
    return "play";
}

const struct screen setup_screen = {"setup", 0, run, .focus = focus};
