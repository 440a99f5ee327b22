/* How the table is seen. A square of the board is one unit; x runs to the
 * right, y up and z towards the player, from the middle of the playing surface.
 */
#ifndef PARLOUR_APP_GRAPHICS_LENS_H
#define PARLOUR_APP_GRAPHICS_LENS_H

#include "app/graphics/paint.h"

struct orbit {
    float yaw;   /* radians round the table */
    float pitch; /* radians above it */
    float zoom;  /* 1 just fits the board */
};

struct lens {
    mat4s to_clip;
    vec3s eye;
    struct canvas canvas;
    float density; /* roughly the pixels to a square */
};

/* Fits a board that reaches `half_width` from its middle into an area. */
struct lens lens_fit(struct orbit camera, float half_width, struct rect area,
                     struct canvas canvas);

struct point lens_to_screen(const struct lens *lens, vec3s place);

/* The x and z under a point of the screen. */
struct point lens_to_board(const struct lens *lens, struct point at);

/* For paint_on_plane(): the level plane at a height, with paint's y along z. */
mat4s lens_plane(const struct lens *lens, float height);

#endif
