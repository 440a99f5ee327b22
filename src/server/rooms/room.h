/* One server's copy of a table: its log, folded up. Nothing changes it but an
 * entry that is on disk. */
#ifndef PARLOUR_SERVER_ROOMS_ROOM_H
#define PARLOUR_SERVER_ROOMS_ROOM_H

#include "game/offers.h"
#include "server/client.h"
#include "server/storage/ratings.h"
#include "table/table.h"

/* A seat is free if it has neither an account nor a computer. */
struct seat_holder {
    int64_t account;
    int64_t server;  /* that the person was last seen on */
    int64_t last_id; /* of the person's moves */
    double since;    /* it came or went */
    int last_number; /* of that move's entry */
    int quit_number; /* of the entry by which it quit, or 0 */
    int rating;
    int phrases;
    int lines;
    double lag_spent; /* seconds, as this server knows */
    char name[ONLINE_NAME_SIZE];
    char picture[PORTRAIT_NAME_SIZE];
    char computer[16];
    bool guest;
    bool invited; /* and has not come yet */
    bool away;
    bool covered;
    bool gone;          /* for so long that the other may claim the win */
    bool has_moved;     /* and not by a computer */
    bool changed_hands; /* in play, from a guest to an account */
    bool excused;       /* its server failed, so its clock waits for it */
    bool has_muted;     /* the others */
    bool hears_aloud;   /* and so needs longer to call */
};

/* What a computer player has chosen, at the ply that it was asked. */
struct choice {
    enum { CHOICE_NONE, CHOICE_AWAITED, CHOICE_READY } stage;
    int ply;
    bool acts;
    struct action action;
    double seconds;
};

enum { LINES_KEPT = 20 };

/* The last lines that were typed, at their count modulo LINES_KEPT. */
struct chat {
    int count;
    struct chat_line {
        int seat;
        char text[ONLINE_LINE_SIZE];
    } lines[LINES_KEPT];
};

struct room {
    int64_t code;
    struct server *server;

    struct room_terms terms;
    enum room_state state;
    int number;     /* of the last entry */
    int64_t holder; /* the server with the lease */
    int host;
    struct draw_offers
        offers; /* beside the record, whose plies clients count */
    int64_t rematch;
    int64_t turn_began; /* by the calendar */
    int64_t stopped_at; /* its clock, by the same */
    double changed_at;
    struct standings standings;
    struct seat_holder holders[GAME_MAX_SEATS];
    struct table table; /* with no players: they think elsewhere */

    struct chat *chat;   /* NULL until someone types */
    const char *opening; /* the rest of terms.line */

    bool loaded;
    bool damaged; /* its log has an entry that we cannot follow */
    bool busy;    /* with the database */
    bool must_read;
    bool is_enlisted; /* for other servers' news of it */
    int doubts; /* reads to come, as a writer may not have seen that yet */
    bool must_resume;     /* take the lease, and start the turn afresh */
    int heard_of;         /* the highest number in any news */
    double stalls_seen;   /* of the server's total */
    double untold_refund; /* seconds, in this turn */
    double refunded_at;
    struct choice choice;
    unsigned declined; /* a bit for each computer that makes no call now */
    uv_timer_t timer;
    LIST_HEAD(, client) watchers;
    TAILQ_HEAD(, client) waiting;
    LIST_ENTRY(room) link;
};

/* The record has no branches, so a node's number is its ply. */
static inline int room_ply(const struct room *room)
{
    return room->table.cursor.node;
}

/* room.c */
/* Copies the terms, and sets up the table with its clocks stopped. */
bool room_begin(struct room *room, const struct room_terms *terms,
                struct error *error);

/* The only way that a room's game changes. Fails for an entry that does not fit
 * its state. */
bool room_apply(struct room *room, const struct log_entry *entry,
                struct error *error);

/* Takes the server's stalls since the last call off all that the room times. */
void room_discount_stalls(struct room *room);

/* Whether a computer may play for a person who is away. */
bool room_has_stand_ins(const struct room *room);

/* The seat that may claim the win, or SEAT_NONE. */
int room_claimant(const struct room *room);

/* Seconds until a move is made for a slow player, or 0 if none will be. */
double room_patience(const struct room *room);

/* SEAT_NONE for a spectator. */
int room_seat_of(const struct room *room, int64_t account);
bool room_has_computer_at(const struct room *room, int seat);
void room_write_action(const struct room *room, const struct action *action,
                       double seconds, struct log_entry *entry);

/* rooms.c: the rooms of a server, and their way to the database. */

/* Hands a table the client's request under way. */
void rooms_ask(struct client *client, int64_t code);

/* Goes on with that request by watching a table. */
void rooms_show(struct client *client, int64_t code);

/* A client watches one table at most. */
void room_watch(struct room *room, struct client *client);
void room_unwatch(struct client *client);

/* Has a room see what there is to do, once the caller has returned to the loop.
 */
void room_wake(struct room *room);
void rooms_wake_all(struct server *server);

/* A log has reached that entry. Ignored unless this server has the room. */
void rooms_hear_of(struct server *server, int64_t code, int number);
void rooms_adopt(struct server *server, int64_t code, int64_t dead_holder);

/* After a failure of the database. */
void rooms_recover(struct server *server);

/* News is only a hint, so each room also reads its log once in `every` beats.
 */
void rooms_read_quiet_ones(struct server *server, int64_t beat, int every);

/* requests.c */
enum request_status request_watch(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);
enum request_status request_move(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal);
enum request_status request_start(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);
enum request_status request_leave(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);
enum request_status request_draw(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal);
enum request_status request_claim(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);
enum request_status request_say(struct room *room, struct client *client,
                                struct log_entry *entry,
                                struct refusal *refusal);
enum request_status request_chat(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal);
enum request_status request_mute(struct room *room, struct client *client,
                                 struct log_entry *entry,
                                 struct refusal *refusal);
enum request_status request_aloud(struct room *room, struct client *client,
                                  struct log_entry *entry,
                                  struct refusal *refusal);

/* lag.c: seconds. */
double lag_allowance(const struct room *room, int seat);

/* Its clock, with that allowed for. */
double lag_time_left(const struct room *room, int seat);

/* After a move of its own. */
void lag_spend(struct room *room, int seat);

/* duties.c: the entry that the server itself must write now, if any. Else
 * lowers `wait` to the seconds until there may be one. */
bool duties_next(struct room *room, struct log_entry *entry, double *wait);

/* thinkers.c */
/* Returns at once: a thread of the pool thinks, and less if the queue is long.
 * Without memory it asks nothing. */
void thinkers_ask(struct room *room, int seat, bool for_call);
void thinkers_tidy(void *kept);

/* views.c: all that clients are told of a table. */
void views_add_clock(const char *clock, struct text *out);
void views_add_terms(int64_t code, const struct room_terms *terms,
                     enum room_state state, struct text *out);
void views_send_table(const struct room *room, struct client *client);

/* `entry` has just been applied. */
void views_send_event(const struct room *room, const struct log_entry *entry);

#endif
