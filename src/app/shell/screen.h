/* The one way to be a screen: a table of functions, with a state of its own.
 * Those that have been opened lie on a stack, with the first screen at the
 * bottom. They know each other only by name. */
#ifndef PARLOUR_APP_SHELL_SCREEN_H
#define PARLOUR_APP_SHELL_SCREEN_H

#include "app/platform/event.h"
#include "base/text.h"
#include "game/record.h"

struct app;
struct incoming;

enum { MAX_SCREENS = 24 };

/* What a screen is opened on. Each may be NULL. */
struct screen_args {
    const struct game *game;
    const struct record *record; /* it is copied */
    int node;
    const struct game_state *position; /* which need not be a possible one */
    const bool *doubtful;              /* its cells that should be checked */
};

struct screen {
    const char *name;
    size_t state_size;
    /* Lays out, draws and reacts: see ui/ui.h. */
    void (*run)(struct app *app);

    /* The rest may be left out. */
    bool holds_work;    /* which no link or invitation may lead away from */
    bool is_read_whole; /* aloud, rather than its heading */
    bool takes_first;   /* is asked to take() before the one on show */
    void (*open)(struct app *app);  /* at the app's start, on a zeroed state */
    void (*close)(struct app *app); /* at its end */
    /* It has been asked for by name, and calls show_screen() if it can. */
    void (*enter)(struct app *app, const struct screen_args *args);
    void (*leave)(struct app *app);
    /* The one above it has gone. False if it has nothing left to show. */
    bool (*resume)(struct app *app);
    /* Reads again what it shows of the store. */
    void (*refresh)(struct app *app);
    const char *(*focus)(const struct app *app); /* the control to start on */
    /* Whether the file chooser lists a file, in place of those that open. */
    bool (*wants_file)(const char *name);

    /* These are called whichever screen is on show. */
    /* Before each frame. Returns the seconds until it needs another. */
    double (*update)(struct app *app);
    /* After each event, and before each frame, between passes. */
    void (*settle)(struct app *app);
    /* A file or a paste that no pass has used; the screen on show is asked
     * first. Returns whether it took it. */
    bool (*take)(struct app *app, const struct event *event);
    /* The same for the games of several files. */
    bool (*take_files)(struct app *app, const struct incoming *files,
                       int count);
    /* Returns whether it has laid out a board game in its own way. */
    bool (*lay_out_game)(struct app *app, struct rect page);
    /* May put another theme in app->ui.theme. */
    void (*dress)(struct app *app);
    /* After the screen on show and its dialog, in each pass. */
    void (*overlay)(struct app *app);
    /* Both or neither: whether storing failed, and another try. */
    bool (*has_unsaved)(const struct app *app);
    void (*save_again)(struct app *app);
    /* Takes in what other programs have stored, after a STORE_CHANGED or a
     * STORE_OVERTAKEN. `name` is that of the second, and else empty. */
    void (*catch_up)(struct app *app, const char *name);
    void (*probe)(const struct app *app, struct text *json);
};

struct screens {
    const struct screen *const *list; /* then NULL */
    void *states[MAX_SCREENS];        /* in the same order */
    const struct screen *stack[MAX_SCREENS];
    int depth;
    int turns; /* of the page, so far */
};

/* Goes through the screens that have a hook. */
#define EACH_SCREEN_WITH(app, each, hook)                                      \
    for (const struct screen *const *(each) = (app)->screens.list; *(each);    \
         (each)++)                                                             \
        if ((*(each))->hook)

/* Makes their states, and shows the one named "home". False without memory. */
bool screens_begin(struct app *app, const struct screen *const *list);
void screens_end(struct app *app);
void *screen_state(const struct app *app, const struct screen *screen);

const struct screen *screen_on_show(const struct app *app);
bool is_showing(const struct app *app, const char *name);
/* Opens a screen by its name; `visit` may be NULL. */
void open_screen(struct app *app, const char *name,
                 const struct screen_args *args);
/* Puts one on top as it was left, and turns a page if it is there already. The
 * first screen clears the stack instead. */
void show_screen(struct app *app, const struct screen *screen);
void go_back(struct app *app);
void refresh_screen(struct app *app);

#endif
