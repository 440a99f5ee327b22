/* Connecting, and connecting again. */
#include "app/client/online.h"

#include "app/messages/log.h"
#include "app/platform/platform.h"
#include "app/store/stored.h"
#include "base/clock.h"

#include <string.h>

#define SESSION_HEADER "parlour-session 1\n"

/* Seconds. */
static const double QUIET_BEFORE_PING = 5;
static const double PATIENCE = 6;
static const double FIRST_PATIENCE = 20; /* the first frames may be slow */
static const double LONGEST_REST = 15;
static const double BETWEEN_REFRESHES = 5;
static const double BETWEEN_NEWS = 0.4;
static const double BETWEEN_PAGES =
    0.2; /* of an export, to stay within the server's rate */

/* Each server has its own file, so none is shown another's token. */
static struct phrase session_name(const struct online *online)
{
    struct text name = {0};
    text_add(&name, "sessions/");
    for (const char *at = *online->nearby.own ? "nearby" : online->address.base;
         *at; at++) {
        text_printf(&name,
                    *at == ':' || *at == '/' || *at == '%' ? "%%%02X" : "%c",
                    *at);
    }
    struct phrase phrase = phrase_of(text_string(&name));
    text_free(&name);
    return phrase;
}

static void load_token(struct online *online)
{
    struct text text = {0};
    bool has_one =
        store_read(session_name(online).text, &text) == STORED_READ &&
        string_starts(text_string(&text), SESSION_HEADER);
    string_copy(online->token, sizeof online->token,
                has_one ? text.data + strlen(SESSION_HEADER) : "");
    string_trim(online->token);
    text_free(&text);
}

bool online_store_token(struct online *online, struct error *error)
{
    struct text text = {0};
    text_printf(&text, SESSION_HEADER "%s\n", online->token);
    bool ok = *online->token
                  ? store_write(session_name(online).text, &text, error)
                  : stored_delete(session_name(online).text, error);
    online->token_unsaved = !ok;
    text_free(&text);
    return ok;
}

void online_keep_token(struct online *online, const char *token)
{
    struct error error;
    string_copy(online->token, sizeof online->token, token);
    if (!online_store_token(online, &error)) {
        remarks_add(online->play->remarks, REMARK_TROUBLE,
                    TR("The settings could not be saved: {1}", error.message));
    }
}

void online_begin(struct text *request, const char *type)
{
    json_begin_object(request, NULL);
    json_string(request, "type", type);
}

static void send_anyway(struct text *request)
{
    json_end_object(request);
    link_send(text_string(request));
    text_free(request);
}

void online_send(struct online *online, struct text *request)
{
    if (online->stage == ONLINE_READY) {
        send_anyway(request);
    } else {
        remarks_add(online->play->remarks, REMARK_GAME,
                    tr("Wait until the server answers."));
        text_free(request);
    }
}

void online_ask(struct online *online, const char *const *words)
{
    struct text request = {0};
    online_begin(&request, *words++);
    for (; *words; words += 2) {
        json_string(&request, words[0], words[1]);
    }
    online_send(online, &request);
}

void online_ask_page(struct online *online, const char *type, int64_t page)
{
    struct text request = {0};
    online_begin(&request, type);
    json_integer(&request, "page", page);
    online_send(online, &request);
}

void online_show(struct online *online, enum online_page page)
{
    online->page = page;
    online->cue = CUE_SHOW_PAGE;
    online->refreshed_at = 0;
}

void online_fail(struct online *online, const char *why)
{
    online->trouble = phrase_of(why);
    online->cue = CUE_SHOW_TROUBLE;
}

static void dial(struct online *online)
{
    online->stage = ONLINE_CONNECTING;
    online->pinged_at = clock_now();
    link_open(&online->address);
}

bool online_try_stored_token(struct online *online)
{
    struct phrase spent = phrase_of(online->token);
    load_token(online);
    if (!*online->token || strcmp(online->token, spent.text) == 0) {
        string_copy(online->token, sizeof online->token, spent.text);
        return false;
    }
    link_close();
    dial(online);
    return true;
}

void online_disconnect(struct online *online)
{
    struct message *messages[] = {&online->summary, &online->lobby,
                                  &online->history, &online->leaders,
                                  &online->standings};
    link_close();
    nearby_stop();
    if (remote_has_table(online->play)) {
        play_close(online->play);
    }
    for (int i = 0; i < COUNT_OF(messages); i++) {
        message_free(messages[i]);
    }
    text_free(&online->unanswered_move);
    text_free(&online->exported);
    text_free(&online->exchange);
    *online = (struct online){online->play, .cue = CUE_SHOW_PAGE};
}

static void begin(struct online *online, const struct server_address *address,
                  enum online_page page)
{
    online->address = *address;
    online->wants_review = address->is_review;
    online->table =
        address->code ? code_write(address->code) : (struct code){0};
    load_token(online);
    online_show(online, page);
    dial(online);
}

bool online_connect(struct online *online, const char *address)
{
    struct server_address read;
    if (!server_address_read(address, &read)) {
        return false;
    }
    online_disconnect(online);
    begin(online, &read, PAGE_LOBBY);
    return true;
}

void online_host_nearby(struct online *online)
{
    struct server_address address;
    struct error error = {0};
    online_disconnect(online);
    if (nearby_start(online->play->settings->online.bind, &online->nearby,
                     &error) &&
        server_address_read(online->nearby.own, &address)) {
        begin(online, &address, PAGE_NEW_TABLE);
    } else {
        online_fail(online,
                    TR("This computer cannot host a game: {1}", error.message));
    }
}

bool online_keeps_trying(const struct online *online)
{
    return online->has_been_ready || (*online->token && *online->table.text);
}

/* Each rest is longer, and of a random length, so that a crowd does not come
 * back at once. */
static void lose_touch(struct online *online, const char *cause)
{
    log_line("lost %s: %s", online->address.base, cause);
    link_close();
    bool is_untrusted = strcmp(cause, LINK_UNTRUSTED) == 0;
    /* A server hangs up on a hello that slow first frames have held back. */
    bool was_reached = online->heard_at > 0 && online->failures < 2;
    if (is_untrusted ? !online->has_been_ready
                     : !was_reached && !online_keeps_trying(online)) {
        struct phrase story =
            is_untrusted
                ? TR_WITH("The certificate of {1} cannot be trusted, so "
                          "nothing was sent to it.",
                          online->address.base)
                : TR_WITH("No Parlour server answers at {1}.",
                          online->address.base);
        online_disconnect(online);
        online_fail(online, story.text);
        return;
    }
    struct rng rng = {rng_fresh_seed()};
    online->stage = ONLINE_RESTING;
    online->retry_at =
        clock_now() + fmin(LONGEST_REST, 0.5 * pow(1.7, online->failures++)) *
                          (0.5 + 0.5 * rng_unit(&rng));
}

/* A picture that has been chosen here replaces the account's. */
static void share_picture(struct online *online)
{
    int chosen = portrait_named(online->play->settings->setup.pictures[0]);
    if (online->stage == ONLINE_READY && online->takes_pictures &&
        chosen != NO_PORTRAIT && chosen != portrait_named(online->picture)) {
        string_copy(online->picture, sizeof online->picture,
                    portrait_names[chosen]);
        ONLINE_ASK(online, "picture", "picture", online->picture);
    }
}

void online_greeted(struct online *online)
{
    online->stage = ONLINE_READY;
    online->failures = 0;
    online->refreshed_at = 0;
    share_picture(online);
    if (*online->table.text) {
        ONLINE_ASK(online, online->summary.root ? "watch" : "join", "table",
                   online->table.text);
    }
    if (online->has_been_ready) {
        ONLINE_ASK(online, "lobby"); /* for any news that we have missed */
    }
    online->has_been_ready = true;
}

void online_take_news(struct online *online, enum link_news news,
                      const char *text)
{
    struct text hello = {0};
    struct message message = {0};
    struct error error;
    if (news == LINK_INVITED) {
        online_connect(online, text);
    } else if (online->stage == ONLINE_DIRECT) {
        online_take_direct_news(online, news, text);
    } else if (news == LINK_OPENED) {
        online->heard_at = online->pinged_at = clock_now();
        online_begin(&hello, "hello");
        json_integer(&hello, "version", ONLINE_VERSION);
        json_string(&hello, "token", online->token);
        send_anyway(&hello);
    } else if (news == LINK_CLOSED) {
        lose_touch(online, text);
    } else if (message_read(&message, text, strlen(text), &error)) {
        online->heard_at = clock_now();
        online->pinged_at =
            online->stage == ONLINE_READY ? 0 : online->heard_at;
        online_take_message(online, &message);
    } else {
        lose_touch(online, error.message);
    }
    message_free(&message);
}

bool online_is_out_of_touch(const struct online *online)
{
    return (online->has_been_ready || online->failures > 0) &&
           online->stage != ONLINE_READY;
}

bool online_is_private(const struct online *online)
{
    return online->address.secure || host_is_loopback(online->address.host);
}

/* The server tells only of what concerns us, so lists on show are asked for
 * again. */
static double refresh(struct online *online, double now)
{
    if (online->export_page && now < online->heard_at + BETWEEN_PAGES) {
        return BETWEEN_PAGES;
    }
    if (online->export_page) {
        if (*online->export_file) {
            online_download(online, phrase_of(online->export_file).text,
                            online->export_page);
        } else {
            online_ask_page(online, "export", online->export_page);
        }
        online->export_page = 0;
    }
    if (remote_has_table(online->play) ||
        (online->page != PAGE_LOBBY && online->page != PAGE_TOURNAMENT)) {
        return INFINITY;
    }
    double due = online->refreshed_at +
                 (online->has_news ? BETWEEN_NEWS : BETWEEN_REFRESHES);
    if (now < due) {
        return due - now;
    }
    online->refreshed_at = now;
    online->has_news = false;
    if (online->page == PAGE_LOBBY) {
        ONLINE_ASK(online, "lobby");
    } else {
        online_follow(online, online->following.code.text);
    }
    return BETWEEN_REFRESHES;
}

static double resend_move(struct online *online, double now)
{
    if (online->resend_at > now) {
        return online->resend_at - now;
    }
    if (online->resend_at > 0 && online->unanswered_move.length) {
        link_send(online->unanswered_move.data);
    }
    online->resend_at = 0;
    return INFINITY;
}

double online_update(struct online *online)
{
    double now = clock_now();
    double patience = online->has_been_ready ? PATIENCE : FIRST_PATIENCE;
    if (online->stage == ONLINE_OFF || online->stage == ONLINE_DIRECT) {
        return INFINITY;
    }
    share_picture(online);
    if (online->stage == ONLINE_RESTING && now >= online->retry_at) {
        dial(online);
    } else if (online->stage != ONLINE_RESTING && online->pinged_at > 0 &&
               now >= online->pinged_at + patience) {
        lose_touch(online, "it is silent");
        return 0;
    } else if (online->stage == ONLINE_READY && online->pinged_at == 0 &&
               now >= online->heard_at + QUIET_BEFORE_PING) {
        online->pinged_at = now;
        ONLINE_ASK(online, "ping");
    }
    if (online->stage == ONLINE_RESTING) {
        return online->retry_at - now;
    }
    double due = online->pinged_at > 0 ? online->pinged_at + patience
                                       : online->heard_at + QUIET_BEFORE_PING;
    return fmin(due - now,
                online->stage == ONLINE_READY
                    ? fmin(refresh(online, now), resend_move(online, now))
                    : INFINITY);
}
