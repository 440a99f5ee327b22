/* The settings are saved as they change, whatever could not be saved is tried
 * again until it is, and what other programs have saved is taken in. */
#ifndef PARLOUR_APP_SHELL_SAVING_H
#define PARLOUR_APP_SHELL_SAVING_H

#include "app/platform/event.h"
#include "app/store/settings.h"

struct app;

struct saving {
    struct app_settings stored_settings;
    struct app_settings settled_settings; /* before writes that may be undone */
    double settings_saved_at;
    char noted_game[STORED_NAME_SIZE]; /* that we last made the last game */
    bool settings_unsaved;
    bool store_is_failing;
    bool warned_of_closing;
    double saves_again_at; /* 0 while all is saved */
    double caught_up_at;
    double touched_at;
};

/* Whether something could not be saved, and would be lost with the app. */
bool app_has_unsaved(const struct app *app);

/* The player asks to close it. False the first time, if that would lose
 * something: then the player has been told. */
bool app_may_close(struct app *app);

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
