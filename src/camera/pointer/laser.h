/* Finds a red or green laser's dot by what has changed between frames. The
 * picture under a dot is not learnt, so a dot that is held still stays found.
 */
#ifndef PARLOUR_CAMERA_POINTER_LASER_H
#define PARLOUR_CAMERA_POINTER_LASER_H

#include "camera/pointer/dot_model.h"

enum dot_verdict { DOT_REFUSED, DOT_POSSIBLE, DOT_CERTAIN };

/* Starts as {0}. */
struct laser {
    /* Set by the owner; may be NULL. `goes_on` says that the dot is like the
     * last one, and near it. */
    enum dot_verdict (*judge)(void *context, const struct dot *dot,
                              bool goes_on);
    void *context;
    const struct dot_model *model; /* NULL for the fitted one */

    /* Read by the owner. */
    bool found;
    struct dot dot; /* the last one found */

    int width;
    int height;
    int16_t *bright;
    int16_t *usual;
    int16_t *noise;
    int16_t *rises; /* the most in each block, then a row of work space */
    int frames;
    float white;
    float glitter;
    int age;    /* of the dot, in frames, up to 2 */
    int trust;  /* for how many unclear frames it will be kept */
    int missed; /* frames since */
};

/* Takes the next frame. One of another size starts afresh. */
bool laser_see(struct laser *laser, const struct image *frame,
               struct error *error);
void laser_free(struct laser *laser);

/* With no other frame to compare, only a white core in a red or green halo
 * counts. Returns how many there are, or -1 on failure. */
int laser_find_in_still(const struct image *still, struct dot *dots, int most,
                        struct error *error);

#endif
