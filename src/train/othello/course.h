/* How Othello is trained. */
#ifndef PARLOUR_TRAIN_OTHELLO_COURSE_H
#define PARLOUR_TRAIN_OTHELLO_COURSE_H

#include "train/course.h"

/* `from_weights` says that the first round has weights to play with. */
struct course othello_course(const struct game *game, bool from_weights);

#endif
