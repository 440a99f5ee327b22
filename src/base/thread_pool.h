/* Threads that wait between tasks, so that a task starts none. */
#ifndef PARLOUR_BASE_THREAD_POOL_H
#define PARLOUR_BASE_THREAD_POOL_H

#include "base/error.h"

enum { MAX_THREADS = 256 };

struct thread_pool;

typedef void thread_pool_task(void *context, int member);

/* A pool of 1 to MAX_THREADS. Its caller is member 0, so a pool of one has no
 * thread of its own. NULL on failure. */
struct thread_pool *thread_pool_create(int members, struct error *error);

/* Waits for its threads to end. Accepts NULL. */
void thread_pool_destroy(struct thread_pool *pool);

/* Has every member run the task once, and returns when all are done. */
void thread_pool_run(struct thread_pool *pool, thread_pool_task *task,
                     void *context);

/* How many processors are online, from 1 to MAX_THREADS. */
int processor_count(void);

#endif
