/* Each table's log, which is the whole truth about it.
 *
 * An entry's key is its table and its number, so of two servers that write the
 * next one, one fails, and must read before it tries again. The `rooms` and
 * `places` tables only index the log, and change in the same transaction. */
#ifndef PARLOUR_SERVER_STORAGE_LEDGER_H
#define PARLOUR_SERVER_STORAGE_LEDGER_H

#include "game/game.h"
#include "net/online/vocabulary.h"
#include "server/storage/database.h"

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

struct room_terms {
    const struct game *game;
    int seats;
    char clock[24];
    bool rated;
    bool doubling;
    char computer[16]; /* for the seats that stay empty */
    enum access access;
    int64_t tournament;
};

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
    ENTRY_KINDS,
};

extern const char *const room_state_names[ROOM_STATES];
extern const char *const access_names[ACCESS_KINDS];
extern const char *const entry_names[ENTRY_KINDS];

struct log_entry {
    int number; /* from 1 */
    enum entry_kind kind;
    int seat;
    int64_t who;
    int64_t taken; /* milliseconds of thought */
    int64_t at;
    char text[384];

    /* Looked up when a person's entry is read, so that the log holds no names.
     */
    char name[ONLINE_NAME_SIZE];
    bool guest;
    int rating;
};

/* Starts as {0}; free `at`. */
struct log_entries {
    struct log_entry *at;
    int count;
};

/* Makes a table with an empty log, and returns its code. */
int64_t ledger_open(struct database *database, const struct room_terms *terms);

/* False if there is no such table. */
bool ledger_terms(struct database *database, int64_t code,
                  struct room_terms *terms);

/* Replaces `entries` by those after a number. */
void ledger_read(struct database *database, int64_t code, int after,
                 struct log_entries *entries);
int ledger_last_number(struct database *database, int64_t code);

/* False if its number is taken. An end gains its ratings. */
bool ledger_append(struct database *database, int64_t code,
                   const struct room_terms *terms, struct log_entry *entry);

/* The same after whatever is last, for an entry that fits any state. */
void ledger_append_last(struct database *database, int64_t code,
                        const struct room_terms *terms, struct log_entry entry);

/* The lines of database->news. */
enum { NEWS_OF_ROOM = 'r', NEWS_FOR_ACCOUNT = 'a' };
void ledger_tell_account(struct database *database, int64_t account);

#endif
