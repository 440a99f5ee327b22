/* How draughts is trained. */
#ifndef PARLOUR_TRAIN_DRAUGHTS_COURSE_H
#define PARLOUR_TRAIN_DRAUGHTS_COURSE_H

#include "train/course.h"

/* `from_weights` says that the first round has weights to play with. */
struct course draughts_course(const struct game *game, bool from_weights);

#endif
