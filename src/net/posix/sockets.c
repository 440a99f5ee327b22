#include "net/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static void switch_on(int descriptor, int level, int option)
{
    int on = 1;
    setsockopt(descriptor, level, option, &on, sizeof on);
}

static int give_up(int descriptor, struct error *error)
{
    error_format(error, "%s",
                 strerror(errno == EINPROGRESS ? ETIMEDOUT : errno));
    close(descriptor);
    return -1;
}

void sockets_begin(void)
{
}

int socket_listen(const struct addrinfo *address, struct error *error)
{
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    switch_on(descriptor, SOL_SOCKET, SO_REUSEADDR);
    return bind(descriptor, address->ai_addr, address->ai_addrlen) ||
                   listen(descriptor, 1)
               ? give_up(descriptor, error)
               : descriptor;
}

int socket_connect(const struct addrinfo *address, int seconds,
                   struct error *error)
{
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    switch_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
    /* This bounds connect() too. */
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO,
               &(struct timeval){.tv_sec = seconds}, sizeof(struct timeval));
    return connect(descriptor, address->ai_addr, address->ai_addrlen)
               ? give_up(descriptor, error)
               : descriptor;
}

int socket_accept(int listener)
{
    int descriptor = accept(listener, NULL, NULL);
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        switch_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
    }
    return descriptor;
}
