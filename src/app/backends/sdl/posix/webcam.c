/* Cameras and photos on the desktop, through the decoders' modules. */
#include "app/platform/webcam.h"

#include "app/backends/sdl/desktop.h"
#include "base/file.h"
#include "camera/picture/faults.h"
#include "camera/source/feed.h"

#include <string.h>

static struct feed *feed;
static struct webcam_name opened;
static struct error failure; /* to start */

int webcam_list(struct webcam_name names[MOST_CAMERAS])
{
    struct camera_name cameras[MAX_CAMERAS];
    int found = cameras_list(cameras, &(struct error){0});
    int count = 0;
    for (; count < found && count < MOST_CAMERAS; count++) {
        string_copy(names[count].id, sizeof names->id, cameras[count].path);
        string_copy(names[count].title, sizeof names->title,
                    cameras[count].title);
    }
    return count;
}

static void wake(void)
{
    post_event(USER_FRAME);
}

void webcam_open(const char *id, bool faces_player)
{
    (void)faces_player;
    if (feed && strcmp(id, opened.id) == 0) {
        return;
    }
    webcam_close();
    /* A camera that is refused is not listed, and opening it says why. */
    struct webcam_name names[MOST_CAMERAS] = {{"/dev/video0"}};
    if (!*id) {
        webcam_list(names);
    }
    string_copy(opened.id, sizeof opened.id, id);
    const char *path = *id ? id : names->id;
    feed = file_exists(path) ||
                   FAIL_AS(&failure, FAULT_NO_CAMERA, "there is no such camera")
               ? feed_start(path, wake, &failure)
               : NULL;
    if (feed) {
        keep_awake(WAKEFUL_CAMERA, true);
    } else {
        wake();
    }
}

void webcam_close(void)
{
    if (feed) {
        keep_awake(WAKEFUL_CAMERA, false);
    }
    feed_stop(feed);
    feed = NULL;
    failure = (struct error){0};
}

enum webcam_news webcam_take(struct image *frame, double *seconds,
                             struct error *error)
{
    if (!feed) {
        *error = failure;
        return *failure.message ? WEBCAM_FAILED : WEBCAM_NOTHING;
    }
    enum video_step step = feed_take(feed, frame, seconds, error);
    if (step == VIDEO_ENDED) {
        (void)FAIL_AS(error, FAULT_VIDEO_ENDED, "the video has ended");
    }
    if (step == VIDEO_WAITING) {
        return WEBCAM_NOTHING;
    }
    return step == VIDEO_FRAME ? WEBCAM_FRAME : WEBCAM_FAILED;
}

bool webcam_pick_photo(void)
{
    return false;
}

bool webcam_read_photo(const char *path, struct image *photo,
                       struct error *error)
{
    double scale = 1;
    return photo_read(path, photo, &scale, error);
}
