/* What other screens ask of the review. */
#ifndef PARLOUR_APP_REVIEW_REVIEW_H
#define PARLOUR_APP_REVIEW_REVIEW_H

#include "app/screens/screens.h"

/* Reviews the game at the table. The way back leads to that game. */
void review_game(struct app *app);

/* Reviews a copy of a record, to the end of its line. The way back leads to the
 * room on show, which has had the table. */
void review_record(struct app *app, const struct record *record);

#endif
