/* TCP connections. Each function gives a channel, or -1 on failure. */
#ifndef PARLOUR_NET_TCP_H
#define PARLOUR_NET_TCP_H

#include "base/channel.h"
#include "base/text.h"

#define LOOPBACK "127.0.0.1"
#define EVERYWHERE "0.0.0.0"

/* A port of 0 is replaced by a free one. */
int tcp_listen(const char *address, int *port, struct error *error);

/* Waits up to `seconds` for a caller. */
int tcp_accept(int listener, double seconds, struct error *error);

/* Tries again for up to `seconds`, as the other side may be starting too. */
int tcp_connect(const char *address, int port, double seconds,
                struct error *error);

/* The other side reads the end, and can still answer. */
void tcp_stop_sending(int descriptor);

/* Takes the port off "host:port" or "[host]:port", if it has one. */
void tcp_split_address(const char *text, char *host, size_t size, int *port);

#endif
