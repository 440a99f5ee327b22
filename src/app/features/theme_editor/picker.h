/* Choosing a colour: from a box of paints, or by three sliders. */
#ifndef PARLOUR_APP_FEATURES_THEME_EDITOR_PICKER_H
#define PARLOUR_APP_FEATURES_THEME_EDITOR_PICKER_H

#include "app/features/theme_editor/colours.h"
#include "app/ui/widgets.h"

/* A patch of a colour, outlined so that it shows on any panel. */
void draw_swatch(struct ui *ui, struct rect rect, struct colour colour);

/* Cuts itself off `area`, and returns whether it changed `hsv`. */
bool colour_picker(struct ui *ui, struct rect *area, struct hsv *hsv);

#endif
