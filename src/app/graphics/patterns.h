/* The grain of the materials, made by arithmetic. */
#ifndef PARLOUR_APP_GRAPHICS_PATTERNS_H
#define PARLOUR_APP_GRAPHICS_PATTERNS_H

#include "app/graphics/gl.h"
#include "app/theme/theme.h"

/* A texture that tiles, and says how much of a material's second colour shows.
 */
GLuint pattern_texture(enum surface_pattern pattern);

#endif
