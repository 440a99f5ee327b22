#include "server/stalls.h"

#include "base/clock.h"
#include "server/journal.h"
#include "server/server.h"

#include <math.h>

enum { TICK_MS = 100 };

/* Seconds. */
static const double SHORTEST_STALL = 0.25;
static const double AFTERMATH = 5;

static void report(struct server *server)
{
    struct text line = {0};
    journal_begin(&line, "warning", "stalled");
    json_integer(&line, "ms", lround(1000 * server->stalls.length));
    journal_end(&line);
    server->counters.stalls++;
    server->stalls.after_long_one(server);
}

double stalls_count(struct server *server)
{
    struct stalls *stalls = &server->stalls;
    double busy_since = lanes_busy_since(&server->lanes);
    double now = clock_now();
    bool loop_ran = now - stalls->looked_at < SHORTEST_STALL;
    double since = fmin(stalls->looked_at, busy_since > 0 ? busy_since : now);
    stalls->looked_at = now;
    if (now - since >= SHORTEST_STALL || server->out_of_order) {
        double lost = now - fmax(since, stalls->counted_to);
        stalls->counted_to = now;
        stalls->total += lost;
        stalls->length += lost;
    } else {
        if (stalls->length >= LONG_STALL) {
            report(server);
        }
        stalls->length = 0;
    }
    stalls->long_one_at =
        stalls->length >= LONG_STALL ? now : stalls->long_one_at;
    bool holds = loop_ran && now - since >= LONG_STALL;
    if (holds && !stalls->holds_database && !server->out_of_order) {
        journal_write("warning", "database_stalled", "cause",
                      "it has not answered for a second");
    }
    stalls->holds_database = holds;
    return stalls->total;
}

bool stalls_were_recent(const struct server *server)
{
    return server->stalls.long_one_at > 0 &&
           clock_now() - server->stalls.long_one_at < AFTERMATH;
}

static void on_tick(uv_timer_t *timer)
{
    stalls_count(timer->data);
}

void stalls_start(struct server *server,
                  void (*after_long_one)(struct server *server))
{
    server->stalls.after_long_one = after_long_one;
    server->stalls.looked_at = clock_now();
    uv_timer_init(&server->loop, &server->stalls.timer);
    server->stalls.timer.data = server;
    uv_timer_start(&server->stalls.timer, on_tick, TICK_MS, TICK_MS);
}
