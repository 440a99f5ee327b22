#include "app/graphics/noise.h"

#include <stdint.h>

float speck(int x, int y)
{
    uint32_t mixed = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return (float)((mixed ^ mixed >> 13) * 0x297a2d39U >> 8) / (1 << 24);
}

float noise(float u, float v, int across, int down)
{
    float x = (u + 4) * (float)across;
    float y = (v + 4) * (float)down;
    int left = (int)x;
    int top = (int)y;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        int row = (top + i) % down + 100 * down;
        rows[i] = blend(speck(left % across, row),
                        speck((left + 1) % across, row), ease(x - (float)left));
    }
    return blend(rows[0], rows[1], ease(y - (float)top));
}

float clouds(float u, float v)
{
    return 0.55F * noise(u, v, 3, 3) + 0.27F * noise(u, v, 7, 7) +
           0.12F * noise(u, v, 17, 17) + 0.06F * noise(u, v, 41, 41);
}

struct nearest nearest_point(float u, float v, int cells, float scatter)
{
    struct point at = {(u + 1) * (float)cells, (v + 1) * (float)cells};
    struct nearest best = {.distance = INFINITY};
    float second = INFINITY;
    for (int i = 0; i < 9; i++) {
        int x = (int)at.x + i % 3 - 1;
        int y = (int)at.y + i / 3 - 1;
        int name = 1 + x % cells + cells * (y % cells);
        struct point way = {
            at.x - (float)x - 0.5F - scatter * (speck(name, 1) - 0.5F),
            at.y - (float)y - 0.5F - scatter * (speck(name, 2) - 0.5F)};
        float distance = sqrtf(way.x * way.x + way.y * way.y);
        second = fminf(second, fmaxf(distance, best.distance));
        if (distance < best.distance) {
            best = (struct nearest){way, distance, .luck = speck(name, 3)};
        }
    }
    best.border = (second - best.distance) / 2;
    return best;
}
