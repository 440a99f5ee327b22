/* Requests that need only the database. Each runs on one of its threads,
 * inside a transaction, and may run again if that is rolled back. */
#ifndef PARLOUR_SERVER_HANDLERS_DB_TASK_H
#define PARLOUR_SERVER_HANDLERS_DB_TASK_H

#include "base/json.h"
#include "server/client.h"
#include "server/tournaments/openings.h"
#include "server/tournaments/tournament.h"

enum { PASSWORD_HASH_SIZE = 128 };

struct db_task {
    struct job job;
    struct server *server;
    struct client
        *client; /* not for the database thread; NULL for the server's own */
    void (*run)(struct db_task *task, struct database *database);
    const struct value *request;
    struct identity asker;

    /* Its results. */
    struct refusal refusal;
    struct text reply;        /* fields, without the braces */
    struct identity identity; /* the asker's, unless it is changed */
    int64_t table;            /* to go on to watch, or 0 */

    /* If it is set, it runs next in a transaction of its own, and gives the
     * results. */
    void (*next)(struct db_task *task, struct database *database);
    enum lane next_lane;

    /* These last from one step to the next. */
    int64_t tournament; /* to follow, or 0 */
    struct round_plan plan;
    int plans_made;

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
void db_task_start(struct client *client);

/* Pairs a tournament's next round, if that is due. */
void db_task_pair(struct server *server, int64_t tournament);

/* Argon2id is slow on purpose, so it has threads of its own. False means:
 * return, and be run again with task->passwords filled in. Each string may be
 * NULL. */
bool db_task_has_hashed(struct db_task *task, const char *given,
                        const char *stored, const char *fresh);
bool db_task_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE]);

/* Random, and larger than any code. */
int64_t db_task_new_id(void);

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
/* Each handler runs in a transaction on a database's thread, and may run again
 * after a rollback. It touches only its task. */
void handle_hello(struct db_task *task, struct database *database);
void handle_guest(struct db_task *task, struct database *database);
void handle_sign_up(struct db_task *task, struct database *database);
void handle_log_in(struct db_task *task, struct database *database);
void handle_picture(struct db_task *task, struct database *database);
void handle_log_out(struct db_task *task, struct database *database);
void handle_password(struct db_task *task, struct database *database);
void handle_delete(struct db_task *task, struct database *database);

/* Adds the field "account". */
void accounts_describe(struct database *database, int64_t account,
                       struct text *out);

/* seating.c */
void handle_create(struct db_task *task, struct database *database);
void handle_quick(struct db_task *task, struct database *database);
void handle_challenge(struct db_task *task, struct database *database);
void handle_rematch(struct db_task *task, struct database *database);
void handle_join(struct db_task *task, struct database *database);

/* From the request's game, seats, clock, rated, doubling, computer and opening.
 */
bool seating_read_terms(struct db_task *task, enum access access,
                        struct room_terms *terms, char deck[DECK_SIZE]);

/* lobby.c */
void handle_lobby(struct db_task *task, struct database *database);

/* Adds a list of the tables in the first column. `account`'s seat is named, if
 * it has one. */
void lobby_list_tables(struct database *database, const char *key,
                       struct rows codes, int64_t account, bool with_actions,
                       struct text *out);

/* records.c */
void handle_history(struct db_task *task, struct database *database);
void handle_leaderboard(struct db_task *task, struct database *database);
void handle_export(struct db_task *task, struct database *database);

/* entering.c */
void handle_organise(struct db_task *task, struct database *database);
void handle_enter(struct db_task *task, struct database *database);
void handle_add(struct db_task *task, struct database *database);
void handle_withdraw(struct db_task *task, struct database *database);
void handle_bye(struct db_task *task, struct database *database);

/* Locks and loads the request's tournament, with this round's boards, and has
 * `change` do the rest. Unless that refuses, the reply is the standings. */
enum entitled { ANYONE_MAY, ONLY_THE_HOST };
void entering_change(struct db_task *task, struct database *database,
                     enum entitled who,
                     void (*change)(struct db_task *, struct database *,
                                    struct tournament *));

/* The request's `player`. NULL if it is refused. */
struct entrant *entering_player(struct db_task *task,
                                const struct tournament *tournament);

/* Refuses if it is over. */
bool entering_is_open(struct db_task *task,
                      const struct tournament *tournament);

/* From all that are not over. One that it hosts is handed on, or else ended. */
void entering_withdraw_all(struct database *database, int64_t account);

/* hosting.c */
void handle_begin(struct db_task *task, struct database *database);
void handle_remove(struct db_task *task, struct database *database);
void handle_result(struct db_task *task, struct database *database);
void handle_hand_over(struct db_task *task, struct database *database);
void handle_finish(struct db_task *task, struct database *database);
void hosting_hand_over(struct database *database, int64_t code,
                       int64_t account);

/* chat.c */
void handle_chat(struct db_task *task, struct database *database);
void handle_mute(struct db_task *task, struct database *database);

/* Adds the fields "chat" and "muted", for an entrant or the host. */
void chat_describe(struct database *database,
                   const struct tournament *tournament, int64_t account,
                   struct text *out);

/* standings.c */
void handle_standings(struct db_task *task, struct database *database);
void handle_download(struct db_task *task, struct database *database);

/* Of task->tournament, once any round that is due has been paired. */
void standings_reply(struct db_task *task, struct database *database);

/* Adds a tournament's fields, but for its lists, to an object. */
void standings_describe(const struct tournament *tournament, int64_t account,
                        struct text *out);

#endif
