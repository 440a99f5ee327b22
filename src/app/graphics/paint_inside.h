/* Between the painter's batch of quads and the brushes that fill it. */
#ifndef PARLOUR_APP_GRAPHICS_PAINT_INSIDE_H
#define PARLOUR_APP_GRAPHICS_PAINT_INSIDE_H

#include "app/graphics/gl.h"
#include "app/graphics/paint.h"

enum { MAX_QUADS = 2048 };

enum ink {
    INK_FLAT,
    INK_SHAPE,
    INK_GLYPH,
    INK_EMOJI,
    INK_ART,
    INK_PICTURE,
    INKS
};

struct vertex {
    struct point at;
    struct point local; /* from a shape's centre, or in the atlas */
    float form[4];      /* half width, half height, radius, blur */
    struct colour colour;
    float border;
};

struct paint {
    struct fonts *fonts;
    GLuint programs[INKS];
    enum ink ink; /* of the pending quads */
    GLuint array;
    GLuint buffer;
    GLuint atlas;
    GLuint art;     /* made when it is first needed */
    GLuint picture; /* likewise */
    struct picture loaded;
    struct paint_summary *watch;
    bool placed;
    struct placement placing;
    mat4s to_clip;
    struct canvas canvas;
    struct rect confines;
    float density;
    bool on_screen;
    bool under_solids;
    float opacity;
    int count;
    struct vertex vertices[6 * MAX_QUADS];
};

/* The corners go top left, top right, bottom left, bottom right. */
void paint_quad(struct paint *paint, enum ink ink, struct vertex common,
                const struct point at[4], const struct point local[4]);

#endif
