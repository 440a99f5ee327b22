/* Starts and stops a server, and joins its parts. */
#ifndef PARLOUR_SERVER_MAIN_RUNNING_H
#define PARLOUR_SERVER_MAIN_RUNNING_H

#include "server/server.h"

/* Starts all but the transport. The server must stay where it is, and borrows
 * the rest. It uses the database from another thread until server_halt(). */
bool server_open(struct server *server, const struct options *options,
                 const struct transport *transport, struct database *database,
                 struct error *error);

/* What the database thread was given is written and acknowledged; the rest is
 * refused. */
void server_halt(struct server *server);

/* After that, once its clients have gone. */
void server_close(struct server *server);

/* heartbeat.c */
void heartbeat_start(struct server *server);

/* A db_thread's on_notice(), with the server as its context. */
void heartbeat_take_notice(void *context, const struct db_notice *notice);

/* operator.c: does options->task, and returns the status to exit with. */
int operator_run(const struct options *options, struct database *database);
bool operator_check_call(const struct options *options, struct error *error);

extern const struct router request_router;

#endif
