#include "cli/commands/commands.h"

#include "base/clock.h"
#include "base/json.h"
#include "camera/pointer/colour.h"
#include "camera/pointer/laser.h"
#include "cli/footage.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DOTS_IN_STILL = 16 };

struct tracking {
    const struct call *call;
    struct laser laser;
    struct colour_tracker colour;
    int frames;
    int found;
    double cpu_seconds;
    struct text line;
};

static void print_place(struct tracking *tracking, struct spot at,
                        double seconds)
{
    struct text *line = &tracking->line;
    if (tracking->call->text[OPTION_JSON]) {
        json_begin_object(line, NULL);
        json_integer(line, "frame", tracking->frames);
        json_real(line, "x", round(at.x * 10) / 10);
        json_real(line, "y", round(at.y * 10) / 10);
        json_real(line, "seconds", seconds);
        json_end_object(line);
    } else {
        text_printf(line, "frame %d: %.1f %.1f", tracking->frames, at.x, at.y);
    }
    print_line(line);
}

static bool see(void *context, const struct shot *shot, struct error *error)
{
    struct tracking *tracking = context;
    struct dot dots[MOST_DOTS_IN_STILL];
    int count = -1;
    double began = clock_cpu();
    if (!tracking->call->text[OPTION_LASER]) {
        count = colour_see(&tracking->colour, &shot->image, error)
                    ? tracking->colour.found
                    : -1;
        dots[0].at = tracking->colour.at;
    } else if (shot->is_still) {
        count = laser_find_in_still(&shot->image, dots, COUNT_OF(dots), error);
    } else if (laser_see(&tracking->laser, &shot->image, error)) {
        count = tracking->laser.found;
        dots[0] = tracking->laser.dot;
    }
    tracking->cpu_seconds += clock_cpu() - began;
    for (int i = 0; i < count; i++) {
        print_place(tracking, shot_place(shot, dots[i].at), shot->seconds);
    }
    tracking->found += count > 0;
    tracking->frames++;
    return count >= 0;
}

static bool read_colour(const char *text, struct colour_tracker *tracker,
                        struct error *error)
{
    const char *digits = text + (*text == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return FAIL(error,
                    "--colour needs six hex digits, like ff6600, not '%s'",
                    text);
    }
    return colour_set(tracker, strtoul(digits, NULL, 16), error);
}

static enum exit_status run(const struct call *call)
{
    struct tracking tracking = {.call = call};
    const char *colour = call->text[OPTION_COLOUR];
    struct error error;
    if (!colour == !call->text[OPTION_LASER]) {
        return complain(EXIT_WRONG_CALL,
                        "track needs either --laser or --colour RRGGBB");
    }
    if (colour && !read_colour(colour, &tracking.colour, &error)) {
        return complain(EXIT_WRONG_CALL, "%s", error.message);
    }
    enum exit_status status = footage_play(call->operands[0], see, &tracking);
    if (status == EXIT_OK && tracking.frames > 0) {
        complain(EXIT_OK,
                 "a pointer in %d of %d frames; %.3f ms of CPU a frame",
                 tracking.found, tracking.frames,
                 1000 * tracking.cpu_seconds / tracking.frames);
    }
    laser_free(&tracking.laser);
    colour_free(&tracking.colour);
    text_free(&tracking.line);
    return status;
}

const struct command track_command = {
    "track",
    "VIDEO",
    1,
    1,
    WITH(LASER) | WITH(COLOUR) | WITH(JSON),
    "Say where a laser's dot or a coloured pointer is, frame by frame",
    "VIDEO is a file, a camera or one photo. Frames count from 0, and pixels\n"
    "from the top left.\n\n"
    "Examples:\n"
    "  parlour track wall.mp4 --laser\n"
    "  parlour track /dev/video0 --colour ff6600 --json\n",
    run};
