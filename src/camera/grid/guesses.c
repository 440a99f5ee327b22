/* From lines to lattices. Lines that are parallel on the table meet in one
 * point of the picture: they are a pencil. Two pencils undo the perspective,
 * and then a board's lines are the teeth of a comb. */
#include "camera/grid/lattice.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PENCILS = 7, PENCIL_LINES = 52, COMBS = 2, TEETH = 128 };

#define TOOTH_WIDTH 0.14 /* of the gap between teeth */
#define LEAST_GAP 6      /* pixels */

/* A point or a line, in homogeneous coordinates from the picture's middle. */
struct triple {
    double x;
    double y;
    double w;
};

struct pencil {
    struct triple apex;
    int lines[PENCIL_LINES];
    int count;
};

struct comb {
    double first;
    double gap;
    int gaps;
    double score;
};

struct sketch {
    const struct edges *edges;
    struct homography to_unit; /* the picture's longer side becomes 1 */
    double side;
    struct triple centres[MAX_LINES];
    struct triple lines[MAX_LINES];
    double worth[MAX_LINES]; /* falls once a line is in a pencil */
    struct lattice *guesses;
    double scores[MAX_GUESSES];
    int guess_count;
};

static double dot(struct triple a, struct triple b)
{
    return a.x * b.x + a.y * b.y + a.w * b.w;
}

static struct triple divided(struct triple a, double by)
{
    return (struct triple){a.x / by, a.y / by, a.w / by};
}

static struct triple cross(struct triple a, struct triple b)
{
    struct triple c = {a.y * b.w - a.w * b.y, a.w * b.x - a.x * b.w,
                       a.x * b.y - a.y * b.x};
    return divided(c, sqrt(dot(c, c)) + 1e-30);
}

/* The squared distance from a line's centre to an apex, times the apex's w. */
static double reach_of(const struct sketch *sketch, int line,
                       struct triple apex)
{
    double x = apex.x - sketch->centres[line].x * apex.w;
    double y = apex.y - sketch->centres[line].y * apex.w;
    return x * x + y * y + 1e-12;
}

/* How well a line points at an apex, from 0 to 1. */
static double aim_of(const struct sketch *sketch, int line, struct triple apex)
{
    double reach = reach_of(sketch, line, apex);
    double length = sketch->edges->lines[line].length;
    double allowed = 0.012 + 2.5 / length;
    double miss = dot(sketch->lines[line], apex);
    double nearest = 0.7 * length / sketch->side * apex.w;
    double aim = 1 - miss * miss / (reach * allowed * allowed);
    return aim > 0 && reach > nearest * nearest ? aim : 0;
}

/* One step of inverse iteration towards the least squares' apex. */
static struct triple improve_apex(const struct sketch *sketch,
                                  struct triple apex)
{
    struct homography sums = {{{1e-9}, {0, 1e-9}, {0, 0, 1e-9}}};
    for (int i = 0; i < sketch->edges->line_count; i++) {
        const double line[] = {sketch->lines[i].x, sketch->lines[i].y,
                               sketch->lines[i].w};
        double weight = aim_of(sketch, i, apex) *
                        sketch->edges->lines[i].weight /
                        reach_of(sketch, i, apex);
        for (int k = 0; k < 9; k++) {
            sums.at[k / 3][k % 3] += weight * line[k / 3] * line[k % 3];
        }
    }
    struct homography inverse = homography_inverse(&sums);
    double parts[3];
    for (int k = 0; k < 3; k++) {
        const double *row = inverse.at[k];
        parts[k] = dot((struct triple){row[0], row[1], row[2]}, apex);
    }
    struct triple better = {parts[0], parts[1], parts[2]};
    return divided(better, sqrt(dot(better, better)) + 1e-30);
}

static struct pencil take_pencil(struct sketch *sketch)
{
    int count = sketch->edges->line_count;
    struct pencil pencil = {0};
    double best = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            struct triple a = sketch->lines[i];
            struct triple b = sketch->lines[j];
            if (fabs(a.x * b.x + a.y * b.y) < 0.8) {
                continue;
            }
            struct triple apex = cross(a, b);
            double score = 0;
            for (int k = 0; k < count; k++) {
                score += sketch->worth[k] * aim_of(sketch, k, apex);
            }
            if (score > best) {
                best = score;
                pencil.apex = apex;
            }
        }
    }
    for (int pass = 0; pass < 2 && best > 0; pass++) {
        pencil.apex = improve_apex(sketch, pencil.apex);
    }
    for (int i = 0; i < count && best > 0 && pencil.count < PENCIL_LINES; i++) {
        if (aim_of(sketch, i, pencil.apex) > 0) {
            pencil.lines[pencil.count++] = i;
            sketch->worth[i] *= 0.25;
        }
    }
    return pencil;
}

/* Finds the best run of teeth, of a comb whose `first` is any one of them. A
 * tooth costs `price`, so that a finer comb does not do as well. */
static void score_comb(struct comb *comb, const double *places,
                       const double *weights, int count, int most, double price)
{
    float teeth[TEETH] = {0};
    int low = TEETH / 2;
    int high = TEETH / 2;
    for (int i = 0; i < count; i++) {
        double place = (places[i] - comb->first) / comb->gap + TEETH / 2.0;
        int tooth = index_near(place, TEETH);
        double miss = (place - tooth) / TOOTH_WIDTH;
        if (fabs(miss) < 1 && abs(tooth - TEETH / 2) <= most) {
            float weight = (float)(weights[i] * (1 - miss * miss));
            teeth[tooth] = weight > teeth[tooth] ? weight : teeth[tooth];
            low = tooth < low ? tooth : low;
            high = tooth > high ? tooth : high;
        }
    }
    double origin = comb->first;
    for (int from = low; from <= TEETH / 2; from++) {
        double sum = 0;
        for (int to = from; teeth[from] > 0 && to <= high && to - from <= most;
             to++) {
            sum += teeth[to] - price;
            if (sum > comb->score && to - from >= 2) {
                *comb = (struct comb){origin + (from - TEETH / 2.0) * comb->gap,
                                      comb->gap, to - from, sum};
            }
        }
    }
}

/* Keeps the best two that differ in their gap or their phase. */
static void keep_comb(struct comb best[COMBS], struct comb comb)
{
    if (comb.score <= best[1].score) {
        return;
    }
    double apart =
        (comb.first + comb.gap * floor(comb.gaps / 2.0) - best[0].first) /
        comb.gap;
    bool same = fabs(best[0].gap / comb.gap - 1) < 0.08 &&
                fabs(apart - rint(apart)) < 0.25;
    if (comb.score > best[0].score) {
        best[1] = same ? best[1] : best[0];
        best[0] = comb;
    } else if (!same) {
        best[1] = comb;
    }
}

static void find_combs(const struct sketch *sketch, const struct pencil *pencil,
                       struct triple axis, struct triple horizon, int most,
                       struct comb best[COMBS])
{
    static const int spans[] = {1, 2, 3, 5};
    double places[PENCIL_LINES];
    double weights[PENCIL_LINES];
    int count = 0;
    double mean = 0;
    for (int i = 0; i < pencil->count; i++) {
        struct triple centre = sketch->centres[pencil->lines[i]];
        if (dot(horizon, centre) > 0.1) {
            places[count] = dot(axis, centre) / dot(horizon, centre);
            weights[count] =
                sqrt(sketch->edges->lines[pencil->lines[i]].weight);
            mean += weights[count++];
        }
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i && j < PENCIL_LINES / 4; j++) {
            for (int k = 0; k < 4 && spans[k] <= most; k++) {
                struct comb comb = {places[i],
                                    fabs(places[j] - places[i]) / spans[k]};
                if (comb.gap * sketch->side > LEAST_GAP) {
                    score_comb(&comb, places, weights, count, most,
                               0.4 * mean / count);
                    keep_comb(best, comb);
                }
            }
        }
    }
}

static bool are_alike(const struct lattice *a, const struct lattice *b)
{
    struct spot corners[2][4];
    homography_corners(&a->to_picture, a->squares[0], a->squares[1],
                       corners[0]);
    homography_corners(&b->to_picture, b->squares[0], b->squares[1],
                       corners[1]);
    int shared = 0;
    for (int i = 0; i < 16; i++) {
        shared +=
            spot_distance(corners[0][i / 4], corners[1][i % 4]) < LEAST_GAP;
    }
    return shared == 4 &&
           a->squares[0] * a->squares[1] == b->squares[0] * b->squares[1];
}

static void keep_guess(struct sketch *sketch, const struct homography *flatten,
                       struct comb across, struct comb down)
{
    double score = across.score * down.score;
    if (score <= 0 || across.gap > 4 * down.gap || down.gap > 4 * across.gap) {
        return;
    }
    struct lattice guess = {
        homography_then(
            homography_scaling((struct spot){across.gap, down.gap},
                               (struct spot){across.first, down.first}),
            homography_inverse(flatten)),
        {across.gaps, down.gaps}};
    /* It takes the place of its like, or else of the last. */
    int at = 0;
    while (at < sketch->guess_count && at < MAX_GUESSES - 1 &&
           !are_alike(&guess, &sketch->guesses[at])) {
        at++;
    }
    if (score <= sketch->scores[at]) {
        return;
    }
    sketch->guess_count += at == sketch->guess_count;
    for (; at > 0 && sketch->scores[at - 1] < score; at--) {
        sketch->scores[at] = sketch->scores[at - 1];
        sketch->guesses[at] = sketch->guesses[at - 1];
    }
    sketch->scores[at] = score;
    sketch->guesses[at] = guess;
}

static void cross_pencils(struct sketch *sketch, const struct pencil *pair[2],
                          int most)
{
    struct triple middle = {0};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < pair[side]->count; i++) {
            int line = pair[side]->lines[i];
            double weight = sketch->edges->lines[line].weight;
            middle.x += weight * sketch->centres[line].x;
            middle.y += weight * sketch->centres[line].y;
            middle.w += weight;
        }
    }
    middle = divided(middle, middle.w);
    struct triple rows[3];
    for (int side = 0; side < 2; side++) {
        rows[side] = cross(pair[side]->apex, middle);
        rows[side] = divided(rows[side], hypot(rows[side].x, rows[side].y));
    }
    rows[2] = cross(pair[0]->apex, pair[1]->apex);
    if (!(fabs(rows[0].x * rows[1].x + rows[0].y * rows[1].y) < 0.8 &&
          fabs(dot(rows[2], middle)) > 0.05)) {
        return;
    }
    rows[2] = divided(rows[2], dot(rows[2], middle));
    struct comb combs[2][COMBS] = {0};
    struct homography flatten;
    for (int i = 0; i < 3; i++) {
        memcpy(flatten.at[i], (double[]){rows[i].x, rows[i].y, rows[i].w},
               sizeof flatten.at[i]);
    }
    flatten = homography_then(sketch->to_unit, flatten);
    for (int side = 0; side < 2; side++) {
        find_combs(sketch, pair[side], rows[side], rows[2], most, combs[side]);
    }
    for (int i = 0; i < COMBS * COMBS; i++) {
        keep_guess(sketch, &flatten, combs[0][i / COMBS], combs[1][i % COMBS]);
    }
}

int lattice_guess(const struct edges *edges, int most,
                  struct lattice guesses[MAX_GUESSES])
{
    const struct tones *tones = &edges->tones;
    double side = fmax(tones->width, tones->height);
    struct sketch sketch = {
        .edges = edges,
        .to_unit = homography_scaling(
            (struct spot){1 / side, 1 / side},
            (struct spot){-tones->width / side / 2, -tones->height / side / 2}),
        .side = side,
        .guesses = guesses};
    for (int i = 0; i < edges->line_count; i++) {
        const struct edge_line *line = &edges->lines[i];
        struct spot at =
            homography_map(&sketch.to_unit, line->centre.x, line->centre.y);
        sketch.centres[i] = (struct triple){at.x, at.y, 1};
        sketch.lines[i] =
            (struct triple){line->normal.x, line->normal.y,
                            -line->normal.x * at.x - line->normal.y * at.y};
        sketch.worth[i] = sqrt(line->weight);
    }
    struct pencil pencils[MAX_PENCILS];
    for (int i = 0; i < MAX_PENCILS; i++) {
        pencils[i] = take_pencil(&sketch);
        for (int j = 0; j < i && pencils[i].count >= 3; j++) {
            if (pencils[j].count >= 3) {
                cross_pencils(
                    &sketch,
                    (const struct pencil *[]){&pencils[j], &pencils[i]}, most);
            }
        }
    }
    return sketch.guess_count;
}
