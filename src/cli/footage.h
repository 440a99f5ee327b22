/* Photos, videos and cameras for the commands that see. Each function that
 * fails has said why, and returns the status to exit with. */
#ifndef PARLOUR_CLI_FOOTAGE_H
#define PARLOUR_CLI_FOOTAGE_H

#include "camera/grid/lattice.h"
#include "cli/console.h"

struct shot {
    struct image image;
    double scale; /* of the file's pixels to the image's */
    double seconds;
    bool is_still;
};

typedef bool shot_visitor(void *context, const struct shot *shot,
                          struct error *error);

/* Shows a photo to `visit`. */
enum exit_status footage_show(const char *path, shot_visitor *visit,
                              void *context);

/* Shows each frame, until the end, a failure or Ctrl-C. A photo is one frame.
 */
enum exit_status footage_play(const char *path, shot_visitor *visit,
                              void *context);

/* From the image's pixels to the file's. */
struct spot shot_place(const struct shot *shot, struct spot at);

/* "corners": a grid's four, clockwise from the top left. */
void json_corners(struct text *out, const struct shot *shot,
                  const struct lattice *grid);

#endif
