/* What is printed on a board and on its kings. */
#ifndef PARLOUR_APP_GRAPHICS_MARKINGS_H
#define PARLOUR_APP_GRAPHICS_MARKINGS_H

#include "app/graphics/stage.h"

void markings_draw_field(struct paint *paint, const struct theme *theme,
                         const struct board_view *view);
void markings_draw_labels(struct paint *paint, const struct fonts *fonts,
                          const struct theme *theme,
                          const struct board_view *view);
void markings_draw_crowns(struct paint *paint, const struct theme *theme,
                          const struct board_view *view);

#endif
