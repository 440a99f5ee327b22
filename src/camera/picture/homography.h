/* How a plane looks in perspective. */
#ifndef PARLOUR_CAMERA_PICTURE_HOMOGRAPHY_H
#define PARLOUR_CAMERA_PICTURE_HOMOGRAPHY_H

#include "camera/picture/image.h"

struct homography {
    double at[3][3];
};

/* Least squares for a homography's eight unknowns. Starts as {0}. */
struct homography_fit {
    double sums[8][9];
};

static inline struct spot homography_map(const struct homography *map, double x,
                                         double y)
{
    const double(*at)[3] = map->at;
    double scale = 1 / (at[2][0] * x + at[2][1] * y + at[2][2]);
    return (struct spot){(at[0][0] * x + at[0][1] * y + at[0][2]) * scale,
                         (at[1][0] * x + at[1][1] * y + at[1][2]) * scale};
}

/* Multiplies by `scale`, then adds `shift`. */
struct homography homography_scaling(struct spot scale, struct spot shift);
struct homography homography_shift(double x, double y);
struct homography homography_then(struct homography first,
                                  struct homography second);
struct homography homography_inverse(const struct homography *map);

/* Asks that `from` should land where x (axis 0) or y (axis 1) is `to`. */
void homography_fit_add(struct homography_fit *fit, struct spot from, int axis,
                        double to, double weight);

/* False if what was asked does not settle it. */
bool homography_fit_solve(struct homography_fit *fit, struct homography *map);

/* Takes the unit square's corners, from (0, 0) by (1, 0), to these. */
bool homography_of_corners(const struct spot corners[4],
                           struct homography *map);

/* The corners of a rectangle from (0, 0), in that order. */
void homography_corners(const struct homography *map, double width,
                        double height, struct spot corners[4]);

#endif
