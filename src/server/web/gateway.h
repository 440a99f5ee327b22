/* The listening socket, TLS and WebSocket frames: all of libwebsockets but
 * pages.c. */
#ifndef PARLOUR_SERVER_WEB_GATEWAY_H
#define PARLOUR_SERVER_WEB_GATEWAY_H

#include "server/client.h"

extern const struct transport gateway;

/* Gives the port that it listens on. */
bool gateway_open(struct server *server, int *port, struct error *error);

/* In pages.c: answers a plain HTTP request. Returns what its callback should.
 */
int pages_serve(struct server *server, struct lws *socket, const char *path);

/* A whole answer in plain text. It returns the same. */
int pages_send_text(struct lws *socket, unsigned status, const char *words);

/* In reports.c: the pages under ONLINE_TOURNAMENTS_PATH. Each is asked of the
 * database, and written when it is ready, unless its socket has gone. */
int reports_serve(struct server *server, struct lws *socket, const char *rest);
int reports_write(struct lws *socket);
void reports_forget(struct lws *socket);

#endif
