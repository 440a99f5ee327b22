/* A room does one thing at a time: it reads its log, or writes the next entry.
 */
#include "server/rooms/room.h"

#include "base/clock.h"
#include "server/audience.h"
#include "server/journal.h"
#include "server/rooms/visits.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>

/* After it asks for a table's news, in beats. */
enum { READS_WHILE_IN_DOUBT = 2 };

static void stir(uv_timer_t *timer);

void room_wake(struct room *room)
{
    uv_timer_start(&room->timer, stir, 0, 0);
}

static struct room *find_room(struct server *server, int64_t code)
{
    struct room **found = tfind(&code, &server->rooms_by_code, compare_keys);
    return found ? *found : NULL;
}

/* NULL if memory runs out. */
static struct room *find_or_add_room(struct server *server, int64_t code)
{
    struct room *room = find_room(server, code);
    if (room || !(room = calloc(1, sizeof *room))) {
        return room;
    }
    room->code = code;
    if (!tsearch(room, &server->rooms_by_code, compare_keys)) {
        free(room);
        return NULL;
    }
    room->server = server;
    TAILQ_INIT(&room->waiting);
    uv_timer_init(&server->loop, &room->timer);
    room->timer.data = room;
    LIST_INSERT_HEAD(&server->rooms, room, link);
    server->counters.tables++;
    return room;
}

static void free_room(uv_handle_t *timer)
{
    struct room *room = timer->data;
    table_close(&room->table);
    free(room->chat);
    free(room);
}

static void free_visit(struct job *job)
{
    free(((struct visit *)job)->read.at);
    free(job);
}

static void remove_room(struct room *room)
{
    struct visit *visit = room->is_enlisted && !room->server->stopping
                              ? malloc(sizeof *visit)
                              : NULL;
    if (visit) {
        *visit = (struct visit){{.done = free_visit, .order = room->code},
                                .purpose = VISIT_LEAVES};
        visits_add(room->server, visit);
    }
    tdelete(room, &room->server->rooms_by_code, compare_keys);
    LIST_REMOVE(room, link);
    room->server->counters.tables--;
    uv_close((uv_handle_t *)&room->timer, free_room);
}

static void follow(struct room *room, const struct log_entry *entry)
{
    struct error error;
    if (room->damaged) {
        return;
    }
    room->damaged = !room_apply(room, entry, &error);
    if (!room->damaged) {
        views_send_event(room, entry);
        return;
    }
    struct text line = {0};
    journal_begin(&line, "error", "damaged_table");
    json_string(&line, "table", code_write(room->code).text);
    json_string(&line, "cause", error.message);
    journal_end(&line);
}

static void take_reading(struct room *room, const struct visit *visit)
{
    struct error unused;
    bool is_first = !room->loaded;
    if (is_first) {
        room->loaded = true;
        room->damaged =
            !visit->terms.game || !room_begin(room, &visit->terms, &unused);
    }
    room->terms.sealed = visit->terms.sealed;
    room->doubts = visit->enlists && !room->is_enlisted ? READS_WHILE_IN_DOUBT
                                                        : room->doubts;
    room->is_enlisted |= visit->enlists;
    for (int i = 0; i < visit->read.count; i++) {
        follow(room, &visit->read.at[i]);
    }
    if (is_first && !room->damaged && !room->table.paused) {
        /* Time counts only as far as the holder is known to have lived. */
        table_set_turn_seconds(
            &room->table,
            fmax(0, (double)(visit->holders_beat - room->turn_began) / 1000));
    }
    room->must_resume |= room->holder != room->server->id &&
                         visit->now - visit->holders_beat >= LEASE_MS;
}

static void acknowledge(struct room *room, struct client *client, int number)
{
    struct text fields = {0};
    json_string(&fields, "table", code_write(room->code).text);
    json_integer(&fields, "number", number);
    TAILQ_REMOVE(&room->waiting, client, of_waiting);
    client_accept(client, &fields);
    text_free(&fields);
}

static void end_visit(struct job *job)
{
    struct visit *visit = (struct visit *)job;
    struct room *room = visit->room;
    struct counters *counters = &room->server->counters;
    room->busy = false;
    room_discount_stalls(room);
    if (job->failed) {
        room->must_read =
            true; /* a commit that was cut off may have happened */
    } else if (visit->appended) {
        counters->actions += visit->entry.kind == ENTRY_ACTION;
        counters->games += visit->entry.kind == ENTRY_END;
        room->doubts = 0; /* any later writer has seen this entry */
        if (visit->client && visit->entry.kind == ENTRY_ACTION) {
            lag_spend(room, visit->entry.seat);
        }
        follow(room, &visit->entry);
        if (visit->client) {
            acknowledge(room, visit->client, visit->entry.number);
        }
    } else if (visit->purpose == VISIT_APPENDS) {
        counters->conflicts++;
        room->must_read = true;
    } else {
        take_reading(room, visit);
    }
    room_wake(room);
    free_visit(job);
}

/* With no entry, it reads. */
static void begin_visit(struct room *room, const struct log_entry *entry,
                        struct client *client)
{
    struct visit *visit = malloc(sizeof *visit);
    if (!visit) {
        uv_timer_start(&room->timer, stir, HEARTBEAT_MS, 0);
        return;
    }
    /* A quiet room enlists again, in case it was taken for dead. */
    *visit = (struct visit){
        {.done = end_visit, .order = room->code},
        room,
        client,
        entry ? VISIT_APPENDS : VISIT_READS,
        entry && room_log_is_plain(entry->kind) && room->state < ROOM_OVER,
        room->server->shared && (!room->is_enlisted || room->must_read),
        entry ? *entry : (struct log_entry){0},
        room->terms};
    visit->entry.number = room->number + 1;
    room->busy = true;
    room->must_read = false;
    room->heard_of = 0;
    visits_add(room->server, visit);
}

static void refuse_all(struct room *room, const struct refusal *refusal)
{
    for (struct client *client; (client = TAILQ_FIRST(&room->waiting));) {
        TAILQ_REMOVE(&room->waiting, client, of_waiting);
        if (refusal) {
            client_refuse(client, refusal);
        } else {
            client_refuse_for_storage(client);
        }
    }
}

/* Returns whether one of them has begun a visit. */
static bool take_requests(struct room *room, double *wait)
{
    for (struct client *client = TAILQ_FIRST(&room->waiting), *next = NULL;
         client; client = next) {
        struct log_entry entry = {0};
        struct refusal refusal = {0};
        next = TAILQ_NEXT(client, of_waiting);
        enum request_status verdict =
            client->kind->decide(room, client, &entry, &refusal);
        if (verdict == REQUEST_PROPOSED) {
            begin_visit(room, &entry, client);
            return true;
        }
        if (verdict == REQUEST_LATER) {
            *wait = fmin(*wait, table_hold_left(&room->table));
        } else if (refusal.code) {
            TAILQ_REMOVE(&room->waiting, client, of_waiting);
            client_refuse(client, &refusal);
        } else {
            acknowledge(room, client,
                        entry.number ? entry.number : room->number);
        }
    }
    return false;
}

static void stir(uv_timer_t *timer)
{
    struct room *room = timer->data;
    struct server *server = room->server;
    struct log_entry entry = {0};
    double wait = INFINITY;
    if (room->busy) {
        return;
    }
    room_discount_stalls(room);
    if (server->out_of_order || server->stopping) {
        refuse_all(room, NULL);
    } else if (room->damaged) {
        refuse_all(room,
                   &(struct refusal){"unknown",
                                     {0, "there is no table with that code"}});
    } else if (!room->loaded || room->must_read ||
               room->heard_of > room->number) {
        begin_visit(room, NULL, NULL);
        return;
    } else if (duties_next(room, &entry, &wait)) {
        begin_visit(room, &entry, NULL);
        return;
    } else if (take_requests(room, &wait)) {
        return;
    }
    /* A damaged one stays, or each heartbeat would load it again. */
    bool is_ours =
        room->state < ROOM_OVER &&
        (room->holder == server->id || (room->damaged && room->terms.game)) &&
        !server->stopping;
    /* It may have been woken meanwhile, or have an absence to note once it can
     * write. */
    if (uv_is_active((uv_handle_t *)timer) ||
        (server->out_of_order && room->loaded && !server->stopping)) {
        return;
    }
    if (!is_ours && !isfinite(wait) && LIST_EMPTY(&room->watchers) &&
        TAILQ_EMPTY(&room->waiting) && room->choice.stage != CHOICE_AWAITED) {
        remove_room(room);
    } else if (isfinite(wait)) {
        uv_timer_start(timer, stir, 1 + (uint64_t)(1000 * fmax(wait, 0)), 0);
    }
}

void rooms_ask(struct client *client, int64_t code)
{
    struct room *room = find_or_add_room(client->server, code);
    if (!room) {
        client_refuse(client, &(struct refusal){
                                  "busy", {0, "the server is out of memory"}});
        return;
    }
    /* The client may know more than we have heard, if it comes from another
     * server. */
    room->must_read |= (client->server->shared || room->terms.sealed) &&
                       client->watching != room;
    TAILQ_INSERT_TAIL(&room->waiting, client, of_waiting);
    room_wake(room);
}

void room_watch(struct room *room, struct client *client)
{
    room_unwatch(client);
    audience_join(client, 0);
    if (client->socket) {
        client->is_timed =
            *room->terms.clock && room->state < ROOM_OVER &&
            room_seat_of(room, client->identity.account) != SEAT_NONE;
        client->watching = room;
        LIST_INSERT_HEAD(&room->watchers, client, of_watchers);
        room_wake(room);
    }
}

void room_unwatch(struct client *client)
{
    if (client->watching) {
        LIST_REMOVE(client, of_watchers);
        room_wake(client->watching);
        client->watching = NULL;
        client->is_timed = false;
    }
}

void rooms_wake_all(struct server *server)
{
    for (struct room *room = LIST_FIRST(&server->rooms); room;
         room = LIST_NEXT(room, link)) {
        room_wake(room);
    }
}

void rooms_hear_of(struct server *server, int64_t code, int number)
{
    struct room *room = find_room(server, code);
    if (room && number > room->heard_of) {
        room->heard_of = number;
        room_wake(room);
    }
}

void rooms_adopt(struct server *server, int64_t code, int64_t dead_holder)
{
    struct room *room = server->counters.tables < server->options->most_tables
                            ? find_or_add_room(server, code)
                            : find_room(server, code);
    if (room) {
        /* The read says whether the holder is dead still. */
        room->must_read |= room->holder == dead_holder;
        room_wake(room);
    }
}

void rooms_recover(struct server *server)
{
    for (struct room *room = LIST_FIRST(&server->rooms); room;
         room = LIST_NEXT(room, link)) {
        room->must_read = true;
        room->must_resume |= room->holder == server->id;
        if (room->state == ROOM_PLAYING) {
            table_set_turn_seconds(&room->table, 0);
        }
        room_wake(room);
    }
}

void rooms_read_quiet_ones(struct server *server, int64_t beat, int every)
{
    double now = clock_now();
    for (struct room *room = LIST_FIRST(&server->rooms); room;
         room = LIST_NEXT(room, link)) {
        if (room->doubts > 0 || ((room->code + beat) % every == 0 &&
                                 now - room->changed_at > every)) {
            room->doubts -= room->doubts > 0;
            room->must_read = true;
            room_wake(room);
        }
    }
}

void rooms_show(struct client *client, int64_t code)
{
    static const struct request_kind watching = {"watch",
                                                 .decide = request_watch};
    client->kind = &watching;
    rooms_ask(client, code);
}
