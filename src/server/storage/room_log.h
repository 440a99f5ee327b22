/* Each table's log, which is the whole truth about it.
 *
 * An entry's key is its table and its number, so of two servers that write the
 * next one, one fails, and must read before it tries again. The `rooms` and
 * `places` tables only index the log, and change in the same transaction.
 * A finished log is packed into one row of `archive`. */
#ifndef PARLOUR_SERVER_STORAGE_ROOM_LOG_H
#define PARLOUR_SERVER_STORAGE_ROOM_LOG_H

#include "game/record.h"
#include "net/online/vocabulary.h"
#include "server/storage/database.h"
#include "table/portraits.h"

enum room_state {
    ROOM_WAITING,
    ROOM_PLAYING,
    ROOM_OVER,
    ROOM_CLOSED,
    ROOM_STATES
};

/* Who may sit down. From ACCESS_QUICK on, a full table starts by itself. */
enum access {
    ACCESS_PRIVATE,
    ACCESS_PUBLIC,
    ACCESS_QUICK,
    ACCESS_INVITATION,
    ACCESS_TOURNAMENT,
    ACCESS_KINDS
};

enum { OPENING_SIZE = 128, SECRET_SIZE = 33 };

/* How a game's first moves are chosen. */
enum opening_kind {
    OPENING_FREE,
    OPENING_BALANCED,
    OPENING_BALLOT,
    OPENING_GIVEN,
    OPENING_KINDS
};

struct room_terms {
    const struct game *game;
    int seats;
    char clock[32];
    bool rated;
    bool doubling;
    char computer[16]; /* for the seats that stay empty */
    enum access access;
    int64_t tournament;
    int round;
    bool friends; /* who may type to each other */
    enum opening_kind opening;
    char line[OPENING_SIZE]; /* its moves, which the server plays */
    bool is_return;          /* the same line again, from the other side */

    /* Read from the tournament. */
    char secret[SECRET_SIZE]; /* that the deals come from, or "" */
    bool sealed;              /* other tables have yet to play its deals */
};

/* Packed logs hold these numbers, so a new kind goes last. */
enum entry_kind {
    ENTRY_ACTION,   /* `who` is the sender's id for it, or 0 */
    ENTRY_JOIN,     /* `who` is an account */
    ENTRY_INVITE,   /* the same */
    ENTRY_COMPUTER, /* `text` is its name */
    ENTRY_LEAVE,    /* before the start */
    ENTRY_START,
    ENTRY_AWAY,   /* `who` is the server that is to blame, if one is; `taken` is
                     then as in a refund */
    ENTRY_BACK,   /* `who` is the server that the person is on */
    ENTRY_COVER,  /* a computer plays until the person is back */
    ENTRY_QUIT,   /* and now for good */
    ENTRY_RESUME, /* the lease: `who` runs the game from here on */
    ENTRY_SAY,
    ENTRY_OFFER,
    ENTRY_DECLINE,
    ENTRY_END, /* `text` has each seat's place, then each one's gain in rating;
                  `who` has a bit for each seat that is not rated */
    ENTRY_CLOSE,   /* with no result */
    ENTRY_REMATCH, /* `who` is the new table */
    ENTRY_GONE,    /* past the grace, where nobody stands in */
    ENTRY_REFUND,  /* after a stall, the turn has run for `taken` */
    ENTRY_ACCOUNT, /* a guest has logged in as `who` */
    ENTRY_CHAT,    /* `text` is what was typed */
    ENTRY_MUTE,    /* `who` is 1 if the seat wants to hear no more */
    ENTRY_ALOUD,   /* `who` is 1 if the seat has the bids read aloud */
    ENTRY_KINDS,
};

extern const char *const room_state_names[ROOM_STATES];
extern const char *const access_names[ACCESS_KINDS];
extern const char *const entry_names[ENTRY_KINDS];
extern const char *const opening_names[OPENING_KINDS];

struct log_entry {
    int number; /* from 1 */
    enum entry_kind kind;
    int seat;
    int64_t who;
    int64_t taken; /* milliseconds of thought */
    int64_t at;
    char text[ONLINE_LINE_SIZE];

    /* Looked up when a person's entry is read, so that the log holds no names.
     */
    char name[ONLINE_NAME_SIZE];
    char picture[PORTRAIT_NAME_SIZE];
    bool guest;
    int rating;
};

/* Starts as {0}; free `at`. */
struct log_entries {
    struct log_entry *at;
    int count;
};

/* Makes tables with empty logs, and gives their codes. */
void room_log_open(struct database *database, const struct room_terms *terms,
                   int64_t *codes, int count);

/* For SELECT, from TERMS_TABLES. */
#define TERMS_COLUMNS                                                          \
    "rooms.game, rooms.seats, rooms.clock, rooms.rated, rooms.doubling, "      \
    "rooms.computer, access, tournament, rooms.round, friends, "               \
    "rooms.opening, line, is_return, secret, "                                 \
    "CASE WHEN tournaments.state = 1 AND tournaments.round = rooms.round AND " \
    "due = 0 THEN 1 END"
#define TERMS_TABLES                                                           \
    "rooms LEFT JOIN tournaments ON tournaments.code = tournament"
enum { AFTER_TERMS = 15 };

/* Each is false if there is no such table. */
bool room_log_terms_in(struct rows row, struct room_terms *terms);
bool room_log_terms(struct database *database, int64_t code,
                    struct room_terms *terms);

/* A read of a log, in two steps, so that many can share a round trip. */
struct room_log_reading {
    int after;
    struct rows log;
    struct rows
        room; /* the terms, the holder's heartbeat, and what is packed */
    struct rows people;
};

void room_log_ask(struct database *database, int64_t code, int after,
                  struct room_log_reading *reading);

/* Replaces `entries`. False if memory runs out. */
bool room_log_take(const struct room_log_reading *reading,
                   struct log_entries *entries);

/* Both steps: replaces `entries` by those after a number. */
void room_log_read(struct database *database, int64_t code, int after,
                   struct log_entries *entries);

/* A value for SELECT, about the table $1. */
#define LAST_NUMBER                                                            \
    "COALESCE((SELECT MAX(number) FROM log WHERE room = $1), (SELECT last "    \
    "FROM archive WHERE room = $1), 0)"

/* Gets the whole log of a tournament's game as it ends, in the same
 * transaction. */
typedef void game_end_handler(struct database *database, int64_t room,
                              const struct room_terms *terms,
                              const struct log_entries *entries);

/* False if its number is taken. An end gains its ratings. `on_end` may be NULL
 * if the entry ends no tournament's game. */
bool room_log_append(struct database *database, int64_t code,
                     const struct room_terms *terms, struct log_entry *entry,
                     game_end_handler *on_end);

/* The same after whatever is last, for an entry that fits any state. */
void room_log_append_last(struct database *database, int64_t code,
                          const struct room_terms *terms,
                          struct log_entry entry, game_end_handler *on_end);

/* Seats someone at a table that this transaction has opened. */
void room_log_seat(struct database *database, int64_t code,
                   struct log_entry entry);

/* Whether an entry of a game that is not over can go in a batch. */
bool room_log_is_plain(enum entry_kind kind);

/* Plain entries of different tables, in the order of their codes. */
struct room_log_batch {
    struct room_log_append {
        int64_t code;
        struct log_entry *entry;
        bool is_written;
    } * appends;
    int count;
    struct rows added;
    struct rows taken_back;
};

/* Waits for nothing. Once it is answered, the second sets each `is_written`. */
void room_log_send_batch(struct database *database,
                         struct room_log_batch *batch);
void room_log_check_batch(struct room_log_batch *batch);

/* Packs every finished log that is not packed yet. */
void room_log_pack_all(struct database *database);

/* The state in which a game on these terms begins. */
bool room_log_start(const struct room_terms *terms, struct game_state *start,
                    struct error *error);

/* Plays a log's actions into a zeroed record. Free it even after a failure. */
bool room_log_replay(const struct room_terms *terms,
                     const struct log_entries *entries, struct record *record,
                     struct error *error);

/* The first letters of the lines of database->news. */
enum {
    NEWS_OF_ROOM = 'r',
    NEWS_FOR_ACCOUNT = 'a',
    NEWS_OF_TOURNAMENT = 't',
    NEWS_ROUND_IS_DUE = 'd'
};
void room_log_tell(struct database *database, char kind, int64_t key);

#endif
