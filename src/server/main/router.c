/* Checks each request's right to be made, and hands it to a handler or a table.
 */
#include "server/audience.h"
#include "server/handlers/db_task.h"
#include "server/main/running.h"
#include "server/rooms/room.h"

#include <string.h>

static const struct request_kind kinds[] = {
    {"move", NEEDS_ACCOUNT, .decide = request_move},
    {"ping", NEEDS_NOTHING},
    {"hello", NEEDS_NOTHING, .task = handle_hello},
    {"guest", NEEDS_HELLO, COSTS_A_LOG_IN, handle_guest},
    {"sign_up", NEEDS_HELLO, COSTS_A_LOG_IN, handle_sign_up},
    {"log_in", NEEDS_HELLO, COSTS_A_LOG_IN, handle_log_in},
    {"picture", NEEDS_ACCOUNT, COSTS_MORE, handle_picture},
    {"log_out", NEEDS_ACCOUNT, .task = handle_log_out},
    {"password", NEEDS_ACCOUNT, COSTS_A_LOG_IN, handle_password},
    {"delete", NEEDS_ACCOUNT, COSTS_A_LOG_IN, handle_delete},
    {"export", NEEDS_ACCOUNT, COSTS_MORE, handle_export, .only_reads = true},
    {"history", NEEDS_ACCOUNT, COSTS_MORE, handle_history, .only_reads = true},
    {"leaderboard", NEEDS_HELLO, COSTS_MORE, handle_leaderboard,
     .only_reads = true},
    {"lobby", NEEDS_HELLO, COSTS_MORE, handle_lobby, .only_reads = true},
    {"create", NEEDS_ACCOUNT, COSTS_A_TABLE, handle_create},
    {"quick", NEEDS_ACCOUNT, COSTS_A_TABLE, handle_quick},
    {"challenge", NEEDS_ACCOUNT, COSTS_A_TABLE, handle_challenge},
    {"rematch", NEEDS_ACCOUNT, COSTS_A_TABLE, handle_rematch},
    {"join", NEEDS_ACCOUNT, COSTS_MORE, handle_join},
    {"organise", NEEDS_ACCOUNT, COSTS_MORE, handle_organise},
    {"enter", NEEDS_ACCOUNT, COSTS_MORE, handle_enter},
    {"withdraw", NEEDS_ACCOUNT, COSTS_MORE, handle_withdraw},
    {"begin", NEEDS_ACCOUNT, COSTS_A_TABLE, handle_begin},
    {"standings", NEEDS_HELLO, COSTS_MORE, handle_standings,
     .only_reads = true},
    {"download", NEEDS_HELLO, COSTS_MORE, handle_download, .only_reads = true},
    {"bye", NEEDS_ACCOUNT, COSTS_MORE, handle_bye},
    {"add", NEEDS_ACCOUNT, COSTS_MORE, handle_add},
    {"remove", NEEDS_ACCOUNT, COSTS_MORE, handle_remove},
    {"result", NEEDS_ACCOUNT, COSTS_MORE, handle_result},
    {"hand_over", NEEDS_ACCOUNT, COSTS_MORE, handle_hand_over},
    {"finish", NEEDS_ACCOUNT, COSTS_MORE, handle_finish},
    {"chat", NEEDS_ACCOUNT, COSTS_A_LINE, handle_chat, .field = "tournament"},
    {"mute", NEEDS_ACCOUNT, COSTS_MORE, handle_mute, .field = "tournament"},
    {"chat", NEEDS_ACCOUNT, COSTS_A_LINE, .decide = request_chat},
    {"mute", NEEDS_ACCOUNT, .decide = request_mute},
    {"aloud", NEEDS_ACCOUNT, .decide = request_aloud},
    {"watch", NEEDS_HELLO, COSTS_MORE, .decide = request_watch},
    {"unwatch", NEEDS_HELLO},
    {"start", NEEDS_ACCOUNT, .decide = request_start},
    {"leave", NEEDS_ACCOUNT, .decide = request_leave},
    {"draw", NEEDS_ACCOUNT, .decide = request_draw},
    {"claim", NEEDS_ACCOUNT, .decide = request_claim},
    {"say", NEEDS_ACCOUNT, .decide = request_say},
};

static bool has_password(const struct value *request)
{
    return *value_string(request, "password") ||
           *value_string(request, "new_password");
}

static bool may_ask(struct client *client, const struct request_kind *kind,
                    struct refusal *refusal)
{
    const struct server *server = client->server;
    double log_ins = server->options->log_ins;
    if (kind->cost != COSTS_LITTLE && !client_spend(client, 2)) {
        REFUSE(refusal, "rate", "too many messages: wait a moment");
    } else if (kind->needs != NEEDS_NOTHING && !client->greeted) {
        REFUSE(refusal, "hello", "say hello first");
    } else if (kind->needs == NEEDS_ACCOUNT && !client->identity.account) {
        REFUSE(refusal, "account", "log in first, or play as a guest");
    } else if (!client->is_private && has_password(client->request.root)) {
        REFUSE(refusal, "insecure",
               "passwords are taken only over an encrypted connection: use "
               "wss:// or https://, or play as a guest");
    } else if (kind->cost == COSTS_A_LOG_IN &&
               !bucket_take(&client->address->log_ins, 1, log_ins / 60,
                            log_ins)) {
        REFUSE(refusal, "attempts",
               "too many attempts from your address: wait a minute");
    } else if (kind->cost == COSTS_A_TABLE &&
               server->counters.tables >= server->options->most_tables) {
        REFUSE(refusal, "tables", "the server has as many tables as it takes");
    } else if (kind->cost == COSTS_A_LINE && !client_spend_line(client)) {
        REFUSE(refusal, "chatter", "you are typing too fast: wait a moment");
    }
    return !refusal->code;
}

static void begin_request(struct client *client, const char *text,
                          size_t length)
{
    struct refusal refusal = {0};
    const struct request_kind *kind = NULL;
    if (!message_read(&client->request, text, length, &refusal.why)) {
        refusal.code = "malformed";
    }
    const char *type = value_string(client->request.root, "type");
    for (int i = 0; !kind && i < COUNT_OF(kinds); i++) {
        kind = strcmp(kinds[i].type, type) == 0 &&
                       (!kinds[i].field ||
                        value_field(client->request.root, kinds[i].field))
                   ? &kinds[i]
                   : NULL;
    }
    if (!kind && !refusal.code) {
        REFUSE(&refusal, "malformed", "there is no request of type '%.40s'",
               type);
    }
    client->server->counters.requests++;
    if (!kind || !may_ask(client, kind, &refusal)) {
        client_answer_at_once(client, &refusal);
        return;
    }
    client->kind = kind->task || kind->decide ? kind : NULL;
    if (kind->task) {
        db_task_start(client);
    } else if (kind->decide) {
        rooms_ask(client,
                  code_read(value_string(client->request.root, "table")));
    } else {
        if (strcmp(type, "unwatch") == 0) {
            room_unwatch(client);
            audience_join(client, 0);
        }
        client_answer_at_once(client, NULL);
    }
}

const struct router request_router = {begin_request, room_unwatch};
