/* What each entry of the log does to a table. */
#include "server/rooms/room.h"

#include "base/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The pause for calls is longer while someone could call who must first hear
 * the bid read out. Nothing makes it longer still. */
static void time_calls(struct room *room)
{
    enum { TIMES_LONGER_ALOUD = 5 };
    const struct game_state *state = &room->table.cursor.state;
    struct action calls[GAME_MAX_ACTIONS];
    bool is_aloud = false;
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        is_aloud |= holder->hears_aloud && !holder->away &&
                    seat != game_turn(state) &&
                    game_actions(state, seat, ACTION_CALL, calls) > 0;
    }
    room->table.call_seconds = room->terms.game->call_seconds *
                               room->server->options->pace *
                               (is_aloud ? TIMES_LONGER_ALOUD : 1);
}

bool room_begin(struct room *room, const struct room_terms *terms,
                struct error *error)
{
    struct game_state start;
    room->terms = *terms;
    room->host = SEAT_NONE;
    room->opening = room->terms.line;
    if (!room_log_start(terms, &start, error) ||
        !table_open(&room->table, &start, error)) {
        return false;
    }
    clocks_read(terms->clock, start.seats, room->table.clocks);
    time_calls(room);
    table_pause(&room->table, true);
    return true;
}

int room_seat_of(const struct room *room, int64_t account)
{
    for (int seat = 0; account && seat < room->terms.seats; seat++) {
        if (room->holders[seat].account == account) {
            return seat;
        }
    }
    return SEAT_NONE;
}

bool room_has_computer_at(const struct room *room, int seat)
{
    return *room->holders[seat].computer || room->holders[seat].covered;
}

bool room_has_stand_ins(const struct room *room)
{
    return !(room->terms.rated || room->terms.tournament) ||
           room->terms.seats > 2;
}

int room_claimant(const struct room *room)
{
    bool first = room->holders[0].gone;
    return room->state != ROOM_PLAYING || first == room->holders[1].gone
               ? SEAT_NONE
               : first;
}

void room_discount_stalls(struct room *room)
{
    double total = stalls_count(room->server);
    double lost = total - room->stalls_seen;
    double now = clock_now();
    room->stalls_seen = total;
    if (!room->loaded || room->damaged || lost <= 0) {
        return;
    }
    room->changed_at = fmin(now, room->changed_at + lost);
    for (int seat = 0; seat < room->terms.seats; seat++) {
        room->holders[seat].since = fmin(now, room->holders[seat].since + lost);
    }
    if (!room->table.paused) {
        table_set_turn_seconds(
            &room->table, fmax(0, table_turn_seconds(&room->table) - lost));
        room->untold_refund += lost;
    }
}

void room_write_action(const struct room *room, const struct action *action,
                       double seconds, struct log_entry *entry)
{
    struct text text = {0};
    game_write_action(&room->table.cursor.state, action, &text);
    *entry = (struct log_entry){
        .kind = ENTRY_ACTION,
        .seat = action->kind == ACTION_DEAL ? SEAT_NONE : action->seat,
        .taken = (int64_t)(1000 * seconds + 0.999)};
    string_copy(entry->text, sizeof entry->text, text_string(&text));
    text_free(&text);
}

static void set_turn(struct room *room, int64_t at, int64_t ms_taken)
{
    table_set_turn_seconds(&room->table, (double)ms_taken / 1000);
    room->turn_began = at - ms_taken;
    room->stopped_at = at;
    room->untold_refund = 0;
}

static void begin_turn(struct room *room, const struct log_entry *entry)
{
    set_turn(room, entry->at, 0);
    room->declined = 0;
}

static bool apply_action(struct room *room, const struct log_entry *entry,
                         struct error *error)
{
    struct action action;
    const char *text = entry->text;
    if (!game_read_action(&room->table.cursor.state, &text, &action, error) ||
        !table_follow(&room->table, &action, (double)entry->taken / 1000,
                      error)) {
        return false;
    }
    begin_turn(room, entry);
    room->opening =
        string_skip_space(room->opening + strcspn(room->opening, " "));
    if (action.kind == ACTION_DEAL) {
        return true;
    }
    struct seat_holder *holder = &room->holders[action.seat];
    holder->excused = false;
    if (game_has_offers(room->table.record.start.game)) {
        offers_apply(&room->offers, &action);
    }
    if (entry->who) {
        holder->has_moved |= action.kind == ACTION_MOVE;
        holder->last_id = entry->who;
        holder->last_number = entry->number;
    }
    return true;
}

static void choose_host(struct room *room)
{
    for (int i = 0, first = room->host < 0 ? 0 : room->host;
         i <= room->terms.seats; i++) {
        room->host =
            i < room->terms.seats ? (first + i) % room->terms.seats : SEAT_NONE;
        if (room->host != SEAT_NONE && room->holders[room->host].account &&
            !room->holders[room->host].invited) {
            return;
        }
    }
}

/* Without memory for it, a line is only not shown again. */
static void apply_talk(struct room *room, const struct log_entry *entry)
{
    struct seat_holder *seat_holder = &room->holders[entry->seat];
    ++*(entry->kind == ENTRY_SAY ? &seat_holder->phrases : &seat_holder->lines);
    if (entry->kind == ENTRY_MUTE) {
        seat_holder->has_muted = entry->who;
    } else if (entry->kind == ENTRY_ALOUD) {
        seat_holder->hears_aloud = entry->who;
    } else if (entry->kind == ENTRY_CHAT &&
               (room->chat || (room->chat = calloc(1, sizeof *room->chat)))) {
        struct chat_line *line =
            &room->chat->lines[room->chat->count++ % LINES_KEPT];
        line->seat = entry->seat;
        string_copy(line->text, sizeof line->text, entry->text);
    }
}

static void apply_to_seat(struct room *room, const struct log_entry *entry)
{
    struct seat_holder *holder = &room->holders[entry->seat];
    switch (entry->kind) {
    case ENTRY_JOIN:
    case ENTRY_INVITE:
    case ENTRY_COMPUTER:
    case ENTRY_LEAVE:
        *holder = (struct seat_holder){entry->who,
                                       .since = clock_now(),
                                       .rating = entry->rating,
                                       .guest = entry->guest,
                                       .invited = entry->kind == ENTRY_INVITE,
                                       .away = entry->who != 0};
        string_copy(holder->name, sizeof holder->name, entry->name);
        string_copy(holder->picture, sizeof holder->picture, entry->picture);
        string_copy(holder->computer, sizeof holder->computer, entry->text);
        choose_host(room);
        break;
    case ENTRY_ACCOUNT:
        holder->account = entry->who;
        holder->guest = entry->guest;
        holder->rating = entry->rating;
        holder->changed_hands = room->state == ROOM_PLAYING;
        string_copy(holder->name, sizeof holder->name, entry->name);
        string_copy(holder->picture, sizeof holder->picture, entry->picture);
        break;
    case ENTRY_AWAY:
        if (entry->who && game_turn(&room->table.cursor.state) == entry->seat) {
            set_turn(room, entry->at, entry->taken);
        }
        holder->excused |= entry->who != 0;
        holder->away = true;
        holder->since = clock_now();
        break;
    case ENTRY_BACK:
        if (holder->covered &&
            game_turn(&room->table.cursor.state) == entry->seat) {
            begin_turn(room, entry); /* the time was the computer's */
        }
        holder->away = holder->covered = holder->gone = holder->excused = false;
        holder->since = clock_now();
        holder->server = entry->who;
        break;
    case ENTRY_QUIT:
    case ENTRY_COVER:
    case ENTRY_GONE:
        holder->away = true;
        holder->covered = room_has_stand_ins(room);
        holder->gone = !holder->covered;
        holder->quit_number = entry->kind == ENTRY_QUIT ? entry->number : 0;
        break;
    case ENTRY_SAY:
    case ENTRY_CHAT:
    case ENTRY_MUTE:
    case ENTRY_ALOUD:
        apply_talk(room, entry);
        break;
    case ENTRY_OFFER:
    case ENTRY_DECLINE: {
        struct action call =
            draw_action(entry->seat,
                        entry->kind == ENTRY_OFFER ? DRAW_OFFER : DRAW_DECLINE);
        offers_apply(&room->offers, &call);
        break;
    }
    default:
        room->rematch = entry->who;
    }
}

static void start(struct room *room, const struct log_entry *entry)
{
    for (int seat = 0; seat < room->terms.seats; seat++) {
        struct seat_holder *holder = &room->holders[seat];
        if (holder->invited || (!holder->account && !*holder->computer)) {
            *holder = (struct seat_holder){0};
            string_copy(holder->computer, sizeof holder->computer,
                        room->terms.computer);
        }
    }
    room->state = ROOM_PLAYING;
    begin_turn(room, entry);
}

static bool apply_entry(struct room *room, const struct log_entry *entry,
                        struct error *error)
{
    if (entry->number != room->number + 1 || entry->kind == ENTRY_KINDS) {
        return FAIL(error, "entry %d is missing, or needs a newer Parlour",
                    room->number + 1);
    }
    room->number++;
    room->changed_at = clock_now();
    switch (entry->kind) {
    case ENTRY_ACTION:
        return apply_action(room, entry, error);
    case ENTRY_START:
        start(room, entry);
        return true;
    case ENTRY_RESUME:
        room->must_resume = false;
        begin_turn(room, entry);
        for (int seat = 0; seat < room->terms.seats; seat++) {
            struct seat_holder *holder = &room->holders[seat];
            holder->since = holder->away ? clock_now() : holder->since;
            holder->excused = room->state == ROOM_PLAYING &&
                              (holder->away || holder->server == room->holder);
        }
        room->holder = entry->who;
        return true;
    case ENTRY_REFUND:
        set_turn(room, entry->at, entry->taken);
        room->refunded_at = clock_now();
        return true;
    case ENTRY_END:
    case ENTRY_CLOSE:
        room->state = entry->kind == ENTRY_END ? ROOM_OVER : ROOM_CLOSED;
        room->standings = standings_read(entry, room->terms.seats);
        return true;
    default:
        if (entry->seat < 0 || entry->seat >= room->terms.seats) {
            return FAIL(error, "entry %d has no seat", entry->number);
        }
        apply_to_seat(room, entry);
        return true;
    }
}

bool room_apply(struct room *room, const struct log_entry *entry,
                struct error *error)
{
    bool ok = apply_entry(room, entry, error);
    int turn = game_turn(&room->table.cursor.state);
    const struct seat_holder *mover =
        turn == SEAT_NONE || turn == SEAT_DEALER ? NULL : &room->holders[turn];
    bool stops = room->state != ROOM_PLAYING ||
                 (mover && mover->excused && mover->away && !mover->covered &&
                  !mover->gone);
    if (room->table.paused) {
        room->turn_began += entry->at - room->stopped_at;
    }
    room->stopped_at = entry->at;
    time_calls(room);
    table_pause(&room->table, stops);
    return ok;
}
