#include "support/planting.h"

enum { WIDTH = 320, HEIGHT = 240, MARGIN = 8, DOT_REACH = 26 };

#define GAMMA 2.2

static double between(struct episode *episode, double least, double most)
{
    return least + (most - least) * rng_unit(&episode->rng);
}

static double spread(struct episode *episode, double least, double most)
{
    return exp(between(episode, log(least), log(most)));
}

static bool happens(struct episode *episode, double chance)
{
    return rng_unit(&episode->rng) < chance;
}

static struct spot some_place(struct episode *episode)
{
    double x = between(episode, MARGIN, WIDTH - MARGIN);
    return (struct spot){x, between(episode, MARGIN, HEIGHT - MARGIN)};
}

/* Something projected, or a hand. A small one is slow and there from the start,
 * as one that jumps into view is a dot in all but name. */
static struct mover make_mover(struct episode *episode)
{
    struct mover mover = {.at = some_place(episode)};
    double heading = between(episode, 0, 2 * M_PI);
    double level = between(episode, 30, 235);
    mover.texture = some_place(episode);
    mover.radius = spread(episode, 2, 60);
    double speed = spread(episode, 0.5, fmin(1.5 * mover.radius, 25));
    mover.speed = (struct spot){speed * cos(heading), speed * sin(heading)};
    mover.hole = mover.radius > 10 && happens(episode, 0.4)
                     ? between(episode, 0.4, 0.9)
                     : -1;
    mover.is_square = happens(episode, 0.3);
    mover.is_textured = mover.radius > 10 && happens(episode, 0.5);
    mover.first_frame =
        mover.radius > 14 ? rng_below(&episode->rng, EPISODE_FRAMES) - 8 : 0;
    for (int c = 0; c < 3; c++) {
        mover.colour[c] =
            level * between(episode, happens(episode, 0.3) ? 0.2 : 0.9, 1);
    }
    return mover;
}

bool episode_begin(struct episode *episode, const struct image *footage,
                   uint64_t seed, struct error *error)
{
    *episode = (struct episode){rng_stream(seed, 0), footage, episode->frame};
    if (footage->width < WIDTH || footage->height < HEIGHT) {
        return FAIL(error, "the frames are too small");
    }
    episode->corner.x = between(episode, 0, footage->width - WIDTH);
    episode->corner.y = between(episode, 0, footage->height - HEIGHT);
    episode->gain = spread(episode, 0.75, 1.45);
    episode->drift = happens(episode, 0.25) ? between(episode, -0.02, 0.02) : 0;
    episode->white = happens(episode, 0.2) ? between(episode, 190, 255) : 255;
    episode->noise = happens(episode, 0.4) ? spread(episode, 1, 9) : 0;
    episode->shake = happens(episode, 0.3) ? spread(episode, 0.3, 4) : 0;
    episode->mover_count =
        happens(episode, 0.5) ? 1 + rng_below(&episode->rng, MOST_MOVERS) : 0;
    for (int i = 0; i < episode->mover_count; i++) {
        episode->movers[i] = make_mover(episode);
    }
    return image_reserve(&episode->frame, WIDTH, HEIGHT, error);
}

static uint8_t level_of(double value)
{
    return (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value + 0.5);
}

static void copy_scene(struct episode *episode, const struct image *source)
{
    double shake = happens(episode, 0.4) ? episode->shake : 0;
    episode->corner.x =
        fmax(0, fmin(episode->corner.x + between(episode, -shake, shake),
                     source->width - WIDTH));
    episode->corner.y =
        fmax(0, fmin(episode->corner.y + between(episode, -shake, shake),
                     source->height - HEIGHT));
    int left = (int)episode->corner.x;
    int later = (int)(256 * (episode->corner.x - left));
    uint8_t exposed[256];
    for (int i = 0; i < 256; i++) {
        exposed[i] = level_of(i * episode->gain);
    }
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t *from =
            image_pixel(source, left, (int)episode->corner.y + y);
        const uint8_t *next = from + (later ? PIXEL_BYTES : 0);
        uint8_t *to = image_pixel(&episode->frame, 0, y);
        for (int i = 0; i < WIDTH * PIXEL_BYTES; i++) {
            to[i] = exposed[(from[i] * (256 - later) + next[i] * later) >> 8];
        }
    }
    episode->gain *= 1 + episode->drift;
}

static void draw_mover(struct episode *episode, const struct image *source,
                       const struct mover *mover)
{
    double reach = mover->radius + 2;
    int right = index_near(mover->at.x + reach, WIDTH);
    int bottom = index_near(mover->at.y + reach, HEIGHT);
    for (int y = index_near(mover->at.y - reach, HEIGHT); y <= bottom; y++) {
        for (int x = index_near(mover->at.x - reach, WIDTH); x <= right; x++) {
            struct spot off = {x - mover->at.x, y - mover->at.y};
            double out = mover->is_square
                             ? fmax(fabs(off.x), fabs(off.y))
                             : spot_distance(off, (struct spot){0, 0});
            double depth =
                fmin(mover->radius - out, out - mover->hole * mover->radius);
            double cover = fmin(depth / 2 + 0.5, 1);
            uint8_t *pixel = image_pixel(&episode->frame, x, y);
            const uint8_t *texture = image_pixel_near(
                source, (struct spot){2 * mover->texture.x + off.x,
                                      2 * mover->texture.y + off.y});
            for (int c = 0; cover > 0 && c < 3; c++) {
                double paint =
                    mover->is_textured ? texture[c] : mover->colour[c];
                pixel[c] = level_of(pixel[c] + cover * (paint - pixel[c]));
            }
        }
    }
}

/* Light adds before the camera's curve, and leaks into the other two colours,
 * so a strong dot has a white core. A hand's movement draws it out. */
static void draw_dot(struct episode *episode, struct spot at)
{
    bool is_red = happens(episode, 0.5);
    double strength = spread(episode, 1, 30);
    double radius = happens(episode, 0.8) ? spread(episode, 0.7, 2.2)
                                          : spread(episode, 2, 5.5);
    double length = happens(episode, 0.3) ? between(episode, 1, 2.2) : 1;
    double heading = between(episode, 0, M_PI);
    double leak = between(episode, 0.15, 0.7);
    double halo = spread(episode, 0.002, 0.03);
    double shares[3] = {is_red ? 1 : leak, is_red ? leak : 1,
                        leak * between(episode, 0.8, 1.2)};
    struct spot way = {cos(heading), sin(heading)};
    int right = index_near(at.x + DOT_REACH, WIDTH);
    int bottom = index_near(at.y + DOT_REACH, HEIGHT);
    for (int y = index_near(at.y - DOT_REACH, HEIGHT); y <= bottom; y++) {
        for (int x = index_near(at.x - DOT_REACH, WIDTH); x <= right; x++) {
            double along = ((x - at.x) * way.x + (y - at.y) * way.y) / length;
            double across = (y - at.y) * way.x - (x - at.x) * way.y;
            double out = (along * along + across * across) / (radius * radius);
            if (out > 40) {
                continue;
            }
            double light = strength * (exp(-out / 2) + halo * exp(-out / 8));
            uint8_t *pixel = image_pixel(&episode->frame, x, y);
            for (int c = 0; c < 3; c++) {
                pixel[c] = level_of(
                    255 * pow(pow(pixel[c] / 255.0, GAMMA) + light * shares[c],
                              1 / GAMMA));
            }
        }
    }
}

/* The brighter of two places, as those are the hard ones. */
static struct spot place_for_dot(struct episode *episode)
{
    struct spot first = some_place(episode);
    struct spot second = some_place(episode);
    return image_pixel_near(&episode->frame, first)[1] >
                   image_pixel_near(&episode->frame, second)[1]
               ? first
               : second;
}

/* A webcam's grain is coarser than its pixels. */
static void finish_frame(struct episode *episode)
{
    uint8_t capped[3 * 256];
    for (int i = 0; i < 3 * 256; i++) {
        capped[i] = level_of(level_of(i - 256) * episode->white / 255);
    }
    for (int y = 0; y < HEIGHT; y += 2) {
        for (int x = 0; x < WIDTH; x += 2) {
            uint64_t bits = rng_next(&episode->rng);
            int bell = (int)((bits & 255) + (bits >> 8 & 255) +
                             (bits >> 16 & 255) + (bits >> 24 & 255)) -
                       510;
            const uint8_t *with_grain =
                capped + 256 + (int)(episode->noise * bell / 148);
            for (int row = y; row < y + 2; row++) {
                uint8_t *pair = image_pixel(&episode->frame, x, row);
                for (int i = 0; i < 2 * PIXEL_BYTES; i++) {
                    pair[i] = with_grain[pair[i]];
                }
            }
        }
    }
}

void episode_shoot(struct episode *episode, int dots)
{
    const struct image *source = &episode->footage[episode->frames];
    copy_scene(episode, source);
    for (int i = 0; i < episode->mover_count; i++) {
        struct mover *mover = &episode->movers[i];
        if (episode->frames >= mover->first_frame) {
            draw_mover(episode, episode->footage, mover);
            mover->at.x += mover->speed.x;
            mover->at.y += mover->speed.y;
        }
    }
    for (int i = 0; i < dots; i++) {
        episode->planted[i] = place_for_dot(episode);
        draw_dot(episode, episode->planted[i]);
    }
    if (episode->noise > 0 || episode->white < 255) {
        finish_frame(episode);
    }
    episode->frames++;
}
