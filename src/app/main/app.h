/* The app, as a back end sees it: events in, frames out. */
#ifndef PARLOUR_APP_MAIN_APP_H
#define PARLOUR_APP_MAIN_APP_H

#include "app/platform/event.h"
#include "app/shell/screen.h"
#include "base/error.h"

struct app;

/* Needs a current GL context. NULL on failure. */
struct app *app_create(struct error *error);
void app_destroy(struct app *app);

/* Goes straight into a game, given a game's name, a file's path or a table's
 * link. */
void app_open(struct app *app, const char *game_or_file);

/* What is on show, such as "review/NAME": docs/architecture.md lists them. */
struct screen_address app_address(const struct app *app);
int app_steps_from_home(const struct app *app);

/* Opens an address from anywhere. False if no screen has it, or if others at a
 * remote table would be left waiting. One that has gone stale leads as near as
 * it can. */
bool app_go_to(struct app *app, const char *address);

/* A screen's own state, for a back end that feeds it. */
void *app_screen_state(const struct app *app, const char *name);

/* Whether something could not be saved, and would be lost with the app. */
bool app_has_unsaved(const struct app *app);

/* The player asks to close it. False the first time, if that would lose
 * something: then the player has been told. */
bool app_may_close(struct app *app);

/* Files and folders that come together, one by one, and then NULL. */
void app_drop(struct app *app, const char *path);

/* The drawing surface in pixels, how many of them make one of the units that
 * events use, and how many make a point. */
void app_resize(struct app *app, int width, int height, float pixels_per_unit,
                float density);

/* For the next start. */
void app_keep_window_size(struct app *app, int width, int height,
                          bool maximised);

/* A frame is due after any event. */
void app_event(struct app *app, const struct event *event);

/* A phone's Back button, as an event. False if there is nothing to go back to.
 */
bool app_go_back(struct app *app);

/* Draws, and returns the seconds until the next frame is due: maybe INFINITY.
 */
double app_frame(struct app *app);

/* After the first, the app draws nothing until the second succeeds. */
void app_lose_graphics(struct app *app);
bool app_restore_graphics(struct app *app, struct error *error);

#endif
