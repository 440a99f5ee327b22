/* The card table, for a room that has taken it for practice. */
#ifndef PARLOUR_APP_CARDS_CARD_WIDGET_H
#define PARLOUR_APP_CARDS_CARD_WIDGET_H

#include "app/screens/screens.h"

/* Lays out the felt, seats, trick, hand and bids in `area`, as the practice's
 * near seat sees the table's cursor. A finished trick stays until the next
 * card. It sets app->remark_room, and rings what app->cards.marks names. */
void card_table_widget(struct app *app, struct rect area);

/* The order of the ranks as two rows of cards, for the top of the rules. */
void card_ranks(struct ui *ui, struct rect *area, int trump);

#endif
