/* Rectangles, colours and easing. Layout is done by cutting strips off a
 * rectangle. Lengths are points: pixels divided by the screen's density. */
#ifndef PARLOUR_APP_PLATFORM_GEOMETRY_H
#define PARLOUR_APP_PLATFORM_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265F

struct point {
    float x;
    float y;
};

struct rect {
    float x;
    float y;
    float w;
    float h;
};

struct colour {
    float r;
    float g;
    float b;
    float a;
};

static inline float clamp(float value, float least, float most)
{
    return fmaxf(least, fminf(value, most));
}

static inline float blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline struct point point_blend(struct point from, struct point to,
                                       float share)
{
    return (struct point){blend(from.x, to.x, share),
                          blend(from.y, to.y, share)};
}

/* From 0 to 1, gently at both ends. */
static inline float ease(float time)
{
    time = clamp(time, 0, 1);
    return time * time * (3 - 2 * time);
}

static inline struct colour colour_blend(struct colour from, struct colour to,
                                         float share)
{
    return (struct colour){
        blend(from.r, to.r, share), blend(from.g, to.g, share),
        blend(from.b, to.b, share), blend(from.a, to.a, share)};
}

static inline struct colour faded(struct colour colour, float opacity)
{
    colour.a *= opacity;
    return colour;
}

static inline struct colour shade(float opacity)
{
    return (struct colour){0, 0, 0, opacity};
}

static inline bool rect_holds(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w &&
           point.y >= rect.y && point.y < rect.y + rect.h;
}

static inline struct point centre_of(struct rect rect)
{
    return (struct point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline struct rect inset(struct rect rect, float across, float down)
{
    return (struct rect){rect.x + across, rect.y + down, rect.w - 2 * across,
                         rect.h - 2 * down};
}

/* No wider or higher than given, about the same centre. */
static inline struct rect centred(struct rect rect, float width, float height)
{
    return inset(rect, floorf(fmaxf(0, rect.w - width) / 2),
                 floorf(fmaxf(0, rect.h - height) / 2));
}

static inline struct rect overlap(struct rect a, struct rect b)
{
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (struct rect){x, y, fmaxf(0, fminf(a.x + a.w, b.x + b.w) - x),
                         fmaxf(0, fminf(a.y + a.h, b.y + b.h) - y)};
}

/* Each takes a strip, and a gap after it, off a rectangle. */
static inline struct rect cut_top(struct rect *from, float height, float gap)
{
    struct rect strip = {from->x, from->y, from->w, height};
    from->y += height + gap;
    from->h -= height + gap;
    return strip;
}

static inline struct rect cut_bottom(struct rect *from, float height, float gap)
{
    from->h -= height + gap;
    return (struct rect){from->x, from->y + from->h + gap, from->w, height};
}

static inline struct rect cut_left(struct rect *from, float width, float gap)
{
    struct rect strip = {from->x, from->y, width, from->h};
    from->x += width + gap;
    from->w -= width + gap;
    return strip;
}

static inline struct rect cut_right(struct rect *from, float width, float gap)
{
    from->w -= width + gap;
    return (struct rect){from->x + from->w + gap, from->y, width, from->h};
}

/* One of `count` equal columns. */
static inline struct rect column_of(struct rect rect, int index, int count,
                                    float gap)
{
    float pitch = (rect.w + gap) / (float)count;
    float left = roundf(pitch * (float)index);
    return (struct rect){rect.x + left, rect.y,
                         roundf(pitch * (float)(index + 1)) - left - gap,
                         rect.h};
}

#endif
