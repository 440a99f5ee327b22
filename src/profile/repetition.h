/* Spaced repetition, for anything that is learnt by heart.
 *
 * Only a day's first try counts. After a failure the thing is due the next day;
 * after successes in 2, 5, 14 and 40 days; after the fifth, never. A success
 * before it is due changes nothing. */
#ifndef PARLOUR_PROFILE_REPETITION_H
#define PARLOUR_PROFILE_REPETITION_H

#include "profile/entries.h"

enum { NEVER_TRIED = 0, NEVER_DUE = INT32_MAX };

/* Writes the entry of a try. `id` is a digest's text. */
void repetition_begin_try(struct text *line, const char *kind, const char *id,
                          int today, bool solved);

/* The day from which it is due, by the tries of that kind. */
int repetition_due_day(const struct profile_entries *entries, const char *kind,
                       const char *id);

#endif
