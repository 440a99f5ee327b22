/* The pictorial patterns, which the vault's boards and pieces use. */
#ifndef PARLOUR_APP_GRAPHICS_ORNAMENTS_H
#define PARLOUR_APP_GRAPHICS_ORNAMENTS_H

#include "app/theme/theme.h"

/* How much of the grain's colour there is at a point of the unit square. */
float ornament_at(enum surface_pattern pattern, float u, float v);

#endif
