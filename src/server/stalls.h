/* The time in which this server could not have taken a move: its loop stood
 * still, or its database did. No clock is charged for that. */
#ifndef PARLOUR_SERVER_STALLS_H
#define PARLOUR_SERVER_STALLS_H

#include <stdbool.h>
#include <uv.h>

struct server;

/* Seconds. A stall this long is logged, and told to players. */
#define LONG_STALL 1.0

struct stalls {
    uv_timer_t timer;
    void (*after_long_one)(struct server *server);
    double total;
    double looked_at;
    double counted_to;
    double length;       /* of the one under way */
    double long_one_at;  /* when a long one was last seen, or 0 */
    bool holds_database; /* a long one does, now */
};

void stalls_start(struct server *server,
                  void (*after_long_one)(struct server *server));

/* Their total seconds, up to this moment. */
double stalls_count(struct server *server);

/* Whether one may be why a client has just hung up. */
bool stalls_were_recent(const struct server *server);

#endif
