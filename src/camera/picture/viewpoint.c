#include "camera/picture/viewpoint.h"

/* With the right lens, the plane's axes are square and equally long. From
 * straight above every lens is right, and a usual one is taken. `at` maps to
 * the picture's middle as 0, with its longer side as 1. */
static double focal_length(const double at[3][3])
{
    static const double usual = 0.9;
    static const double doubt = 0.03;
    double size = (at[0][0] * at[0][0] + at[1][0] * at[1][0] +
                   at[0][1] * at[0][1] + at[1][1] * at[1][1]) /
                  2;
    /* Each is 0 when flat + focal * focal * deep is. */
    const double flat[] = {2 * (at[0][0] * at[0][1] + at[1][0] * at[1][1]),
                           at[0][0] * at[0][0] + at[1][0] * at[1][0] -
                               at[0][1] * at[0][1] - at[1][1] * at[1][1],
                           -doubt * size * usual * usual};
    const double deep[] = {2 * at[2][0] * at[2][1],
                           at[2][0] * at[2][0] - at[2][1] * at[2][1],
                           doubt * size};
    double pull = 0;
    double weight = 0;
    for (int i = 0; i < 3; i++) {
        pull -= flat[i] * deep[i];
        weight += deep[i] * deep[i];
    }
    return sqrt(fmin(fmax(pull / weight, 0.2), 16));
}

struct camera_place camera_place_of(const struct homography *to_picture,
                                    const struct image *picture)
{
    double side = fmax(picture->width, picture->height);
    const struct homography map = homography_then(
        *to_picture,
        homography_scaling((struct spot){1 / side, 1 / side},
                           (struct spot){-picture->width / side / 2,
                                         -picture->height / side / 2}));
    double focal = focal_length(map.at);
    /* The plane's two axes and its origin, as the camera has them. */
    double dots[3][3] = {0};
    for (int i = 0; i < 9; i++) {
        for (int row = 0; row < 3; row++) {
            dots[i / 3][i % 3] += map.at[row][i / 3] * map.at[row][i % 3] *
                                  (row == 2 ? focal * focal : 1);
        }
    }
    double area = dots[0][0] * dots[1][1] - dots[0][1] * dots[0][1];
    struct spot foot = {
        (dots[0][1] * dots[1][2] - dots[1][1] * dots[0][2]) / area,
        (dots[0][1] * dots[0][2] - dots[0][0] * dots[1][2]) / area};
    double gap = dots[2][2] + foot.x * dots[0][2] + foot.y * dots[1][2];
    return (struct camera_place){foot, sqrt(fmax(gap / sqrt(area), 1))};
}
