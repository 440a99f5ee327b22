/* What lies behind everything: a theme's light, and its ornaments or creatures.
 */
#ifndef PARLOUR_APP_GRAPHICS_BACKDROP_H
#define PARLOUR_APP_GRAPHICS_BACKDROP_H

#include "app/graphics/gl.h"
#include "app/graphics/paint.h"
#include "app/theme/theme.h"

struct backdrop {
    GLuint program;
    GLuint array;
};

struct backdrop_moment {
    struct canvas canvas;
    float seconds;
    float depth; /* 0 at the sea's surface, 1 in the abyss */
};

/* Destroy it even after a failure. */
bool backdrop_create(struct backdrop *backdrop, struct error *error);
void backdrop_destroy(struct backdrop *backdrop);
void backdrop_draw(const struct backdrop *backdrop, struct paint *paint,
                   const struct theme *theme, struct backdrop_moment moment);

#endif
