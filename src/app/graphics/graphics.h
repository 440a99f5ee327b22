/* Everything that lives in the GL context, so that it can be made again if the
 * context is lost. */
#ifndef PARLOUR_APP_GRAPHICS_GRAPHICS_H
#define PARLOUR_APP_GRAPHICS_GRAPHICS_H

#include "app/graphics/backdrop.h"
#include "app/graphics/stage.h"

enum { MAX_BOARD_VIEWS = 7 };

/* The boards of one pass, which are drawn together. */
struct showcase {
    struct board_view views[MAX_BOARD_VIEWS];
    int count;
};

struct graphics;

/* Needs a current GL context, and borrows the fonts. NULL on failure, which the
 * second accepts. */
struct graphics *graphics_create(struct fonts *fonts, struct error *error);
void graphics_destroy(struct graphics *graphics);

/* Whether GL is done in software, or by a chip that is known to be slow. */
bool graphics_are_slow(void);

/* Starts a frame with the backdrop, and gives the painter for the rest. If
 * nothing but `changed` can differ from the last frame, say so; a run of such
 * frames, like the ticks of a clock, draws only that part. */
struct paint *graphics_begin(struct graphics *graphics,
                             const struct theme *theme,
                             struct backdrop_moment moment,
                             const struct rect *changed);
void graphics_end(struct graphics *graphics);

/* Has each frame from now on summed up in `watch`, but for its backdrop; NULL
 * ends that. */
void graphics_watch(struct graphics *graphics, struct paint_summary *watch);

/* Draws all of a frame's boards, which lie inside `area`. They are drawn finely
 * into a picture that is kept for as long as they stay the same; or, if
 * `rough`, straight to the screen with fewer triangles and no smoothing. */
void graphics_draw_boards(struct graphics *graphics, const struct theme *theme,
                          const struct board_view *views, int count,
                          struct rect area, bool rough);

#endif
