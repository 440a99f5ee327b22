#include "app/graphics/ornaments.h"

#include "app/graphics/noise.h"

/* 1 well inside an edge and 0 well outside it. */
static float within(float distance, float edge, float softness)
{
    return ease(0.5F + (edge - distance) / softness);
}

static float petals(float u, float v)
{
    struct nearest flower = nearest_point(u, v, 4, 0.5F);
    struct nearest petal = nearest_point(v, u, 9, 0.7F);
    float angle = atan2f(flower.way.y, flower.way.x) + 20 * flower.luck;
    float reach = (0.17F + 0.15F * flower.luck) *
                  (0.5F + 0.5F * sqrtf(fabsf(cosf(2.5F * angle))));
    float along = petal.way.x * cosf(40 * petal.luck) +
                  petal.way.y * sinf(40 * petal.luck);
    float loose =
        within(sqrtf(4 * petal.distance * petal.distance - 3 * along * along),
               petal.luck < 0.5F ? 0.2F : -1, 0.07F);
    float bloom = within(flower.distance, reach, 0.03F);
    return blend(0.16F * clouds(u, v) + 0.35F * loose,
                 0.62F - 0.55F * within(flower.distance, 0.05F, 0.09F), bloom);
}

static float frost(float u, float v)
{
    struct nearest floe = nearest_point(u, v, 3, 1);
    return 0.55F * within(floe.border, 0.006F, 0.016F) +
           0.2F * within(floe.border, 0, 0.3F) + 0.22F * floe.luck +
           0.16F * within(nearest_point(v, u, 7, 1).border, 0.008F, 0.03F) +
           0.15F * clouds(u, v);
}

static float tiles(float u, float v)
{
    struct nearest tile = nearest_point(u, v, 16, 0.3F);
    return (0.16F + 0.5F * tile.luck * tile.luck) *
           (1 - within(tile.border, 0.05F, 0.07F));
}

static float cracks(float u, float v)
{
    float border = nearest_point(u + 0.03F * noise(u, v, 19, 19),
                                 v + 0.03F * noise(v, u, 17, 17), 5, 1)
                       .border;
    float heat = ease(2.2F * noise(u, v, 3, 3) - 0.2F);
    return heat * (0.65F * within(border, 0.016F, 0.035F) +
                   0.6F * within(border, 0, 0.24F)) +
           0.07F * noise(u, v, 70, 70);
}

static float stars(float u, float v)
{
    struct nearest dust = nearest_point(u, v, 19, 0.8F);
    struct nearest star = nearest_point(v, u, 4, 0.55F);
    float rays = sqrtf(fabsf(star.way.x)) + sqrtf(fabsf(star.way.y));
    return 0.62F * powf(clouds(u + 0.2F * clouds(v, u), v), 2.2F) +
           dust.luck * dust.luck * within(dust.distance, 0.07F, 0.12F) +
           star.luck * (within(rays, 0.36F, 0.2F) +
                        0.35F * within(star.distance, 0, 0.4F));
}

static float chips(float u, float v)
{
    struct nearest chip = nearest_point(u, v, 4, 0.6F);
    return within(chip.distance + 0.2F * noise(u, v, 13, 13),
                  0.24F + 0.13F * chip.luck, 0.05F) +
           0.14F * noise(u, v, 30, 30) * noise(u, v, 5, 5);
}

/* From the middle of a pentagon that has a corner along `angle` 0. */
static float pentagon(struct point at)
{
    float angle = PI / 5 * (1 - wave(atan2f(at.y, at.x) * 5 / (2 * PI)));
    return hypotf(at.x, at.y) * cosf(angle);
}

static float football(float radius, float angle)
{
    float folded = PI / 5 * wave(angle * 5 / (2 * PI));
    struct point at = {radius * cosf(folded), radius * sinf(folded)};
    float patches =
        within(pentagon(at), 0.25F, 0.02F) +
        within(pentagon((struct point){0.82F - at.x, at.y}), 0.21F, 0.02F);
    float seams = fmaxf(within(at.y, 0.012F, 0.02F),
                        within(fabsf(pentagon(at) - 0.72F), 0.012F, 0.02F));
    return patches + 0.5F * seams;
}

static float flower(float radius, float angle)
{
    return within(radius, 0.28F, 0.03F) +
           0.22F * within(wave(angle * 8 / (2 * PI)), 0.1F, 0.3F) *
               within(radius, 0.6F, 0.5F);
}

static float coin(struct point at, float radius, float angle)
{
    float x = fabsf(at.x);
    float shank = hypotf(x, fmaxf(0, fabsf(at.y - 0.07F) - 0.33F));
    float stock = hypotf(fmaxf(0, x - 0.18F), at.y + 0.15F);
    float ring = fabsf(hypotf(x, at.y + 0.37F) - 0.09F) + 0.015F;
    float arms =
        fabsf(hypotf(x, at.y - 0.05F) - 0.37F) + fmaxf(0, 0.15F - at.y);
    float fluke = hypotf(x - 0.35F, at.y - 0.15F) - 0.04F;
    float bead = hypotf(radius - 0.66F, 0.085F * wave(angle * 24 / (2 * PI)));
    float nearest = fminf(fminf(fminf(shank, stock), fminf(ring, arms)),
                          fminf(fluke, bead + 0.015F));
    return within(nearest, 0.05F, 0.025F) +
           0.5F * within(fabsf(radius - 0.79F), 0.015F, 0.03F);
}

float ornament_at(enum surface_pattern pattern, float u, float v)
{
    struct point at = {2 * u - 1, 2 * v - 1};
    float radius = hypotf(at.x, at.y);
    float angle = atan2f(at.y, at.x);
    switch (pattern) {
    case PATTERN_PETALS:
        return petals(u, v);
    case PATTERN_FROST:
        return frost(u, v);
    case PATTERN_TILES:
        return tiles(u, v);
    case PATTERN_CRACKS:
        return cracks(u, v);
    case PATTERN_STARS:
        return stars(u, v);
    case PATTERN_CHIPS:
        return chips(u, v);
    case PATTERN_FOOTBALL:
        return football(radius, angle);
    case PATTERN_FLOWER:
        return flower(radius, angle);
    case PATTERN_COIN:
        return coin(at, radius, angle);
    default:
        return 0;
    }
}
