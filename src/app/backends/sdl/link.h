/* Between the desktop's kinds of link. Each runs on a thread of its own, which
 * the app never waits for. */
#ifndef PARLOUR_APP_BACKENDS_SDL_LINK_H
#define PARLOUR_APP_BACKENDS_SDL_LINK_H

#include "app/platform/link.h"

#include <pthread.h>
#include <stdatomic.h>

enum { LONGEST_MESSAGE = 8 << 20 };

struct link {
    void (*run)(struct link *link);
    struct server_address address;
    bool hosts;

    int generation;
    atomic_bool closed;
    atomic_int owners;
    pthread_mutex_t lock; /* of the rest */
    struct text outbox;   /* a NUL after each message */
    void (*wake)(void *waiter);
    void *waiter;
};

/* For the main thread. */
void link_start(void (*run)(struct link *link),
                const struct server_address *address, bool hosts);

/* For the link's own. */
void link_report(const struct link *link, enum link_news news,
                 const char *text);

/* Unless `waiter` is NULL, it is woken for each message to send, and for the
 * close. */
void link_set_waiter(struct link *link, void (*wake)(void *waiter),
                     void *waiter);

/* Adds the next message to send, if there is one. */
bool link_take(struct link *link, struct text *out);

#endif
