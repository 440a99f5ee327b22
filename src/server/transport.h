/* What the server asks of whatever carries its messages. */
#ifndef PARLOUR_SERVER_TRANSPORT_H
#define PARLOUR_SERVER_TRANSPORT_H

#include "base/text.h"

struct client;
struct server;

struct transport {
    /* Copies the message. Does nothing to a client that is closing, and drops
     * one that is too far behind. */
    void (*send)(struct client *client, const struct text *message);
    /* After a moment, for what it has been sent to go out. */
    void (*close)(struct client *client);
    /* Until then, a connection has only a few seconds. */
    void (*welcome)(struct client *client);
    /* Once a second: pings the quiet, and drops the silent. */
    void (*check_silence)(struct server *server);
    /* Closes every connection. It is called again once the loop has run dry. */
    void (*shut)(struct server *server);
};

#endif
