#include "camera/picture/homography.h"

struct homography homography_scaling(struct spot scale, struct spot shift)
{
    return (struct homography){
        {{scale.x, 0, shift.x}, {0, scale.y, shift.y}, {0, 0, 1}}};
}

struct homography homography_shift(double x, double y)
{
    return homography_scaling((struct spot){1, 1}, (struct spot){x, y});
}

struct homography homography_then(struct homography first,
                                  struct homography second)
{
    struct homography both = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            for (int k = 0; k < 3; k++) {
                both.at[i][j] += second.at[i][k] * first.at[k][j];
            }
        }
    }
    return both;
}

struct homography homography_inverse(const struct homography *map)
{
    const double(*at)[3] = map->at;
    struct homography inverse;
    double determinant = 0;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            inverse.at[j][i] =
                at[(i + 1) % 3][(j + 1) % 3] * at[(i + 2) % 3][(j + 2) % 3] -
                at[(i + 1) % 3][(j + 2) % 3] * at[(i + 2) % 3][(j + 1) % 3];
        }
        determinant += at[i][0] * inverse.at[0][i];
    }
    for (int i = 0; i < 9 && determinant != 0; i++) {
        inverse.at[i / 3][i % 3] /= determinant;
    }
    return inverse;
}

void homography_fit_add(struct homography_fit *fit, struct spot from, int axis,
                        double to, double weight)
{
    double row[9] = {[6] = -to * from.x, [7] = -to * from.y, [8] = to};
    int first = 3 * axis;
    row[first] = from.x;
    row[first + 1] = from.y;
    row[first + 2] = 1;
    const int used[] = {first, first + 1, first + 2, 6, 7};
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 9; j++) {
            fit->sums[used[i]][j] += weight * row[used[i]] * row[j];
        }
    }
}

bool homography_fit_solve(struct homography_fit *fit, struct homography *map)
{
    /* Normal equations need no exchange of rows. */
    double(*sums)[9] = fit->sums;
    for (int pivot = 0; pivot < 8; pivot++) {
        if (!(sums[pivot][pivot] > 1e-9)) {
            return false;
        }
        for (int row = 0; row < 8; row++) {
            double factor = sums[row][pivot] / sums[pivot][pivot];
            for (int j = pivot; j < 9 && row != pivot; j++) {
                sums[row][j] -= factor * sums[pivot][j];
            }
        }
    }
    for (int i = 0; i < 8; i++) {
        map->at[i / 3][i % 3] = sums[i][8] / sums[i][i];
    }
    map->at[2][2] = 1;
    return true;
}

static const struct spot unit_square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

bool homography_of_corners(const struct spot corners[4], struct homography *map)
{
    struct homography_fit fit = {0};
    for (int i = 0; i < 4; i++) {
        homography_fit_add(&fit, unit_square[i], 0, corners[i].x, 1);
        homography_fit_add(&fit, unit_square[i], 1, corners[i].y, 1);
    }
    return homography_fit_solve(&fit, map);
}

void homography_corners(const struct homography *map, double width,
                        double height, struct spot corners[4])
{
    for (int i = 0; i < 4; i++) {
        corners[i] = homography_map(map, unit_square[i].x * width,
                                    unit_square[i].y * height);
    }
}
