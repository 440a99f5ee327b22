/* One game's part of the page in report.h. */
#ifndef PARLOUR_COACH_REVIEW_REPORT_GAME_H
#define PARLOUR_COACH_REVIEW_REPORT_GAME_H

#include "coach/review/review.h"

/* The graph, the turning points, and the moves with their notes. */
void report_add_course(const struct review *review, const struct record *record,
                       struct text *out);

#endif
