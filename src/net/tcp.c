#include "net/tcp.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static void switch_on(int descriptor, int level, int option)
{
    int on = 1;
    setsockopt(descriptor, level, option, &on, sizeof on);
}

static int open_socket(const char *address, int port, bool listens,
                       struct error *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                             .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    int failure = getaddrinfo(address, service, &hints, &found);
    if (failure) {
        error_format(error, "cannot find '%.80s': %s", address,
                     gai_strerror(failure));
        return -1;
    }
    int descriptor = -1;
    for (const struct addrinfo *at = found; at && descriptor < 0;
         at = at->ai_next) {
        descriptor = socket(at->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        switch_on(descriptor, listens ? SOL_SOCKET : IPPROTO_TCP,
                  listens ? SO_REUSEADDR : TCP_NODELAY);
        /* This bounds connect() too. */
        setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO,
                   &(struct timeval){.tv_sec = 5}, sizeof(struct timeval));
        if (listens ? bind(descriptor, at->ai_addr, at->ai_addrlen) ||
                          listen(descriptor, 1)
                    : connect(descriptor, at->ai_addr, at->ai_addrlen)) {
            error_format(error, "cannot %s %.80s port %d: %s",
                         listens ? "listen on" : "reach", address, port,
                         strerror(errno == EINPROGRESS ? ETIMEDOUT : errno));
            close(descriptor);
            descriptor = -1;
        }
    }
    freeaddrinfo(found);
    return descriptor;
}

int tcp_listen(const char *address, int *port, struct error *error)
{
    int listener = open_socket(address, *port, true, error);
    struct sockaddr_storage own;
    socklen_t size = sizeof own;
    char service[16];
    if (listener >= 0 &&
        getsockname(listener, (struct sockaddr *)&own, &size) == 0 &&
        getnameinfo((struct sockaddr *)&own, size, NULL, 0, service,
                    sizeof service, NI_NUMERICSERV) == 0) {
        *port = (int)strtol(service, NULL, 10);
    }
    return listener;
}

int tcp_accept(int listener, double seconds, struct error *error)
{
    struct pollfd caller = {.fd = listener, .events = POLLIN};
    int descriptor =
        poll(&caller, 1, seconds > 1e6 ? -1 : (int)(1000 * seconds)) > 0
            ? accept(listener, NULL, NULL)
            : -1;
    if (descriptor < 0) {
        error_format(error, "no engine connected");
        return -1;
    }
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    switch_on(descriptor, IPPROTO_TCP, TCP_NODELAY);
    return descriptor;
}

int tcp_connect(const char *address, int port, double seconds,
                struct error *error)
{
    double deadline = clock_now() + seconds;
    int descriptor = -1;
    while ((descriptor = open_socket(address, port, false, error)) < 0 &&
           clock_now() < deadline) {
        poll(NULL, 0, 50);
    }
    return descriptor;
}

void tcp_split_address(const char *text, char *host, size_t size, int *port)
{
    const char *colon = strrchr(text, ':');
    int64_t number = 0;
    bool has_port = colon && colon > text &&
                    (colon == strchr(text, ':') || colon[-1] == ']') &&
                    string_to_integer(colon + 1, 1, UINT16_MAX, &number);
    int length = has_port ? (int)(colon - text) : (int)strlen(text);
    int bracket = length > 2 && *text == '[' && text[length - 1] == ']';
    snprintf(host, size, "%.*s", length - 2 * bracket, text + bracket);
    *port = has_port ? (int)number : *port;
}
