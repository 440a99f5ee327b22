/* A tournament's pages and files over HTTP. */
#include "server/web/gateway.h"

#include "server/tournaments/reports.h"
#include "server/web/peer.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum { TOO_MANY_REQUESTS = 429, SECONDS_TO_SEND = 60 };

struct report_task {
    struct job job;
    struct lws *socket; /* NULL once it has gone */
    bool is_back;
    bool was_found;
    char file[32];
    struct tournament_report report;
};

static void free_task(struct report_task *task)
{
    text_free(&task->report.text);
    free(task);
}

static void run_task(struct job *job, void *database)
{
    struct report_task *task = (struct report_task *)job;
    task->was_found = report_write(database, &task->report);
}

static void end_task(struct job *job)
{
    struct report_task *task = (struct report_task *)job;
    task->is_back = true;
    if (task->socket) {
        lws_callback_on_writable(task->socket);
    } else {
        free_task(task);
    }
}

void reports_forget(struct lws *socket)
{
    struct report_task *task = lws_get_opaque_user_data(socket);
    lws_set_opaque_user_data(socket, NULL);
    if (task && task->is_back) {
        free_task(task);
    } else if (task) {
        task->socket = NULL;
    }
}

/* The library keeps what the socket does not take at once. */
static int send_file(struct lws *socket, const char *type, const char *saved_as,
                     const char *bytes, size_t length)
{
    struct text out = {0};
    text_printf(&out,
                "HTTP/1.1 200 OK\r\ncontent-type: %s\r\ncontent-length: %zu\r\n"
                "cache-control: no-store\r\nx-content-type-options: "
                "nosniff\r\nreferrer-policy: no-referrer\r\n"
                "content-security-policy: default-src 'self'; style-src "
                "'unsafe-inline'\r\n",
                type, length);
    if (saved_as) {
        text_printf(&out,
                    "content-disposition: attachment; filename=\"%s\"\r\n",
                    saved_as);
    }
    text_add(&out, "\r\n");
    text_add_bytes(&out, bytes,
                   lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) ? 0
                                                                    : length);
    bool ok = !out.failed && lws_write(socket, (unsigned char *)out.data,
                                       out.length, LWS_WRITE_HTTP_FINAL) >= 0;
    text_free(&out);
    return ok && !lws_http_transaction_completed(socket) ? 0 : -1;
}

int reports_write(struct lws *socket)
{
    struct report_task *task = lws_get_opaque_user_data(socket);
    if (!task || !task->is_back) {
        return 0;
    }
    const struct tournament_report *report = &task->report;
    int status = 0;
    lws_set_opaque_user_data(socket, NULL);
    if (task->job.failed) {
        status = pages_send_text(socket, HTTP_STATUS_SERVICE_UNAVAILABLE,
                                 "The database does not answer.\n");
    } else if (!task->was_found) {
        status = pages_send_text(
            socket, HTTP_STATUS_NOT_FOUND,
            "There is no such tournament, or no such page of it.\n");
    } else {
        status = send_file(
            socket, report->type,
            string_starts(report->type, "text/html") ? NULL : report->saved_as,
            text_string(&report->text), report->text.length);
    }
    free_task(task);
    return status;
}

/* The address's, or else the browser's. */
static const struct language *language_for(struct lws *socket)
{
    char names[256] = "";
    const char *asked =
        lws_get_urlarg_by_name(socket, "lang=", names, sizeof names);
    if (!asked && lws_hdr_copy(socket, names, sizeof names,
                               WSI_TOKEN_HTTP_ACCEPT_LANGUAGE) <= 0) {
        return &english_language;
    }
    return language_named(asked ? asked : names);
}

int reports_serve(struct server *server, struct lws *socket, const char *rest)
{
    char code[2 * CODE_LENGTH];
    char argument[32];
    size_t length = strcspn(rest, "/");
    if (strcmp(rest, PROJECTOR_SCRIPT) == 0) {
        return send_file(socket, "text/javascript", NULL, projector_script,
                         strlen(projector_script));
    }
    struct address *address =
        guards_address(server, peer_of(server, socket).address);
    struct report_task *task =
        address && bucket_take(&address->pages, 1, server->options->rate / 10.0,
                               PAGES_AT_ONCE)
            ? calloc(1, sizeof *task)
            : NULL;
    if (!task) {
        return pages_send_text(socket, TOO_MANY_REQUESTS,
                               "Too many pages: wait a moment.\n");
    }
    string_copy(code, length < sizeof code ? length + 1 : sizeof code, rest);
    /* The projector's script is beside it, so its address has no last slash. */
    string_copy(task->file, sizeof task->file,
                rest + length + (rest[length] && rest[length + 1]));
    task->job = (struct job){run_task, end_task};
    task->socket = socket;
    task->report = (struct tournament_report){code_read(code), task->file,
                                              .language = language_for(socket)};
    const char *page =
        lws_get_urlarg_by_name(socket, "page=", argument, sizeof argument);
    if (page) {
        string_to_integer(page, 1, INT32_MAX, &task->report.page);
    }
    lws_set_opaque_user_data(socket, task);
    lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, SECONDS_TO_SEND);
    lanes_add(&server->lanes, LANE_READS, &task->job);
    return 0;
}
