#include "app/graphics/creatures.h"

#include "base/text.h"

#include <stb/stb_truetype.h>

/* Quadratic curves, each a control point and an end. The outline starts at the
 * last end. */
static const short fish[][4] = {
    {225, 26, 172, 24},   {150, 2, 112, 10},  {122, 20, 118, 32},
    {90, 42, 68, 58},     {44, 28, 8, 22},    {40, 64, 8, 106},
    {44, 100, 68, 70},    {90, 86, 124, 97},  {124, 110, 116, 120},
    {146, 118, 162, 104}, {225, 102, 250, 64}};

static const short shark[][4] = {
    {226, 52, 166, 48},   {152, 22, 128, 12},  {138, 34, 130, 48},
    {100, 52, 78, 57},    {72, 50, 64, 48},    {67, 55, 64, 60},
    {52, 62, 42, 62},     {30, 32, 4, 18},     {16, 48, 24, 68},
    {20, 82, 12, 98},     {32, 88, 44, 72},    {64, 73, 86, 78},
    {84, 86, 78, 91},     {94, 89, 104, 82},   {134, 88, 162, 88},
    {156, 104, 142, 118}, {174, 108, 190, 87}, {214, 84, 228, 78},
    {222, 76, 216, 74},   {244, 74, 253, 66}};

void creature_rasterise(enum creature creature, uint8_t *pixels, int stride)
{
    bool is_shark = creature == CREATURE_SHARK;
    const short(*curves)[4] = is_shark ? shark : fish;
    int count = is_shark ? COUNT_OF(shark) : COUNT_OF(fish);
    stbtt_vertex outline[COUNT_OF(shark) + 1] = {{.x = curves[count - 1][2],
                                                  .y = curves[count - 1][3],
                                                  .type = STBTT_vmove}};
    for (int i = 0; i < count; i++) {
        outline[i + 1] = (stbtt_vertex){.cx = curves[i][0],
                                        .cy = curves[i][1],
                                        .x = curves[i][2],
                                        .y = curves[i][3],
                                        .type = STBTT_vcurve};
    }
    stbtt__bitmap target = {CREATURE_WIDTH, CREATURE_HEIGHT, stride, pixels};
    stbtt_Rasterize(&target, 0.3F, outline, count + 1, 1, 1, 0, 0, 0, 0, 0,
                    NULL);
}
