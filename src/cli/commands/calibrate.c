#include "cli/commands/commands.h"

#include "base/json.h"
#include "camera/grid/grid.h"
#include "cli/footage.h"

static bool see(void *context, const struct shot *shot, struct error *error)
{
    const bool *as_json = context;
    struct lattice pattern;
    if (!grid_find_pattern(&shot->image, &pattern, error)) {
        return false;
    }
    struct text out = {0};
    if (*as_json) {
        json_begin_object(&out, NULL);
        json_integer(&out, "columns", pattern.squares[0]);
        json_integer(&out, "rows", pattern.squares[1]);
        json_corners(&out, shot, &pattern);
        json_end_object(&out);
    } else {
        struct spot corners[4];
        homography_corners(&pattern.to_picture, pattern.squares[0],
                           pattern.squares[1], corners);
        text_printf(&out, "%d by %d squares, with corners at",
                    pattern.squares[0], pattern.squares[1]);
        for (int i = 0; i < 4; i++) {
            struct spot at = shot_place(shot, corners[i]);
            text_printf(&out, " (%.1f, %.1f)", at.x, at.y);
        }
    }
    print_line(&out);
    text_free(&out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    bool as_json = call->text[OPTION_JSON];
    return footage_show(call->operands[0], see, &as_json);
}

const struct command calibrate_command = {
    "calibrate",
    "PHOTO",
    1,
    1,
    WITH(JSON),
    "Fit a grid to a photo of a chequered pattern",
    "It finds the largest pattern, of any number of squares, and says what is\n"
    "wrong if that is cut off.\n\n"
    "Example:\n"
    "  parlour calibrate screen.png --json\n",
    run};
