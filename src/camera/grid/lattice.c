#include "camera/grid/lattice.h"

#include "base/text.h"

#include <stdio.h>

#define ALIGNED 0.975 /* the squared cosine of an edge's angle to its line */
#define LEAST_SQUARE_PIXELS 5

bool lattice_place(const struct lattice *lattice,
                   const struct homography *to_lattice, const struct edge *edge,
                   int beyond, struct lattice_edge *placed)
{
    struct spot at = homography_map(to_lattice, edge->at.x, edge->at.y);
    double reach = beyond + 0.25;
    if (!zone_holds((struct zone){-reach, -reach, lattice->squares[0] + reach,
                                  lattice->squares[1] + reach},
                    at)) {
        return false;
    }
    const double(*rows)[3] = to_lattice->at;
    for (int axis = 0; axis < 2; axis++) {
        double place = axis ? at.y : at.x;
        double x = rows[axis][0] - place * rows[2][0];
        double y = rows[axis][1] - place * rows[2][1];
        double along = x * edge->normal.x + y * edge->normal.y;
        if (along * along > ALIGNED * (x * x + y * y)) {
            struct spot next =
                homography_map(to_lattice, edge->at.x - edge->normal.y,
                               edge->at.y + edge->normal.x);
            int line = (int)lrint(place);
            *placed = (struct lattice_edge){
                at, axis, line, fabs(place - line),
                fabs(axis ? next.x - at.x : next.y - at.y)};
            return true;
        }
    }
    return false;
}

bool lattice_of_corners(const struct spot corners[4], int columns, int rows,
                        struct lattice *lattice)
{
    struct homography map;
    if (!homography_of_corners(corners, &map)) {
        return false;
    }
    struct homography to_unit = homography_scaling(
        (struct spot){1.0 / columns, 1.0 / rows}, (struct spot){0, 0});
    *lattice = (struct lattice){homography_then(to_unit, map), {columns, rows}};
    return true;
}

bool lattice_is_plausible(const struct lattice *lattice)
{
    struct spot corners[4];
    homography_corners(&lattice->to_picture, lattice->squares[0],
                       lattice->squares[1], corners);
    int turns = 0;
    for (int i = 0; i < 4; i++) {
        struct spot a = corners[i];
        struct spot b = corners[(i + 1) % 4];
        struct spot c = corners[(i + 2) % 4];
        double side = spot_distance(a, b) / lattice->squares[i % 2];
        double next = spot_distance(b, c) / lattice->squares[!(i % 2)];
        double sine = ((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) /
                      (spot_distance(a, b) * spot_distance(b, c));
        if (!(side > LEAST_SQUARE_PIXELS && side < 4 * next &&
              fabs(sine) > 0.35)) {
            return false;
        }
        turns += sine > 0;
    }
    return turns % 4 == 0;
}

bool lattice_refine(struct lattice *lattice, const struct edges *edges,
                    bool with_rim)
{
    static const double reaches[] = {0.22, 0.15, 0.1, 0.07};
    for (int pass = 0; pass < COUNT_OF(reaches); pass++) {
        struct homography to_lattice = homography_inverse(&lattice->to_picture);
        struct homography_fit fit = {0};
        for (int i = 0; i < edges->count; i++) {
            struct lattice_edge edge;
            if (lattice_place(lattice, &to_lattice, &edges->at[i], 0, &edge) &&
                edge.miss < reaches[pass] &&
                (with_rim ||
                 (edge.line > 0 && edge.line < lattice->squares[edge.axis]))) {
                double share = edge.miss / reaches[pass];
                homography_fit_add(&fit, edge.at, edge.axis, edge.line,
                                   edges->at[i].weight * (1 - share * share));
            }
        }
        struct homography correction;
        if (!homography_fit_solve(&fit, &correction)) {
            return false;
        }
        lattice->to_picture = homography_then(homography_inverse(&correction),
                                              lattice->to_picture);
    }
    return lattice_is_plausible(lattice);
}

void lattice_shift(struct lattice *lattice, int columns, int rows)
{
    lattice->to_picture =
        homography_then(homography_shift(columns, rows), lattice->to_picture);
}

void lattice_crossing(const struct lattice *lattice, const struct tones *tones,
                      int column, int row, double inset, struct tone around[4])
{
    struct homography square = homography_then(
        homography_shift(column - inset, row - inset), lattice->to_picture);
    struct spot corners[4];
    homography_corners(&square, 2 * inset, 2 * inset, corners);
    for (int i = 0; i < 4; i++) {
        around[i] = tones_near(tones, corners[i]);
    }
}

double crossing_chequered(const struct tone around[4])
{
    float unlike = INFINITY;
    float alike = 0;
    for (int i = 0; i < 4; i++) {
        unlike =
            fminf(unlike, tone_distance(around[i], around[(i + 1) % 4], 1));
        alike += tone_distance(around[i], around[(i + 2) % 4], 1) / 4;
    }
    return fmax(0, (unlike - alike) / (unlike + alike + 0.05));
}

struct lattice lattice_upright(const struct lattice *lattice,
                               const struct edges *edges)
{
    struct homography map =
        homography_then(lattice->to_picture, edges->to_image);
    struct spot corners[4];
    homography_corners(&map, lattice->squares[0], lattice->squares[1], corners);
    struct lattice best = *lattice;
    double best_score = -INFINITY;
    for (int way = 0; way < 8; way++) {
        struct spot to[4];
        for (int i = 0; i < 4; i++) {
            to[i] = corners[(way + (way < 4 ? i : 4 - i)) % 4];
        }
        struct spot across = {to[1].x - to[0].x + to[2].x - to[3].x,
                              to[1].y - to[0].y + to[2].y - to[3].y};
        struct spot down = {to[3].x - to[0].x + to[2].x - to[1].x,
                            to[3].y - to[0].y + to[2].y - to[1].y};
        double score = across.x / hypot(across.x, across.y) +
                       down.y / hypot(down.x, down.y);
        int swapped = way % 2 != way / 4;
        if (score > best_score &&
            lattice_of_corners(to, lattice->squares[swapped],
                               lattice->squares[!swapped], &best)) {
            best_score = score;
        }
    }
    return best;
}

bool lattice_is_hidden(const struct lattice *lattice, const struct image *image,
                       int square)
{
    int row = square / lattice->squares[0];
    return !zone_holds((struct zone){0, 0, image->width, image->height},
                       homography_map(&lattice->to_picture,
                                      square % lattice->squares[0] + 0.5,
                                      row + 0.5));
}

int lattice_sides_cut(const struct lattice *lattice, const struct image *image,
                      double margin, char words[40])
{
    static const char *const names[] = {"left", "top", "right", "bottom"};
    struct spot corners[4];
    homography_corners(&lattice->to_picture, lattice->squares[0],
                       lattice->squares[1], corners);
    struct zone span = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        span = zone_with(span, corners[i]);
    }
    span = zone_grown(span, margin);
    const bool cut[] = {
        span.left<0, span.top<0, span.right> image->width - 1, span.bottom>
            image->height -
        1};
    int count = cut[0] + cut[1] + cut[2] + cut[3];
    words[0] = '\0';
    for (int i = 0, said = 0, length = 0; i < 4; i++) {
        if (cut[i]) {
            said++;
            const char *joint = said == count ? " and " : ", ";
            length += snprintf(words + length, 40 - length, "%s%s",
                               said == 1 ? "" : joint, names[i]);
        }
    }
    return count;
}
