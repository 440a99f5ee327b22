#include "camera/source/modules.h"

#include "base/file.h"
#include "camera/picture/faults.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct video {
    const struct video_module *module;
    struct decoder *decoder;
    bool is_camera;
};

static const void *load(const char *name, const char *packages,
                        struct error *error)
{
    const void *table = module_load(name, packages, error);
    if (!table) {
        error->code = FAULT_NO_MODULE;
    }
    return table;
}

static const struct video_module *load_video(struct error *error)
{
    return load("video", "libavdevice-dev and libswscale-dev", error);
}

bool photo_is_one(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode)
                     ? fopen(path, "rb")
                     : NULL;
    char start[4] = {0};
    bool read = file && fread(start, sizeof start, 1, file) == 1;
    if (file) {
        fclose(file);
    }
    /* Motion JPEG starts like its first frame. */
    return read && !string_starts(file_extension(path), "mjp") &&
           (!memcmp(start, "\xff\xd8\xff", 3) || !memcmp(start, "\x89PNG", 4));
}

bool photo_read(const char *path, struct image *photo, double *scale,
                struct error *error)
{
    struct stat status;
    struct text bytes = {0};
    size_t limit = (size_t)PHOTO_MOST_MEGABYTES << 20;
    bool huge = stat(path, &status) == 0 && (size_t)status.st_size > limit;
    bool ok = huge || file_read(path, &bytes, error);
    if (huge || bytes.length > limit) {
        ok = FAIL_AS(error, FAULT_HUGE_FILE,
                     "the file is larger than the %d MB that a photo may have",
                     PHOTO_MOST_MEGABYTES);
    }
    const struct photo_module *module =
        ok ? load("photo", "libjpeg-dev, libpng-dev and libexif-dev", error)
           : NULL;
    ok = module && module->decode((const uint8_t *)text_string(&bytes),
                                  bytes.length, photo, scale, error);
    text_free(&bytes);
    return ok;
}

int cameras_list(struct camera_name cameras[MAX_CAMERAS], struct error *error)
{
    const struct video_module *module = load_video(error);
    return module ? module->list(cameras) : -1;
}

static bool check_path(const char *path, bool *is_camera, struct error *error)
{
    struct stat status;
    *is_camera =
        string_starts(path, "/dev/video") || string_starts(path, "/dev/v4l/");
    if (strcmp(path, "-") == 0) {
        return true;
    }
    if (stat(path, &status) != 0) {
        return *is_camera && errno == ENOENT
                   ? FAIL_AS(error, FAULT_NO_CAMERA,
                             "there is no such camera: is it plugged in?")
                   : FAIL(error, "%s", error_cause(errno));
    }
    *is_camera = S_ISCHR(status.st_mode);
    if (S_ISREG(status.st_mode) && status.st_size == 0) {
        return FAIL_AS(error, FAULT_EMPTY_FILE, "the file is empty");
    }
    return !S_ISDIR(status.st_mode) || FAIL(error, "%s", error_cause(EISDIR));
}

struct video *video_open(const char *path, struct error *error)
{
    struct video opened = {0};
    if (check_path(path, &opened.is_camera, error)) {
        opened.module = load_video(error);
    }
    if (opened.module) {
        opened.decoder = opened.module->open(path, opened.is_camera, error);
    }
    if (!opened.decoder) {
        return NULL;
    }
    struct video *video = malloc(sizeof *video);
    if (!video) {
        opened.module->close(opened.decoder);
        error_format(error, "out of memory");
        return NULL;
    }
    *video = opened;
    return video;
}

void video_close(struct video *video)
{
    if (video) {
        video->module->close(video->decoder);
    }
    free(video);
}

bool video_is_camera(const struct video *video)
{
    return video->is_camera;
}

enum video_step video_read(struct video *video, struct image *frame,
                           double *seconds, struct error *error)
{
    return video->module->read(video->decoder, frame, seconds, error);
}
