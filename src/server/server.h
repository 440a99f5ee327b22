/* What the parts of a running server share. All of it belongs to the event
 * loop. */
#ifndef PARLOUR_SERVER_SERVER_H
#define PARLOUR_SERVER_SERVER_H

#include "server/options.h"
#include "server/stalls.h"
#include "server/transport.h"
#include "server/work/lanes.h"

enum { MOST_SERVERS = 256 };

/* A server that has not written its heartbeat for this long has lost its
 * leases. */
enum { HEARTBEAT_MS = 1000, LEASE_MS = 4000 };

/* How a client reaches the handlers and the tables, which are built on it. */
struct router {
    /* Answers one message at once, or makes it the request under way. */
    void (*begin)(struct client *client, const char *text, size_t length);
    void (*unwatch)(struct client *client);
};

struct server {
    const struct options *options;
    const struct transport *transport;
    const struct router *router;
    int64_t id;  /* new for each run */
    bool shared; /* there may be others on the database */
    bool stopping;
    uv_loop_t loop;

    struct mailbox mailbox;
    struct lanes lanes;
    struct job_list visits; /* that wait for the next bundle */
    uv_timer_t visit_timer;
    bool bundle_is_out;
    struct pool *hashers;
    struct pool *thinkers;
    int hashing;

    struct lws_context *web;
    uv_prepare_t flusher;
    LIST_HEAD(, client) with_output;
    int most_connections;

    /* Trees of <search.h>, and lists of the same. */
    void *rooms_by_code;
    void *users_by_account;
    void *addresses_by_text;
    void *audiences_by_code;
    LIST_HEAD(, room) rooms;
    LIST_HEAD(, client) clients;
    LIST_HEAD(, address) addresses;

    uv_timer_t pulse;
    bool beating;
    int64_t beats;
    int64_t last_beat;
    int64_t living[MOST_SERVERS];
    int living_count;
    /* From a failure of the database to the next heartbeat that it takes. */
    bool out_of_order;
    struct error trouble;
    struct stalls stalls;

    struct counters {
        int64_t connections;
        int64_t tables;
        int64_t thinking;
        int64_t requests;
        int64_t refusals;
        int64_t actions;
        int64_t games;
        int64_t conflicts;
        int64_t heard;
        int64_t slow_readers;
        int64_t outages;
        int64_t stalls;
    } counters;
};

/* For trees of structs that start with an int64_t. */
static inline int compare_keys(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* As of the last heartbeat. Before the first, every server counts as living. */
static inline bool server_is_living(const struct server *server, int64_t id)
{
    bool found = id == server->id || server->living_count == 0;
    for (int i = 0; i < server->living_count; i++) {
        found |= server->living[i] == id;
    }
    return found;
}

#endif
