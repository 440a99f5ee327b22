/* What the server says, but for tables' own messages. */
#include "app/client/online.h"

#include "app/platform/platform.h"
#include "base/clock.h"
#include "base/file.h"

#include <string.h>

static const double BETWEEN_TRIES = 3;
static const double BETWEEN_SENDINGS = 0.5;

void online_keep(struct message *kept, struct message *message)
{
    message_free(kept);
    *kept = *message;
    *message = (struct message){0};
}

static void say(const struct online *online, const char *words)
{
    remarks_add(online->play->remarks, REMARK_SAID, words);
}

/* They were another account's. */
static void forget_lists(struct online *online)
{
    message_free(&online->lobby);
    message_free(&online->history);
    message_free(&online->leaders);
    online_follow(online, "");
    online->refreshed_at = 0;
}

static void become_a_guest(struct online *online)
{
    forget_lists(online);
    if (online->page > PAGE_WAITING) {
        online->page = PAGE_LOBBY;
    }
    online->name[0] = '\0';
    online->stage = ONLINE_CONNECTING;
    online_keep_token(online, "");
    link_send("{\"type\": \"guest\"}");
}

static void take_account(struct online *online, struct message *message)
{
    const struct value *reply = message->root;
    const struct value *account = value_field(reply, "account");
    online->verdict = VERDICT_GRANTED;
    if (*value_string(reply, "token")) {
        online_keep_token(online, value_string(reply, "token"));
    }
    if (!account && online_has(reply, "to", "hello") &&
        online_try_stored_token(online)) {
        return;
    }
    if (!account) {
        if (online_has(reply, "to", "hello") && *online->token) {
            say(online, tr("You have been logged out, and play as a guest."));
        } else if (online_has(reply, "to", "delete")) {
            say(online, tr("The account is deleted."));
        }
        become_a_guest(online);
        return;
    }
    string_copy(online->name, sizeof online->name,
                value_string(account, "name"));
    online->takes_pictures = value_field(account, "picture");
    string_copy(online->picture, sizeof online->picture,
                value_string(account, "picture"));
    online->is_guest = value_truth(account, "guest", true);
    if (online->stage != ONLINE_READY) {
        online_greeted(online);
    } else if (online_has(reply, "to", "password")) {
        say(online, tr("The password is changed."));
    } else if (online_has(reply, "to", "guest") &&
               online->page == PAGE_TOURNAMENT) {
        online->has_news = true;
    } else {
        if (value_int(reply, "carried") > 0) {
            say(online,
                tr("Your games as a guest now belong to this account."));
        }
        forget_lists(online);
        online_show(online, PAGE_LOBBY);
    }
}

static void take_lobby(struct online *online, struct message *message)
{
    online_keep(&online->lobby, message);
    const struct value *account = value_field(online->lobby.root, "account");
    if (account) { /* A guest's name gives way to an account's. */
        string_copy(online->name, sizeof online->name,
                    value_string(account, "name"));
    }
    EACH_ITEM (tournament, online->lobby.root, "tournaments") {
        online_mind_next_board(online, tournament);
    }
    EACH_ITEM (table, online->lobby.root, "yours") {
        const char *code = value_string(table, "table");
        bool is_new = strcmp(code, online->announced.text) != 0 &&
                      strcmp(code, online->table.text) != 0;
        if (value_is(online_player_at(table, value_int(table, "you")),
                     "invited")) {
            if (is_new && strcmp(code, value_string(online->summary.root,
                                                    "rematch")) != 0) {
                say(online, TR("You are challenged to {1}.",
                               online_game_title(table).text));
                sounds_play(online->play->sounds, SOUND_NOTICE, 0);
            }
            string_copy(online->announced.text, sizeof online->announced.text,
                        code);
            return;
        }
    }
}

/* An account's file has a line for each page; a tournament's pages join up. */
static void take_export(struct online *online, struct message *message)
{
    static const char *const endings[] = {"csv", "html", "pgn", "pdn",
                                          "parlour"};
    const struct value *reply = message->root;
    bool is_account = online_has(reply, "to", "export");
    const char *name = value_string(reply, "name");
    struct text place = {0};
    struct error error;
    if (value_integer(reply, "page", 1) == 1) {
        text_clear(&online->exported);
    }
    if (is_account) {
        *online->export_file = '\0';
        text_printf(&online->exported, "%s\n", message->source);
    } else {
        text_add(&online->exported, value_string(reply, "text"));
    }
    /* Of the server's name, only a plain ending is taken. */
    const char *ending = file_extension(name);
    struct phrase saved_as = FILLED(
        "{1}-{2}.{3}", online->following.code.text,
        string_starts(online->export_file, "games") ? "games" : "crosstable",
        online_find_word(endings, COUNT_OF(endings), ending) >= 0 ? ending
                                                                  : "txt");
    if (value_is(reply, "more")) {
        online->export_page = value_integer(reply, "page", 1) % INT32_MAX + 1;
    } else if (!online->exported.length) {
        say(online, tr("No game has been finished on a screen."));
    } else if (platform_export(is_account ? "parlour-account.jsonl"
                                          : saved_as.text,
                               &online->exported, &place, &error)) {
        say(online, TR("Exported as {1}", text_string(&place)));
    } else {
        online_fail(online, error.message);
    }
    text_free(&place);
}

static void take_list(struct online *online, struct message *message)
{
    bool is_history = online_has(message->root, "to", "history");
    online_keep(is_history ? &online->history : &online->leaders, message);
}

static void take_acknowledgement(struct online *online, struct message *message)
{
    if (value_integer(message->root, "id", 0) == online->last_id) {
        text_clear(&online->unanswered_move);
    }
}

static void take_refusal(struct online *online, struct message *message)
{
    static const char *const about_the_game[] = {
        "move", "draw", "say",   "claim", "lobby",   "ping", "unwatch",
        "chat", "mute", "aloud", "add",   "picture", "bye"};
    static const char *const with_password[] = {"sign_up", "log_in", "password",
                                                "delete"};
    const struct value *error = message->root;
    struct phrase why = online_refusal(error);
    const char *to = value_string(error, "to");
    bool is_final = online_has(error, "code", "banned") ||
                    online_has(error, "code", "version") ||
                    !online_keeps_trying(online);
    if (online->stage != ONLINE_READY || !*to) {
        /* Else it is tried again, once the server has closed or is silent. */
        if (is_final) {
            online_disconnect(online);
            online_fail(online, why.text);
        }
    } else if (strcmp(to, "join") == 0 && online_has(error, "code", "seated")) {
        ONLINE_ASK(online, "watch", "table", online->table.text);
    } else if (strcmp(to, "join") == 0 &&
               online_has(error, "code", "unknown")) {
        online_follow(online, "");
        online_follow(online, online->table.text);
        online_look_away(online);
    } else if (strcmp(to, "standings") == 0 && online->standings.root &&
               !online_has(error, "code", "unknown")) {
        online->has_news = true;
    } else if ((strcmp(to, "watch") == 0 || strcmp(to, "join") == 0) &&
               online_has(error, "code", "storage")) {
        online_take_news(online, LINK_CLOSED, why.text);
    } else if (strcmp(to, "move") == 0 &&
               online_has(error, "code", "storage")) {
        online->resend_at = clock_now() + BETWEEN_SENDINGS;
        remarks_show(online->play->remarks, REMARK_GAME,
                     tr("The server cannot save anything just now. Your move "
                        "is sent when it can."));
    } else if (online_find_word(about_the_game, COUNT_OF(about_the_game), to) >=
               0) {
        if (strcmp(to, "move") == 0) {
            take_acknowledgement(online, message);
            remote_drop_guess(online->play);
            online->play->retry_at = clock_now() + BETWEEN_TRIES;
        }
        remarks_add(online->play->remarks, REMARK_GAME, why.text);
    } else if (online_find_word(with_password, COUNT_OF(with_password), to) >=
               0) {
        bool is_first =
            online_has(error, "code", "name") ||
            online_has(error, "code", "taken") ||
            (strcmp(to, "password") == 0 && online_has(error, "code", "wrong"));
        online->verdict = is_first ? VERDICT_BAD_FIRST : VERDICT_BAD_PASSWORD;
        online_fail(online, why.text);
    } else {
        online->table = online->summary.root ? online->table : (struct code){0};
        online_fail(online, why.text);
    }
}

/* A table may have come between the request and this. */
static void take_unwatch(struct online *online, struct message *message)
{
    (void)message;
    if (online->summary.root) {
        ONLINE_ASK(online, "watch", "table", online->table.text);
    }
}

/* For a request whose reply tells nothing new. */
static void take_nothing(struct online *online, struct message *message)
{
    (void)online, (void)message;
}

static void take_news(struct online *online, struct message *message)
{
    online->has_news = true;
    if (online->stage == ONLINE_READY &&
        !value_field(message->root, "tournament")) {
        ONLINE_ASK(online, "lobby");
    }
}

void online_take_message(struct online *online, struct message *message)
{
    static const struct {
        const char
            *name; /* a message's type, or that of the request that it grants */
        void (*take)(struct online *online, struct message *message);
    } takers[] = {{"event", online_take_event}, {"table", online_take_table},
                  {"error", take_refusal},      {"news", take_news},
                  {"unwatch", take_unwatch},    {"move", take_acknowledgement},
                  {"hello", take_account},      {"guest", take_account},
                  {"sign_up", take_account},    {"log_in", take_account},
                  {"log_out", take_account},    {"password", take_account},
                  {"delete", take_account},     {"lobby", take_lobby},
                  {"history", take_list},       {"leaderboard", take_list},
                  {"export", take_export},      {"download", take_export},
                  {"picture", take_nothing}};
    const char *name = value_string(
        message->root, online_has(message->root, "type", "ok") ? "to" : "type");
    for (int i = 0; i < COUNT_OF(takers); i++) {
        if (strcmp(name, takers[i].name) == 0) {
            takers[i].take(online, message);
            return;
        }
    }
    online_take_standings(online, message);
}
