/* What a server writes of its own accord. Any server says who is connected to
 * it, and times their turns; the rest is for the one with the lease. */
#include "server/rooms/room.h"

#include "base/binary.h"
#include "base/clock.h"
#include "table/time_out.h"

#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* Seconds, which --pace stretches. */
static const double BEFORE_A_COMPUTERS_MOVE = 0.9;
static const double TO_READ_SCORES = 7;
static const double CALL_BEFORE_HOLD_ENDS = 0.25;

/* Seconds. */
static const double SHORTEST_STAY = 1.2;
static const double BETWEEN_REFUNDS = 10;
static const double QUICK_MATCH_PATIENCE = 5;
static const double SHORT_DESERTION = 600;
static const double LONG_DESERTION = 86400;

/* How long a person without a clock may keep another waiting. */
enum { GRACES_TO_PLAY_A_CARD = 3, GRACES_TO_STALL = 20 };

/* How long a tournament waits for a game to start, and for one that all have
 * left. */
enum { GRACES_TO_START = 2, GRACES_TO_RETURN = 4 };

struct room_duty {
    struct room *room;
    struct log_entry *entry;
    double *wait;
};

static bool write_entry(const struct room_duty *duty, enum entry_kind kind,
                        int seat, int64_t who)
{
    *duty->entry = (struct log_entry){.kind = kind, .seat = seat, .who = who};
    return true;
}

static bool write_action(const struct room_duty *duty,
                         const struct action *action, double seconds)
{
    room_write_action(duty->room, action, seconds, duty->entry);
    return true;
}

static bool is_due(const struct room_duty *duty, double seconds_left)
{
    *duty->wait =
        seconds_left > 0 ? fmin(*duty->wait, seconds_left) : *duty->wait;
    return seconds_left <= 0;
}

static bool is_person(const struct seat_holder *holder)
{
    return holder->account && !holder->invited && !holder->quit_number;
}

static int64_t turn_ms(const struct room *room)
{
    return llround(1000 * table_turn_seconds(&room->table));
}

/* Nobody knows when another server was lost, so that turn starts afresh. */
static bool write_away(const struct room_duty *duty, int seat, bool is_lost)
{
    const struct room *room = duty->room;
    bool is_excused = room->state == ROOM_PLAYING &&
                      (is_lost || stalls_were_recent(room->server));
    write_entry(duty, ENTRY_AWAY, seat,
                is_excused ? room->holders[seat].server : 0);
    duty->entry->taken = is_excused && !is_lost ? turn_ms(room) : 0;
    return true;
}

/* A wrong "away" mends itself: the server that has the person writes "back". */
static bool note_presence(const struct room_duty *duty)
{
    const struct room *room = duty->room;
    const struct server *server = room->server;
    unsigned here = 0;
    for (const struct client *client = LIST_FIRST(&room->watchers); client;
         client = LIST_NEXT(client, of_watchers)) {
        int seat = room_seat_of(room, client->identity.account);
        here |= seat == SEAT_NONE ? 0 : 1U << seat;
    }
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        bool is_here = here >> seat & 1;
        if (!is_person(holder)) {
            continue;
        }
        if (is_here && holder->away) {
            return write_entry(duty, ENTRY_BACK, seat, server->id);
        }
        bool is_lost =
            !holder->away && !server_is_living(server, holder->server);
        if (is_here && is_lost) {
            return write_entry(duty, ENTRY_BACK, seat, server->id);
        }
        bool is_gone = !holder->away && !is_here &&
                       (holder->server == server->id ||
                        (is_lost && room->holder == server->id));
        /* So nothing that comes and goes can fill the log. */
        double stay =
            room->number > CROWDED_LOG ? SHORT_DESERTION : SHORTEST_STAY;
        if (is_gone && (holder->excused || is_lost ||
                        (stay == SHORTEST_STAY && stalls_were_recent(server)) ||
                        is_due(duty, holder->since + stay - clock_now()))) {
            return write_away(duty, seat, is_lost);
        }
    }
    return false;
}

struct attendance {
    int people;
    int present;
    int seats_to_fill;
};

static struct attendance attendance_of(const struct room *room)
{
    struct attendance attendance = {0};
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        attendance.people += is_person(holder);
        attendance.present += is_person(holder) && !holder->away;
        attendance.seats_to_fill += !is_person(holder) && !*holder->computer;
    }
    return attendance;
}

/* Cards have no clock, so one who keeps others waiting has a move made for it.
 */
double room_patience(const struct room *room)
{
    bool is_awaited =
        room->terms.tournament || attendance_of(room).present >= 2;
    return room->terms.seats > 2 && is_awaited
               ? GRACES_TO_PLAY_A_CARD * room->server->options->grace
               : 0;
}

static double patience_with_nobody(const struct room *room)
{
    bool waits = room->state == ROOM_WAITING;
    if (room->terms.tournament) {
        return (waits ? GRACES_TO_START : GRACES_TO_RETURN) *
               room->server->options->grace;
    }
    return waits ? SHORT_DESERTION : LONG_DESERTION;
}

/* The grace ends only for the sake of someone who is waiting. */
static bool mind_absences(const struct room_duty *duty,
                          struct attendance attendance)
{
    const struct room *room = duty->room;
    bool waits = room->state == ROOM_WAITING;
    double now = clock_now();
    /* Computers play a rated game out, so that its leavers are rated. */
    if ((attendance.people == 0 && (waits || !room->terms.rated)) ||
        (attendance.present == 0 &&
         is_due(duty, room->changed_at - now + patience_with_nobody(room)))) {
        return write_entry(duty, ENTRY_CLOSE, SEAT_NONE, 0);
    }
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        if (!is_person(holder) || !holder->away || holder->covered ||
            holder->gone) {
            continue;
        }
        if (waits && room->terms.access == ACCESS_QUICK &&
            is_due(duty, holder->since + QUICK_MATCH_PATIENCE - now)) {
            return write_entry(duty, ENTRY_LEAVE, seat, 0);
        }
        if (!waits && attendance.present > 0 &&
            is_due(duty, holder->since + room->server->options->grace - now)) {
            return write_entry(
                duty, room_has_stand_ins(room) ? ENTRY_COVER : ENTRY_GONE, seat,
                0);
        }
    }
    return false;
}

/* When the last who is away was seated, or went. */
static double away_since(const struct room *room)
{
    double last = 0;
    for (int seat = 0; seat < room->terms.seats; seat++) {
        last = room->holders[seat].away ? fmax(last, room->holders[seat].since)
                                        : last;
    }
    return last;
}

/* A challenger may have gone, and a tournament cannot wait for ever. */
static bool starts_by_itself(const struct room_duty *duty,
                             struct attendance attendance)
{
    const struct room *room = duty->room;
    return room->terms.access >= ACCESS_QUICK &&
           attendance.seats_to_fill == 0 &&
           (attendance.present == attendance.people ||
            (room->terms.tournament && attendance.present > 0 &&
             is_due(duty, away_since(room) +
                              GRACES_TO_START * room->server->options->grace -
                              clock_now())));
}

/* Whoever is not back when a game is played out is behind all who stayed, and
 * the first to quit is last. */
static bool write_end(const struct room_duty *duty)
{
    const struct room *room = duty->room;
    struct game_result result = game_result(&room->table.cursor.state);
    struct standings standings = {0};
    int badness[GAME_MAX_SEATS];
    int64_t unrated = 0;
    bool was_given_up = room->table.cursor.state.ending != ACTION_MOVE;
    for (int seat = 0; seat < room->terms.seats; seat++) {
        const struct seat_holder *holder = &room->holders[seat];
        unrated |= (int64_t)(!holder->has_moved || holder->changed_hands)
                   << seat;
        if (holder->covered && !was_given_up) {
            badness[seat] =
                INT32_MAX / 2 +
                (holder->quit_number ? INT32_MAX / 4 - holder->quit_number : 0);
        } else if (room->terms.game->counts_penalties) {
            badness[seat] = result.points[seat];
        } else {
            badness[seat] = seat != result.winner;
        }
    }
    for (int seat = 0; seat < room->terms.seats; seat++) {
        standings.places[seat] = 1;
        for (int other = 0; other < room->terms.seats; other++) {
            standings.places[seat] += badness[other] < badness[seat];
        }
    }
    write_entry(duty, ENTRY_END, SEAT_NONE, unrated);
    standings_write(&standings, room->terms.seats, duty->entry);
    return true;
}

/* Whether the seat's computer has chosen; if not, it is asked. */
static bool has_chosen(struct room *room, int seat, bool for_call)
{
    const struct choice *choice = &room->choice;
    if (choice->stage == CHOICE_READY && choice->ply == room_ply(room) &&
        choice->action.seat == seat &&
        (choice->action.kind == ACTION_CALL) == for_call) {
        return true;
    }
    if (choice->stage != CHOICE_AWAITED) {
        thinkers_ask(room, seat, for_call);
    }
    return false;
}

/* The next computer that may call and has not passed that up, or SEAT_NONE.
 * One that stands in for a person never raises their stakes. */
static int next_caller(struct room *room, int turn)
{
    struct action calls[GAME_MAX_ACTIONS];
    for (int i = 0; room->terms.seats > 2 && i < room->terms.seats; i++) {
        int seat = (turn + i) % room->terms.seats;
        if (room->declined >> seat & 1 || !*room->holders[seat].computer ||
            game_actions(&room->table.cursor.state, seat, ACTION_CALL, calls) ==
                0) {
            continue;
        }
        if (!has_chosen(room, seat, true) || room->choice.acts) {
            return seat;
        }
        room->declined |= 1U << seat;
    }
    return SEAT_NONE;
}

/* Only the server that a person is on knows whether it held a move up. */
static bool mind_clock(const struct room_duty *duty, int turn)
{
    const struct room *room = duty->room;
    const struct server *server = room->server;
    const struct table *table = &room->table;
    struct action pass;
    if (table->paused || room->terms.seats != 2 ||
        room_has_computer_at(room, turn) ||
        game_implied(&table->cursor.state, &pass)) {
        return false;
    }
    const struct seat_holder *mover = &room->holders[turn];
    const struct seat_holder *other = &room->holders[!turn];
    if ((mover->away ? room->holder : mover->server) != server->id) {
        return false;
    }
    if (*room->terms.clock && room->untold_refund >= LONG_STALL &&
        server->stalls.length == 0 &&
        is_due(duty, room->refunded_at + BETWEEN_REFUNDS - clock_now())) {
        write_entry(duty, ENTRY_REFUND, turn, 0);
        duty->entry->taken = turn_ms(room);
        return true;
    }
    double elapsed = table_turn_seconds(table);
    bool keeps_waiting =
        !*room->terms.clock && is_person(other) && !other->away &&
        (room->terms.rated || room->terms.access == ACCESS_QUICK) &&
        is_due(duty, GRACES_TO_STALL * server->options->grace - elapsed);
    struct action flag = time_out_action(table->clocks, &table->cursor.state);
    return (keeps_waiting || is_due(duty, lag_time_left(room, turn))) &&
           write_action(duty, &flag, elapsed);
}

/* Each table of a tournament's round gets the same seed for a deal, and nobody
 * can tell one deal's seed from another's. */
static struct rng common_dealer(const struct room *room)
{
    const struct record *record = &room->table.record;
    unsigned char hash[crypto_generichash_BYTES_MIN];
    char name[32];
    int deals = 0;
    for (int ply = 1; ply <= room_ply(room); ply++) {
        deals += record->nodes[ply].action.kind == ACTION_DEAL;
    }
    snprintf(name, sizeof name, "%d %d", room->terms.round, deals);
    crypto_generichash(hash, sizeof hash, (unsigned char *)name, strlen(name),
                       (const unsigned char *)room->terms.secret,
                       strlen(room->terms.secret));
    return (struct rng){
        binary_read(&(struct binary_reader){hash, hash + sizeof hash}, 8)};
}

/* Whichever server is first plays it, so that no request comes before it. */
static bool play_opening(const struct room_duty *duty)
{
    const struct room *room = duty->room;
    const char *text = room->opening;
    struct action action;
    struct error unused;
    return *text && room->state == ROOM_PLAYING &&
           game_read_action(&room->table.cursor.state, &text, &action,
                            &unused) &&
           write_action(duty, &action, 0);
}

static bool mind_turn(const struct room_duty *duty, int turn)
{
    struct room *room = duty->room;
    const struct table *table = &room->table;
    const struct options *options = room->server->options;
    double elapsed = table_turn_seconds(table);
    struct action action = {.seat = SEAT_DEALER, .kind = ACTION_DEAL};
    if (turn == SEAT_DEALER) {
        if (!is_due(duty,
                    (room_ply(room) ? TO_READ_SCORES : 1) * options->pace -
                        elapsed)) {
            return false;
        }
        struct rng dealer = common_dealer(room);
        room->terms.game->deal(
            &table->cursor.state,
            (struct random_source){
                &dealer, *room->terms.secret ? NULL : randombytes_uniform},
            &action);
        return write_action(duty, &action, 0);
    }
    if (game_implied(&table->cursor.state, &action)) {
        return write_action(duty, &action, 0);
    }
    /* People have most of the hold to themselves. */
    if (next_caller(room, turn) != SEAT_NONE) {
        return room->choice.stage == CHOICE_READY &&
               is_due(duty, table_hold_left(table) -
                                CALL_BEFORE_HOLD_ENDS * options->pace) &&
               write_action(duty, &room->choice.action, elapsed);
    }
    if (!room_has_computer_at(room, turn) &&
        (room_patience(room) == 0 ||
         !is_due(duty, room_patience(room) - elapsed))) {
        return false;
    }
    return has_chosen(room, turn, false) &&
           is_due(duty,
                  fmax(table_hold_left(table),
                       BEFORE_A_COMPUTERS_MOVE * options->pace - elapsed)) &&
           write_action(duty, &room->choice.action, room->choice.seconds);
}

bool duties_next(struct room *room, struct log_entry *entry, double *wait)
{
    const struct room_duty duty = {room, entry, wait};
    struct attendance attendance = attendance_of(room);
    int turn = game_turn(&room->table.cursor.state);
    if (room->state >= ROOM_OVER) {
        return false;
    }
    if (room->must_resume) {
        return write_entry(&duty, ENTRY_RESUME, SEAT_NONE, room->server->id);
    }
    if (turn == SEAT_NONE) {
        return room->holder == room->server->id && write_end(&duty);
    }
    if (play_opening(&duty) || note_presence(&duty) ||
        mind_clock(&duty, turn)) {
        return true;
    }
    if (room->holder != room->server->id) {
        return false;
    }
    if (mind_absences(&duty, attendance)) {
        return true;
    }
    if (room->state == ROOM_WAITING) {
        return starts_by_itself(&duty, attendance) &&
               write_entry(&duty, ENTRY_START, SEAT_NONE, 0);
    }
    int asked = offers_asked_seat(&room->offers);
    if (asked != SEAT_NONE && room_has_computer_at(room, asked)) {
        return write_entry(&duty, ENTRY_DECLINE, asked, 0);
    }
    return mind_turn(&duty, turn);
}
