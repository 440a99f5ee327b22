#include "camera/picture/tones.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TAPS = 4, LEVELS = 1024, PROBES = 24 };

/* The mean of `taps` by `taps` samples of a new pixel, from 0 to LEVELS - 1. */
static void sample(const struct image *image, const struct homography *to_image,
                   int x, int y, int taps, int levels[3])
{
    struct spot centre = homography_map(to_image, x, y);
    struct spot right = homography_map(to_image, x + 1, y);
    struct spot below = homography_map(to_image, x, y + 1);
    int sums[3] = {0};
    double step = 1.0 / taps;
    for (int i = 0; i < taps; i++) {
        for (int j = 0; j < taps; j++) {
            double across = (j + 0.5) * step - 0.5;
            double down = (i + 0.5) * step - 0.5;
            const uint8_t *pixel = image_pixel_near(
                image, (struct spot){centre.x + across * (right.x - centre.x) +
                                         down * (below.x - centre.x),
                                     centre.y + across * (right.y - centre.y) +
                                         down * (below.y - centre.y)});
            for (int c = 0; c < 3; c++) {
                sums[c] += pixel[c];
            }
        }
    }
    for (int c = 0; c < 3; c++) {
        levels[c] = (int)(sums[c] * step * step * LEVELS / 256);
    }
}

/* Near black a logarithm is all noise, so each level is raised by a share of
 * the picture's own brightness first. */
static void make_logarithms(const struct tones *tones,
                            const struct image *image,
                            const struct homography *to_image,
                            float logarithms[LEVELS])
{
    double sum = 0;
    for (int i = 0; i < PROBES * PROBES; i++) {
        int levels[3];
        sample(image, to_image, i % PROBES * tones->width / PROBES,
               i / PROBES * tones->height / PROBES, 1, levels);
        sum += levels[0] + levels[1] + levels[2];
    }
    double floor = 0.3 * sum / (3 * PROBES * PROBES) + LEVELS / 64.0;
    for (int i = 0; i < LEVELS; i++) {
        logarithms[i] = (float)log(i / floor + 1);
    }
}

bool tones_make(struct tones *tones, int width, int height,
                const struct image *image, const struct homography *to_image,
                struct error *error)
{
    *tones = (struct tones){calloc((size_t)width * height, sizeof(struct tone)),
                            width, height};
    if (!tones->at) {
        return FAIL_NO_MEMORY(error);
    }
    float logarithms[LEVELS];
    make_logarithms(tones, image, to_image, logarithms);
    double stride =
        spot_distance(homography_map(to_image, width / 2.0, height / 2.0),
                      homography_map(to_image, width / 2.0 + 1, height / 2.0));
    int taps = stride == 1 ? 1 : 2 + index_near(stride - 2, MOST_TAPS - 1);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int levels[3];
            sample(image, to_image, x, y, taps, levels);
            float red = logarithms[levels[0]];
            float green = logarithms[levels[1]];
            float blue = logarithms[levels[2]];
            tones->at[y * width + x] =
                (struct tone){{(red + green + blue) / 3, 0.707F * (red - green),
                               0.408F * (red + green - 2 * blue)}};
        }
    }
    return true;
}

void tones_free(struct tones *tones)
{
    free(tones->at);
    *tones = (struct tones){0};
}

bool smooth_triples(void *triples, int width, int height, struct error *error)
{
    size_t length = (size_t)width * 3;
    float *above = calloc(2 * length, sizeof(float));
    if (!above) {
        return FAIL_NO_MEMORY(error);
    }
    float *mixed = above + length;
    memcpy(above, triples, length * sizeof(float));
    for (int y = 0; y < height; y++) {
        float *row = (float *)triples + y * length;
        const float *below = y + 1 < height ? row + length : row;
        for (size_t i = 0; i < length; i++) {
            mixed[i] = (above[i] + 2 * row[i] + below[i]) / 4;
            above[i] = row[i];
        }
        memcpy(row, mixed, length * sizeof(float));
        for (size_t i = 3; i + 3 < length; i++) {
            row[i] = (mixed[i - 3] + 2 * mixed[i] + mixed[i + 3]) / 4;
        }
    }
    free(above);
    return true;
}

struct slope *tones_slopes(const struct tones *tones, struct error *error)
{
    int width = tones->width;
    struct slope *slopes =
        calloc((size_t)width * tones->height, sizeof *slopes);
    if (!slopes) {
        error_format(error, "out of memory");
        return NULL;
    }
    for (int y = 1; y + 1 < tones->height; y++) {
        for (int i = y * width + 1; i + 1 < (y + 1) * width; i++) {
            struct tone across = tone_minus(tones->at[i + 1], tones->at[i - 1]);
            struct tone down =
                tone_minus(tones->at[i + width], tones->at[i - width]);
            for (int c = 0; c < TONE_PARTS; c++) {
                slopes[i].xx += across.part[c] * across.part[c];
                slopes[i].xy += across.part[c] * down.part[c];
                slopes[i].yy += down.part[c] * down.part[c];
            }
        }
    }
    return slopes;
}

struct tone tone_median(const struct tone *tones, int count)
{
    struct tone median;
    float values[TONE_MEDIAN_MOST];
    count = count < TONE_MEDIAN_MOST ? count : TONE_MEDIAN_MOST;
    for (int c = 0; c < TONE_PARTS; c++) {
        for (int i = 0; i < count; i++) {
            values[i] = tones[i].part[c];
        }
        median.part[c] = quantile(values, count, 0.5);
    }
    return median;
}
