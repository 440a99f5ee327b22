/* Photos, video files and cameras, on the desktop. Errors give the cause;
 * callers add the path. A path of "-" is standard input. */
#ifndef PARLOUR_CAMERA_SOURCE_SOURCE_H
#define PARLOUR_CAMERA_SOURCE_SOURCE_H

#include "camera/picture/image.h"

enum {
    MAX_CAMERAS = 16,
    PHOTO_MOST_MEGABYTES = 64,
    JPEG_MOST_MEGAPIXELS = 128,
    PNG_MOST_MEGAPIXELS = 50,
    VIDEO_MOST_PIXELS = 4096 * 2304,
};

struct camera_name {
    char path[64];
    char title[96];
};

enum video_step {
    VIDEO_FRAME,
    VIDEO_WAITING, /* a camera has no new frame yet */
    VIDEO_ENDED,
    VIDEO_FAILED,
};

struct video;

/* Whether a file starts like a JPEG or a PNG. */
bool photo_is_one(const char *path);

/* Reads a JPEG or a PNG into `photo`, which starts as {0}, upright. A large one
 * is read smaller: each pixel then stands for `scale` by `scale`. */
bool photo_read(const char *path, struct image *photo, double *scale,
                struct error *error);

/* How many cameras there are, or -1 on failure. */
int cameras_list(struct camera_name cameras[MAX_CAMERAS], struct error *error);

/* Opens a camera, such as /dev/video0, or a video file. NULL on failure. */
struct video *video_open(const char *path, struct error *error);
void video_close(struct video *video);
bool video_is_camera(const struct video *video);

/* Puts the next frame into `frame`, which starts as {0}, and its time from the
 * first into `seconds`. Waits for a camera no more than some milliseconds. */
enum video_step video_read(struct video *video, struct image *frame,
                           double *seconds, struct error *error);

#endif
