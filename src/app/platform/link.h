/* The app's one connection to others, and what only a desktop can do for it. */
#ifndef PARLOUR_APP_PLATFORM_LINK_H
#define PARLOUR_APP_PLATFORM_LINK_H

#include "net/online/address.h"

/* The `key` of an EVENT_LINK. None comes from a link that has been closed or
 * replaced. */
enum link_news {
    LINK_OPENED,
    LINK_MESSAGE,
    LINK_CLOSED,  /* `text` may say why */
    LINK_LOG,     /* a line of H2Othello's exchange */
    LINK_INVITED, /* from no link: the page was opened at a table's address */
};

/* A code in place of that text: the server's certificate was refused. */
#define LINK_UNTRUSTED "untrusted"

/* None of these waits: what follows comes as EVENT_LINK. With no link, a
 * message is dropped. */
void link_open(const struct server_address *address);
void link_send(const char *text);
void link_close(void);

/* The address of the site that the app came from, or "". */
const char *link_home(void);

/* Opens a page of the server in a browser. False if none can be asked. */
bool link_browse(const char *url);

/* Whether the rest can work here. */
bool link_can_host(void);

/* Opens a game by H2Othello's protocol. It is opened once both sides are there,
 * and its messages are actions, both ways. Ours come back too. */
void link_open_direct(const char *address, int port, bool hosts);

struct nearby {
    char own[ADDRESS_SIZE];    /* for this app to connect to */
    char shared[ADDRESS_SIZE]; /* for others */
    bool has_web_app;
};

/* Runs a server until it is stopped, or the app ends. */
bool nearby_start(const char *bind, struct nearby *nearby, struct error *error);
void nearby_stop(void);

/* The address at which others on the network reach a socket with this `bind`.
 */
void nearby_own_address(const char *bind, char *address, size_t size);

enum { QR_MOST_SIDE = 64 };

struct qr_code {
    int side; /* 0 if there is none */
    bool dark[QR_MOST_SIDE][QR_MOST_SIDE];
};

void nearby_make_qr(const char *text, struct qr_code *code);

#endif
