/* One connection. Its requests are taken one at a time, and each gets one
 * reply. */
#ifndef PARLOUR_SERVER_CLIENT_H
#define PARLOUR_SERVER_CLIENT_H

#include "base/json_reader.h"
#include "server/guards.h"
#include "server/storage/room_log.h"

struct db_task;
struct room;

struct identity {
    int64_t account; /* 0 if there is none */
    int64_t since;
    char session[ONLINE_TOKEN_SIZE]; /* its token's hash */
};

/* `code` is NULL if nothing was refused. */
struct refusal {
    const char *code;
    struct error why;
};

#define REFUSE(refusal, its_code, ...)                                         \
    ((refusal)->code = (its_code), error_format(&(refusal)->why, __VA_ARGS__))

struct client {
    struct server *server;
    struct lws *socket; /* NULL once it has closed */
    struct address *address;
    struct token_bucket messages;
    int refused_in_a_row;
    int silent_beats;
    bool owes_ping;
    bool is_timed;      /* it has a seat with a clock, so its lag matters */
    uint32_t ping_mark; /* that its pong must repeat; 0 if none is awaited */
    double pinged_at;
    double lag;      /* seconds there and back */
    bool has_output; /* it is on the server's list of those */
    bool is_private; /* no network carries its messages in the clear */
    bool greeted;
    bool wants_legal;
    bool closing; /* so nothing more is read or queued */
    bool serving; /* client.c is working through the inbox */

    struct identity identity;
    struct user *user; /* lists an account's clients */
    struct room *watching;
    struct audience *audience;

    struct text partial;
    struct text inbox; /* a NUL after each message */
    struct text outbox;

    /* The request under way, if `kind` is set. It keeps the client alive. */
    const struct request_kind *kind;
    struct message request;

    LIST_ENTRY(client) link;
    LIST_ENTRY(client) of_output;
    LIST_ENTRY(client) of_user;
    LIST_ENTRY(client) of_watchers;
    LIST_ENTRY(client) of_audience;
    TAILQ_ENTRY(client) of_waiting;
};

enum request_status {
    REQUEST_ANSWERED, /* with a refusal or without */
    REQUEST_PROPOSED, /* it is answered once the entry is on disk */
    REQUEST_LATER,
};

struct request_kind {
    const char *type;
    enum { NEEDS_NOTHING, NEEDS_HELLO, NEEDS_ACCOUNT } needs;
    enum {
        COSTS_LITTLE,
        COSTS_MORE,
        COSTS_A_LOG_IN,
        COSTS_A_TABLE,
        COSTS_A_LINE
    } cost;
    /* It is for the database, or for a table. */
    void (*task)(struct db_task *task, struct database *database);
    enum request_status (*decide)(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);
    bool only_reads; /* of a task */
    const char
        *field; /* that a request must have to be of this kind; may be NULL */
};

/* NULL if memory runs out. One that is over a limit is told so, and closed. */
struct client *client_create(struct server *server, struct lws *socket,
                             const char *address);

/* A piece of a message. One that is too long, or is not text, dismisses the
 * client. */
void client_receive(struct client *client, const char *bytes, size_t count,
                    bool is_last);

/* Frees it, once any request under way has ended. */
void client_closed(struct client *client);

static inline void client_send(struct client *client,
                               const struct text *message)
{
    client->server->transport->send(client, message);
}

/* Each ends the request under way, after which the client may be gone. `fields`
 * may be NULL. */
void client_accept(struct client *client, const struct text *fields);
void client_refuse(struct client *client, const struct refusal *refusal);
void client_refuse_for_storage(struct client *client);

/* Answers a request that was never under way, and frees it. `refusal` may be
 * NULL. */
void client_answer_at_once(struct client *client,
                           const struct refusal *refusal);

/* Takes from its allowance of messages, and of its account's typed lines. False
 * if there is not so much left. */
bool client_spend(struct client *client, double messages);
bool client_spend_line(struct client *client);

/* It stops watching if its account changes, and is dismissed if memory runs
 * out. */
void client_become(struct client *client, const struct identity *identity);

/* Says why, and closes. */
void client_dismiss(struct client *client, const char *code, const char *why);

/* Tells an account's clients that there is news. */
void clients_tell(struct server *server, int64_t account);

/* Dismisses an account's clients that logged in before a time. */
void clients_revoke(struct server *server, int64_t account, int64_t before);

#endif
