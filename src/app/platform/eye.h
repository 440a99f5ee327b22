/* What the app asks of the desktop or the browser, to see. Errors begin as
 * camera/picture/faults.h has them. */
#ifndef PARLOUR_APP_PLATFORM_EYE_H
#define PARLOUR_APP_PLATFORM_EYE_H

#include "camera/picture/image.h"

enum { MOST_CAMERAS = 8 };

struct eye_name {
    char id[200];
    char title[96];
};

/* Returns how many there are. A browser names them once one has been open. */
int eye_list(struct eye_name names[MOST_CAMERAS]);

/* `id` is from that list, or empty for the usual camera: on a phone, the one
 * that `faces_player` or not. Does nothing if it is open already. From now on
 * the back end calls sight_see() whenever there is something to take. */
void eye_open(const char *id, bool faces_player);
void eye_close(void);

enum eye_news { EYE_NOTHING, EYE_FRAME, EYE_FAILED };

/* `frame` starts as {0}, and is the caller's to free. */
enum eye_news eye_take(struct image *frame, double *seconds,
                       struct error *error);

/* The photo comes by sight_take_photo(). False if the system has no picker. */
bool eye_pick_photo(void);

/* Upright. Only a system with no picker has paths. */
bool eye_read_photo(const char *path, struct image *photo, struct error *error);

#endif
