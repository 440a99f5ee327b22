/* What to play against someone: the lines in which, without a weak move of
 * one's own, they have scored least and the engine likes their position least.
 */
#ifndef PARLOUR_COACH_PREPARATION_PLANS_H
#define PARLOUR_COACH_PREPARATION_PLANS_H

#include "coach/preparation/opponent.h"

/* The first follows their commonest moves, and the rest their other choices. */
bool plans_find(const struct colour_report *report, struct found_lines *plans,
                struct error *error);

#endif
