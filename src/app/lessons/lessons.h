/* What other screens ask of the lessons. */
#ifndef PARLOUR_APP_LESSONS_LESSONS_H
#define PARLOUR_APP_LESSONS_LESSONS_H

#include "app/screens/screens.h"

/* The rules page, which goes back to the screen that it came from. */
void show_rules(struct app *app, const struct game *game);

#endif
