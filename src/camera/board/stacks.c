/* Laid flat on the board, a piece's outline is two half circles: its base's on
 * the camera's side, and its top's beyond. They are as far apart as it is high,
 * times the slant of the view. */
#include "camera/board/stacks.h"

#include "camera/picture/viewpoint.h"

#include <stdlib.h>

/* In pixels of a patch, whose rows lead away from the camera. */
enum {
    SQUARE = 32,
    WANDER = 10, /* of a base from its square's middle */
    LONGEST = 44,
    LEAST_RADIUS = 10,
    RADII = 8,
    PROBE = 3, /* to either side of an outline */
    MIDDLE = WANDER + LEAST_RADIUS + RADII + PROBE + 1,
    PATCH_WIDTH = 2 * MIDDLE + 1,
    PATCH_HEIGHT = PATCH_WIDTH + LONGEST,
    PLACES = 2 * WANDER + 1,
    ARC_POINTS = 15,
};

/* In pixels, between the lengths of one piece and of two. */
#define LEAST_GAP 3.0F
#define CLEAR_GAP 6.5F

#define STACK_COST 0.05F
#define DOUBTFUL_LEAD 0.04F

struct piece_outline {
    int cell;
    float slant;
    float fits[RADII][LONGEST + 1]; /* from 0 to 1, by radius and length */
};

struct piece_patch {
    struct tones tones;
    struct slope *slopes;
    float unlike[PATCH_HEIGHT * PATCH_WIDTH]; /* the piece's own tone */
};

/* What all the pieces of a set share. */
struct piece_shape {
    int radius;      /* from LEAST_RADIUS */
    float thickness; /* in pixels */
    float blur;      /* what every length gains */
};

/* A piece's side has its top's hue, and is darker. */
static void compare_with_piece(struct piece_patch *patch, int top_row)
{
    enum { REACH = 4, SIDE = 2 * REACH + 1 };
    struct tone middle[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        middle[i] = patch->tones.at[(top_row + i / SIDE - REACH) * PATCH_WIDTH +
                                    MIDDLE + i % SIDE - REACH];
    }
    struct tone own = tone_median(middle, SIDE * SIDE);
    for (int i = 0; i < PATCH_HEIGHT * PATCH_WIDTH; i++) {
        struct tone tone = patch->tones.at[i];
        float darker = own.part[TONE_LIGHT] - tone.part[TONE_LIGHT];
        tone.part[TONE_LIGHT] += fminf(fmaxf(darker, 0), 0.3F);
        patch->unlike[i] = tone_distance(tone, own, 0.7F);
    }
}

/* How much of a half circle there is round each place; `side` is -1 for the
 * near one. */
static void rate_arcs(const struct piece_patch *patch, int radius, int side,
                      float rates[PLACES + LONGEST][PLACES])
{
    static const float clear_step = 0.3F;
    static const float faint_edge = 0.002F;
    for (int point = 0; point < ARC_POINTS; point++) {
        double angle = M_PI * ((point + 0.5) / ARC_POINTS - 0.5);
        struct spot out = {sin(angle), side * cos(angle)};
        float cosine = (float)(out.x * out.x - out.y * out.y);
        float sine = (float)(2 * out.x * out.y);
        int rim =
            (int)(lrint(radius * out.y) * PATCH_WIDTH + lrint(radius * out.x));
        int probe =
            (int)(lrint(PROBE * out.y) * PATCH_WIDTH + lrint(PROBE * out.x));
        for (int y = 0; y < PLACES + (side > 0 ? LONGEST : 0); y++) {
            for (int x = 0; x < PLACES; x++) {
                int at = (MIDDLE - WANDER + y) * PATCH_WIDTH + MIDDLE - WANDER +
                         x + rim;
                struct slope slope = patch->slopes[at];
                float along =
                    ((slope.xx - slope.yy) * cosine + 2 * slope.xy * sine) /
                    (slope.xx + slope.yy + faint_edge);
                float leaves =
                    (patch->unlike[at + probe] - patch->unlike[at - probe]) /
                    clear_step;
                leaves = leaves < 0 ? 0 : leaves > 1 ? 1 : leaves;
                rates[y][x] += along * (along + fabsf(along)) *
                               (0.3F + 0.7F * leaves) / (4 * ARC_POINTS);
            }
        }
    }
}

static void rate_outlines(const struct piece_patch *patch,
                          struct piece_outline *outline)
{
    for (int r = 0; r < RADII; r++) {
        float bases[PLACES + LONGEST][PLACES] = {0};
        float tops[PLACES + LONGEST][PLACES] = {0};
        rate_arcs(patch, LEAST_RADIUS + r, -1, bases);
        rate_arcs(patch, LEAST_RADIUS + r, 1, tops);
        for (int length = 0; length <= LONGEST; length++) {
            float best = 0;
            for (int y = 0; y < PLACES; y++) {
                for (int x = 0; x < PLACES; x++) {
                    float fit = bases[y][x] + tops[y + length][x];
                    best = fit > best ? fit : best;
                }
            }
            outline->fits[r][length] = best;
        }
    }
}

static bool measure(const struct image *image, const struct lattice *board,
                    struct piece_outline *outline, struct error *error)
{
    struct camera_place camera = camera_place_of(&board->to_picture, image);
    int row = outline->cell / board->squares[0];
    struct spot at = {outline->cell % board->squares[0] + 0.5, row + 0.5};
    double heading = atan2(at.y - camera.foot.y, at.x - camera.foot.x);
    struct spot away = {cos(heading) / SQUARE, sin(heading) / SQUARE};
    struct homography to_image = homography_then(
        homography_then(
            homography_shift(-MIDDLE, -MIDDLE),
            (struct homography){
                {{away.y, away.x, at.x}, {-away.x, away.y, at.y}, {0, 0, 1}}}),
        board->to_picture);
    struct piece_patch patch = {0};
    outline->slant =
        fminf((float)(spot_distance(at, camera.foot) / camera.height), 3);
    bool ok =
        tones_make(&patch.tones, PATCH_WIDTH, PATCH_HEIGHT, image, &to_image,
                   error) &&
        smooth_triples(patch.tones.at, PATCH_WIDTH, PATCH_HEIGHT, error) &&
        (patch.slopes = tones_slopes(&patch.tones, error));
    if (ok) {
        compare_with_piece(&patch, MIDDLE + (int)(outline->slant * SQUARE / 4));
        rate_outlines(&patch, outline);
    }
    free(patch.slopes);
    tones_free(&patch.tones);
    return ok;
}

static float fit_of(const struct piece_outline *outline,
                    struct piece_shape shape, int pieces)
{
    float length =
        shape.blur + (float)pieces * shape.thickness * outline->slant;
    return outline->fits[shape.radius][index_near(length, LONGEST + 1)];
}

/* Above 0 for two pieces. */
static float lead_of(const struct piece_outline *outline,
                     struct piece_shape shape)
{
    return shape.thickness * outline->slant >= LEAST_GAP
               ? fit_of(outline, shape, 2) - fit_of(outline, shape, 1) -
                     STACK_COST
               : -1;
}

/* A piece is from an eighth to under half as thick as it is wide. */
static struct piece_shape find_shape(const struct piece_outline *outlines,
                                     int count)
{
    enum { BLURS = 3, THICKNESSES = 21 };
    struct piece_shape best = {0};
    float best_fit = -1;
    for (int i = 0; i < RADII * BLURS * THICKNESSES; i++) {
        int radius = i / BLURS / THICKNESSES;
        struct piece_shape shape = {
            radius,
            (float)(LEAST_RADIUS + radius) *
                (0.25F + 0.03F * (float)(i % THICKNESSES)),
            (float)(i / THICKNESSES % BLURS - 1)};
        float fit = 0;
        for (int k = 0; k < count; k++) {
            fit += fit_of(&outlines[k], shape, 1) +
                   fmaxf(lead_of(&outlines[k], shape), 0);
        }
        if (fit > best_fit) {
            best_fit = fit;
            best = shape;
        }
    }
    return best;
}

bool stacks_find(const struct image *image, const struct lattice *board,
                 struct board_reading *reading, struct error *error)
{
    struct piece_outline *outlines = calloc(BOARD_MOST_CELLS, sizeof *outlines);
    int count = 0;
    bool ok = outlines || FAIL_NO_MEMORY(error);
    for (int i = 0; ok && i < reading->size * reading->size; i++) {
        if (reading->cells[i] != CELL_EMPTY) {
            outlines[count].cell = i;
            ok = measure(image, board, &outlines[count++], error);
        }
    }
    struct piece_shape shape = find_shape(outlines, ok ? count : 0);
    for (int i = 0; ok && i < count; i++) {
        float lead = lead_of(&outlines[i], shape);
        /* A shadow can lengthen an outline by a few pixels. */
        float lack = CLEAR_GAP - shape.thickness * outlines[i].slant;
        float needed = 0.11F * fminf(fmaxf(lack, 0), 2);
        reading->stacked[outlines[i].cell] = lead > needed;
        reading->unsure[outlines[i].cell] |=
            lead > -DOUBTFUL_LEAD && lead < needed + DOUBTFUL_LEAD;
    }
    free(outlines);
    return ok;
}
