#include "camera/source/feed.h"

#include "base/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAP_MICROSECONDS = 2000 };

struct feed {
    char *path;
    pthread_t thread;
    atomic_bool stopping;

    pthread_mutex_t lock; /* of the rest */
    struct image newest;
    double seconds;
    bool fresh;
    enum video_step ending; /* VIDEO_WAITING until then */
    struct error error;
};

static void exchange(struct image *a, struct image *b)
{
    struct image kept = *a;
    *a = *b;
    *b = kept;
}

static void *run(void *context)
{
    struct feed *feed = context;
    struct error error = {0};
    struct image frame = {0};
    struct video *video = video_open(feed->path, &error);
    enum video_step step = video ? VIDEO_WAITING : VIDEO_FAILED;
    double began = clock_now();
    while (!feed->stopping && (step == VIDEO_FRAME || step == VIDEO_WAITING)) {
        double seconds = 0;
        step = video_read(video, &frame, &seconds, &error);
        if (step != VIDEO_FRAME) {
            continue;
        }
        while (!video_is_camera(video) && !feed->stopping &&
               clock_now() < began + seconds) {
            usleep(NAP_MICROSECONDS);
        }
        pthread_mutex_lock(&feed->lock);
        exchange(&frame, &feed->newest);
        feed->seconds = seconds;
        feed->fresh = true;
        pthread_mutex_unlock(&feed->lock);
    }
    video_close(video);
    image_free(&frame);
    pthread_mutex_lock(&feed->lock);
    feed->ending = step;
    feed->error = error;
    pthread_mutex_unlock(&feed->lock);
    return NULL;
}

struct feed *feed_start(const char *path, struct error *error)
{
    struct feed *feed = calloc(1, sizeof *feed);
    char *copy = strdup(path);
    int failure = 0;
    if (feed && copy) {
        feed->path = copy;
        feed->ending = VIDEO_WAITING;
        pthread_mutex_init(&feed->lock, NULL);
        failure = pthread_create(&feed->thread, NULL, run, feed);
        if (!failure) {
            return feed;
        }
        pthread_mutex_destroy(&feed->lock);
    }
    error_format(error, "cannot start the camera: %s",
                 failure ? strerror(failure) : "out of memory");
    free(copy);
    free(feed);
    return NULL;
}

void feed_stop(struct feed *feed)
{
    if (feed) {
        feed->stopping = true;
        pthread_join(feed->thread, NULL);
        pthread_mutex_destroy(&feed->lock);
        image_free(&feed->newest);
        free(feed->path);
    }
    free(feed);
}

enum video_step feed_take(struct feed *feed, struct image *frame,
                          double *seconds, struct error *error)
{
    pthread_mutex_lock(&feed->lock);
    enum video_step step = feed->fresh ? VIDEO_FRAME : feed->ending;
    if (feed->fresh) {
        exchange(frame, &feed->newest);
        *seconds = feed->seconds;
        feed->fresh = false;
    } else if (step == VIDEO_FAILED) {
        *error = feed->error;
    }
    pthread_mutex_unlock(&feed->lock);
    return step;
}
