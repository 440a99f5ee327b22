/* A server's threads for the database, and which one gets a job. */
#ifndef PARLOUR_SERVER_WORK_LANES_H
#define PARLOUR_SERVER_WORK_LANES_H

#include "server/work/db_thread.h"

enum { FEWEST_CONNECTIONS = 3, MOST_CONNECTIONS = 64 };

struct lanes {
    struct db_thread threads[MOST_CONNECTIONS];  /* the log's is the first */
    struct database databases[MOST_CONNECTIONS]; /* the first is not used */
    int count;
};

/* `first` is the log's thread, with its database open. PostgreSQL gets
 * `connections` in all. SQLite has one writer, so the log's thread does all the
 * writing. After a failure nothing is left to stop or close. */
bool lanes_start(struct lanes *lanes, const struct db_thread *first,
                 int64_t server, int connections, struct error *error);

/* To the lane's least busy thread, or to the log's if the lane has none. */
void lanes_add(struct lanes *lanes, enum lane lane, struct job *job);

/* Since when the longest write has been under way, or 0. */
double lanes_busy_since(const struct lanes *lanes);
int64_t lanes_commits(const struct lanes *lanes);

/* Does the jobs that are left, and closes all but the first database. */
void lanes_stop(struct lanes *lanes);

#endif
