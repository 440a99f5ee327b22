#include "cli/footage.h"

#include "base/json.h"
#include "base/program.h"
#include "camera/source/source.h"

enum exit_status footage_show(const char *path, shot_visitor *visit,
                              void *context)
{
    struct shot shot = {.is_still = true};
    struct error error;
    bool ok = photo_read(path, &shot.image, &shot.scale, &error) &&
              visit(context, &shot, &error);
    image_free(&shot.image);
    return ok ? EXIT_OK : complain_about(path, &error);
}

enum exit_status footage_play(const char *path, shot_visitor *visit,
                              void *context)
{
    if (photo_is_one(path)) {
        return footage_show(path, visit, context);
    }
    struct shot shot = {.scale = 1};
    struct error error;
    struct video *video = video_open(path, &error);
    enum video_step step = video ? VIDEO_WAITING : VIDEO_FAILED;
    if (video && video_is_camera(video)) {
        program_catch_interrupts();
    }
    while ((step == VIDEO_FRAME || step == VIDEO_WAITING) &&
           !console_interrupted(NULL) && !ferror(stdout)) {
        step = video_read(video, &shot.image, &shot.seconds, &error);
        if (step == VIDEO_FRAME && !visit(context, &shot, &error)) {
            step = VIDEO_FAILED;
        }
    }
    video_close(video);
    image_free(&shot.image);
    return step == VIDEO_FAILED ? complain_about(path, &error) : EXIT_OK;
}

struct spot shot_place(const struct shot *shot, struct spot at)
{
    return (struct spot){(at.x + 0.5) * shot->scale - 0.5,
                         (at.y + 0.5) * shot->scale - 0.5};
}

void json_corners(struct text *out, const struct shot *shot,
                  const struct lattice *grid)
{
    struct spot corners[4];
    homography_corners(&grid->to_picture, grid->squares[0], grid->squares[1],
                       corners);
    json_begin_list(out, "corners");
    for (int i = 0; i < 4; i++) {
        struct spot at = shot_place(shot, corners[i]);
        json_pair(out, NULL, round(at.x * 10) / 10, round(at.y * 10) / 10);
    }
    json_end_list(out);
}
