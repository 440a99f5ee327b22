/* Requests to a new server with its database in memory. This file stands in for
 * its sockets. */
#include "fuzz/fuzz.h"

#include "server/main/running.h"
#include "server/rooms/room.h"
#include "server/schema/schema.h"
#include "server/storage/packing.h"

#include <poll.h>
#include <sodium.h>
#include <string.h>

enum { CLIENTS = 3 };

/* In a request it stands for the last code that the server gave. */
#define LAST_CODE "??????"

static char last_code[sizeof LAST_CODE];
static int refusals;

static void check_message(struct client *client, const struct text *message)
{
    static const char *const keys[] = {"table", "tournament"};
    struct message sent = {0};
    struct error error;
    INSIST(message_read(&sent, message->data, message->length, &error));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strlen(value_string(sent.root, keys[i])) == strlen(LAST_CODE)) {
            string_copy(last_code, sizeof last_code,
                        value_string(sent.root, keys[i]));
        }
    }
    refusals += !client->server->stopping &&
                string_same(value_string(sent.root, "type"), "error");
    message_free(&sent);
}

static void mark_closing(struct client *client)
{
    client->closing = true;
}

static void mark_greeted(struct client *client)
{
    client->greeted = true;
}

static void do_nothing(struct server *server)
{
    (void)server;
}

static const struct transport no_sockets = {
    check_message, mark_closing, mark_greeted, do_nothing, do_nothing};

/* A room may have more to write after its reply, such as the start of a game.
 */
static bool is_at_work(const struct server *server)
{
    for (struct room *room = LIST_FIRST(&server->rooms); room;
         room = LIST_NEXT(room, link)) {
        if (room->busy || (uv_is_active((uv_handle_t *)&room->timer) &&
                           uv_timer_get_due_in(&room->timer) == 0)) {
            return true;
        }
    }
    return server->bundle_is_out;
}

static void ask(struct client *client, char *request)
{
    char *code = strstr(request, LAST_CODE);
    if (code) {
        memcpy(code, last_code, sizeof last_code - 1);
    }
    client_receive(client, request, strlen(request), true);
    while (client->kind || is_at_work(client->server)) {
        /* UV_RUN_ONCE would run the due timers, and then sleep until a
         * heartbeat. */
        uv_loop_t *loop = &client->server->loop;
        poll(&(struct pollfd){uv_backend_fd(loop), POLLIN}, 1,
             uv_backend_timeout(loop));
        uv_run(loop, UV_RUN_NOWAIT);
    }
}

/* A line is a client's number and its request. */
static void converse(struct server *server, char *lines)
{
    struct client *clients[CLIENTS];
    string_copy(last_code, sizeof last_code, LAST_CODE);
    for (int i = 0; i < CLIENTS; i++) {
        /* The socket is only compared with NULL. */
        clients[i] = client_create(server, (struct lws *)server, "127.0.0.1");
        INSIST(clients[i]);
        clients[i]->is_private = true;
    }
    for (char *line; (line = strsep(&lines, "\n")) && *line;) {
        ask(clients[(unsigned char)*line % CLIENTS], line + 1);
    }
    server_halt(server);
    for (int i = 0; i < CLIENTS; i++) {
        client_closed(clients[i]);
    }
    rooms_wake_all(server);
    while (!LIST_EMPTY(&server->rooms)) {
        uv_run(&server->loop, UV_RUN_NOWAIT);
    }
}

static bool read_requests(const struct text *bytes)
{
    char *arguments[] = {"serve", "--database=:memory:", "--rate=1000",
                         "--thinkers=1", "--pace=0.01"};
    static struct server server;
    struct options options;
    struct database database = {0};
    struct error error;
    INSIST(sodium_init() >= 0);
    INSIST(options_read(&options, COUNT_OF(arguments), arguments, &error));
    INSIST(database_open(&database, options.database, &error));
    INSIST(schema_migrate(&database, SCHEMA_VERSION, &error));
    INSIST(server_open(&server, &options, &no_sockets, &database, &error));
    server.most_connections = CLIENTS;
    /* Passwords are read, and then turned away: a hash is slow on purpose. */
    server.hashing = MOST_HASHING;
    refusals = 0;
    converse(&server, bytes->data);
    bool ok = refusals == 0;
    server_close(&server);
    database_close(&database);
    options_free(&options);
    return ok;
}

/* The first byte is the number of entries. What can be read is the same when it
 * has been packed again. */
static bool read_packed(const struct text *bytes)
{
    static struct log_entry entries[2][UINT8_MAX];
    struct text again = {0};
    int count = (unsigned char)*text_string(bytes);
    if (!bytes->length ||
        !packing_read(bytes->data + 1, bytes->length - 1, entries[0], count)) {
        return false;
    }
    packing_write(&(struct log_entries){entries[0], count}, &again);
    INSIST(packing_read(again.data, again.length, entries[1], count));
    for (int i = 0; i < count; i++) {
        INSIST(entries[0][i].taken == entries[1][i].taken &&
               strcmp(entries[0][i].text, entries[1][i].text) == 0);
    }
    text_free(&again);
    return true;
}

const struct fuzz_target server_targets[] = {
    {"packed", "tests/fuzz/seeds/packed/*", read_packed},
    {"server", "tests/fuzz/seeds/server/*", read_requests},
    {0}};
