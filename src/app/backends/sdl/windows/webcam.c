/* Windows has neither cameras nor photos, and each way to them says so. */
#include "app/platform/webcam.h"

#include "app/backends/sdl/desktop.h"
#include "camera/picture/faults.h"

static bool is_wanted;

int webcam_list(struct webcam_name names[MOST_CAMERAS])
{
    (void)names;
    return 0;
}

void webcam_open(const char *id, bool faces_player)
{
    (void)id;
    (void)faces_player;
    is_wanted = true;
    post_event(USER_FRAME);
}

void webcam_close(void)
{
    is_wanted = false;
}

enum webcam_news webcam_take(struct image *frame, double *seconds,
                             struct error *error)
{
    (void)frame;
    (void)seconds;
    (void)FAIL_ON_WINDOWS(error);
    return is_wanted ? WEBCAM_FAILED : WEBCAM_NOTHING;
}

bool webcam_pick_photo(void)
{
    post_event(USER_PICK_PHOTO);
    return true;
}

bool webcam_read_photo(const char *path, struct image *photo,
                       struct error *error)
{
    (void)path;
    (void)photo;
    return FAIL_ON_WINDOWS(error);
}
