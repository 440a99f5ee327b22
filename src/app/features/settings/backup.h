/* All that a player has, out to one file and in from it. */
#ifndef PARLOUR_APP_FEATURES_SETTINGS_BACKUP_H
#define PARLOUR_APP_FEATURES_SETTINGS_BACKUP_H

#include "app/platform/event.h"

#include <stdbool.h>

struct app;

/* Cuts off the words and the two buttons. */
void backup_buttons(struct app *app, struct rect *area);

/* Imports a file or a paste, if it is a backup. Nothing is written over, but
 * for settings and a game's earlier state, and nothing is added twice. */
bool backup_take(struct app *app, const struct event *event);

#endif
