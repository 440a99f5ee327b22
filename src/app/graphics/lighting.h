/* The shader for everything solid: one warm key light, a cool sky, and a soft
 * lamp that glossy things mirror. */
#ifndef PARLOUR_APP_GRAPHICS_LIGHTING_H
#define PARLOUR_APP_GRAPHICS_LIGHTING_H

#include "app/graphics/gl.h"

/* A fine one lights each pixel, and a rough one only each vertex. Its uniforms
 * are to_clip, to_table, eye, reach (the board's half width), colours (two for
 * the top, two for below y = 0) and finish (gloss, metal, fire). */
GLuint lighting_program(bool fine, struct error *error);

#endif
