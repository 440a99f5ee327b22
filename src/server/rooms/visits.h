/* A room's way to the database. Reads and plain entries of all the rooms go
 * together, in one round trip. */
#ifndef PARLOUR_SERVER_ROOMS_VISITS_H
#define PARLOUR_SERVER_ROOMS_VISITS_H

#include "server/client.h"

struct visit {
    struct job
        job; /* its done() is called either way; `order` is the table's code */
    struct room *room;     /* not for the database's thread */
    struct client *client; /* whose request the entry is; may be NULL */
    enum { VISIT_READS, VISIT_APPENDS, VISIT_LEAVES } purpose;
    bool is_plain; /* of an append */
    bool enlists;  /* a read that asks for the table's news from now on */
    struct log_entry
        entry; /* of a read, only its number: the first that is wanted */
    struct room_terms terms; /* a read fills them in; without a game if there is
                                no such table */

    bool appended;
    struct room_log_reading reading;
    struct log_entries read;
    int64_t holders_beat;
    int64_t now;
};

void visits_start(struct server *server);

/* The visit must last until its job's done() is called, on the loop. */
void visits_add(struct server *server, struct visit *visit);

#endif
