/* Work that is done away from the event loop, and comes back to it. */
#ifndef PARLOUR_SERVER_WORK_JOBS_H
#define PARLOUR_SERVER_WORK_JOBS_H

#include "server/storage/database.h"

#include <pthread.h>
#include <sys/queue.h>
#include <uv.h>

/* The first member of each kind of job's own struct. */
struct job {
    /* On another thread. `tool` is the database thread's database, or a pool
     * thread's own pointer to keep things at. */
    void (*work)(struct job *job, void *tool);
    void (*done)(struct job *job); /* on the loop; it frees the job */
    int64_t order;
    bool failed;
    /* On the database's thread after the commit, while its rows last; may be
     * NULL. */
    void (*collect)(struct job *job);
    STAILQ_ENTRY(job) link;
};

/* For qsort() of pointers to jobs, by their order. */
int jobs_compare(const void *a, const void *b);

/* Any thread may add to it. */
struct queue {
    pthread_mutex_t lock;
    STAILQ_HEAD(job_list, job) jobs;
};

void queue_init(struct queue *queue);

/* Returns whether it was empty. */
bool queue_add(struct queue *queue, struct job *job);

/* Moves all its jobs to `jobs`, which need not be initialised. */
void queue_take(struct queue *queue, struct job_list *jobs);

/* Has the loop call done() for the jobs that are posted to it. */
struct mailbox {
    uv_async_t bell;
    struct queue queue;
};

void mailbox_open(struct mailbox *mailbox, uv_loop_t *loop);

/* From any thread. */
void mailbox_post(struct mailbox *mailbox, struct job *job);

/* Does that now. */
void mailbox_deliver(struct mailbox *mailbox);

/* A fixed number of threads, which give way to the loop. */
struct pool;

/* `tidy` gets what each thread kept, and may be NULL. NULL on failure. */
struct pool *pool_create(int threads, struct mailbox *mailbox,
                         void (*tidy)(void *kept));

/* Takes the job over, until its done() is called on the loop. */
void pool_add(struct pool *pool, struct job *job);

/* Jobs that have not begun come back failed. Accepts NULL. */
void pool_destroy(struct pool *pool);

#endif
