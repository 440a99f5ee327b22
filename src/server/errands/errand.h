/* Requests that need only the database. Each runs on the clerk's thread, inside
 * a transaction, and may run again if that is rolled back. */
#ifndef PARLOUR_SERVER_ERRANDS_ERRAND_H
#define PARLOUR_SERVER_ERRANDS_ERRAND_H

#include "base/json.h"
#include "server/client.h"

enum { PASSWORD_HASH_SIZE = 128 };

struct errand {
    struct job job;
    struct client *client; /* not for the clerk's thread */
    void (*run)(struct errand *errand, struct database *database);
    const struct value *request;
    struct identity asker;

    /* Its results. */
    struct refusal refusal;
    struct text reply;        /* fields, without the braces */
    struct identity identity; /* the asker's, unless it is changed */
    int64_t table;            /* to go on to watch, or 0 */

    struct passwords {
        enum { PASSWORDS_UNUSED, PASSWORDS_WANTED, PASSWORDS_DONE } stage;
        const char *given; /* to check against `stored` */
        const char *fresh; /* to hash */
        char stored[PASSWORD_HASH_SIZE];
        char hash[PASSWORD_HASH_SIZE];
        bool matches;
    } passwords;
};

/* Starts the client's request. */
void errand_send(struct client *client);

/* Argon2id is slow on purpose, so it has threads of its own. False means:
 * return, and be run again with errand->passwords filled in. Each string may be
 * NULL. */
bool errand_has_hashed(struct errand *errand, const char *given,
                       const char *stored, const char *fresh);
bool errand_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE]);

/* Random, and larger than any code. */
int64_t errand_new_id(void);

/* names.c */

/* A name as it is compared: trimmed, and in lower case. */
struct login {
    char text[2 * ONLINE_NAME_SIZE];
};

struct login names_login(const char *name);

/* Copies a name without its outer spaces, or refuses it. */
bool names_accept(const char *wanted, char name[ONLINE_NAME_SIZE],
                  struct refusal *refusal);

/* Whether a name could pass for an account's, a computer player's or one that
 * the server gives. */
bool names_is_taken(struct database *database, const char *name);

/* guests.c */

/* With NULL, the server names it. Returns its account. */
int64_t guests_add(struct database *database, const char *name);

/* If the account is a guest whose name has since been taken, it gets another.
 */
void guests_yield_name(struct database *database, int64_t account);

/* If the first is a guest, its games, seats and ratings go to the second.
 * Returns how many games did, or -1 for no guest. */
int guests_hand_over(struct database *database, int64_t guest, int64_t account);

/* accounts.c */
void errand_hello(struct errand *errand, struct database *database);
void errand_guest(struct errand *errand, struct database *database);
void errand_sign_up(struct errand *errand, struct database *database);
void errand_log_in(struct errand *errand, struct database *database);
void errand_log_out(struct errand *errand, struct database *database);
void errand_password(struct errand *errand, struct database *database);
void errand_delete(struct errand *errand, struct database *database);

/* Adds the field "account". */
void accounts_describe(struct database *database, int64_t account,
                       struct text *out);

/* seating.c */
void errand_create(struct errand *errand, struct database *database);
void errand_quick(struct errand *errand, struct database *database);
void errand_challenge(struct errand *errand, struct database *database);
void errand_rematch(struct errand *errand, struct database *database);
void errand_join(struct errand *errand, struct database *database);

/* From the request's game, seats, clock, rated, doubling and computer. */
bool seating_read_terms(struct errand *errand, enum access access,
                        struct terms *terms);

/* lobby.c */
void errand_lobby(struct errand *errand, struct database *database);

/* Adds a table's fields to an object. `account`'s seat is named, if it has one.
 */
void lobby_describe_table(struct database *database, int64_t code,
                          int64_t account, struct text *out);

/* Adds a list of the tables in the first column. */
void lobby_list_tables(struct database *database, const char *key,
                       struct rows codes, int64_t account, struct text *out);

/* records.c */
void errand_history(struct errand *errand, struct database *database);
void errand_leaderboard(struct errand *errand, struct database *database);
void errand_export(struct errand *errand, struct database *database);

/* tournaments.c */
void errand_organise(struct errand *errand, struct database *database);
void errand_enter(struct errand *errand, struct database *database);
void errand_withdraw(struct errand *errand, struct database *database);
void errand_begin(struct errand *errand, struct database *database);
void errand_standings(struct errand *errand, struct database *database);

/* From all that have not begun. Those that it hosts are called off. */
void tournaments_withdraw_all(struct database *database, int64_t account);

/* Adds a tournament's fields, but for its standings, to an object. */
void tournaments_describe(struct database *database, int64_t code,
                          int64_t account, struct text *out);

#endif
