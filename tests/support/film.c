#include "support/film.h"

#include <stdlib.h>
#include <string.h>

enum { NOISE_BYTES = 1 << 16 };

double film_between(struct film *film, double least, double most)
{
    return least + (most - least) * rng_unit(&film->rng);
}

void film_open(struct film *film, int width, int height, uint64_t seed)
{
    struct error error;
    *film = (struct film){.rng = rng_stream(seed, 0), .gain = {1, 1, 1}};
    film->noise = malloc(NOISE_BYTES + (size_t)width * PIXEL_BYTES);
    if (!film->noise || !image_reserve(&film->scene, width, height, &error) ||
        !image_reserve(&film->frame, width, height, &error)) {
        abort();
    }
    double deviation = film_between(film, 1.5, 5);
    for (int i = 0; i < NOISE_BYTES + width * PIXEL_BYTES; i++) {
        film->noise[i] = (int8_t)lrint(deviation * rng_bell(&film->rng));
    }
    film->shading.x = film_between(film, -0.45, 0.45);
    film->shading.y = film_between(film, -0.3, 0.3);
    film->blur = 1 + rng_below(&film->rng, 3);
}

void film_close(struct film *film)
{
    free(film->noise);
    image_free(&film->scene);
    image_free(&film->frame);
}

struct viewpoint film_viewpoint(struct film *film, double width, double height,
                                double tilt)
{
    tilt = film_between(film, 0, tilt);
    double turn = film_between(film, 0, 2 * M_PI);
    double distance = film_between(film, 1.3, 2.5) * fmax(width, height);
    struct homography spin = {
        {{cos(turn), -sin(turn), 0}, {sin(turn), cos(turn), 0}, {0, 0, 1}}};
    struct homography level =
        homography_then(homography_shift(-width / 2, -height / 2), spin);
    struct homography map = homography_then(
        level, (struct homography){
                   {{1, 0, 0}, {0, cos(tilt), 0}, {0, -sin(tilt), distance}}});
    struct spot corners[4];
    struct zone span = {0};
    homography_corners(&map, width, height, corners);
    for (int i = 0; i < 4; i++) {
        span = zone_with(span, corners[i]);
    }
    double scale = film_between(film, 0.7, 0.94) *
                   fmin(film->frame.width / (span.right - span.left),
                        film->frame.height / (span.bottom - span.top));
    struct spot shift = {
        (film->frame.width - scale * (span.left + span.right)) / 2,
        (film->frame.height - scale * (span.top + span.bottom)) / 2};
    struct viewpoint view = {homography_then(
        map, homography_scaling((struct spot){scale, scale}, shift))};
    struct homography back = homography_inverse(&level);
    view.to_plane = homography_inverse(&view.to_picture);
    view.foot = homography_map(&back, 0, distance * sin(tilt));
    view.height = distance * cos(tilt);
    return view;
}

static uint8_t level_of(double value)
{
    return (uint8_t)(value > 255 ? 255 : value > 0 ? value : 0);
}

static void blur_along(const uint8_t *restrict from, uint8_t *restrict to,
                       size_t count, size_t step)
{
    memcpy(to, from, count);
    for (size_t i = step; i < count - step; i++) {
        to[i] =
            (uint8_t)((from[i - step] + 2 * from[i] + from[i + step] + 2) / 4);
    }
}

double film_light(const struct film *film, struct spot at)
{
    double across = at.x / film->scene.width - 0.5;
    double down = at.y / film->scene.height - 0.5;
    return 1 + film->shading.x * across + film->shading.y * down -
           0.5 * (across * across + down * down);
}

void film_paint_scene(struct film *film, painter *paint, const void *context)
{
    struct image *scene = &film->scene;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            double light = film_light(film, (struct spot){x, y});
            struct paint colour = paint(context, (struct spot){x, y});
            uint8_t *pixel = image_pixel(scene, x, y);
            pixel[0] = level_of(colour.red * light);
            pixel[1] = level_of(colour.green * light);
            pixel[2] = level_of(colour.blue * light);
        }
    }
    size_t row = (size_t)scene->width * PIXEL_BYTES;
    for (int pass = 0; pass < film->blur; pass++) {
        blur_along(scene->pixels, film->frame.pixels, row * scene->height,
                   PIXEL_BYTES);
        blur_along(film->frame.pixels, scene->pixels, row * scene->height, row);
    }
}

void film_begin_frame(struct film *film)
{
    memcpy(film->frame.pixels, film->scene.pixels,
           (size_t)film->frame.width * film->frame.height * PIXEL_BYTES);
}

static void stamp(struct film *film, struct spot at, double radius,
                  struct paint paint, bool adds)
{
    const double parts[] = {paint.red, paint.green, paint.blue};
    double reach = adds ? 3 * radius : radius + film->blur;
    int right = index_near(at.x + reach, film->frame.width);
    int bottom = index_near(at.y + reach, film->frame.height);
    for (int y = index_near(at.y - reach, film->frame.height); y <= bottom;
         y++) {
        for (int x = index_near(at.x - reach, film->frame.width); x <= right;
             x++) {
            double away = spot_distance(at, (struct spot){x, y});
            double share = adds ? exp(-away * away / (radius * radius))
                                : 0.5 + (radius - away) / (1 + film->blur);
            share = share > 1 ? 1 : share;
            uint8_t *pixel = image_pixel(&film->frame, x, y);
            for (int c = 0; c < 3 && share > 0; c++) {
                pixel[c] = level_of(pixel[c] +
                                    share * (parts[c] - (adds ? 0 : pixel[c])));
            }
        }
    }
}

void film_disc(struct film *film, struct spot at, double radius,
               struct paint paint)
{
    stamp(film, at, radius, paint, false);
}

void film_glow(struct film *film, struct spot at, double radius,
               struct paint light)
{
    stamp(film, at, radius, light, true);
}

static void expose_row(uint8_t *restrict row, const int8_t *restrict noise,
                       const uint16_t *restrict gains, int count)
{
    for (int i = 0; i < count; i++) {
        int16_t level =
            (int16_t)(((uint16_t)(row[i] * gains[i]) >> 7) + noise[i]);
        row[i] = (uint8_t)(level > 255 ? 255 : level > 0 ? level : 0);
    }
}

void film_start_video(struct film *film, FILE *file)
{
    film->video = file;
    fprintf(file, "YUV4MPEG2 W%d H%d F%.0f:1 Ip A1:1 C420jpeg\n",
            film->frame.width, film->frame.height, 1 / FILM_FRAME_SECONDS);
}

/* As a webcam sends it: BT.601, with colour at half the resolution. */
static void write_video_frame(const struct image *frame, FILE *file)
{
    static const int weights[3][4] = {
        {66, 129, 25, 16}, {-38, -74, 112, 128}, {112, -94, -18, 128}};
    static uint8_t row[IMAGE_MOST_SIDE];
    fputs("FRAME\n", file);
    for (int plane = 0; plane < 3; plane++) {
        const int *by = weights[plane];
        int step = plane ? 2 : 1;
        for (int y = 0; y < frame->height; y += step) {
            for (int x = 0; x < frame->width / step; x++) {
                const uint8_t *a = image_pixel(frame, x * step, y);
                const uint8_t *b =
                    image_pixel(frame, x * step + step - 1, y + step - 1);
                row[x] =
                    (uint8_t)((by[0] * (a[0] + b[0]) + by[1] * (a[1] + b[1]) +
                               by[2] * (a[2] + b[2]) + 512 * by[3] + 256) >>
                              9);
            }
            fwrite(row, 1, frame->width / step, file);
        }
    }
    fflush(file);
}

void film_end_frame(struct film *film)
{
    static uint16_t gains[IMAGE_MOST_SIDE * PIXEL_BYTES];
    const double parts[] = {film->gain.red, film->gain.green, film->gain.blue,
                            0};
    struct image *frame = &film->frame;
    for (int i = 0; i < frame->width * PIXEL_BYTES; i++) {
        gains[i] = (uint16_t)(128 * parts[i % PIXEL_BYTES]);
    }
    for (int y = 0; y < frame->height; y++) {
        expose_row(image_pixel(frame, 0, y),
                   film->noise + rng_below(&film->rng, NOISE_BYTES), gains,
                   frame->width * PIXEL_BYTES);
    }
    film->now += FILM_FRAME_SECONDS;
    if (film->video) {
        write_video_frame(frame, film->video);
    }
    if (film->copy) {
        static uint8_t row[IMAGE_MOST_SIDE * 3];
        fprintf(film->copy, "P6\n%d %d\n255\n", frame->width, frame->height);
        for (int y = 0; y < frame->height; y++) {
            for (int x = 0; x < frame->width; x++) {
                memcpy(row + (size_t)3 * x, image_pixel(frame, x, y), 3);
            }
            fwrite(row, 3, frame->width, film->copy);
        }
    }
}

struct paint paint_of(uint32_t rrggbb)
{
    return (struct paint){rrggbb >> 16 & 255, rrggbb >> 8 & 255, rrggbb & 255};
}

struct paint paint_scaled(struct paint paint, double by)
{
    return (struct paint){paint.red * by, paint.green * by, paint.blue * by};
}

static double lump(int64_t x, int64_t y)
{
    struct rng rng = {(uint64_t)x * 7919 + (uint64_t)y * 104729};
    return (double)(rng_next(&rng) & 1023) / 512 - 1;
}

double mottle(double x, double y)
{
    x = fabs(x + 1000) < 1e6 ? fabs(x + 1000) : 0;
    y = fabs(y + 1000) < 1e6 ? fabs(y + 1000) : 0;
    int64_t column = (int64_t)x;
    int64_t row = (int64_t)y;
    x -= (double)column;
    y -= (double)row;
    return (lump(column, row) * (1 - x) + lump(column + 1, row) * x) * (1 - y) +
           (lump(column, row + 1) * (1 - x) + lump(column + 1, row + 1) * x) *
               y;
}
