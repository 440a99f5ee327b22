/* A room is a part of the app with a screen and a state of its own, such as the
 * lessons. The app calls it through this table, and knows no more of it. */
#ifndef PARLOUR_APP_SCREENS_ROOM_H
#define PARLOUR_APP_SCREENS_ROOM_H

#include "app/platform/event.h"
#include "base/text.h"

struct app;

struct room {
    const char *name; /* for the probe */
    size_t state_size;
    void (*screen)(struct app *app);

    /* The rest may be NULL. */

    void (*open)(struct app *app);  /* at the app's start, on a zeroed state */
    void (*close)(struct app *app); /* at its end */
    void (*enter)(struct app *app); /* by a link, for its first page */
    void (*leave)(struct app *app);
    void (*dialog)(struct app *app); /* DIALOG_ROOM, while it is on show */
    /* An engine task's answer, while it is on show; see ask_engine(). */
    void (*answer)(struct app *app, const char *text);

    /* These are called whichever screen is on show. */

    /* Before each frame. Returns the seconds until it needs another. */
    double (*update)(struct app *app);
    /* A file or a paste that no screen has used; the room on show is asked
     * first. Returns whether it took it. */
    bool (*take)(struct app *app, const struct event *event);
    /* May put another theme in app->ui.theme. */
    void (*dress)(struct app *app);
    /* After the screen and its dialog, in each pass. */
    void (*overlay)(struct app *app);
    /* Both or neither: whether storing failed, and another try. */
    bool (*has_unsaved)(const struct app *app);
    void (*save_again)(struct app *app);
    /* Takes in what other programs have stored, after a STORE_CHANGED or a
     * STORE_OVERTAKEN. `name` is that of the second, and else empty. */
    void (*catch_up)(struct app *app, const char *name);
    void (*probe)(const struct app *app, struct text *json);
};

extern const struct room lessons_room;
extern const struct room rules_room;
extern const struct room puzzles_room;
extern const struct room review_room;
extern const struct room study_room;
extern const struct room progress_room;
extern const struct room designer_room;
extern const struct room sight_room;

/* NULL for a screen that is no room's. */
const struct room *room_on_show(const struct app *app);
void *room_state(const struct app *app, const struct room *room);

/* Shows a room as it was left, or by its first page. */
void go_to_room(struct app *app, const struct room *room);
void enter_room(struct app *app, const struct room *room);

/* Each calls its namesake in all the rooms. */
bool rooms_open(struct app *app);
void rooms_close(struct app *app);
double rooms_update(struct app *app);
bool rooms_take(struct app *app, const struct event *event);
void rooms_dress(struct app *app);
void rooms_overlay(struct app *app);
bool rooms_have_unsaved(const struct app *app);
void rooms_save_again(struct app *app);
void rooms_catch_up(struct app *app, const char *name);
void rooms_probe(const struct app *app, struct text *json);

#endif
