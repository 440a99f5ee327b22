/* The only place that sends clients anything of a game, and it sends only
 * views. */
#include "server/rooms/room.h"

#include "base/json.h"

#include <math.h>
#include <stdio.h>

/* Seats count from 1, and 0 is nobody. */
static void add_seat(struct text *out, const char *key, int seat)
{
    json_integer(out, key, seat == SEAT_DEALER ? 0 : seat + 1);
}

/* The rule has a field of its own, so that any client can read the times. */
void views_add_clock(const char *clock, struct text *out)
{
    char times[sizeof((struct room_terms *)0)->clock];
    int length = time_control_plain_length(clock);
    snprintf(times, sizeof times, "%.*s", length, clock);
    json_string(out, "clock", times);
    if (clock[length]) {
        json_bool(out, "by_discs", true);
    }
}

void views_add_terms(int64_t code, const struct room_terms *terms,
                     enum room_state state, struct text *out)
{
    json_string(out, "table", code_write(code).text);
    json_string(out, "state", room_state_names[state]);
    json_string(out, "game", terms->game->name);
    json_integer(out, "seats", terms->seats);
    views_add_clock(terms->clock, out);
    json_bool(out, "rated", terms->rated);
    json_bool(out, "doubling", terms->doubling);
    json_string(out, "computer", terms->computer);
    json_string(out, "access", access_names[terms->access]);
    if (terms->tournament) {
        json_string(out, "tournament", code_write(terms->tournament).text);
        json_integer(out, "round", terms->round);
    }
    if (terms->opening) {
        json_string(out, "opening", opening_names[terms->opening]);
    }
    if (terms->friends) {
        json_bool(out, "friends", true);
    }
}

static void add_players(const struct room *room, struct text *out)
{
    json_begin_list(out, "players");
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        if (!holder->account && !*holder->computer) {
            continue;
        }
        json_begin_object(out, NULL);
        add_seat(out, "seat", seat);
        if (holder->account) {
            json_string(out, "name", holder->name);
            if (*holder->picture) {
                json_string(out, "picture", holder->picture);
            }
            json_bool(out, "guest", holder->guest);
            json_bool(out, "invited", holder->invited);
            const char *presence = "here";
            if (holder->quit_number) {
                presence = "quit";
            } else if (holder->covered) {
                presence = "covered";
            } else if (holder->away) {
                presence = "away";
            }
            json_string(out, "presence", presence);
            if (holder->has_muted) {
                json_bool(out, "muted", true);
            }
            if (holder->hears_aloud) {
                json_bool(out, "aloud", true);
            }
        } else {
            json_string(out, "computer", holder->computer);
        }
        if (holder->rating) {
            json_integer(out, "rating", holder->rating);
        }
        if (room->state == ROOM_OVER) {
            json_integer(out, "place", room->standings.places[seat]);
            json_integer(out, "gain", room->standings.gains[seat]);
        }
        json_end_object(out);
    }
    json_end_list(out);
}

static void add_summary(const struct room *room, struct text *out)
{
    views_add_terms(room->code, &room->terms, room->state, out);
    json_bool(out, "hints", !room->terms.rated && !room->terms.tournament);
    add_seat(out, "host", room->host);
    int asked = offers_asked_seat(&room->offers);
    add_seat(out, "offer", asked == SEAT_NONE ? SEAT_NONE : !asked);
    add_seat(out, "claim", room_claimant(room));
    json_integer(out, "patience_ms", lround(1000 * room_patience(room)));
    if (room->rematch) {
        json_string(out, "rematch", code_write(room->rematch).text);
    }
    add_players(room, out);
}

static void add_moment(const struct room *room, struct text *out)
{
    const struct table *table = &room->table;
    json_integer(out, "number", room->number);
    json_integer(out, "ply", room_ply(room));
    add_seat(out, "turn",
             room->state == ROOM_PLAYING ? game_turn(&table->cursor.state)
                                         : SEAT_NONE);
    json_integer(out, "turn_ms", lround(1000 * table_turn_seconds(table)));
    json_integer(out, "call_ms", lround(1000 * table->call_seconds));
    if (table->paused) {
        json_bool(out, "stopped", true);
    }
    if (table_has_clocks(table)) {
        json_begin_list(out, "clocks");
        for (int seat = 0; seat < room->terms.seats; seat++) {
            json_integer(out, NULL,
                         lround(1000 * table_time_left(table, seat)));
        }
        json_end_list(out);
    }
}

static void add_action(const struct game_state *state,
                       const struct action *action, int seat, const char *key,
                       struct text *out)
{
    struct text text = {0};
    struct action seen = game_view_action(state, action, seat);
    game_write_action(state, &seen, &text);
    json_string(out, key, text_string(&text));
    text_free(&text);
}

/* For clients that do not know the rules. */
static void add_legal(const struct room *room, int seat, struct text *out)
{
    struct game_view view = game_view(&room->table.cursor.state, seat);
    struct action actions[GAME_MAX_ACTIONS];
    struct text position = {0};
    bool plays = room->state == ROOM_PLAYING && !*room->opening &&
                 !game_implied(&view.known, actions);
    view.known.game->write_position(&view.known, &position);
    json_string(out, "position", text_string(&position));
    text_free(&position);
    for (enum action_kind kind = ACTION_MOVE; kind <= ACTION_CALL; kind++) {
        int count = plays && (kind == ACTION_MOVE || room->terms.seats > 2)
                        ? game_actions(&view.known, seat, kind, actions)
                        : 0;
        json_begin_list(out, kind == ACTION_MOVE ? "moves" : "calls");
        for (int i = 0; i < count; i++) {
            add_action(&view.known, &actions[i], seat, NULL, out);
        }
        json_end_list(out);
    }
}

static void finish(const struct room *room, struct client *client, int seat,
                   struct text *out)
{
    add_seat(out, "you", seat);
    if (client->wants_legal) {
        add_legal(room, seat, out);
    }
    json_end_object(out);
    client_send(client, out);
}

/* Spectators get the set phrases, but not what is typed. */
static bool hears(const struct room *room, int seat, int speaker, bool is_typed)
{
    if (seat == SEAT_NONE) {
        return !is_typed;
    }
    return seat == speaker || !room->holders[seat].has_muted;
}

static void add_chat(const struct room *room, int seat, struct text *out)
{
    const struct chat *chat = room->chat;
    json_begin_list(out, "chat");
    for (int i = chat->count > LINES_KEPT ? chat->count - LINES_KEPT : 0;
         i < chat->count; i++) {
        const struct chat_line *line = &chat->lines[i % LINES_KEPT];
        if (hears(room, seat, line->seat, true)) {
            json_begin_object(out, NULL);
            add_seat(out, "seat", line->seat);
            json_string(out, "text", line->text);
            json_end_object(out);
        }
    }
    json_end_list(out);
}

void views_send_table(const struct room *room, struct client *client)
{
    const struct record *record = &room->table.record;
    int seat = room_seat_of(room, client->identity.account);
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_string(&out, "type", "table");
    add_summary(room, &out);
    add_moment(room, &out);
    json_integer(&out, "last_id",
                 seat == SEAT_NONE ? 0 : room->holders[seat].last_id);
    json_begin_list(&out, "actions");
    for (struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
         cursor.node < room_ply(room); record_step(record, &cursor)) {
        add_action(&cursor.state, &record->nodes[cursor.node + 1].action, seat,
                   NULL, &out);
    }
    json_end_list(&out);
    json_begin_list(&out, "times");
    for (int ply = 1; ply <= room_ply(room); ply++) {
        json_integer(&out, NULL, lround(1000 * record->nodes[ply].seconds));
    }
    json_end_list(&out);
    if (room->chat) {
        add_chat(room, seat, &out);
    }
    finish(room, client, seat, &out);
    text_free(&out);
}

void views_send_event(const struct room *room, const struct log_entry *entry)
{
    const struct record *record = &room->table.record;
    struct text out = {0};
    struct game_state before;
    if (LIST_EMPTY(&room->watchers)) {
        return;
    }
    json_begin_object(&out, NULL);
    json_string(&out, "type", "event");
    json_string(&out, "kind", entry_names[entry->kind]);
    add_seat(&out, "seat", entry->seat);
    add_moment(room, &out);
    if (entry->kind == ENTRY_ACTION) {
        json_string(&out, "table", code_write(room->code).text);
        json_integer(&out, "ms", entry->taken);
    } else {
        add_summary(room, &out);
    }
    bool is_typed = entry->kind == ENTRY_CHAT;
    bool hides = entry->kind == ENTRY_ACTION && room->terms.game->hide_action;
    if (hides) {
        before = record_cursor_at(record, room_ply(room) - 1).state;
    } else if (entry->kind == ENTRY_ACTION) {
        json_string(&out, "action", entry->text);
    }
    size_t common = out.length;
    for (struct client *client = LIST_FIRST(&room->watchers); client;
         client = LIST_NEXT(client, of_watchers)) {
        int seat = room_seat_of(room, client->identity.account);
        out.length = common;
        if (hides) {
            add_action(&before, &record->nodes[room_ply(room)].action, seat,
                       "action", &out);
        }
        if ((is_typed || entry->kind == ENTRY_SAY) &&
            hears(room, seat, entry->seat, is_typed)) {
            json_string(&out, is_typed ? "text" : "phrase", entry->text);
        }
        if (entry->kind == ENTRY_ACTION && entry->who && seat == entry->seat) {
            json_integer(&out, "id", entry->who);
        }
        finish(room, client, seat, &out);
    }
    text_free(&out);
}
