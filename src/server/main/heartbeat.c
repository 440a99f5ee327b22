/* Once a second: says that this server lives, and learns who does not. */
#include "base/clock.h"
#include "server/audience.h"
#include "server/handlers/db_task.h"
#include "server/journal.h"
#include "server/main/running.h"
#include "server/rooms/room.h"

#include <stdlib.h>
#include <string.h>

enum {
    ORPHANS_A_BEAT = 1000,
    BEATS_BETWEEN_SWEEPS = 3600,
    BEATS_BETWEEN_READS = 10
};

static const int64_t SESSION_MS = INT64_C(180) * 24 * 3600 * 1000;

enum { LIVING, ORPHANS, REVOKED, ROUNDS_DUE, BEAT_LISTS };

struct beat {
    struct job job;
    struct server *server;
    int64_t now;
    int64_t revoked_since;
    bool sweeps;
    struct rows rows[BEAT_LISTS];
    struct text lists[BEAT_LISTS]; /* numbers with spaces between */
};

static void keep_lists(struct job *job)
{
    struct beat *beat = (struct beat *)job;
    for (int list = 0; list < BEAT_LISTS; list++) {
        struct rows rows = beat->rows[list];
        for (int i = 0; i < rows.count * rows.columns; i++) {
            text_printf(&beat->lists[list], "%s ", rows.cells[i]);
        }
    }
}

static void write_beat(struct job *job, void *database)
{
    struct beat *beat = (struct beat *)job;
    beat->now = database_now(database);
    SQL_SEND(
        database,
        "INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET "
        "beat = $2",
        INTEGER(beat->server->id), INTEGER(beat->now));
    SQL_INTO(database, &beat->rows[LIVING],
             "SELECT id FROM servers WHERE beat > $1",
             INTEGER(beat->now - LEASE_MS));
    /* This steps from each holder to the next, and reads no living one's rooms.
     */
    SQL_INTO(database, &beat->rows[ORPHANS],
             "WITH RECURSIVE holders(id) AS (SELECT MIN(holder) FROM rooms "
             "WHERE state < 2 UNION ALL "
             "SELECT (SELECT MIN(holder) FROM rooms WHERE state < 2 AND holder "
             "> id) FROM holders WHERE id IS NOT NULL) "
             "SELECT code, holder FROM rooms WHERE state < 2 AND holder IN "
             "(SELECT id FROM holders EXCEPT SELECT id FROM servers WHERE beat "
             "> $1) LIMIT $2",
             INTEGER(beat->now - LEASE_MS), INTEGER(ORPHANS_A_BEAT));
    SQL_INTO(database, &beat->rows[REVOKED],
             "SELECT id, revoked FROM accounts WHERE revoked > "
             "0 AND revoked > $1",
             INTEGER(beat->revoked_since));
    database_send(database, &beat->rows[ROUNDS_DUE],
                  "SELECT code FROM tournaments WHERE due = 1 LIMIT 16", NULL);
    if (beat->sweeps) {
        SQL(database,
            "DELETE FROM watchers WHERE server IN (SELECT id FROM servers "
            "WHERE beat < $1)",
            INTEGER(beat->now - (int64_t)BEATS_BETWEEN_SWEEPS * HEARTBEAT_MS));
        SQL(database, "DELETE FROM sessions WHERE used < $1",
            INTEGER(beat->now - SESSION_MS));
        SQL(database, "DELETE FROM servers WHERE beat < $1",
            INTEGER(beat->now - SESSION_MS));
    }
}

static void take_beat(struct server *server, const struct beat *beat)
{
    int64_t before[MOST_SERVERS];
    char *rest = (char *)text_string(&beat->lists[LIVING]);
    memcpy(before, server->living, sizeof before);
    memset(server->living, 0, sizeof server->living);
    server->living_count = 0;
    for (int64_t id; server->living_count < MOST_SERVERS &&
                     (id = strtoll(rest, &rest, 10));) {
        server->living[server->living_count++] = id;
    }
    qsort(server->living, (size_t)server->living_count, sizeof *server->living,
          compare_keys);
    if (server->out_of_order) {
        server->out_of_order = false;
        journal_write("info", "database_back", "after",
                      server->trouble.message);
        rooms_recover(server);
    } else if (memcmp(before, server->living, sizeof before) != 0) {
        rooms_wake_all(server);
    }
    rest = (char *)text_string(&beat->lists[ORPHANS]);
    for (int64_t code; (code = strtoll(rest, &rest, 10));) {
        rooms_adopt(server, code, strtoll(rest, &rest, 10));
    }
    rest = (char *)text_string(&beat->lists[REVOKED]);
    for (int64_t account; (account = strtoll(rest, &rest, 10));) {
        clients_revoke(server, account, strtoll(rest, &rest, 10));
    }
    /* The server that ended a round pairs the next, unless it fails. */
    rest = (char *)text_string(&beat->lists[ROUNDS_DUE]);
    for (int64_t code; (code = strtoll(rest, &rest, 10));) {
        db_task_pair(server, code);
    }
    server->last_beat = beat->now;
}

static void finish_beat(struct job *job)
{
    struct beat *beat = (struct beat *)job;
    beat->server->beating = false;
    if (!job->failed && !beat->server->stopping) {
        take_beat(beat->server, beat);
    }
    for (int i = 0; i < BEAT_LISTS; i++) {
        text_free(&beat->lists[i]);
    }
    free(beat);
}

static void on_pulse(uv_timer_t *pulse)
{
    struct server *server = pulse->data;
    server->transport->check_silence(server);
    struct beat *beat = server->beating ? NULL : malloc(sizeof *beat);
    if (!beat) {
        return;
    }
    *beat = (struct beat){{write_beat, finish_beat, .collect = keep_lists},
                          server,
                          .revoked_since =
                              server->last_beat - (int64_t)2 * LEASE_MS,
                          .sweeps = server->beats % BEATS_BETWEEN_SWEEPS == 0};
    server->beating = true;
    lanes_add(&server->lanes, LANE_LOG, &beat->job);
    if (server->shared) {
        rooms_read_quiet_ones(server, server->beats, BEATS_BETWEEN_READS);
    }
    if (++server->beats % 60 == 0) {
        guards_sweep(server);
    }
}

void heartbeat_start(struct server *server)
{
    server->last_beat = clock_unix_ms();
    uv_timer_init(&server->loop, &server->pulse);
    server->pulse.data = server;
    uv_timer_start(&server->pulse, on_pulse, 0, HEARTBEAT_MS);
}

void heartbeat_take_notice(void *context, const struct db_notice *notice)
{
    struct server *server = context;
    if (notice->interrupted && !server->out_of_order) {
        server->out_of_order = true;
        server->trouble = notice->error;
        server->counters.outages++;
        journal_write("error", "database_failed", "cause",
                      notice->error.message);
        rooms_wake_all(server);
    }
    for (char *line = (char *)text_string(&notice->news); *line;
         line += *line == '\n') {
        char kind = *line;
        int64_t key = strtoll(line + 1, &line, 10);
        if (kind == NEWS_OF_ROOM) {
            server->counters.heard++;
            rooms_hear_of(server, key, (int)strtol(line, &line, 10));
        } else if (kind == NEWS_FOR_ACCOUNT) {
            clients_tell(server, key);
        } else if (kind == NEWS_OF_TOURNAMENT) {
            audience_tell(server, key);
        } else if (kind == NEWS_ROUND_IS_DUE) {
            db_task_pair(server, key);
        }
        line += strcspn(line, "\n");
    }
}
