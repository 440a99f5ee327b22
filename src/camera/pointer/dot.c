#include "camera/pointer/dot.h"

#include <stdlib.h>

enum {
    MOST_REACH = 48,
    WINDOW = 2 * MOST_REACH + 1,
    RING = 32,
    LEAST_STEP = 8
};

struct patch {
    struct zone box;
    struct spot sum;
    double weight;
    int area;
};

struct ring {
    float bright[RING];
    float change[RING];
    float red[RING];
    float green[RING];
};

static int brightest_near(const struct image *frame, const int16_t *plane,
                          int x, int y, int reach)
{
    int most = 0;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            if (row >= 0 && row < frame->height && column >= 0 &&
                column < frame->width &&
                plane[row * frame->width + column] > most) {
                most = plane[row * frame->width + column];
            }
        }
    }
    return most;
}

static float deepest_fall(const struct dot_scene *scene, struct zone box)
{
    const struct image *frame = scene->frame;
    int right = index_near(box.right, frame->width);
    int bottom = index_near(box.bottom, frame->height);
    int most = 0;
    for (int y = index_near(box.top, frame->height); y <= bottom; y++) {
        for (int x = index_near(box.left, frame->width); x <= right; x++) {
            int fall = scene->usual[y * frame->width + x] -
                       scene->bright[y * frame->width + x];
            most = fall > most ? fall : most;
        }
    }
    return (float)most / BRIGHTNESS_STEPS;
}

static void add_pixel(const struct dot_scene *scene, int x, int y,
                      struct patch *patch, struct dot *dot)
{
    const uint8_t *pixel = image_pixel(scene->frame, x, y);
    double weight = scene->bright[y * scene->frame->width + x];
    patch->box = zone_with(patch->box, (struct spot){x, y});
    patch->sum.x += weight * x;
    patch->sum.y += weight * y;
    patch->weight += weight;
    patch->area++;
    dot->red = pixel[0] > dot->red ? pixel[0] : dot->red;
    dot->green = pixel[1] > dot->green ? pixel[1] : dot->green;
}

/* Gathers the pixels that have come most of the way from their own past to the
 * peak, so that a dot across an edge keeps its shape. */
static bool fill(const struct dot_scene *scene, int x, int y, int peak,
                 struct patch *patch, struct dot *dot)
{
    const struct image *frame = scene->frame;
    int reach = index_near(fmax(28, fmax(frame->width, frame->height) / 24),
                           MOST_REACH + 1);
    bool seen[WINDOW][WINDOW] = {0};
    int8_t stack[WINDOW * WINDOW][2];
    stack[0][0] = stack[0][1] = 0;
    seen[MOST_REACH][MOST_REACH] = true;
    for (int count = 1; count > 0;) {
        count--;
        int across = (int)stack[count][0];
        int down = (int)stack[count][1];
        if (abs(across) == reach || abs(down) == reach) {
            return false;
        }
        add_pixel(scene, x + across, y + down, patch, dot);
        for (int i = 0; i < 9; i++) {
            int dx = across + i % 3 - 1;
            int dy = down + i / 3 - 1;
            bool *known = &seen[MOST_REACH + dy][MOST_REACH + dx];
            if (*known || x + dx < 0 || x + dx >= frame->width || y + dy < 0 ||
                y + dy >= frame->height) {
                continue;
            }
            *known = true;
            int at = (y + dy) * frame->width + x + dx;
            int change = scene->bright[at] - scene->usual[at];
            if (change > LEAST_STEP * BRIGHTNESS_STEPS &&
                (float)change > scene->cut * (float)(peak - scene->usual[at])) {
                stack[count][0] = (int8_t)dx;
                stack[count++][1] = (int8_t)dy;
            }
        }
    }
    return true;
}

/* Samples the rim of a box. */
static void sample_ring(const struct dot_scene *scene, struct zone box,
                        struct ring *ring)
{
    const struct image *frame = scene->frame;
    const struct spot corners[] = {{box.left, box.top},
                                   {box.right, box.top},
                                   {box.right, box.bottom},
                                   {box.left, box.bottom}};
    for (int i = 0; i < RING; i++) {
        struct spot from = corners[i % 4];
        struct spot to = corners[(i + 1) % 4];
        double share = (double)(i - i % 4) / RING;
        int x = index_near(from.x + share * (to.x - from.x), frame->width);
        int y = index_near(from.y + share * (to.y - from.y), frame->height);
        int at = y * frame->width + x;
        const uint8_t *pixel = image_pixel(frame, x, y);
        ring->bright[i] = (float)scene->bright[at] / BRIGHTNESS_STEPS;
        ring->change[i] =
            (float)(scene->bright[at] - scene->usual[at]) / BRIGHTNESS_STEPS;
        ring->red[i] = (float)(pixel[0] - pixel[1]);
        ring->green[i] = (float)(pixel[1] - (pixel[0] + pixel[2]) / 2.0);
    }
}

static float unrest_of(struct ring *ring, float drift)
{
    for (int i = 0; i < RING; i++) {
        ring->change[i] = fabsf(ring->change[i] - drift);
    }
    return fmaxf(quantile(ring->change, RING, 0.85),
                 quantile(ring->change, RING, 1) / 2);
}

static void compare_with_surroundings(const struct dot_scene *scene,
                                      struct zone box, struct dot *dot)
{
    double radius = sqrt(dot->area / M_PI);
    struct ring halo;
    struct ring near;
    struct ring far;
    dot->glow = zone_grown(box, 5 + 1.5 * radius);
    sample_ring(scene, zone_grown(box, radius < 2 ? 0 : 1), &halo);
    sample_ring(scene, zone_grown(box, 3 + 0.8 * radius), &near);
    sample_ring(scene, zone_grown(box, 9 + 2 * radius), &far);
    /* A change of exposure lifts everything alike. */
    float drift = quantile(far.change, RING, 0.5);
    float glow = quantile(near.change, RING, 0.5);
    dot->rise -= fmaxf(0, drift);
    dot->novelty -= fmaxf(0, drift);
    dot->unrest = fmaxf(unrest_of(&far, drift), unrest_of(&near, glow));
    dot->fall = deepest_fall(scene, zone_grown(box, 4)) + drift;
    dot->contrast = dot->peak - quantile(near.bright, RING, 0.85);
    dot->redness = quantile(halo.red, RING, 0.5) - quantile(far.red, RING, 0.5);
    dot->greenness =
        quantile(halo.green, RING, 0.5) - quantile(far.green, RING, 0.5);
}

bool dot_measure(const struct dot_scene *scene, int x, int y, struct dot *dot)
{
    const struct image *frame = scene->frame;
    int peak = brightest_near(frame, scene->bright, x, y, 1);
    struct patch patch = {.box = {x, y, x, y}};
    *dot = (struct dot){0};
    if (!fill(scene, x, y, peak, &patch, dot) || patch.weight == 0) {
        return false;
    }
    double length = 1 + fmax(patch.box.right - patch.box.left,
                             patch.box.bottom - patch.box.top);
    if (length * length > 8 * patch.area) {
        return false; /* the edge of something that moves */
    }
    int at = y * frame->width + x;
    dot->at =
        (struct spot){patch.sum.x / patch.weight, patch.sum.y / patch.weight};
    dot->area = patch.area;
    dot->stretch = (float)(length * length / patch.area);
    dot->peak = (float)peak / BRIGHTNESS_STEPS;
    dot->rise =
        (float)(scene->bright[at] - scene->usual[at]) / BRIGHTNESS_STEPS;
    dot->novelty =
        (float)(peak - brightest_near(frame, scene->usual, x, y, 3)) /
        BRIGHTNESS_STEPS;
    compare_with_surroundings(scene, patch.box, dot);
    return true;
}
