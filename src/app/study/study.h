/* What other screens ask of the analysis board. */
#ifndef PARLOUR_APP_STUDY_STUDY_H
#define PARLOUR_APP_STUDY_STUDY_H

#include "app/screens/screens.h"

/* Works on a copy of the record, which may be the table's own. */
void analyse_game(struct app *app, const struct record *record, int node);

#endif
