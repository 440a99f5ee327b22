/* How La Batarde is trained. */
#ifndef PARLOUR_TRAIN_BATARDE_TRAINER_H
#define PARLOUR_TRAIN_BATARDE_TRAINER_H

#include "train/course.h"

/* Goes on from the rounds that are in the plan's folder already. */
bool train_batarde(const struct train_plan *plan, struct error *error);

#endif
