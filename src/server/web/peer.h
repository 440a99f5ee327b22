/* Who is at the other end of a request, and how it came. */
#ifndef PARLOUR_SERVER_WEB_PEER_H
#define PARLOUR_SERVER_WEB_PEER_H

#include "server/server.h"

struct lws;

struct peer {
    char address[64];
    bool is_local; /* on this machine, and no proxy */
    bool is_encrypted;
};

/* Only while the request's headers are there. */
struct peer peer_of(const struct server *server, struct lws *socket);

#endif
