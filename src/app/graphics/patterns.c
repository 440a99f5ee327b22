#include "app/graphics/patterns.h"

#include "app/graphics/noise.h"
#include "app/graphics/ornaments.h"

#include <stdint.h>

enum { SIZE = 256 };

static float sharpened(float value, float sharpness)
{
    return ease(0.5F + (value - 0.5F) * sharpness);
}

static float pattern_at(enum surface_pattern pattern, float u, float v)
{
    float radius = 2 * hypotf(u - 0.5F, v - 0.5F);
    switch (pattern) {
    case PATTERN_WOOD:
        return 0.4F * powf(wave(13 * v + 2.6F * noise(u, v, 2, 5) +
                                0.5F * noise(u, v, 7, 11)),
                           2) +
               0.35F * noise(u, v, 9, 128) + 0.35F * noise(u, v, 2, 9);
    case PATTERN_BAIZE:
        return 0.55F * noise(u, v, SIZE, SIZE) + 0.3F * noise(u, v, 90, 90) +
               0.15F * noise(u, v, 6, 6);
    case PATTERN_STRIPES:
        return sharpened(wave(5 * u + 2 * v), 10);
    case PATTERN_SUGAR:
        return 0.4F * noise(u, v, 8, 8) + 0.6F * powf(noise(u, v, 128, 128), 4);
    case PATTERN_SWIRL:
        return sharpened(
            wave(5 * atan2f(v - 0.5F, u - 0.5F) / (2 * PI) + 1.1F * radius) -
                0.14F,
            8);
    case PATTERN_MARBLE:
        return 0.65F * powf(wave(2 * u + v + 3.2F * clouds(u, v)), 9) +
               0.35F * clouds(v, u);
    case PATTERN_BRUSHED:
        return 0.6F * noise(u, v, 3, SIZE) + 0.4F * noise(u, v, 2, 24);
    case PATTERN_RIPPLES:
        return 0.4F * powf(wave(2.5F * noise(u, v, 6, 6) + noise(u, v, 11, 11)),
                           5) +
               0.3F * powf(wave(2.5F * noise(v, u, 5, 5)), 5) +
               0.2F * noise(u, v, SIZE, SIZE);
    case PATTERN_RINGS:
        return wave(3.5F * radius + 0.5F * noise(u, v, 5, 5));
    case PATTERN_PLAIN:
        return 0;
    default:
        return ornament_at(pattern, u, v);
    }
}

GLuint pattern_texture(enum surface_pattern pattern)
{
    static uint8_t pixels[SIZE][SIZE];
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            float value = pattern_at(pattern, (float)x / SIZE, (float)y / SIZE);
            pixels[y][x] = (uint8_t)(255 * clamp(value, 0, 1));
        }
    }
    GLuint texture = gl_texture(GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SIZE, SIZE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, pixels);
    return texture;
}
