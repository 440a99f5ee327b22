/* The one way to be a screen: a table of functions, with a state of its own.
 * Those that have been opened lie on a stack, with the first screen at the
 * bottom. They know each other only by address. */
#ifndef PARLOUR_APP_SHELL_SCREEN_H
#define PARLOUR_APP_SHELL_SCREEN_H

#include "app/platform/event.h"
#include "base/text.h"
#include "game/record.h"

struct incoming;

/* What a screen may be given. Each lasts as long as the app. */
struct services {
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings; /* saved whenever they change */
    struct themes *themes;
    struct sounds *sounds;
    struct remarks *remarks;
    struct engine_client *engine;
    struct play *play;
    struct online *online;
    struct viewing *viewing;
    struct tabletop *tabletop;
    struct accessibility *access;
    struct rewards *rewards;
    struct archive *archive;
};

/* "SCREEN" or "SCREEN/PATH", such as "rules/othello". */
struct screen_address {
    char text[256];
};

/* Several games. It lasts only while a screen is being opened. */
struct game_supply {
    int count;
    /* Fills in a zeroed record, which the caller frees even after a failure. */
    bool (*load)(void *context, int index, struct record *record,
                 struct error *error);
    void *context;
};

/* What a screen is opened on. */
struct screen_args {
    const char *path; /* of the address; empty if it has none, and may be stale
                         or wrong */
    /* What is stored nowhere, and so has no address. Each may be NULL. */
    const struct record *record; /* it is copied */
    int node;
    const struct game_state *position; /* which need not be a possible one */
    const bool *doubtful;              /* its cells that should be checked */
    const struct game_supply *games;
    const char *findings; /* of an earlier review of the record */
};

struct screen {
    const char *name;
    size_t state_size;
    /* At the app's start, on a zeroed state: takes the services that it uses.
     */
    void (*open)(void *state, const struct services *services);
    /* Lays out, draws and reacts: see ui/ui.h. */
    void (*run)(void *state);

    /* The rest may be left out. */
    bool holds_work;    /* which no link or invitation may lead away from */
    bool is_read_whole; /* aloud, rather than its heading */
    bool takes_first;   /* is asked to take() before the one on show */
    void (*close)(void *state); /* at the app's end */
    /* Its address has been asked for. It calls show_screen() if it can. */
    void (*enter)(void *state, const struct screen_args *args);
    /* One that leads back to what it shows, in place of its bare name. */
    struct screen_address (*address)(const void *state);
    /* How many pages of its own Back goes through before it leaves. */
    int (*depth)(const void *state);
    void (*leave)(void *state);
    /* The one above it has gone. False if it has nothing left to show. */
    bool (*resume)(void *state);
    /* Reads again what it shows of the store. */
    void (*refresh)(void *state);
    const char *(*focus)(const void *state); /* the control to start on */
    /* Whether the file chooser lists a file, in place of those that open. */
    bool (*wants_file)(const char *name);

    /* These are called whichever screen is on show. */
    /* Before each frame. Returns the seconds until it needs another. */
    double (*update)(void *state);
    /* After each event, and before each frame, between passes. */
    void (*settle)(void *state);
    /* A file or a paste that no pass has used; the screen on show is asked
     * first. Returns whether it took it. */
    bool (*take)(void *state, const struct event *event);
    /* The same for the games of several files. */
    bool (*take_files)(void *state, const struct incoming *files, int count);
    /* Returns whether it has laid out a board game in its own way. */
    bool (*lay_out_game)(void *state, struct rect page);
    /* May put another theme in app->ui->theme. */
    void (*dress)(void *state);
    /* After the screen on show and its dialog, in each pass. */
    void (*overlay)(void *state);
    /* Both or neither: whether storing failed, and another try. */
    bool (*has_unsaved)(const void *state);
    void (*save_again)(void *state);
    /* Takes in what other programs have stored, after a STORE_CHANGED or a
     * STORE_OVERTAKEN. `name` is that of the second, and else empty. */
    void (*catch_up)(void *state, const char *name);
    void (*probe)(const void *state, struct text *json);
};

/* An empty path gives the screen's bare name. */
struct screen_address address_of(const char *screen, const char *path);
/* The same for a path that is a name, in which each space becomes '_'. */
struct screen_address address_of_name(const char *screen, const char *name);
struct screen_address address_on_show(const struct shell *shell);

/* How often Back can be taken: dialogs, pages and screens. */
int steps_from_home(const struct shell *shell);

/* False, and nothing changes, if no screen has the address. */
bool open_screen(struct shell *shell, const char *address);
bool open_screen_with(struct shell *shell, const char *address,
                      struct screen_args args);

/* Puts one on top as it was left, and turns a page if it is there already. The
 * first screen clears the stack instead. */
void show_screen(struct shell *shell, const struct screen *screen);

/* To the next one down that still has something to show. */
void go_back(struct shell *shell);

const struct screen *screen_on_show(const struct shell *shell);
bool is_showing(const struct shell *shell, const char *name);

/* How often the page has changed. Its scroll starts afresh each time. */
int page_turns(const struct shell *shell);
struct scroll *page_scroll(struct shell *shell);

/* Has the app take an event as if from the back end. Not within a pass. */
void send_event(struct shell *shell, const struct event *event);

#endif
