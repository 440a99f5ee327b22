#include "server/web/gateway.h"

#include "base/clock.h"
#include "server/journal.h"
#include "server/web/peer.h"

#include <arpa/inet.h>
#include <errno.h>
#include <libwebsockets.h>
#include <netdb.h>
#include <sodium.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* The outbox holds whole frames, so that all of it takes one system call. */
enum { TEXT_FRAME = 0x81, PING_FRAME = 0x89, SECONDS_BETWEEN_LAG_PINGS = 10 };

/* The library looks at its timers only after an event of its own. */
static void wake_library(const struct client *client)
{
    lws_cancel_service(lws_get_context(client->socket));
}

static void drop(struct client *client)
{
    client->closing = true;
    text_free(&client->outbox);
    lws_set_timeout(client->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    wake_library(client);
}

static void add_frame(struct text *outbox, unsigned char kind,
                      const void *bytes, size_t length)
{
    unsigned char head[10] = {kind, (unsigned char)length};
    size_t size = 2;
    if (length >= 126) {
        head[1] = length >> 16 ? 127 : 126;
        for (int shift = length >> 16 ? 56 : 8; shift >= 0; shift -= 8) {
            head[size++] = (unsigned char)((uint64_t)length >> shift);
        }
    }
    text_add_bytes(outbox, head, size);
    text_add_bytes(outbox, bytes, length);
}

static void gateway_send(struct client *client, const struct text *message)
{
    if (!client->socket || client->closing) {
        return;
    }
    if (client->outbox.length > LONGEST_OUTBOX) {
        client->server->counters.slow_readers++;
        journal_write("warning", "slow_reader", "address",
                      client->address->text);
        drop(client);
        return;
    }
    if (!client->has_output) {
        client->has_output = true;
        LIST_INSERT_HEAD(&client->server->with_output, client, of_output);
    }
    add_frame(&client->outbox, TEXT_FRAME, text_string(message),
              message->length);
    if (message->failed || client->outbox.failed) {
        drop(client);
    }
}

static void gateway_close(struct client *client)
{
    if (client->socket && !client->closing) {
        client->closing = true;
        /* To close while it still sends would reset the connection, and lose
         * our reason. */
        lws_set_timer_usecs(client->socket, LWS_US_PER_SEC / 4);
        wake_library(client);
    }
}

static void gateway_welcome(struct client *client)
{
    client->greeted = true;
    if (client->socket && !client->closing) {
        lws_set_timeout(client->socket, NO_PENDING_TIMEOUT, 0);
    }
}

/* Its mark cannot be guessed, so a pong cannot come early. */
static void add_ping(struct client *client)
{
    double now = clock_now();
    if (client->owes_ping ||
        (client->is_timed &&
         now - client->pinged_at > SECONDS_BETWEEN_LAG_PINGS)) {
        client->owes_ping = false;
        client->pinged_at = now;
        client->ping_mark = randombytes_random() | 1;
        add_frame(&client->outbox, PING_FRAME, &client->ping_mark,
                  sizeof client->ping_mark);
    }
}

static void take_pong(struct client *client, const void *bytes, size_t count)
{
    client->silent_beats = 0;
    if (client->ping_mark && count == sizeof client->ping_mark &&
        memcmp(bytes, &client->ping_mark, count) == 0) {
        double lag = clock_now() - client->pinged_at;
        client->lag = client->lag > 0 && lag > client->lag
                          ? (lag + client->lag) / 2
                          : lag;
        client->ping_mark = 0;
    }
}

static int write_outbox(struct client *client)
{
    struct text *outbox = &client->outbox;
    if (lws_partial_buffered(client->socket)) {
        lws_callback_on_writable(client->socket);
        return 0;
    }
    add_ping(client);
    int status = outbox->length
                     ? lws_write(client->socket, (unsigned char *)outbox->data,
                                 outbox->length, LWS_WRITE_RAW)
                     : 0;
    text_free(outbox);
    return status < 0 ? -1 : 0;
}

static void unlist_output(struct client *client)
{
    if (client->has_output) {
        client->has_output = false;
        LIST_REMOVE(client, of_output);
    }
}

/* Before the loop sleeps. A socket nearly always has room, and the library
 * keeps what does not fit, so asking first would only cost four system calls.
 */
static void flush_outboxes(uv_prepare_t *flusher)
{
    struct server *server = flusher->data;
    for (struct client *client; (client = LIST_FIRST(&server->with_output));) {
        unlist_output(client);
        if (write_outbox(client) < 0) {
            drop(client);
        }
    }
}

/* The library's own timers are a sorted list, too slow for a crowd. */
static void gateway_check_silence(struct server *server)
{
    for (struct client *client = LIST_FIRST(&server->clients); client;
         client = LIST_NEXT(client, link)) {
        if (!client->socket || client->closing) {
            continue;
        }
        if (++client->silent_beats == SECONDS_BEFORE_PING) {
            client->owes_ping = true;
            lws_callback_on_writable(client->socket);
        } else if (client->silent_beats > SECONDS_OF_SILENCE) {
            drop(client);
        }
    }
}

/* Positive if it has refused, and answered. */
static int check_upgrade(const struct server *server, struct lws *socket)
{
    char path[sizeof ONLINE_PATH + 1] = "";
    char origin[256] = "";
    char host[256] = "";
    lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI);
    lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST);
    if (strcmp(path, ONLINE_PATH) != 0) {
        return lws_return_http_status(socket, HTTP_STATUS_NOT_FOUND, NULL) ? -1
                                                                           : 1;
    }
    /* Only browsers send one, and only they lend a page their user's network.
     */
    if (lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN) > 0 &&
        !guards_allow_origin(server->options, origin, host)) {
        journal_write("warning", "foreign_origin", "origin", origin);
        return lws_return_http_status(socket, HTTP_STATUS_FORBIDDEN,
                                      "Pages of that origin may not connect.")
                   ? -1
                   : 1;
    }
    return 0;
}

static struct client *admit(struct server *server, struct lws *socket)
{
    struct peer peer = peer_of(server, socket);
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, SECONDS_TO_SAY_HELLO);
    struct client *client = client_create(server, socket, peer.address);
    if (client) {
        client->is_private = peer.is_local || peer.is_encrypted;
    }
    return client;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason,
                    void *own, void *bytes, size_t count)
{
    struct server *server = lws_context_user(lws_get_context(socket));
    struct client **client = own;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return pages_serve(server, socket, bytes);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return reports_write(socket);
    case LWS_CALLBACK_WSI_DESTROY:
        reports_forget(socket);
        return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return check_upgrade(server, socket);
    case LWS_CALLBACK_ESTABLISHED:
        *client = admit(server, socket);
        return *client ? 0 : -1;
    case LWS_CALLBACK_RECEIVE_PONG:
        take_pong(*client, bytes, count);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        (*client)->silent_beats = 0;
        client_receive(*client, bytes, count, lws_is_final_fragment(socket));
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return write_outbox(*client);
    case LWS_CALLBACK_TIMER:
        lws_close_reason(socket, LWS_CLOSE_STATUS_GOINGAWAY, NULL, 0);
        return -1;
    case LWS_CALLBACK_CLOSED:
        if (client && *client) {
            unlist_output(*client);
            client_closed(*client);
            *client = NULL;
        }
        return 0;
    default:
        return lws_callback_http_dummy(socket, reason, own, bytes, count);
    }
}

static void on_library_error(int level, const char *line)
{
    char words[256];
    (void)level;
    string_copy(words, sizeof words, line);
    journal_write("warning", "libwebsockets", "message", string_trim(words));
}

/* The library would wait for ever for an address that cannot be had. */
static bool check_address(const struct options *options,
                          char numeric[NI_MAXHOST], struct error *error)
{
    struct addrinfo *found = NULL;
    char service[16];
    int on = 1;
    snprintf(service, sizeof service, "%d", options->port);
    int failure = getaddrinfo(
        string_same(options->bind, "localhost") ? "127.0.0.1" : options->bind,
        service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure) {
        return FAIL(error, "cannot find '%.80s': %s", options->bind,
                    gai_strerror(failure));
    }
    int trial = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(trial, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    bool ok =
        (trial >= 0 && bind(trial, found->ai_addr, found->ai_addrlen) == 0) ||
        FAIL(error, "cannot listen on %.80s port %d: %s", options->bind,
             options->port, strerror(errno));
    getnameinfo(found->ai_addr, found->ai_addrlen, numeric, NI_MAXHOST, NULL, 0,
                NI_NUMERICHOST);
    close(trial);
    freeaddrinfo(found);
    return ok;
}

static bool check_readable(const char *path, struct error *error)
{
    return !path || access(path, R_OK) == 0 ||
           FAIL(error, "%s: %s", path, strerror(errno));
}

/* Some descriptors are kept back, to refuse with. */
static int connections_possible(int wanted)
{
    const rlim_t spare = 256;
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < (rlim_t)wanted + 2 * spare
                         ? files.rlim_max
                         : (rlim_t)wanted + 2 * spare;
    setrlimit(RLIMIT_NOFILE, &files);
    int possible = (int)(files.rlim_cur > 2 * spare ? files.rlim_cur - spare
                                                    : files.rlim_cur / 2);
    return possible < wanted ? possible : wanted;
}

bool gateway_open(struct server *server, int *port, struct error *error)
{
    static const struct lws_protocols protocols[] = {
        {"parlour", on_event, sizeof(struct client *), 256,
         .tx_packet_size = 65536},
        {0}};
    static const lws_retry_bo_t no_timers = {0};
    static char address[NI_MAXHOST]; /* the library keeps it */
    const struct options *options = server->options;
    if (!check_readable(options->certificate, error) ||
        !check_readable(options->key, error) ||
        !check_address(options, address, error)) {
        return false;
    }
    server->most_connections = connections_possible(options->most_connections);
    lws_set_log_level(LLL_ERR, on_library_error);
    struct lws_context_creation_info info = {
        .iface = strspn(address, "0.:") == strlen(address) ? NULL : address,
        .port = options->port,
        .protocols = protocols,
        .ssl_cert_filepath = options->certificate,
        .ssl_private_key_filepath =
            options->key ? options->key : options->certificate,
        .alpn = "http/1.1",
        .max_http_header_data = 8192,
        .max_http_header_pool = 1024,
        .timeout_secs = SECONDS_TO_SAY_HELLO,
        .gid = -1,
        .uid = -1,
        .options =
            LWS_SERVER_OPTION_LIBUV |
            LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
            LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
            LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
            (strchr(address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6) |
            (options->certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .user = server,
        .foreign_loops = (void *[]){&server->loop},
        .pcontext = &server->web,
        .retry_and_idle_policy = &no_timers};
    server->web = lws_create_context(&info);
    struct lws_vhost *host =
        server->web ? lws_create_vhost(server->web, &info) : NULL;
    if (!server->web) {
        return FAIL(error,
                    "libwebsockets cannot start; it needs its libuv plugin");
    }
    if (!host) {
        return options->certificate
                   ? FAIL(error,
                          "%s: it is not a PEM certificate that fits the key",
                          options->certificate)
                   : FAIL(error, "cannot listen on %.80s port %d",
                          options->bind, options->port);
    }
    uv_prepare_init(&server->loop, &server->flusher);
    server->flusher.data = server;
    uv_prepare_start(&server->flusher, flush_outboxes);
    *port = lws_get_vhost_listen_port(host);
    return true;
}

static void gateway_shut(struct server *server)
{
    if (server->web) {
        lws_context_destroy(server->web);
    }
}

const struct transport gateway = {gateway_send, gateway_close, gateway_welcome,
                                  gateway_check_silence, gateway_shut};
