/* The straight edges of a picture, and the long lines that they lie on. */
#ifndef PARLOUR_CAMERA_GRID_EDGES_H
#define PARLOUR_CAMERA_GRID_EDGES_H

#include "camera/picture/tones.h"

enum { MAX_LINES = 110 };

/* One pixel's worth of an edge, or of a thin line. */
struct edge {
    struct spot at;
    struct spot normal;
    double weight; /* up to 1 */
};

struct edge_line {
    struct spot centre;
    struct spot normal;
    double length;
    double weight;
};

/* All in the pixels of `tones`, a smaller copy of the image. */
struct edges {
    struct tones tones;
    struct homography to_image;
    struct edge *at;
    int count;
    struct edge_line lines[MAX_LINES];
    int line_count;
};

/* Works on a copy whose longer side is `side`. Free it even after a failure. */
bool edges_find(struct edges *edges, const struct image *image, int side,
                struct error *error);
void edges_free(struct edges *edges);

/* Fills in `lines`, the strongest first. */
bool edges_find_lines(struct edges *edges, struct error *error);

#endif
