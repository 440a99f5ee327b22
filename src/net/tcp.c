#include "net/tcp.h"

#include "base/clock.h"
#include "net/sockets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CONNECT_SECONDS = 5 };

static int open_socket(const char *address, int port, bool listens,
                       struct error *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                             .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    sockets_begin();
    int failure = getaddrinfo(address, service, &hints, &found);
    if (failure) {
        error_format(error, "cannot find '%.80s': %s", address,
                     gai_strerror(failure));
        return -1;
    }
    int descriptor = -1;
    for (const struct addrinfo *at = found; at && descriptor < 0;
         at = at->ai_next) {
        descriptor = listens ? socket_listen(at, error)
                             : socket_connect(at, CONNECT_SECONDS, error);
        if (descriptor < 0) {
            error_format(error, "cannot %s %.80s port %d: %s",
                         listens ? "listen on" : "reach", address, port,
                         error->message);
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
    int descriptor =
        channel_wait(listener, seconds) ? socket_accept(listener) : -1;
    if (descriptor < 0) {
        error_format(error, "no engine connected");
    }
    return descriptor;
}

int tcp_connect(const char *address, int port, double seconds,
                struct error *error)
{
    double deadline = clock_now() + seconds;
    int descriptor = -1;
    while ((descriptor = open_socket(address, port, false, error)) < 0 &&
           clock_now() < deadline) {
        clock_sleep(0.05);
    }
    return descriptor;
}

void tcp_stop_sending(int descriptor)
{
    shutdown(descriptor, SHUT_WR);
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
