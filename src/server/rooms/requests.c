/* What people may do at a table. None of these changes the room: each proposes
 * an entry. */
#include "server/rooms/room.h"

#include "server/line.h"

#include <math.h>
#include <string.h>

#define REFUSED(...) (REFUSE(refusal, __VA_ARGS__), REQUEST_ANSWERED)

enum request_status request_watch(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal)
{
    (void)entry;
    if (room->terms.sealed &&
        room_seat_of(room, client->identity.account) == SEAT_NONE) {
        return REFUSED("sealed", "other tables have yet to play these deals");
    }
    room_watch(room, client);
    views_send_table(room, client);
    return REQUEST_ANSWERED;
}

/* Puts the client's seat in the entry. */
static bool is_seated(const struct room *room, const struct client *client,
                      struct log_entry *entry, struct refusal *refusal)
{
    entry->seat = room_seat_of(room, client->identity.account);
    if (entry->seat == SEAT_NONE || room->holders[entry->seat].quit_number) {
        REFUSE(refusal, "spectator", "you have no seat at this table");
    }
    return !refusal->code;
}

static bool is_playing(const struct room *room, const struct client *client,
                       struct refusal *refusal)
{
    if (room->state != ROOM_PLAYING ||
        game_turn(&room->table.cursor.state) == SEAT_NONE) {
        REFUSE(refusal, "state",
               room->state == ROOM_WAITING ? "the game has not started"
                                           : "the game is over");
    } else if (client->watching != room) {
        REFUSE(refusal, "state", "watch the table first");
    }
    return !refusal->code;
}

static enum request_status propose(const struct room *room,
                                   const struct action *action,
                                   struct log_entry *entry,
                                   struct refusal *refusal)
{
    const struct table *table = &room->table;
    struct game_state trial = table->cursor.state;
    int turn = game_turn(&trial);
    if (action->seat == turn && !room_has_computer_at(room, turn) &&
        lag_time_left(room, turn) <= 0) {
        return REFUSED("time", "the time has run out");
    }
    if (!game_play(&trial, action, &refusal->why)) {
        refusal->code = "illegal";
        return REQUEST_ANSWERED;
    }
    if (action->kind == ACTION_MOVE && table_hold_left(table) > 0) {
        return REQUEST_LATER;
    }
    double lag =
        action->kind == ACTION_MOVE ? lag_allowance(room, action->seat) : 0;
    room_write_action(room, action,
                      fmax(table_turn_seconds(table) - lag, 0.001), entry);
    return REQUEST_PROPOSED;
}

/* It is read as its sender saw the game, so a call keeps its aim. */
static bool read_move(const struct room *room, const struct value *request,
                      int seat, struct action *action, struct refusal *refusal)
{
    const struct record *record = &room->table.record;
    const char *text = string_skip_space(value_string(request, "action"));
    int64_t ply = value_integer(request, "ply", room_ply(room));
    if (ply < 0 || ply > room_ply(room)) {
        REFUSE(refusal, "stale", "the game is at ply %d", room_ply(room));
        return false;
    }
    struct game_state then = ply == room_ply(room)
                                 ? room->table.cursor.state
                                 : record_cursor_at(record, (int)ply).state;
    /* In the sender's view, so that no error can tell of another's cards. */
    struct game_view view = game_view(&then, seat);
    if (strcmp(text, "resign") == 0) {
        *action = (struct action){(uint8_t)seat, ACTION_RESIGN};
    } else if (!game_read_action(&view.known, &text, action, &refusal->why) ||
               (*string_skip_space(text) &&
                !FAIL(&refusal->why, "'%.20s' follows the move", text))) {
        refusal->code = game_turn(&then) == seat ? "illegal" : "turn";
        return false;
    }
    for (int later = (int)ply + 1;
         action->kind == ACTION_MOVE && later <= room_ply(room); later++) {
        if (record->nodes[later].action.kind != ACTION_CALL) {
            REFUSE(refusal, "stale", "the game has moved on");
            return false;
        }
    }
    if (action->seat != seat) {
        REFUSE(refusal, "turn", "it is not your turn");
    } else if (action->kind != ACTION_MOVE &&
               action->kind !=
                   (room->terms.seats == 2 ? ACTION_RESIGN : ACTION_CALL)) {
        REFUSE(
            refusal, "illegal",
            "that is no move here; 'draw' offers a draw, and 'leave' leaves");
    }
    return !refusal->code;
}

enum request_status request_move(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal)
{
    struct action action;
    int64_t id = value_integer(client->request.root, "id", 0);
    if (!is_seated(room, client, entry, refusal)) {
        return REQUEST_ANSWERED;
    }
    const struct seat_holder *holder = &room->holders[entry->seat];
    if (id < 1 || id < holder->last_id) {
        return REFUSED("id", "a move needs a whole number as its id, larger "
                             "than that of your last");
    }
    if (id == holder->last_id) {
        entry->number = holder->last_number;
        return REQUEST_ANSWERED;
    }
    if (!is_playing(room, client, refusal) ||
        !read_move(room, client->request.root, entry->seat, &action, refusal)) {
        return REQUEST_ANSWERED;
    }
    enum request_status verdict = propose(room, &action, entry, refusal);
    entry->who = id;
    return verdict;
}

enum request_status request_start(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal)
{
    if (!is_seated(room, client, entry, refusal)) {
        return REQUEST_ANSWERED;
    }
    if (entry->seat != room->host) {
        return REFUSED("host", "only the host can start");
    }
    if (room->state != ROOM_WAITING) {
        return REFUSED("state", "the table is no longer waiting");
    }
    entry->kind = ENTRY_START;
    return REQUEST_PROPOSED;
}

enum request_status request_leave(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal)
{
    if (!is_seated(room, client, entry, refusal) || room->state >= ROOM_OVER ||
        game_turn(&room->table.cursor.state) == SEAT_NONE) {
        return REQUEST_ANSWERED;
    }
    if (room->state == ROOM_PLAYING && room->terms.seats == 2) {
        return propose(room,
                       &(struct action){(uint8_t)entry->seat, ACTION_RESIGN},
                       entry, refusal);
    }
    if (room->terms.tournament) {
        return REFUSED("state", "the game is about to start");
    }
    entry->kind = room->state == ROOM_WAITING ? ENTRY_LEAVE : ENTRY_QUIT;
    return REQUEST_PROPOSED;
}

enum request_status request_draw(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal)
{
    int say = online_find_word(draw_call_names, DRAW_CALLS,
                               value_string(client->request.root, "say"));
    if (!is_seated(room, client, entry, refusal) ||
        !is_playing(room, client, refusal)) {
        return REQUEST_ANSWERED;
    }
    bool is_asked = offers_asked_seat(&room->offers) == entry->seat;
    if (say < 0 || room->terms.seats != 2) {
        return REFUSED("illegal",
                       "in a game for two, say offer, accept or decline");
    }
    if (say != DRAW_OFFER && !is_asked) {
        return REFUSED("stale", "no draw is on offer");
    }
    if (is_asked && say != DRAW_DECLINE) {
        return propose(room,
                       &(struct action){(uint8_t)entry->seat, ACTION_DRAW},
                       entry, refusal);
    }
    if (say == DRAW_OFFER && room->offers.has_offered[entry->seat]) {
        return REFUSED("offered", "make a move before you offer a draw again");
    }
    entry->kind = say == DRAW_OFFER ? ENTRY_OFFER : ENTRY_DECLINE;
    return REQUEST_PROPOSED;
}

enum request_status request_claim(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal)
{
    if (!is_seated(room, client, entry, refusal) ||
        !is_playing(room, client, refusal)) {
        return REQUEST_ANSWERED;
    }
    if (room_claimant(room) != entry->seat) {
        return REFUSED("stale", "there is no win to claim");
    }
    return propose(room,
                   &(struct action){(uint8_t)!entry->seat, ACTION_FORFEIT},
                   entry, refusal);
}

enum request_status request_say(struct room *room, struct client *client,
                                struct log_entry *entry,
                                struct refusal *refusal)
{
    const char *phrase = value_string(client->request.root, "phrase");
    if (!is_seated(room, client, entry, refusal)) {
        return REQUEST_ANSWERED;
    }
    if (online_find_word(online_phrases, ONLINE_PHRASES, phrase) < 0) {
        return REFUSED("illegal", "that is not one of the set phrases");
    }
    if (room->holders[entry->seat].phrases >= PHRASES_A_GAME) {
        return REFUSED("phrases", "you have said enough for one game");
    }
    entry->kind = ENTRY_SAY;
    string_copy(entry->text, sizeof entry->text, phrase);
    return REQUEST_PROPOSED;
}

static bool may_add_line(const struct room *room, const struct client *client,
                         struct log_entry *entry, struct refusal *refusal)
{
    if (is_seated(room, client, entry, refusal) &&
        room->holders[entry->seat].invited) {
        REFUSE(refusal, "spectator", "join the table first");
    } else if (!refusal->code &&
               (room->holders[entry->seat].lines >= LINES_A_GAME ||
                room->number > CROWDED_LOG)) {
        REFUSE(refusal, "phrases", "you have said enough for one game");
    }
    return !refusal->code;
}

enum request_status request_chat(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal)
{
    if (!room->terms.friends) {
        return REFUSED("strangers",
                       "at this table there are only the set phrases");
    }
    entry->kind = ENTRY_CHAT;
    return may_add_line(room, client, entry, refusal) &&
                   line_accept(value_string(client->request.root, "text"),
                               ONLINE_LINE_CHARACTERS, entry->text, refusal)
               ? REQUEST_PROPOSED
               : REQUEST_ANSWERED;
}

/* However much it has said, a seat can still turn a switch to `free_way`. */
static enum request_status set_switch(const struct room *room,
                                      const struct client *client,
                                      bool free_way, struct log_entry *entry,
                                      struct refusal *refusal)
{
    if (!(entry->who == free_way
              ? is_seated(room, client, entry, refusal)
              : may_add_line(room, client, entry, refusal))) {
        return REQUEST_ANSWERED;
    }
    const struct seat_holder *holder = &room->holders[entry->seat];
    bool is_on =
        entry->kind == ENTRY_MUTE ? holder->has_muted : holder->hears_aloud;
    return is_on == entry->who ? REQUEST_ANSWERED : REQUEST_PROPOSED;
}

enum request_status request_mute(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal)
{
    entry->kind = ENTRY_MUTE;
    entry->who = value_truth(client->request.root, "muted", true);
    return set_switch(room, client, true, entry, refusal);
}

enum request_status request_aloud(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal)
{
    if (room->terms.game->call_seconds == 0 || room->state >= ROOM_OVER) {
        return REFUSED("state", "there are no bids to read at this table");
    }
    entry->kind = ENTRY_ALOUD;
    entry->who = value_truth(client->request.root, "aloud", true);
    return set_switch(room, client, false, entry, refusal);
}
