/* What other screens ask of the review. */
#ifndef PARLOUR_APP_REVIEW_REVIEW_H
#define PARLOUR_APP_REVIEW_REVIEW_H

#include "app/screens/screens.h"

/* Reviews the game at the table. The way back leads to that game. */
void review_game(struct app *app);

#endif
