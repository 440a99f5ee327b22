/* Where a camera stands over a plane that it sees. */
#ifndef PARLOUR_CAMERA_PICTURE_VIEWPOINT_H
#define PARLOUR_CAMERA_PICTURE_VIEWPOINT_H

#include "camera/picture/homography.h"

/* In the plane's units. */
struct camera_place {
    struct spot foot;
    double height;
};

/* The picture is taken to be uncropped. */
struct camera_place camera_place_of(const struct homography *to_picture,
                                    const struct image *picture);

#endif
