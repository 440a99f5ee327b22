/* A made-up camera, with blur, uneven light, a drifting exposure and noise. */
#ifndef PARLOUR_TESTS_FILM_H
#define PARLOUR_TESTS_FILM_H

#include "base/rng.h"
#include "camera/picture/homography.h"

#include <stdio.h>

#define FILM_FRAME_SECONDS (1.0 / 15)

struct paint {
    double red;
    double green;
    double blue;
};

struct film {
    struct rng rng;
    struct image scene; /* what stands still */
    struct image frame;
    struct spot shading; /* across the whole picture */
    int blur;
    struct paint gain;
    int8_t *noise;
    double now;
    FILE *copy;  /* gets each frame as a PPM; may be NULL */
    FILE *video; /* gets them as YUV4MPEG2, after film_start_video() */
};

/* A pinhole over the plane z = 0. */
struct viewpoint {
    struct homography to_picture;
    struct homography to_plane;
    struct spot foot; /* the place on the plane that is under it */
    double height;
};

typedef struct paint painter(const void *context, struct spot pixel);

void film_open(struct film *film, int width, int height, uint64_t seed);
void film_close(struct film *film);

void film_start_video(struct film *film, FILE *file);

double film_between(struct film *film, double least, double most);

/* Looks at the middle of `width` by `height` from up to `tilt` radians off the
 * vertical and any side, with all of it in view. */
struct viewpoint film_viewpoint(struct film *film, double width, double height,
                                double tilt);

/* How strong the light is at a pixel: about 1. */
double film_light(const struct film *film, struct spot at);
void film_paint_scene(struct film *film, painter *paint, const void *context);

/* A frame is begun from the scene, has things drawn over it, and is ended. */
void film_begin_frame(struct film *film);
void film_disc(struct film *film, struct spot at, double radius,
               struct paint paint);
void film_glow(struct film *film, struct spot at, double radius,
               struct paint light);
void film_end_frame(struct film *film);

struct paint paint_of(uint32_t rrggbb);
struct paint paint_scaled(struct paint paint, double by);

/* A smooth, lumpy pattern from -1 to 1. */
double mottle(double x, double y);

#endif
