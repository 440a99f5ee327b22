/* Flat drawing with smooth edges: on the screen, or on any plane of the table.
 * Every function accepts a NULL painter, and then does nothing. */
#ifndef PARLOUR_APP_GRAPHICS_PAINT_H
#define PARLOUR_APP_GRAPHICS_PAINT_H

#include "app/graphics/fonts.h"
#include "base/error.h"

/* Its functions would add a second to each file that draws. */
#include <cglm/types-struct.h>
#include <math.h>
#include <stddef.h>

/* The window, in points. */
struct canvas {
    float width;
    float height;
    float density; /* pixels to a point */
};

/* A rounded rectangle, which makes circles, lines and shadows too. */
struct shape {
    struct rect rect;
    float radius;
    struct colour colour;
    float border; /* 0 fills it */
    float blur;
    float angle; /* about its centre */
    float
        squash; /* 0 to 1: how much of its width it loses, to make an ellipse */
    float hollow; /* if not 0, only this much inside its edge need be drawn */
};

struct paint;

/* Borrows the fonts, and clears their atlas. NULL on failure, which the second
 * accepts. */
struct paint *paint_create(struct fonts *fonts, struct error *error);
void paint_destroy(struct paint *paint);

/* Set where what follows goes. On a plane, `density` is roughly the pixels to
 * one of its units. */
void paint_on_screen(struct paint *paint, struct canvas canvas);
void paint_on_plane(struct paint *paint, mat4s to_clip, float density);

/* Keeps what follows inside a part of the screen; NULL lifts that. */
void paint_clip(struct paint *paint, const struct rect *area);

/* The same for a whole frame, whatever paint_clip() is given. */
void paint_confine(struct paint *paint, struct rect area);

/* Whether what follows is hidden by the solids that have been drawn. */
void paint_under_solids(struct paint *paint, bool under);

/* Multiplies the opacity of what follows. Returns what it was. */
float paint_opacity(struct paint *paint, float opacity);

struct placement {
    struct point origin;
    float angle;
    float across; /* scales, before it is turned */
    float down;
};

/* Moves, turns and scales what follows; NULL ends that. */
void paint_place(struct paint *paint, const struct placement *placing);

/* Draws what is pending: needed before any other use of GL. */
void paint_flush(struct paint *paint);

void paint_shape(struct paint *paint, const struct shape *shape);
void paint_rect(struct paint *paint, struct rect rect, float radius,
                struct colour colour);
void paint_outline(struct paint *paint, struct rect rect, float radius,
                   float width, struct colour colour);
void paint_circle(struct paint *paint, struct point centre, float radius,
                  struct colour colour);
void paint_line(struct paint *paint, struct point from, struct point to,
                float width, struct colour colour);

/* `start` is on the baseline. */
void paint_text(struct paint *paint, const struct type *type,
                struct point start, const char *string);

/* A negative width faces it left. Its tail beats as `phase` goes round. */
void paint_creature(struct paint *paint, enum creature creature,
                    struct rect rect, float phase, struct colour colour);

/* One of the pictures of art.h, in a suit's colour. */
void paint_art(struct paint *paint, int picture, struct rect rect,
               struct colour suit);

/* A square one, cut to a circle whose edge the caller covers. */
void paint_round_art(struct paint *paint, int picture, struct point centre,
                     float radius, struct colour tint);

/* Four bytes a pixel, from the top left; the fourth is not used. */
struct picture {
    const unsigned char *pixels;
    int width;
    int height;
    int serial; /* differs whenever the pixels do */
};

/* A negative width mirrors it. */
void paint_picture(struct paint *paint, const struct picture *picture,
                   struct rect rect, float opacity);

enum { WATCH_TILES = 24 };

/* A checksum of what is drawn on each tile of the screen, row by row. */
struct paint_summary {
    unsigned tiles[WATCH_TILES * WATCH_TILES];
};

/* Adds what follows to a watch; NULL ends that. */
void paint_watch(struct paint *paint, struct paint_summary *watch);

/* Tells the watch of something that is drawn another way. */
void paint_note(struct paint *paint, struct rect area, const void *bytes,
                size_t count);

static inline struct rect square_round(struct point centre, float radius)
{
    return (struct rect){centre.x - radius, centre.y - radius, 2 * radius,
                         2 * radius};
}

#endif
