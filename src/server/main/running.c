#include "server/main/running.h"

#include "server/audience.h"
#include "server/handlers/db_task.h"
#include "server/rooms/room.h"
#include "server/rooms/visits.h"

enum { HASHERS = 2 };

/* Others may take its games over at once. */
static void sign_off(struct database *database, int64_t id)
{
    database_begin(database, TRANSACTION_WRITES);
    SQL(database, "UPDATE servers SET beat = 0 WHERE id = $1 OR $1 = 0",
        INTEGER(id));
    SQL(database, "DELETE FROM watchers WHERE server = $1", INTEGER(id));
    database_commit(database);
}

bool server_open(struct server *server, const struct options *options,
                 const struct transport *transport, struct database *database,
                 struct error *error)
{
    *server =
        (struct server){options, transport, &request_router, db_task_new_id(),
                        database_is_shared(options->database)};
    if (!server->shared) {
        sign_off(database, 0);
    }
    uv_loop_init(&server->loop);
    mailbox_open(&server->mailbox, &server->loop);
    if (!lanes_start(&server->lanes,
                     &(struct db_thread){database, LANE_LOG, &server->mailbox,
                                         heartbeat_take_notice, server},
                     server->id, options->database_connections, error)) {
        return false;
    }
    visits_start(server);
    heartbeat_start(server);
    stalls_start(server, rooms_wake_all);
    server->hashers = pool_create(HASHERS, &server->mailbox, NULL);
    server->thinkers =
        pool_create(options->thinkers, &server->mailbox, thinkers_tidy);
    if (!server->hashers || !server->thinkers) {
        server_halt(server);
        server_close(server);
        return FAIL(error, "cannot start its threads");
    }
    return true;
}

void server_halt(struct server *server)
{
    server->stopping = true;
    lanes_stop(&server->lanes);
    pool_destroy(server->hashers);
    pool_destroy(server->thinkers);
    mailbox_deliver(&server->mailbox);
    for (struct client *client = LIST_FIRST(&server->clients); client;
         client = LIST_NEXT(client, link)) {
        audience_join(client, 0);
        client_dismiss(client, "stopping",
                       "the server is stopping; your game is kept");
    }
    rooms_wake_all(server);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

void server_close(struct server *server)
{
    uv_walk(&server->loop, close_handle, NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    server->transport->shut(server);
    guards_sweep(server);
    uv_loop_close(&server->loop);
    if (!server->lanes.threads->is_cut_off) {
        sign_off(server->lanes.threads->database, server->id);
    }
}
