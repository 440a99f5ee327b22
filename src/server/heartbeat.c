/* Once a second: says that this server lives, and learns who does not. */
#include "base/clock.h"
#include "server/journal.h"
#include "server/rooms/room.h"
#include "server/web/gateway.h"

#include <stdlib.h>
#include <string.h>

enum {
    ORPHANS_A_BEAT = 1000,
    BEATS_BETWEEN_SWEEPS = 3600,
    BEATS_BETWEEN_READS = 10
};

static const int64_t SESSION_MS = INT64_C(180) * 24 * 3600 * 1000;

struct beat {
    struct job job;
    struct server *server;
    int64_t now;
    int64_t revoked_since;
    bool sweeps;
    struct text living; /* numbers with spaces between */
    struct text orphans;
    struct text revoked;
};

static void keep(struct text *out, struct rows rows)
{
    text_clear(out);
    for (int i = 0; i < rows.count * rows.columns; i++) {
        text_printf(out, "%s ", rows.cells[i]);
    }
}

static void write_beat(struct job *job, void *database)
{
    struct beat *beat = (struct beat *)job;
    beat->now = database_now(database);
    SQL(database,
        "INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET "
        "beat = $2",
        INTEGER(beat->server->id), INTEGER(beat->now));
    keep(&beat->living, SQL(database, "SELECT id FROM servers WHERE beat > $1",
                            INTEGER(beat->now - LEASE_MS)));
    /* This steps from each holder to the next, and reads no living one's rooms.
     */
    keep(&beat->orphans,
         SQL(database,
             "WITH RECURSIVE holders(id) AS (SELECT MIN(holder) FROM rooms "
             "WHERE state < 2 UNION ALL "
             "SELECT (SELECT MIN(holder) FROM rooms WHERE state < 2 AND holder "
             "> id) FROM holders WHERE id IS NOT NULL) "
             "SELECT code, holder FROM rooms WHERE state < 2 AND holder IN "
             "(SELECT id FROM holders EXCEPT SELECT id FROM servers WHERE beat "
             "> $1) LIMIT $2",
             INTEGER(beat->now - LEASE_MS), INTEGER(ORPHANS_A_BEAT)));
    keep(&beat->revoked, SQL(database,
                             "SELECT id, revoked FROM accounts WHERE revoked > "
                             "0 AND revoked > $1",
                             INTEGER(beat->revoked_since)));
    if (beat->sweeps) {
        SQL(database, "DELETE FROM sessions WHERE used < $1",
            INTEGER(beat->now - SESSION_MS));
        SQL(database, "DELETE FROM servers WHERE beat < $1",
            INTEGER(beat->now - SESSION_MS));
    }
}

bool heartbeat_is_living(const struct server *server, int64_t id)
{
    bool found = id == server->id || server->living_count == 0;
    for (int i = 0; i < server->living_count; i++) {
        found |= server->living[i] == id;
    }
    return found;
}

static void take_beat(struct server *server, const struct beat *beat)
{
    int64_t before[MOST_SERVERS];
    char *rest = (char *)text_string(&beat->living);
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
    rest = (char *)text_string(&beat->orphans);
    for (int64_t code; (code = strtoll(rest, &rest, 10));) {
        rooms_adopt(server, code, strtoll(rest, &rest, 10));
    }
    rest = (char *)text_string(&beat->revoked);
    for (int64_t account; (account = strtoll(rest, &rest, 10));) {
        clients_revoke(server, account, strtoll(rest, &rest, 10));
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
    text_free(&beat->living);
    text_free(&beat->orphans);
    text_free(&beat->revoked);
    free(beat);
}

static void on_pulse(uv_timer_t *pulse)
{
    struct server *server = pulse->data;
    gateway_check_silence(server);
    struct beat *beat = server->beating ? NULL : malloc(sizeof *beat);
    if (!beat) {
        return;
    }
    *beat = (struct beat){{write_beat, finish_beat},
                          server,
                          .revoked_since =
                              server->last_beat - (int64_t)2 * LEASE_MS,
                          .sweeps = server->beats % BEATS_BETWEEN_SWEEPS == 0};
    server->beating = true;
    db_thread_add(&server->db_thread, &beat->job);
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
            rooms_hear_of(server, key, (int)strtol(line, &line, 10));
        } else if (kind == NEWS_FOR_ACCOUNT) {
            clients_tell(server, key);
        }
        line += strcspn(line, "\n");
    }
}
