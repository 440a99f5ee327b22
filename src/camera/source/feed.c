#include "camera/source/feed.h"

#include "base/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAP_MICROSECONDS = 2000 };

struct feed {
    char *path;
    bool is_pipe;
    void (*wake)(void);
    pthread_t thread;
    atomic_bool stopping;
    atomic_bool fresh;
    atomic_int holders; /* the owner and the thread */

    pthread_mutex_t lock; /* of the rest, and of changes to the flags */
    struct image newest;
    double seconds;
    enum video_step ending; /* VIDEO_WAITING until then */
    struct error error;
};

static void exchange(struct image *a, struct image *b)
{
    struct image kept = *a;
    *a = *b;
    *b = kept;
}

static void let_go(struct feed *feed)
{
    if (--feed->holders == 0) {
        pthread_mutex_destroy(&feed->lock);
        image_free(&feed->newest);
        free(feed->path);
        free(feed);
    }
}

/* Under the lock, so that none comes after feed_stop(). */
static void wake_owner(const struct feed *feed)
{
    if (feed->wake && !feed->stopping) {
        feed->wake();
    }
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
               (feed->is_pipe ? feed->fresh : clock_now() < began + seconds)) {
            usleep(NAP_MICROSECONDS);
        }
        pthread_mutex_lock(&feed->lock);
        exchange(&frame, &feed->newest);
        feed->seconds = seconds;
        if (!atomic_exchange(&feed->fresh, true)) {
            wake_owner(feed);
        }
        pthread_mutex_unlock(&feed->lock);
    }
    video_close(video);
    image_free(&frame);
    pthread_mutex_lock(&feed->lock);
    feed->ending = step;
    feed->error = error;
    wake_owner(feed);
    pthread_mutex_unlock(&feed->lock);
    let_go(feed);
    return NULL;
}

struct feed *feed_start(const char *path, void (*wake)(void),
                        struct error *error)
{
    struct feed *feed = calloc(1, sizeof *feed);
    struct stat status;
    char *copy = strdup(path);
    int failure = 0;
    if (feed && copy) {
        feed->path = copy;
        feed->is_pipe = stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
        feed->wake = wake;
        feed->holders = 2;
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
    if (!feed) {
        return;
    }
    pthread_mutex_lock(&feed->lock);
    feed->stopping = true;
    pthread_mutex_unlock(&feed->lock);
    /* A pipe may never answer; a camera must be free for its next user. */
    if (feed->is_pipe) {
        pthread_detach(feed->thread);
    } else {
        pthread_join(feed->thread, NULL);
    }
    let_go(feed);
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
        if (feed->ending != VIDEO_WAITING) {
            wake_owner(feed); /* the end has yet to be taken */
        }
    } else if (step == VIDEO_FAILED) {
        *error = feed->error;
    }
    pthread_mutex_unlock(&feed->lock);
    return step;
}
