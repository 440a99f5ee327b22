/* Limits on what one connection or one address may do. */
#ifndef PARLOUR_SERVER_GUARDS_H
#define PARLOUR_SERVER_GUARDS_H

#include "server/server.h"

enum {
    LONGEST_MESSAGE = 4096,
    LONGEST_INBOX = 64 << 10,   /* requests that wait for an earlier one */
    LONGEST_OUTBOX = 512 << 10, /* what a slow reader has not taken */
    TABLES_AN_ACCOUNT = 10,     /* unfinished ones */
    PHRASES_A_GAME = 30,
    LINES_A_GAME = 200, /* typed by one seat, with its mutes */
    LINES_AT_ONCE = 5,  /* then one every two seconds */
    PAGES_AT_ONCE = 60, /* of tournaments, from an address; then two a second */
    CROWDED_LOG = 2000, /* entries; past it a table takes nobody new */
    MOST_HASHING = 32,  /* passwords that wait for a thread */
    PASSWORD_TRIES = 10, /* wrong ones for an account; then one a minute */
    SECONDS_TO_SAY_HELLO = 10,
    SECONDS_BEFORE_PING = 15,
    SECONDS_OF_SILENCE = 30,
};

/* Fills at a steady rate, up to a size. Starts as {0}, which is full. */
struct token_bucket {
    double used;
    double at;
};

/* False, and nothing is taken, if it holds less than `amount`. */
bool bucket_take(struct token_bucket *bucket, double amount, double per_second,
                 double size);

struct address {
    char text[48]; /* for IPv6, of its /64 network */
    int connections;
    struct token_bucket log_ins;
    struct token_bucket pages;
    LIST_ENTRY(address) link;
};

/* Finds or adds one. NULL if memory runs out. */
struct address *guards_address(struct server *server, const char *text);

/* Forgets the addresses that there is nothing to remember of; at the end, all.
 */
void guards_sweep(struct server *server);

/* Whether a page from `origin` may connect to us, whom it knows as `host`. */
bool guards_allow_origin(const struct options *options, const char *origin,
                         const char *host);

#endif
