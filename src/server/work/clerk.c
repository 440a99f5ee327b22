#include "server/work/clerk.h"

#include "base/clock.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { LARGEST_GROUP = 1024 };

static void deliver_bulletin(struct job *job)
{
    struct bulletin *bulletin = (struct bulletin *)job;
    bulletin->clerk->on_bulletin(bulletin->clerk->context, bulletin);
    text_free(&bulletin->news);
    free(bulletin);
}

static void post_bulletin(struct clerk *clerk, const char *own_news,
                          bool failed)
{
    struct database *database = clerk->database;
    struct bulletin bulletin = {{.done = deliver_bulletin}, clerk};
    text_add(&bulletin.news, own_news);
    database_take_news(database, &bulletin.news);
    bulletin.interrupted =
        failed || clerk->connections_seen != database->connections_made;
    clerk->connections_seen = database->connections_made;
    bulletin.error = failed
                         ? database->error
                         : (struct error){0, "the connection to it was lost"};
    struct bulletin *copy = bulletin.interrupted || bulletin.news.length
                                ? malloc(sizeof *copy)
                                : NULL;
    if (copy) {
        *copy = bulletin;
        mailbox_post(clerk->mailbox, &copy->job);
    } else {
        text_free(&bulletin.news);
    }
}

/* A group that fails is halved, so that one bad job or a deadlock with another
 * server fails no other. */
static void do_group(struct clerk *clerk, struct job **jobs, int count,
                     int tries)
{
    struct database *database = clerk->database;
    bool began =
        !clerk->is_cut_off && database_begin(database, TRANSACTION_WRITES);
    for (int i = 0; began && i < count && !database->failed; i++) {
        jobs[i]->work(jobs[i], database);
    }
    bool ok = began && database_commit(database);
    clerk->is_cut_off = !began || (!ok && !database_is_connected(database));
    if (!ok && !clerk->is_cut_off && tries > 0) {
        int half = (count + 1) / 2;
        do_group(clerk, jobs, half, tries - 1);
        if (half < count) {
            do_group(clerk, jobs + half, count - half, tries - 1);
        }
        return;
    }
    clerk->commits += ok;
    post_bulletin(clerk, ok ? text_string(&database->news) : "", !ok);
    for (int i = 0; i < count; i++) {
        jobs[i]->failed = !ok;
        mailbox_post(clerk->mailbox, jobs[i]);
    }
}

static int by_order(const void *a, const void *b)
{
    int64_t first = (*(struct job *const *)a)->order;
    int64_t second = (*(struct job *const *)b)->order;
    return (first > second) - (first < second);
}

/* Servers that take their tables in one order cannot deadlock over them. */
static void do_waiting_jobs(struct clerk *clerk)
{
    struct job_list jobs;
    queue_take(&clerk->queue, &jobs);
    clerk->busy_since = clock_now();
    /* One wait for a lost database is enough for all of them, and for a stop.
     */
    clerk->is_cut_off &= clerk->stopping;
    for (struct job *job = STAILQ_FIRST(&jobs); job;) {
        struct job *group[LARGEST_GROUP];
        int count = 0;
        for (; job && count < LARGEST_GROUP; job = STAILQ_NEXT(job, link)) {
            group[count++] = job;
        }
        qsort(group, (size_t)count, sizeof(struct job *), by_order);
        do_group(clerk, group, count, 2);
    }
    clerk->busy_since = 0;
}

static void *serve(void *context)
{
    struct clerk *clerk = context;
    for (bool last = false; !last;) {
        struct pollfd sources[] = {
            {clerk->bell, POLLIN},
            {database_news_descriptor(clerk->database), POLLIN}};
        eventfd_t rings = 0;
        poll(sources, 2, -1);
        eventfd_read(clerk->bell, &rings);
        last = clerk->stopping;
        if (sources[1].revents) {
            post_bulletin(clerk, "", false);
        }
        do_waiting_jobs(clerk);
    }
    return NULL;
}

bool clerk_start(struct clerk *clerk, struct error *error)
{
    queue_init(&clerk->queue);
    clerk->connections_seen = clerk->database->connections_made;
    clerk->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return (clerk->bell >= 0 &&
            pthread_create(&clerk->thread, NULL, serve, clerk) == 0) ||
           FAIL(error, "cannot start a thread");
}

void clerk_add(struct clerk *clerk, struct job *job)
{
    if (clerk->stopping) {
        job->failed = true;
        mailbox_post(clerk->mailbox, job);
    } else if (queue_add(&clerk->queue, job)) {
        eventfd_write(clerk->bell, 1);
    }
}

void clerk_stop(struct clerk *clerk)
{
    clerk->stopping = true;
    eventfd_write(clerk->bell, 1);
    pthread_join(clerk->thread, NULL);
    close(clerk->bell);
}
