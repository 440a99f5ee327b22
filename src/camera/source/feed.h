/* A camera, or a video in its place, read on a thread of its own, so that a
 * frame loop never waits for it. A file plays at its own speed. A pipe goes as
 * fast as its frames are taken, and loses none. */
#ifndef PARLOUR_CAMERA_SOURCE_FEED_H
#define PARLOUR_CAMERA_SOURCE_FEED_H

#include "camera/source/source.h"

struct feed;

/* Returns at once: a camera that cannot be opened fails in feed_take(). `wake`,
 * which may be NULL, is called on the feed's thread when there is something to
 * take. NULL on failure. */
struct feed *feed_start(const char *path, void (*wake)(void),
                        struct error *error);
void feed_stop(struct feed *feed);

/* Exchanges `frame`, which starts as {0} and is the caller's to free, for the
 * newest one, if that has not been taken. Older ones are dropped. */
enum video_step feed_take(struct feed *feed, struct image *frame,
                          double *seconds, struct error *error);

#endif
