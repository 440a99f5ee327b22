/* The client's end of a WebSocket on loopback, cheap enough to leave the
 * processor to the server. */
#ifndef PARLOUR_BENCH_LOAD_WIRE_H
#define PARLOUR_BENCH_LOAD_WIRE_H

#include "base/text.h"

struct wire {
    int descriptor;
    bool upgraded;
    struct text received;
};

/* `index` picks a source address, as one has too few ports. */
bool wire_open(struct wire *wire, int port, int index);
void wire_close(struct wire *wire);
bool wire_send(struct wire *wire, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reads what has come, and hands on each whole message; an empty one means that
 * it has opened. False once it is closed. */
bool wire_receive(struct wire *wire,
                  void (*on_message)(struct wire *wire, const char *text,
                                     size_t length));

#endif
