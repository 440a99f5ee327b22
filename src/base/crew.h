/* Threads that wait between tasks, so that a task starts none. */
#ifndef PARLOUR_BASE_CREW_H
#define PARLOUR_BASE_CREW_H

#include "base/error.h"

enum { CREW_MAX = 256 };

struct crew;

typedef void crew_task(void *context, int member);

/* A crew of 1 to CREW_MAX. Its caller is member 0, so a crew of one has no
 * thread of its own. NULL on failure. */
struct crew *crew_create(int members, struct error *error);
void crew_destroy(struct crew *crew);

/* Has every member run the task once, and returns when all are done. */
void crew_run(struct crew *crew, crew_task *task, void *context);

/* How many processors are online, from 1 to CREW_MAX. */
int crew_processors(void);

#endif
