/* The settings are saved as they change, and whatever could not be saved is
 * tried again until it is. */
#ifndef PARLOUR_APP_SAVING_H
#define PARLOUR_APP_SAVING_H

struct app;

void save_settings(struct app *app);

/* Tries at once. Failures that have been told are not told again. */
void save_again(struct app *app);

/* Returns the seconds until it should be called again. */
double saving_update(struct app *app);

#endif
