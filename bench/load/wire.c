#include "wire.h"

#include "net/online/vocabulary.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    FINAL = 0x80,
    MASKED = 0x80,
    TEXT_FRAME = 1,
    CLOSE_FRAME = 8,
    PING_FRAME = 9,
    PONG_FRAME = 10,
    LONGEST_SHORT = 125,
    HEADER = 6
};

bool wire_open(struct wire *wire, int port, int index)
{
    static const char request[] =
        "GET " ONLINE_PATH " HTTP/1.1\r\nHost: localhost\r\nUpgrade: "
        "websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: "
        "13\r\n\r\n";
    struct sockaddr_in from = {
        AF_INET, 0, {htonl(INADDR_LOOPBACK + 1 + (uint32_t)index / 1000)}};
    struct sockaddr_in to = {
        AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    int on = 1;
    *wire = (struct wire){socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    setsockopt(wire->descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(wire->descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on,
               sizeof on);
    if (bind(wire->descriptor, (struct sockaddr *)&from, sizeof from) == 0 &&
        connect(wire->descriptor, (struct sockaddr *)&to, sizeof to) == 0 &&
        send(wire->descriptor, request, strlen(request), MSG_NOSIGNAL) > 0) {
        return true;
    }
    wire_close(wire);
    return false;
}

void wire_close(struct wire *wire)
{
    if (wire->descriptor >= 0) {
        close(wire->descriptor);
    }
    text_free(&wire->received);
    *wire = (struct wire){-1};
}

/* Its mask is zero. */
static bool send_frame(const struct wire *wire, int kind, const char *bytes,
                       size_t length)
{
    unsigned char frame[HEADER + LONGEST_SHORT] = {
        (unsigned char)(FINAL | kind), (unsigned char)(MASKED | length)};
    if (length > LONGEST_SHORT) {
        return false;
    }
    memcpy(frame + HEADER, bytes, length);
    return send(wire->descriptor, frame, HEADER + length, MSG_NOSIGNAL) > 0;
}

bool wire_send(struct wire *wire, const char *format, ...)
{
    char text[LONGEST_SHORT + 1];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return send_frame(wire, TEXT_FRAME, text, (size_t)length);
}

bool wire_receive(struct wire *wire,
                  void (*on_message)(struct wire *wire, const char *text,
                                     size_t length))
{
    char bytes[16384];
    struct text *received = &wire->received;
    ssize_t count = recv(wire->descriptor, bytes, sizeof bytes, MSG_DONTWAIT);
    size_t done = 0;
    if (count <= 0) {
        return count < 0 && errno == EAGAIN;
    }
    text_add_bytes(received, bytes, (size_t)count);
    const char *all = text_string(received);
    if (!wire->upgraded && strstr(all, "\r\n\r\n")) {
        done = (size_t)(strstr(all, "\r\n\r\n") + 4 - all);
        wire->upgraded = true;
        on_message(wire, "", 0);
    }
    while (wire->upgraded && received->length - done >= 2) {
        const unsigned char *frame = (const unsigned char *)all + done;
        size_t header = frame[1] > LONGEST_SHORT ? 4 : 2;
        size_t length = header == 2 ? frame[1]
                        : received->length - done < 4
                            ? 0
                            : (size_t)frame[2] << 8 | frame[3];
        if (received->length - done < header + length) {
            break;
        }
        if ((frame[0] & 15) == CLOSE_FRAME) {
            return false;
        }
        if ((frame[0] & 15) == PING_FRAME) {
            send_frame(wire, PONG_FRAME, all + done + header, length);
        } else if (length > 0) {
            on_message(wire, all + done + header, length);
        }
        done += header + length;
    }
    if (done > 0) {
        received->length -= done;
        memmove(received->data, received->data + done, received->length + 1);
    }
    return true;
}
