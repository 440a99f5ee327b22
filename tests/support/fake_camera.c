/* Preloaded, this is a Video4Linux camera at the path in $FAKE_CAMERA. The file
 * $FAKE_CAMERA_STATE says how it is just now: "well", "busy", "refused" or
 * "unplugged". */
#include <dlfcn.h>
#include <errno.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WIDTH = 128, HEIGHT = 96, BYTES = 2 * WIDTH * HEIGHT, BUFFERS = 4 };

int open64(const char *path, int flags, ...);
int ioctl(int file, unsigned long request, ...);

static atomic_int device = -1;
static unsigned frames;

static bool is(const char *state)
{
    char now[16] = "";
    const char *path = getenv("FAKE_CAMERA_STATE");
    FILE *file = path ? fopen(path, "r") : NULL;
    bool same = file && fgets(now, sizeof now, file) && !strcmp(now, state);
    if (file) {
        fclose(file);
    }
    return same;
}

static int fail(int cause)
{
    errno = cause;
    return -1;
}

int open64(const char *path, int flags, ...)
{
    const char *own = getenv("FAKE_CAMERA");
    if (own && !strcmp(path, own)) {
        if (is("refused")) {
            return fail(EACCES);
        }
        device = memfd_create("camera", 0);
        return ftruncate(device, (off_t)BUFFERS * BYTES) ? -1 : device;
    }
    int (*real)(const char *, int, ...);
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    *(void **)&real = dlsym(RTLD_NEXT, "open64");
    return real(path, flags, mode);
}

static int give_frame(struct v4l2_buffer *buffer)
{
    usleep(100000);
    buffer->index = frames++ % BUFFERS;
    buffer->bytesused = BYTES;
    buffer->timestamp = (struct timeval){frames / 10, frames % 10 * 100000L};
    return is("unplugged") ? fail(ENODEV) : 0;
}

static int answer(unsigned request, void *data)
{
    struct v4l2_capability *able = data;
    struct v4l2_format *format = data;
    struct v4l2_buffer *buffer = data;
    switch (request) {
    case VIDIOC_QUERYCAP:
        able->capabilities = able->device_caps =
            V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        return 0;
    case VIDIOC_G_INPUT:
        *(int *)data = 0;
        return 0;
    case VIDIOC_S_FMT:
        format->fmt.pix = (struct v4l2_pix_format){
            WIDTH, HEIGHT, V4L2_PIX_FMT_YUYV, V4L2_FIELD_NONE};
        return is("busy") ? fail(EBUSY) : 0;
    case VIDIOC_G_PARM:
        ((struct v4l2_streamparm *)data)->parm.capture.timeperframe =
            (struct v4l2_fract){1, 10};
        return 0;
    case VIDIOC_REQBUFS:
        ((struct v4l2_requestbuffers *)data)->count = BUFFERS;
        return 0;
    case VIDIOC_QUERYBUF:
        buffer->length = BYTES;
        buffer->m.offset = buffer->index * BYTES;
        return 0;
    case VIDIOC_DQBUF:
        return give_frame(buffer);
    case VIDIOC_ENUMINPUT:
    case VIDIOC_QBUF:
    case VIDIOC_STREAMON:
    case VIDIOC_STREAMOFF:
        return 0;
    default:
        return fail(ENOTTY);
    }
}

int ioctl(int file, unsigned long request, ...)
{
    int (*real)(int, unsigned long, ...);
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    if (file == device && _IOC_TYPE(request) == 'V') {
        return answer((unsigned)request, data);
    }
    *(void **)&real = dlsym(RTLD_NEXT, "ioctl");
    return real(file, request, data);
}
