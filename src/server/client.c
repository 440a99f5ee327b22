#include "server/client.h"

#include "server/audience.h"
#include "server/journal.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { BURST_SECONDS = 3, MOST_REFUSED_IN_A_ROW = 100 };

struct user {
    int64_t account;
    struct token_bucket lines;
    LIST_HEAD(, client) clients;
};

/* With a refusal or fields, or neither. `request` may be NULL. */
static void reply(struct client *client, const struct value *request,
                  const struct refusal *refusal, const struct text *fields)
{
    struct text out = {0};
    int64_t id = value_integer(request, "id", INT64_MIN);
    json_begin_object(&out, NULL);
    json_string(&out, "type", refusal ? "error" : "ok");
    if (*value_string(request, "type")) {
        json_string(&out, "to", value_string(request, "type"));
    }
    if (id != INT64_MIN) {
        json_integer(&out, "id", id);
    }
    if (refusal) {
        json_string(&out, "code", refusal->code);
        json_string(&out, "message", refusal->why.message);
        client->server->counters.refusals++;
    } else if (fields && fields->length) {
        text_add(&out, ", ");
        text_add(&out, text_string(fields));
        out.failed |= fields->failed;
    }
    json_end_object(&out);
    client_send(client, &out);
    text_free(&out);
}

void client_dismiss(struct client *client, const char *code, const char *why)
{
    struct refusal refusal;
    REFUSE(&refusal, code, "%s", why);
    reply(client, NULL, &refusal, NULL);
    client->server->transport->close(client);
}

struct client *client_create(struct server *server, struct lws *socket,
                             const char *address)
{
    struct client *client = calloc(1, sizeof *client);
    if (!client || !(client->address = guards_address(server, address))) {
        free(client);
        return NULL;
    }
    client->server = server;
    client->socket = socket;
    LIST_INSERT_HEAD(&server->clients, client, link);
    client->address->connections++;
    if (++server->counters.connections > server->most_connections) {
        client_dismiss(client, "full",
                       "the server has as many connections as it takes");
    } else if (client->address->connections >
               server->options->most_per_address) {
        client_dismiss(client, "full", "your address has too many connections");
    }
    return client;
}

static struct user *find_user(struct server *server, int64_t account)
{
    struct user **found =
        tfind(&account, &server->users_by_account, compare_keys);
    return found ? *found : NULL;
}

void client_become(struct client *client, const struct identity *identity)
{
    struct server *server = client->server;
    if (identity->account != client->identity.account) {
        client->server->router->unwatch(client);
    }
    if (client->user) {
        LIST_REMOVE(client, of_user);
        if (LIST_EMPTY(&client->user->clients)) {
            tdelete(client->user, &server->users_by_account, compare_keys);
            free(client->user);
        }
    }
    client->identity = *identity;
    client->user = find_user(server, identity->account);
    if (!client->user && identity->account &&
        (client->user = calloc(1, sizeof *client->user))) {
        client->user->account = identity->account;
        if (!tsearch(client->user, &server->users_by_account, compare_keys)) {
            free(client->user);
            client->user = NULL;
        }
    }
    if (client->user) {
        LIST_INSERT_HEAD(&client->user->clients, client, of_user);
    } else if (identity->account) {
        client_dismiss(client, "busy", "the server is out of memory");
    }
}

static void destroy(struct client *client)
{
    client->server->router->unwatch(client);
    client_become(client, &(struct identity){0});
    client->address->connections--;
    client->server->counters.connections--;
    LIST_REMOVE(client, link);
    message_free(&client->request);
    text_free(&client->partial);
    text_free(&client->inbox);
    text_free(&client->outbox);
    free(client);
}

void client_closed(struct client *client)
{
    client->socket = NULL;
    client->server->router->unwatch(client);
    audience_join(client, 0);
    if (!client->kind) {
        destroy(client);
    }
}

bool client_spend(struct client *client, double messages)
{
    double rate = client->server->options->rate;
    return bucket_take(&client->messages, messages, rate, BURST_SECONDS * rate);
}

bool client_spend_line(struct client *client)
{
    return !client->user ||
           bucket_take(&client->user->lines, 1,
                       client->server->options->rate / 40.0, LINES_AT_ONCE);
}

void client_answer_at_once(struct client *client, const struct refusal *refusal)
{
    reply(client, client->request.root, refusal, NULL);
    message_free(&client->request);
}

static void serve_inbox(struct client *client)
{
    struct text *inbox = &client->inbox;
    size_t done = 0;
    client->serving = true;
    while (!client->kind && client->socket && !client->closing &&
           done < inbox->length) {
        size_t length = strlen(inbox->data + done);
        client->server->router->begin(client, inbox->data + done, length);
        done += length + 1;
    }
    client->serving = false;
    if (done >= inbox->length) {
        text_free(inbox);
    } else {
        inbox->length -= done;
        memmove(inbox->data, inbox->data + done, inbox->length + 1);
    }
}

static void end_request(struct client *client)
{
    client->kind = NULL;
    message_free(&client->request);
    if (!client->socket) {
        destroy(client);
    } else if (!client->serving) {
        serve_inbox(client);
    }
}

void client_accept(struct client *client, const struct text *fields)
{
    reply(client, client->request.root, NULL, fields);
    end_request(client);
}

void client_refuse(struct client *client, const struct refusal *refusal)
{
    reply(client, client->request.root, refusal, NULL);
    end_request(client);
}

void client_refuse_for_storage(struct client *client)
{
    /* The database's own words may name hosts and files. */
    struct refusal refusal;
    const char *why = "its database has failed";
    if (client->server->stopping) {
        why = "it is stopping";
    } else if (client->server->trouble.code == ERROR_DISK_FULL) {
        why = "its disk is full";
    }
    REFUSE(&refusal, "storage", "the server cannot save anything now, as %s",
           why);
    client_refuse(client, &refusal);
}

static void refuse_flood(struct client *client)
{
    struct message message = {0};
    struct refusal refusal;
    message_read(&message, text_string(&client->partial),
                 client->partial.length, &refusal.why);
    REFUSE(&refusal, "rate", "too many messages: wait a moment");
    reply(client, message.root, &refusal, NULL);
    message_free(&message);
    if (++client->refused_in_a_row >= MOST_REFUSED_IN_A_ROW) {
        journal_write("warning", "flood", "address", client->address->text);
        client->server->transport->close(client);
    }
}

void client_receive(struct client *client, const char *bytes, size_t count,
                    bool is_last)
{
    if (client->closing) {
        return;
    }
    if (client->partial.length + count > LONGEST_MESSAGE) {
        client_dismiss(client, "size", "a message can be 4096 bytes at most");
        return;
    }
    if (count > 0 && memchr(bytes, 0, count)) {
        client_dismiss(client, "malformed", "a message must be text");
        return;
    }
    text_add_bytes(&client->partial, count ? bytes : "", count);
    if (!is_last) {
        return;
    }
    if (client->inbox.length > LONGEST_INBOX || !client_spend(client, 1)) {
        refuse_flood(client);
    } else {
        client->refused_in_a_row = 0;
        text_add_bytes(&client->inbox, text_string(&client->partial),
                       client->partial.length + 1);
        serve_inbox(client);
    }
    text_free(&client->partial);
}

void clients_tell(struct server *server, int64_t account)
{
    struct user *user = find_user(server, account);
    struct text news = {0};
    text_add(&news, "{\"type\": \"news\"}");
    for (struct client *client = user ? LIST_FIRST(&user->clients) : NULL;
         client; client = LIST_NEXT(client, of_user)) {
        client_send(client, &news);
    }
    text_free(&news);
}

void clients_revoke(struct server *server, int64_t account, int64_t before)
{
    struct user *user = find_user(server, account);
    for (struct client *client = user ? LIST_FIRST(&user->clients) : NULL;
         client; client = LIST_NEXT(client, of_user)) {
        if (client->identity.since < before) {
            client_dismiss(client, "revoked",
                           "the account has changed: connect again");
        }
    }
}
