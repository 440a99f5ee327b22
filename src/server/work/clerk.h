/* The one thread that uses the database. All the jobs that are waiting share a
 * transaction and its sync, and none comes back before that is over. A job's
 * work may run again after a rollback, so it starts its results afresh. */
#ifndef PARLOUR_SERVER_WORK_CLERK_H
#define PARLOUR_SERVER_WORK_CLERK_H

#include "server/work/jobs.h"

#include <stdatomic.h>

/* Comes to the loop before the jobs of its transaction. */
struct bulletin {
    struct job job;
    struct clerk *clerk;
    struct text news; /* ours and other servers' */
    bool
        interrupted; /* the database has failed, or news may have been missed */
    struct error error;
};

struct clerk {
    /* Set by the owner. */
    struct database *database;
    struct mailbox *mailbox;
    void (*on_bulletin)(void *context, const struct bulletin *bulletin);
    void *context;

    atomic_llong commits;
    atomic_bool stopping;
    _Atomic double busy_since; /* with the jobs in hand; 0 while it has none */
    bool is_cut_off;           /* from the database, by its last failure */
    struct queue queue;
    int bell;
    int connections_seen;
    pthread_t thread;
};

bool clerk_start(struct clerk *clerk, struct error *error);
void clerk_add(struct clerk *clerk, struct job *job);

/* Does the jobs that are left first. */
void clerk_stop(struct clerk *clerk);

#endif
