/* A thread with a connection to the database. The jobs that are waiting share a
 * transaction and its sync, and none comes back before that is over. A job's
 * work may run again after a rollback, so it starts its results afresh. */
#ifndef PARLOUR_SERVER_WORK_DB_THREAD_H
#define PARLOUR_SERVER_WORK_DB_THREAD_H

#include "server/work/jobs.h"

#include <stdatomic.h>

/* A list or a slow change is never in front of a move. */
enum lane {
    LANE_LOG,    /* moves, the heartbeat and other servers' news */
    LANE_WRITES, /* all other changes, a transaction each */
    LANE_READS,  /* snapshots, at a low priority */
    LANES
};

/* Comes to the loop before the jobs of its transaction. */
struct db_notice {
    struct job job;
    struct db_thread *db_thread;
    struct text news; /* ours and other servers' */
    bool
        interrupted; /* the database has failed, or news may have been missed */
    struct error error;
};

struct db_thread {
    /* Set by the owner. */
    struct database *database;
    enum lane lane;
    struct mailbox *mailbox;
    void (*on_notice)(void *context, const struct db_notice *notice);
    void *context;

    atomic_llong commits;
    atomic_int load; /* jobs that it has yet to finish */
    atomic_bool stopping;
    _Atomic double busy_since; /* with the jobs in hand; 0 while it has none */
    bool is_cut_off;           /* from the database, by its last failure */
    struct queue queue;
    int bell;
    int connections_seen;
    pthread_t thread;
};

/* From here to db_thread_join(), only that thread may use the database. */
bool db_thread_start(struct db_thread *db_thread, struct error *error);

/* Takes the job over. Once the thread is stopping, the job comes back failed.
 */
void db_thread_add(struct db_thread *db_thread, struct job *job);

/* It does the jobs that are left, and the second waits for that. */
void db_thread_stop(struct db_thread *db_thread);
void db_thread_join(struct db_thread *db_thread);

#endif
