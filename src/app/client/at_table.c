/* From a table's messages to struct play, and back. */
#include "app/client/online.h"

#include "base/clock.h"
#include "table/catalogue.h"

#include <string.h>

const char *online_place(const struct online *online)
{
    return *online->table.text ? online->table.text
                               : online->following.code.text;
}

const char *online_shared_address(const struct online *online)
{
    return *online->nearby.shared ? online->nearby.shared
                                  : online->address.base;
}

struct phrase online_link(const struct online *online, const char *code)
{
    return FILLED("{1}/#{2}", online_shared_address(online), code);
}

static void forget_table(struct online *online)
{
    if (remote_has_table(online->play)) {
        play_close(online->play);
    }
    online->table = (struct code){0};
    message_free(&online->summary);
    text_clear(&online->unanswered_move);
    memset(online->chat, 0, sizeof online->chat);
}

void online_look_away(struct online *online)
{
    if (online->stage == ONLINE_READY) {
        ONLINE_ASK(online, "unwatch");
    }
    forget_table(online);
}

void online_go_to_table(struct online *online, const char *code)
{
    struct code wanted = code_write(code_read(code));
    forget_table(online);
    online->table = wanted;
    online->wants_review = false;
    ONLINE_ASK(online, "join", "table", wanted.text);
}

/* A move is kept until it is answered, and sent again after a break. */
static void send_action(void *context, const struct action *action,
                        const char *text, int ply)
{
    struct online *online = context;
    struct text *move = &online->unanswered_move;
    if (is_draw_call(online->play->table.record.start.game, action)) {
        ONLINE_ASK(online, "draw", "table", online->table.text, "say",
                   draw_call_names[draw_call_of(action)]);
        return;
    }
    text_clear(move);
    online_begin(move, "move");
    json_string(move, "table", online->table.text);
    json_integer(move, "id", ++online->last_id);
    json_integer(move, "ply", ply);
    json_string(move, "action", text);
    json_end_object(move);
    if (online->stage == ONLINE_READY) {
        link_send(text_string(move));
    }
}

static struct phrase note_on(const struct value *table,
                             const struct value *player)
{
    int rating = value_int(player, "rating");
    int gain = value_int(player, "gain");
    if (gain) {
        return TR_WITH("Rating {1}", phrase_of_real(gain, 0, true).text);
    }
    if (value_field(player, "place") && value_field(player, "name") &&
        value_is(table, "rated")) {
        return phrase_of(tr("Rating unchanged"));
    }
    if (value_int(table, "claim") > 0 &&
        online_has(player, "presence", "away")) {
        return phrase_of(tr("Has not come back"));
    }
    const char *absence = online_absence(player);
    if (absence || value_field(player, "computer")) {
        return phrase_of(absence ? absence : tr("Computer"));
    }
    return rating ? TR_WITH("Rating {1}", DIGITS(rating)) : phrase_of("");
}

/* Empty if another person has a seat. */
static const char *only_computer(const struct value *table, int seats, int own)
{
    const char *name = "";
    for (int seat = 0; seat < seats; seat++) {
        const char *computer =
            value_string(online_player_at(table, seat + 1), "computer");
        if (seat != own && !*computer) {
            return "";
        }
        name = seat == own ? name : computer;
    }
    return name;
}

static void follow_summary(struct online *online)
{
    const struct value *table = online->summary.root;
    struct play *play = online->play;
    int seats = play->table.record.start.seats;
    struct error unused; /* the tags are only for an export */
    int64_t offerer = value_int(table, "offer");
    play->remote.offers = (struct draw_offers){{offerer == 1, offerer == 2}};
    play->remote.halted |= online_has(table, "state", "closed");
    play->remote.offers_rematch =
        play->remote.seat != SEAT_NONE && !value_field(table, "tournament") &&
        !(seats == 2 &&
          online_has(online_player_at(table, 2 - play->remote.seat), "presence",
                     "away"));
    string_copy(play->remote.table, sizeof play->remote.table,
                online->table.text);
    string_copy(play->remote.computer, sizeof play->remote.computer,
                only_computer(table, seats, play->remote.seat));
    play->remote.patience =
        (double)value_integer(table, "patience_ms", 0) / 1000;
    play->remote.may_claim =
        value_int(table, "claim") - 1 == play->remote.seat &&
        play->remote.seat != SEAT_NONE;
    for (int i = 0; i < seats; i++) {
        const struct value *player = online_player_at(table, i + 1);
        struct seat *seat = &play->seats[i];
        bool is_ours = i == play->remote.seat;
        play->places[i] =
            (int)(value_int(player, "place") % (GAME_MAX_SEATS + 1));
        *seat = (struct seat){.name = online_player_name(player, seats),
                              .is_you = is_ours,
                              .note = note_on(table, player),
                              .is_elsewhere = !is_ours,
                              .is_absent =
                                  value_field(player, "presence") &&
                                  !online_has(player, "presence", "here") &&
                                  !online_has(table, "state", "over")};
        online_portray(table, i, seat);
        record_set_tag(&play->table.record,
                       play->table.record.start.game->seat_names[i],
                       seat->name.text, &unused);
        seat->name = is_ours ? phrase_of(tr("You")) : seat->name;
        string_copy(seat->player, sizeof seat->player,
                    is_ours && !play->remote.replaying &&
                            !online_has(player, "presence", "quit")
                        ? ""
                        : PLAYED_ELSEWHERE);
    }
}

static void follow_moment(struct online *online, const struct value *message)
{
    online->number = value_integer(message, "number", 0);
    if (remote_has_table(online->play)) {
        online->play->remote.turn_began =
            clock_now() - (double)value_integer(message, "turn_ms", 0) / 1000;
        online->play->remote.stopped_at =
            value_is(message, "stopped") ? clock_now() : 0;
        if (value_field(message, "call_ms")) {
            online->play->table.call_seconds =
                (double)value_integer(message, "call_ms", 0) / 1000;
        }
    }
}

void online_hear_aloud(struct online *online, bool aloud)
{
    const struct play *play = online->play;
    struct text request = {0};
    if (aloud == online->asked_aloud || online->stage != ONLINE_READY ||
        !online_has(online->summary.root, "state", "playing") ||
        !remote_has_table(play) || !play_has_calls(play) ||
        play->remote.seat == SEAT_NONE) {
        return;
    }
    online->asked_aloud = aloud;
    online_begin(&request, "aloud");
    json_string(&request, "table", online->table.text);
    json_bool(&request, "aloud", aloud);
    online_send(online, &request);
}

static bool open_game(struct online *online)
{
    const struct value *table = online->summary.root;
    const struct game *game = catalogue_find_game(value_string(table, "game"));
    struct play *play = online->play;
    struct game_state start;
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    int64_t seats = value_int(table, "seats");
    int64_t you = value_int(table, "you");
    bool ok = game && scene_check(game, &error) && seats > 0 &&
              seats <= GAME_MAX_SEATS &&
              game_start(&start, game, (int)seats, NULL, &error);
    if (ok && game->forbid_calls && !value_truth(table, "doubling", true)) {
        game->forbid_calls(&start);
    }
    if (!ok || !record_begin(&record, &start, &cursor, &error)) {
        record_free(&record);
        online_look_away(online);
        online_fail(online, tr("That game needs a newer Parlour."));
        return false;
    }
    play_open_remote(
        play, &record, value_string(table, "clock"),
        (struct remote){send_action, online,
                        you > 0 && you <= seats ? (int)you - 1 : SEAT_NONE,
                        .allows_hints = value_is(table, "hints"),
                        .replaying = game->hide_state &&
                                     !online->wants_review &&
                                     online_has(table, "state", "over")});
    play->table.clocks[0].by_discs = value_is(table, "by_discs");
    online->cue = CUE_SHOW_GAME;
    return true;
}

static void take_summary(struct online *online, struct message *message)
{
    online_keep(&online->summary, message);
    const struct value *table = online->summary.root;
    if (online_has(table, "state", "closed") &&
        !remote_has_table(online->play)) {
        online_leave_table(online);
        online_fail(online, tr("That table has closed."));
    } else if (remote_has_table(online->play) ||
               (!online_has(table, "state", "waiting") && open_game(online))) {
        follow_summary(online);
        follow_moment(online, table);
    } else if (online->summary.root) {
        follow_moment(online, table);
    }
}

/* Returns it with its speaker's name. */
static const char *keep_line(struct online *online, const struct value *table,
                             int64_t seat, const char *words)
{
    struct phrase *last = &online->chat[CHAT_LINES - 1];
    struct phrase name = online_player_name(
        online_player_at(table, seat), (int)value_integer(table, "seats", 2));
    memmove(online->chat, online->chat + 1, sizeof online->chat - sizeof *last);
    *last =
        TR_WITH("{1}: {2}",
                seat == value_int(table, "you") ? tr("You") : name.text, words);
    return last->text;
}

void online_take_table(struct online *online, struct message *message)
{
    struct play *play = online->play;
    struct code code =
        code_write(code_read(value_string(message->root, "table")));
    bool is_new = !online->summary.root ||
                  strcmp(code.text, online->table.text) != 0 ||
                  value_int(message->root, "you") !=
                      value_int(online->summary.root, "you");
    if (is_new) {
        forget_table(online);
        online->table = code;
        online->last_id = 0;
        nearby_make_qr(online_link(online, code.text).text, &online->qr);
        if (online_has(message->root, "state", "waiting")) {
            online_show(online, PAGE_WAITING);
        }
    }
    bool was_open = remote_has_table(play);
    take_summary(online, message);
    const struct value *table = online->summary.root;
    online->asked_aloud =
        value_truth(online_player_at(table, value_integer(table, "you", 0)),
                    "aloud", false);
    memset(online->chat, 0, sizeof online->chat);
    EACH_ITEM (line, table, "chat") {
        keep_line(online, table, value_int(line, "seat"),
                  value_string(line, "text"));
    }
    if (!remote_has_table(play)) {
        return;
    }
    const struct value *time = value_items(table, "times");
    int ply = 0;
    for (const struct value *action = value_items(table, "actions"); action;
         action = action->next, time = time ? time->next : NULL) {
        int64_t ms = 0;
        string_to_integer(time ? time->text : "", 0, INT32_MAX, &ms);
        play->remote.halted |=
            ply++ >= play->remote.count &&
            !remote_add(&play->remote, action->text, (double)ms / 1000);
    }
    if (!was_open) {
        remote_catch_up(play);
    }
    int64_t last_id = value_integer(table, "last_id", 0);
    online->last_id = last_id > online->last_id ? last_id : online->last_id;
    if (online->unanswered_move.length) {
        link_send(online->unanswered_move.data);
    }
}

static void announce(struct online *online, const struct value *event)
{
    static const char *const stories[][2] = {
        {"join", TO_TRANSLATE("{1} has arrived.")},
        {"cover",
         TO_TRANSLATE("The computer plays for {1} until they are back.")},
        {"quit", TO_TRANSLATE("{1} has left. The computer plays on.")},
        {"decline", TO_TRANSLATE("{1} wants to play on.")},
        {"rematch", TO_TRANSLATE("{1} wants a rematch.")},
        {"close", TO_TRANSLATE("That table has closed.")}};
    struct play *play = online->play;
    int64_t seat = value_int(event, "seat");
    struct phrase name = online_player_name(
        online_player_at(event, seat), (int)value_integer(event, "seats", 2));
    int phrase = online_find_word(online_phrases, ONLINE_PHRASES,
                                  value_string(event, "phrase"));
    bool is_ours = seat && seat == value_int(event, "you");
    if (phrase >= 0 || *value_string(event, "text")) {
        remarks_add(play->remarks, REMARK_SAID,
                    keep_line(online, event, seat,
                              phrase >= 0 ? online_phrase(phrase)
                                          : value_string(event, "text")));
    } else if (online_has(event, "kind", "leave") && !is_ours) {
        name =
            online_player_name(online_player_at(online->summary.root, seat), 2);
        remarks_add(play->remarks, REMARK_SAID,
                    TR("{1} will not play.", name.text));
    } else if (online_has(event, "kind", "offer") && is_ours) {
        remarks_add(play->remarks, REMARK_GAME, tr("You have offered a draw."));
    } else if (online_has(event, "kind", "gone") && !is_ours &&
               value_int(event, "you")) {
        remarks_add(play->remarks, REMARK_GAME,
                    TR("{1} has gone. Claim the win, or wait.", name.text));
        sounds_play(play->sounds, SOUND_NOTICE, 0);
    }
    for (int i = 0; !is_ours && i < COUNT_OF(stories); i++) {
        if (online_has(event, "kind", stories[i][0])) {
            remarks_add(play->remarks, REMARK_SAID,
                        TR(stories[i][1], name.text));
            sounds_play(play->sounds, SOUND_NOTICE, 0);
        }
    }
}

/* Nobody else can take the seat of one who was challenged. */
static bool is_declined(const struct value *event)
{
    return online_has(event, "kind", "leave") &&
           online_has(event, "access", "invitation") &&
           value_int(event, "you") > 0 &&
           value_int(event, "you") != value_int(event, "seat") &&
           value_int(event, "seats") == 2;
}

void online_take_event(struct online *online, struct message *message)
{
    const struct value *event = message->root;
    struct remote *remote = &online->play->remote;
    if (!online->summary.root ||
        !online_has(event, "table", online->table.text)) {
        return;
    }
    if (value_integer(event, "number", 0) != online->number + 1) {
        ONLINE_ASK(online, "watch", "table", online->table.text);
    } else if (is_declined(event)) {
        announce(online, event);
        ONLINE_ASK(online, "leave", "table", online->table.text);
        online_leave_table(online);
    } else if (!online_has(event, "kind", "action")) {
        announce(online, event);
        take_summary(online, message);
    } else if (remote_has_table(online->play)) {
        int64_t id = value_integer(event, "id", 0);
        online->last_id = id > online->last_id ? id : online->last_id;
        remote->offers.stands[0] &= value_int(event, "seat") == 1;
        remote->offers.stands[1] &= value_int(event, "seat") == 2;
        remote->halted |=
            !remote_add(remote, value_string(event, "action"),
                        (double)value_integer(event, "ms", 0) / 1000);
        follow_moment(online, event);
    }
}

void online_leave_table(struct online *online)
{
    const char *tournament = value_string(online->summary.root, "tournament");
    if (online->stage == ONLINE_DIRECT) {
        online_disconnect(online);
        online->page = PAGE_DIRECT;
    } else {
        enum online_page page = PAGE_HISTORY;
        if (online->page != PAGE_HISTORY) {
            online_follow(online, tournament);
            page = *tournament ? PAGE_TOURNAMENT : PAGE_LOBBY;
        }
        online_look_away(online);
        online_show(online, page);
        if (online->stage == ONLINE_READY) {
            ONLINE_ASK(online, "lobby");
        }
    }
}
