#include "net/sockets.h"

#include "base/windows/win32.h"

/* As base/windows/channel.c expects. */
static int prepare(SOCKET made)
{
    u_long on = 1;
    if (made != INVALID_SOCKET) {
        setsockopt(made, IPPROTO_TCP, TCP_NODELAY, (const char *)&on,
                   sizeof on);
        ioctlsocket(made, (long)FIONBIO, &on);
    }
    return (int)made;
}

static int give_up(int descriptor, int code, struct error *error)
{
    *error = win32_cause((DWORD)code);
    closesocket(descriptor);
    return -1;
}

void sockets_begin(void)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

/* Here a port is free again at once, and SO_REUSEADDR would take another's. */
int socket_listen(const struct addrinfo *address, struct error *error)
{
    int descriptor = prepare(socket(address->ai_family, SOCK_STREAM, 0));
    return bind(descriptor, address->ai_addr, (int)address->ai_addrlen) ||
                   listen(descriptor, 1)
               ? give_up(descriptor, WSAGetLastError(), error)
               : descriptor;
}

int socket_connect(const struct addrinfo *address, int seconds,
                   struct error *error)
{
    int descriptor = prepare(socket(address->ai_family, SOCK_STREAM, 0));
    if (connect(descriptor, address->ai_addr, (int)address->ai_addrlen) &&
        WSAGetLastError() != WSAEWOULDBLOCK) {
        return give_up(descriptor, WSAGetLastError(), error);
    }
    fd_set connected = {1, {descriptor}};
    fd_set refused = connected;
    int code = WSAETIMEDOUT;
    int size = sizeof code;
    if (select(0, NULL, &connected, &refused, &(struct timeval){seconds}) > 0) {
        getsockopt(descriptor, SOL_SOCKET, SO_ERROR, (char *)&code, &size);
    }
    return code ? give_up(descriptor, code, error) : descriptor;
}

int socket_accept(int listener)
{
    return prepare(accept(listener, NULL, NULL));
}
