#include "camera/board/squares.h"

#include <stdlib.h>

/* In pixels of the copy, which has a square's width of margin. */
enum {
    SIDE = 24,
    WANDER = 7,
    STRAY = 12,
    LEAST_RADIUS = 7,
    MOST_RADIUS = 12,
    INSET = 3
};
enum {
    RAYS_A_CORNER = 5,
    RAYS = 4 * RAYS_A_CORNER,
    RADII = MOST_RADIUS - LEAST_RADIUS + 1
};

#define CLEAR_RIM 0.4F
#define STRAY_RIM 0.33F

/* Which way an edge runs, as a vector of twice its angle that is up to 1 long.
 */
struct bearing {
    float cosine;
    float sine;
};

struct overhead {
    int size;
    struct tones tones;
    struct bearing *bearings;
    /* Rims are sought only towards a square's corners, where its own sides
     * cannot pass for one. */
    struct bearing rays[RAYS];
    int steps[RADII][RAYS];
};

struct circle {
    int x;
    int y;
    int radius;
    float rim;
};

static bool find_bearings(struct overhead *view, struct error *error)
{
    enum { PROBES = 2048 };
    int width = view->tones.width;
    int count = width * width;
    struct slope *slopes = tones_slopes(&view->tones, error);
    view->bearings = calloc(count, sizeof *view->bearings);
    bool ok = slopes && (view->bearings || FAIL_NO_MEMORY(error)) &&
              smooth_triples(slopes, width, width, error);
    float strengths[PROBES];
    for (int i = 0; ok && i < PROBES; i++) {
        struct slope slope = slopes[i * 7919 % count];
        strengths[i] = slope.xx + slope.yy;
    }
    float noise = ok ? 0.0004F + 3 * quantile(strengths, PROBES, 0.2) : 0;
    for (int i = 0; ok && i < count; i++) {
        float strength = slopes[i].xx + slopes[i].yy + noise;
        view->bearings[i] =
            (struct bearing){(slopes[i].xx - slopes[i].yy) / strength,
                             2 * slopes[i].xy / strength};
    }
    free(slopes);
    for (int i = 0; i < RAYS; i++) {
        int corner = i / RAYS_A_CORNER;
        double angle =
            M_PI / 4 + corner * M_PI / 2 + (i % RAYS_A_CORNER - 2) * 0.15;
        view->rays[i] =
            (struct bearing){(float)cos(2 * angle), (float)sin(2 * angle)};
        for (int r = 0; r < RADII; r++) {
            view->steps[r][i] =
                (int)lrint((LEAST_RADIUS + r) * sin(angle)) * width +
                (int)lrint((LEAST_RADIUS + r) * cos(angle));
        }
    }
    return ok;
}

/* The best corner is left out, as a neighbour's rim could make it. */
static float rate_circle(const struct overhead *view, int x, int y, int radius)
{
    const struct bearing *centre = &view->bearings[y * view->tones.width + x];
    const int *steps = view->steps[radius - LEAST_RADIUS];
    float sum = 0;
    float best = 0;
    for (int first = 0; first < RAYS; first += RAYS_A_CORNER) {
        float corner = 0;
        for (int i = first; i < first + RAYS_A_CORNER; i++) {
            float along = centre[steps[i]].cosine * view->rays[i].cosine +
                          centre[steps[i]].sine * view->rays[i].sine;
            corner += along * (along + fabsf(along));
        }
        sum += corner;
        best = corner > best ? corner : best;
    }
    return (sum - best) / (2 * 3 * RAYS_A_CORNER);
}

static struct circle middle_of(const struct overhead *view, int cell)
{
    return (struct circle){(cell % view->size + 1) * SIDE + SIDE / 2,
                           (cell / view->size + 1) * SIDE + SIDE / 2,
                           LEAST_RADIUS};
}

static struct circle find_circle(const struct overhead *view, int cell,
                                 int reach)
{
    struct circle best = middle_of(view, cell);
    int x = best.x;
    int y = best.y;
    for (int down = -reach; down <= reach; down++) {
        for (int across = -reach + (down & 1); across <= reach; across += 2) {
            float away =
                (float)(across * across + down * down) / (WANDER * WANDER);
            if (away > 3.2F) {
                continue;
            }
            for (int radius = LEAST_RADIUS; radius <= MOST_RADIUS; radius++) {
                float rim = rate_circle(view, x + across, y + down, radius) *
                            (1 - 0.12F * fminf(away, 1.2F));
                if (rim > best.rim) {
                    best = (struct circle){x + across, y + down, radius, rim};
                }
            }
        }
    }
    return best;
}

static struct tone tone_of_disc(const struct tones *tones, struct circle circle)
{
    int radius = circle.radius * 3 / 4;
    struct tone inside[TONE_MEDIAN_MOST];
    int count = 0;
    for (int down = -radius; down <= radius; down++) {
        for (int across = -radius + (down & 1); across <= radius; across += 2) {
            if (across * across + down * down <= radius * radius) {
                inside[count++] = tones->at[(circle.y + down) * tones->width +
                                            circle.x + across];
            }
        }
    }
    return tone_median(inside, count);
}

static struct tone tone_of_corner(const struct overhead *view, int column,
                                  int row, int corner)
{
    int x = (column + 1) * SIDE + (corner % 2 ? SIDE - 1 - INSET : INSET);
    int y = (row + 1) * SIDE + (corner / 2 ? SIDE - 1 - INSET : INSET);
    return view->tones.at[y * view->tones.width + x];
}

/* Round pieces leave the corners bare: a square's own, and those of the squares
 * nearby that have its colour on any board. */
static struct tone ground_of(const struct overhead *view, int cell)
{
    struct tone bare[TONE_MEDIAN_MOST];
    int count = 0;
    for (int i = 0; i < view->size * view->size; i++) {
        int across = abs(i % view->size - cell % view->size);
        int down = abs(i / view->size - cell / view->size);
        int distance = across > down ? across : down;
        int votes = (across + down) % 2 ? 0 : 3 - distance;
        for (int vote = 0; vote < 4 * votes; vote++) {
            bare[count++] =
                tone_of_corner(view, i % view->size, i / view->size, vote % 4);
        }
    }
    return tone_median(bare, count);
}

/* Blur mixes a chequer's two colours at the corners. The squares that are never
 * played on show by how much, and the others are mixed as much the other way.
 */
static struct tone blur_near(const struct overhead *view, int cell,
                             const struct square *squares)
{
    struct tone gaps[BOARD_MOST_CELLS];
    int count = 0;
    for (int i = 0; i < view->size * view->size; i++) {
        int steps = abs(i % view->size - cell % view->size) +
                    abs(i / view->size - cell / view->size);
        if (steps % 2 && steps <= 5) {
            gaps[count++] = tone_minus(squares[i].middle, squares[i].ground);
        }
    }
    return tone_median(gaps, count);
}

static void take_middle(const struct overhead *view, int cell,
                        struct circle circle, struct square *square)
{
    square->middle = tone_of_disc(&view->tones, circle);
    square->unlike =
        tone_distance(square->ground, square->middle, LIGHT_WEIGHT);
    struct tone unmixed = square->ground;
    for (int i = 0; i < 2; i++) {
        unmixed = tone_minus(unmixed, square->blur);
        square->unlike =
            fminf(square->unlike,
                  tone_distance(unmixed, square->middle, LIGHT_WEIGHT));
    }
    /* Under glare only the square's own corners tell, and contrasts shrink. */
    struct tone own = {0};
    for (int i = 0; i < 4 * TONE_PARTS; i++) {
        own.part[i / 4] +=
            tone_of_corner(view, cell % view->size, cell / view->size, i % 4)
                .part[i / 4] /
            4;
    }
    float glare = own.part[TONE_LIGHT] - square->ground.part[TONE_LIGHT];
    if (glare > 0 &&
        square->middle.part[TONE_LIGHT] > square->ground.part[TONE_LIGHT]) {
        square->unlike =
            fminf(square->unlike,
                  (1.4F + 2 * glare) *
                      tone_distance(own, square->middle, LIGHT_WEIGHT));
    }
}

/* However tall a piece is, it hides the middle of its own square. */
static int measure(const struct overhead *view, bool one_parity,
                   struct square *squares)
{
    int size = view->size;
    struct circle circles[BOARD_MOST_CELLS];
    float pieces[2] = {0};
    for (int i = 0; i < size * size; i++) {
        circles[i] = find_circle(view, i, WANDER);
        squares[i] = (struct square){.ground = ground_of(view, i)};
        take_middle(view, i, middle_of(view, i), &squares[i]);
        pieces[(i / size + i % size) % 2] +=
            fminf(1, fmaxf(0, 4 * squares[i].unlike - 0.6F)) +
            fmaxf(0, 2 * (circles[i].rim - CLEAR_RIM));
    }
    int parity = one_parity ? pieces[1] >= pieces[0] : -1;
    for (int i = 0; i < size * size; i++) {
        bool spaced = (i / size + i % size) % 2 == parity;
        if (spaced) {
            squares[i].blur = blur_near(view, i, squares);
            take_middle(view, i, middle_of(view, i), &squares[i]);
        } else if (one_parity) {
            continue;
        }
        /* With no neighbour to be taken for, a piece may be half off its
         * square. */
        if (spaced && circles[i].rim <= CLEAR_RIM) {
            struct circle stray = find_circle(view, i, STRAY);
            circles[i] = stray.rim > STRAY_RIM ? stray : circles[i];
        }
        squares[i].rim = circles[i].rim;
        struct square centred = squares[i];
        if (circles[i].rim > STRAY_RIM) {
            take_middle(view, i, circles[i], &squares[i]);
        }
        if (squares[i].unlike < centred.unlike / 2) {
            squares[i] = centred;
        }
    }
    return parity;
}

bool squares_measure(const struct image *image, const struct lattice *board,
                     bool one_parity, struct square squares[BOARD_MOST_CELLS],
                     int *parity, struct error *error)
{
    struct overhead view = {.size = board->squares[0]};
    int width = (view.size + 2) * SIDE;
    struct homography to_image = homography_then(
        homography_scaling((struct spot){1.0 / SIDE, 1.0 / SIDE},
                           (struct spot){0.5 / SIDE - 1, 0.5 / SIDE - 1}),
        board->to_picture);
    bool ok = tones_make(&view.tones, width, width, image, &to_image, error) &&
              smooth_triples(view.tones.at, width, width, error) &&
              find_bearings(&view, error);
    if (ok) {
        *parity = measure(&view, one_parity, squares);
    }
    free(view.bearings);
    tones_free(&view.tones);
    return ok;
}
