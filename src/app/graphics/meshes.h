/* The solids on the table, each a profile swept along a path. */
#ifndef PARLOUR_APP_GRAPHICS_MESHES_H
#define PARLOUR_APP_GRAPHICS_MESHES_H

#include "app/graphics/gl.h"
#include "app/theme/theme.h"

#define FRAME_HEIGHT 0.07F

/* Attribute 0 is the position, 1 the normal and 2 the place in the pattern. */
struct mesh {
    GLuint array;
    GLuint buffers[2];
    int indices;
    int bands; /* the rings of triangles that they make */
};

/* These leave an empty mesh if memory runs out. */

/* A two-sided piece about the origin; `fine` gives it more triangles. */
struct mesh mesh_of_piece(const struct theme *theme, bool fine);
struct mesh mesh_of_man(bool fine);

/* The piece at the height of a man, so that a king is a stack of two. */
struct mesh mesh_of_piece_as_man(const struct theme *theme, bool fine);
struct mesh mesh_of_frame(const struct theme *theme, int size);
struct mesh mesh_of_field(int size);

void mesh_draw(const struct mesh *mesh);

/* A piece's dark or light face, and its rim: all that shows while it lies flat.
 */
void mesh_draw_face(const struct mesh *mesh, bool light);
void mesh_free(struct mesh *mesh);

static inline float frame_width(int size)
{
    return 0.3F + 0.035F * (float)size;
}

static inline float frame_depth(int size)
{
    return 0.1F + 0.035F * (float)size;
}

#endif
