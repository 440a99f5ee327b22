#include "server/rooms/visits.h"
#include "server/tournaments/tournament.h"

#include <stdlib.h>

enum { LARGEST_BUNDLE = 1024 };

struct bundle {
    struct job job;
    struct server *server;
    struct room_log_batch batch;
    struct rows now;
    int count;
    struct visit *visits[];
};

static void append_alone(struct job *job, void *database)
{
    struct visit *visit = (struct visit *)job;
    visit->appended = room_log_append(database, job->order, &visit->terms,
                                      &visit->entry, rounds_take_game);
}

static void send_read(struct database *database, struct visit *visit)
{
    if (visit->enlists) {
        SQL_SEND(database,
                 "INSERT INTO watchers VALUES ($1, $2) ON CONFLICT DO NOTHING",
                 INTEGER(visit->job.order), INTEGER(database->server));
    }
    room_log_ask(database, visit->job.order, visit->entry.number - 1,
                 &visit->reading);
}

/* The entries go last, so that their locks are held for the shortest time. */
static void send_bundle(struct job *job, void *tool)
{
    struct bundle *bundle = (struct bundle *)job;
    struct database *database = tool;
    bool reads = false;
    for (int i = 0; i < bundle->count; i++) {
        if (bundle->visits[i]->purpose == VISIT_LEAVES) {
            SQL_SEND(database,
                     "DELETE FROM watchers WHERE room = $1 AND server = $2",
                     INTEGER(bundle->visits[i]->job.order),
                     INTEGER(database->server));
        }
    }
    for (int i = 0; i < bundle->count; i++) {
        if (bundle->visits[i]->purpose == VISIT_READS) {
            send_read(database, bundle->visits[i]);
            reads = true;
        }
    }
    if (reads) {
        database_ask_time(database, &bundle->now);
    }
    room_log_send_batch(database, &bundle->batch);
}

static void collect_bundle(struct job *job)
{
    struct bundle *bundle = (struct bundle *)job;
    const struct room_log_append *append = bundle->batch.appends;
    room_log_check_batch(&bundle->batch);
    for (int i = 0; i < bundle->count; i++) {
        struct visit *visit = bundle->visits[i];
        if (visit->purpose == VISIT_APPENDS) {
            visit->appended = append++->is_written;
        } else if (visit->purpose == VISIT_READS) {
            if (!room_log_terms_in(visit->reading.room, &visit->terms)) {
                visit->terms.game = NULL;
            }
            visit->job.failed = !room_log_take(&visit->reading, &visit->read);
            visit->holders_beat =
                rows_integer(visit->reading.room, 0, AFTER_TERMS);
            visit->now = database_time_in(bundle->now);
        }
    }
}

static void dispatch(uv_timer_t *visit_timer);

static void end_bundle(struct job *job)
{
    struct bundle *bundle = (struct bundle *)job;
    bundle->server->bundle_is_out = false;
    dispatch(&bundle->server->visit_timer);
    for (int i = 0; i < bundle->count; i++) {
        struct job *visit = &bundle->visits[i]->job;
        visit->failed |= job->failed;
        visit->done(visit);
    }
    free(bundle->batch.appends);
    free(bundle);
}

static void dispatch(uv_timer_t *visit_timer)
{
    struct server *server = visit_timer->data;
    size_t count = 0;
    for (struct job *job = STAILQ_FIRST(&server->visits);
         job && count < LARGEST_BUNDLE && !server->bundle_is_out;
         job = STAILQ_NEXT(job, link)) {
        count++;
    }
    if (count == 0) {
        return;
    }
    struct bundle *bundle =
        calloc(1, sizeof *bundle + count * sizeof(struct visit *));
    struct room_log_append *appends = calloc(count, sizeof *appends);
    if (!bundle || !appends) {
        free(bundle);
        free(appends);
        uv_timer_start(visit_timer, dispatch, HEARTBEAT_MS, 0);
        return;
    }
    *bundle =
        (struct bundle){{send_bundle, end_bundle, .collect = collect_bundle},
                        server,
                        {appends},
                        .count = (int)count};
    for (size_t i = 0; i < count; i++) {
        bundle->visits[i] = (struct visit *)STAILQ_FIRST(&server->visits);
        STAILQ_REMOVE_HEAD(&server->visits, link);
    }
    /* Servers that take their tables in one order cannot deadlock over them. */
    qsort(bundle->visits, count, sizeof(struct visit *), jobs_compare);
    for (size_t i = 0; i < count; i++) {
        struct visit *visit = bundle->visits[i];
        if (visit->purpose == VISIT_APPENDS) {
            appends[bundle->batch.count++] =
                (struct room_log_append){visit->job.order, &visit->entry};
        }
    }
    server->bundle_is_out = true;
    lanes_add(&server->lanes, LANE_LOG, &bundle->job);
}

void visits_start(struct server *server)
{
    STAILQ_INIT(&server->visits);
    uv_timer_init(&server->loop, &server->visit_timer);
    server->visit_timer.data = server;
}

void visits_add(struct server *server, struct visit *visit)
{
    if (visit->purpose == VISIT_APPENDS && !visit->is_plain) {
        visit->job.work = append_alone;
        lanes_add(&server->lanes, LANE_WRITES, &visit->job);
        return;
    }
    /* It leaves after the other rooms that are due now. */
    if (STAILQ_EMPTY(&server->visits) && !server->bundle_is_out) {
        uv_timer_start(&server->visit_timer, dispatch, 0, 0);
    }
    STAILQ_INSERT_TAIL(&server->visits, &visit->job, link);
}
