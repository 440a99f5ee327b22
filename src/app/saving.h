/* The settings are saved as they change, whatever could not be saved is tried
 * again until it is, and what other programs have saved is taken in. */
#ifndef PARLOUR_APP_SAVING_H
#define PARLOUR_APP_SAVING_H

#include "app/platform/event.h"

struct app;

void save_settings(struct app *app);

/* Tries at once. Failures that have been told are not told again. */
void save_again(struct app *app);

/* Before the app handles any event. */
void saving_watch(struct app *app, const struct event *event);

/* Takes in all that other programs have stored. */
void catch_up(struct app *app);

/* Returns the seconds until it should be called again. */
double saving_update(struct app *app);

#endif
