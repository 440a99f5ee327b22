/* A player's picture, in a round frame. */
#ifndef PARLOUR_APP_UI_PORTRAIT_H
#define PARLOUR_APP_UI_PORTRAIT_H

#include "app/ui/ui.h"
#include "table/portraits.h"

/* As large as fits, in the middle of `rect`. `tint` tells robots apart. */
void draw_portrait(struct ui *ui, struct rect rect, int portrait, int tint);

/* Translated; for those that a person may choose. */
const char *portrait_title(int portrait);

#endif
