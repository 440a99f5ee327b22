#include "app/shell/shell.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const struct screen *screen_named(const struct app *app,
                                         const char *name)
{
    const struct screen *const *screen = app->screens.list;
    while (*screen && strcmp((*screen)->name, name) != 0) {
        screen++;
    }
    assert(*screen);
    return *screen;
}

bool screens_begin(struct app *app, const struct screen *const *list)
{
    struct screens *screens = &app->screens;
    for (int i = 0; list[i]; i++) {
        assert(i < MAX_SCREENS);
        if (!(screens->states[i] = calloc(1, list[i]->state_size + 1))) {
            return false;
        }
    }
    screens->list = list;
    screens->stack[screens->depth++] = screen_named(app, "home");
    show_screen(app, screens->stack[0]);
    EACH_SCREEN_WITH(app, screen, open)
    {
        (*screen)->open(app);
    }
    return true;
}

void screens_end(struct app *app)
{
    struct screens *screens = &app->screens;
    for (int i = MAX_SCREENS - 1; i >= 0; i--) {
        if (screens->list && screens->states[i] && screens->list[i]->close) {
            screens->list[i]->close(app);
        }
        free(screens->states[i]);
    }
}

void *screen_state(const struct app *app, const struct screen *screen)
{
    int i = 0;
    while (app->screens.list[i] != screen) {
        assert(app->screens.list[i]);
        i++;
    }
    return app->screens.states[i];
}

const struct screen *screen_on_show(const struct app *app)
{
    return app->screens.stack[app->screens.depth - 1];
}

bool is_showing(const struct app *app, const char *name)
{
    return screen_on_show(app) == screen_named(app, name);
}

void refresh_screen(struct app *app)
{
    if (screen_on_show(app)->refresh) {
        screen_on_show(app)->refresh(app);
    }
}

static void leave_screen(struct app *app)
{
    if (screen_on_show(app)->leave) {
        screen_on_show(app)->leave(app);
    }
}

static void turn_page(struct app *app)
{
    app->screens.turns++;
    app->scroll = (struct scroll){0};
    app->table_shown = false;
    refresh_screen(app);
}

void show_screen(struct app *app, const struct screen *screen)
{
    struct screens *screens = &app->screens;
    int kept = 0;
    if (screen != screen_on_show(app)) {
        leave_screen(app);
    }
    for (int i = 0; i < screens->depth && screen != screens->stack[0]; i++) {
        if (screens->stack[i] != screen) {
            screens->stack[kept++] = screens->stack[i];
        }
    }
    screens->stack[kept] = screen;
    screens->depth = kept + 1;
    turn_page(app);
    close_dialog(app);
}

void open_screen(struct app *app, const char *name,
                 const struct screen_args *args)
{
    const struct screen *screen = screen_named(app, name);
    if (screen->enter) {
        screen->enter(app, args ? args : &(struct screen_args){0});
    } else {
        show_screen(app, screen);
    }
}

void go_back(struct app *app)
{
    leave_screen(app);
    close_dialog(app);
    do {
        app->screens.depth -= app->screens.depth > 1;
    } while (screen_on_show(app)->resume && !screen_on_show(app)->resume(app));
    turn_page(app);
    if (!app->dialog_type) { /* else it says why one could not resume */
        close_dialog(app);
    }
}
