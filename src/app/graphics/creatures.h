/* The silhouettes of the sea's creatures, facing right. */
#ifndef PARLOUR_APP_GRAPHICS_CREATURES_H
#define PARLOUR_APP_GRAPHICS_CREATURES_H

#include "app/graphics/fonts.h"

enum { CREATURE_WIDTH = 256, CREATURE_HEIGHT = 128 };

void creature_rasterise(enum creature creature, uint8_t *pixels, int stride);

#endif
