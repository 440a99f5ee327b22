/* `parlour-server`, which `parlour serve` runs. */
#include "base/file.h"
#include "server/journal.h"
#include "server/main/running.h"
#include "server/rooms/room.h"
#include "server/schema/schema.h"
#include "server/web/gateway.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FAREWELL_MS = 100, SECONDS_TO_STOP = 20 };

static void on_signal(uv_signal_t *watcher, int number)
{
    journal_write("info", "stopping", "signal", strsignal(number));
    uv_stop(watcher->loop);
}

static void stop_loop(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

static void wind_down(struct server *server)
{
    alarm(SECONDS_TO_STOP); /* nothing else ends a wait for a disk that hangs */
    server_halt(server);
    uv_update_time(&server->loop);
    uv_timer_start(&server->pulse, stop_loop, FAREWELL_MS, 0);
    uv_run(&server->loop, UV_RUN_DEFAULT);

    server->transport->shut(server);
    rooms_wake_all(server);
    uv_timer_start(&server->pulse, stop_loop, FAREWELL_MS, 0);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    server_close(server);
}

static void announce(const struct server *server, int port)
{
    const struct options *options = server->options;
    bool wide = strchr(options->bind, ':');
    struct text line = {0};
    text_printf(&line, "%s/index.html", options->site);
    if (!file_exists(text_string(&line))) {
        journal_write("warning", "no_web_app", "site", options->site);
    }
    text_free(&line);
    journal_begin(&line, "info", "listening");
    json_string(&line, "address", options->bind);
    json_integer(&line, "port", port);
    json_integer(&line, "most_connections", server->most_connections);
    journal_end(&line);
    printf("Parlour is at http%s://%s%s%s:%d/\n",
           options->certificate ? "s" : "", wide ? "[" : "", options->bind,
           wide ? "]" : "", port);
    fflush(stdout);
}

static bool serve(const struct options *options, struct database *database,
                  struct error *error)
{
    static struct server server;
    uv_signal_t watchers[2];
    int port = 0;
    if (!server_open(&server, options, &gateway, database, error)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        uv_signal_init(&server.loop, &watchers[i]);
        uv_signal_start(&watchers[i], on_signal, i ? SIGINT : SIGTERM);
    }
    bool ok = gateway_open(&server, &port, error);
    if (ok) {
        announce(&server, port);
        uv_run(&server.loop, UV_RUN_DEFAULT);
    }
    wind_down(&server);
    return ok;
}

/* Two servers on one file would not hear of each other's moves. The lock lasts
 * as long as the process. */
static bool lock_file(const char *path, struct error *error)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return (descriptor >= 0 || FAIL(error, "%s", strerror(errno))) &&
           (flock(descriptor, LOCK_EX | LOCK_NB) == 0 ||
            FAIL(error, "another server is using it; servers can share only "
                        "PostgreSQL"));
}

static int run(const struct options *options)
{
    struct database database = {0};
    struct error error;
    bool is_file = !database_is_shared(options->database);
    bool creates = !options->task || string_same(options->task, "restore");
    int status = 1;
    if (is_file && !creates && !file_exists(options->database)) {
        fprintf(stderr, "parlour: %s: there is no such database\n",
                options->database);
    } else if ((is_file && creates && !lock_file(options->database, &error)) ||
               !database_open(&database, options->database, &error) ||
               !schema_migrate(&database, SCHEMA_VERSION, &error)) {
        /* A URL may hold a password. */
        fprintf(stderr, "parlour: %s: %s\n",
                is_file ? options->database : "PostgreSQL", error.message);
    } else if (options->task) {
        status = operator_run(options, &database);
    } else if (serve(options, &database, &error)) {
        status = 0;
    } else {
        fprintf(stderr, "parlour: %s\n", error.message);
    }
    database_close(&database);
    return status;
}

int main(int count, char **arguments)
{
    struct options options;
    struct error error;
    int status = 0;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(077);
    if (!options_read(&options, count, arguments, &error) ||
        (!options.wants_help && !operator_check_call(&options, &error))) {
        fprintf(stderr, "parlour: %s (see 'parlour serve --help')\n",
                error.message);
        status = 2;
    } else if (options.wants_help) {
        options_print_help();
    } else if (sodium_init() < 0) {
        fputs("parlour: the system gives no secure random numbers\n", stderr);
        status = 1;
    } else {
        status = run(&options);
    }
    options_free(&options);
    return status;
}
