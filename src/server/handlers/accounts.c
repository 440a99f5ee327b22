/* Guests, accounts and sessions. A guest is an account without a log-in. */
#include "server/handlers/db_task.h"

#include "base/clock.h"
#include "server/schema/schema.h"
#include "server/storage/glicko.h"
#include "server/storage/skeleton.h"
#include "table/portraits.h"

#include <math.h>
#include <sodium.h>
#include <string.h>

enum {
    TOKEN_BYTES = (ONLINE_TOKEN_SIZE - 1) / 2,
    MINUTE_MS = 60000,
    DAY_MS = 24 * 3600 * 1000
};

/* A token is random, so a fast hash is enough. */
static void hash_token(const char *token, char hex[ONLINE_TOKEN_SIZE])
{
    unsigned char hash[TOKEN_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)token,
                       strlen(token), NULL, 0);
    sodium_bin2hex(hex, ONLINE_TOKEN_SIZE, hash, sizeof hash);
}

void accounts_describe(struct database *database, int64_t account,
                       struct text *out)
{
    struct rows row =
        SQL(database,
            "SELECT name, login, made, picture FROM accounts WHERE id = $1",
            INTEGER(account));
    struct rows ratings = SQL(database,
                              "SELECT game, rating, deviation, games FROM "
                              "ratings WHERE account = $1 ORDER BY game",
                              INTEGER(account));
    if (!row.count) {
        json_null(out, "account");
        return;
    }
    json_begin_object(out, "account");
    json_string(out, "name", rows_text(row, 0, 0));
    json_bool(out, "guest", !*rows_text(row, 0, 1));
    json_integer(out, "made", rows_integer(row, 0, 2));
    json_string(out, "picture", rows_text(row, 0, 3));
    json_begin_list(out, "ratings");
    for (int i = 0; i < ratings.count; i++) {
        json_begin_object(out, NULL);
        json_string(out, "game", rows_text(ratings, i, 0));
        json_integer(out, "rating", lround(rows_real(ratings, i, 1)));
        json_integer(out, "deviation", lround(rows_real(ratings, i, 2)));
        json_bool(out, "provisional",
                  rows_real(ratings, i, 2) > SETTLED_DEVIATION);
        json_integer(out, "games", rows_integer(ratings, i, 3));
        json_end_object(out);
    }
    json_end_list(out);
    json_end_object(out);
}

static void open_session(struct db_task *task, struct database *database,
                         int64_t account)
{
    unsigned char secret[TOKEN_BYTES];
    char token[ONLINE_TOKEN_SIZE];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(token, sizeof token, secret, sizeof secret);
    task->identity = (struct identity){account, clock_unix_ms()};
    hash_token(token, task->identity.session);
    SQL(database, "INSERT INTO sessions VALUES ($1, $2, $3)",
        TEXT(task->identity.session), INTEGER(account),
        INTEGER(task->identity.since));
    json_string(&task->reply, "token", token);
    accounts_describe(database, account, &task->reply);
}

/* Ends one session, or with NULL all. Its connections must then show their
 * tokens again. */
static void end_sessions(struct database *database, int64_t account,
                         const char *session)
{
    SQL(database,
        "DELETE FROM sessions WHERE account = $1 AND hash = COALESCE($2, hash)",
        INTEGER(account), TEXT(session));
    SQL(database, "UPDATE accounts SET revoked = $2 WHERE id = $1",
        INTEGER(account), INTEGER(clock_unix_ms()));
}

void handle_hello(struct db_task *task, struct database *database)
{
    struct identity *identity = &task->identity;
    if (value_integer(task->request, "version", 0) != ONLINE_VERSION) {
        REFUSE(&task->refusal, "version", "this server speaks version %d",
               ONLINE_VERSION);
        return;
    }
    identity->since = clock_unix_ms();
    hash_token(value_string(task->request, "token"), identity->session);
    struct rows row = SQL(database,
                          "SELECT id, banned, used FROM sessions JOIN accounts "
                          "ON id = account WHERE hash = $1",
                          TEXT(identity->session));
    identity->account = rows_integer(row, 0, 0);
    if (rows_integer(row, 0, 1)) {
        REFUSE(&task->refusal, "banned", "this account is banned");
        return;
    }
    if (row.count && identity->since - rows_integer(row, 0, 2) > DAY_MS) {
        SQL(database, "UPDATE sessions SET used = $2 WHERE hash = $1",
            TEXT(identity->session), INTEGER(identity->since));
    }
    guests_yield_name(database, identity->account);
    json_integer(&task->reply, "version", ONLINE_VERSION);
    accounts_describe(database, identity->account, &task->reply);
}

static bool name_is_free(struct db_task *task, struct database *database,
                         const char *name)
{
    if (names_is_taken(database, name)) {
        REFUSE(&task->refusal, "taken",
               "that name is taken, or looks like one that is");
    }
    return !task->refusal.code;
}

/* One who is a guest already, and gives a name, takes that name. */
void handle_guest(struct db_task *task, struct database *database)
{
    char name[ONLINE_NAME_SIZE];
    const char *wanted = value_string(task->request, "name");
    if (*wanted && !(names_accept(wanted, name, &task->refusal) &&
                     name_is_free(task, database, name))) {
        return;
    }
    if (*wanted && SQL(database,
                       "UPDATE accounts SET name = $2 WHERE id = $1 AND login "
                       "IS NULL AND name <> ''",
                       INTEGER(task->asker.account), TEXT(name))
                       .changed) {
        accounts_describe(database, task->asker.account, &task->reply);
    } else {
        open_session(task, database,
                     guests_add(database, *wanted ? name : NULL));
    }
}

void handle_picture(struct db_task *task, struct database *database)
{
    const struct value *wanted = value_field(task->request, "picture");
    int portrait = portrait_named(value_string(task->request, "picture"));
    if (!wanted || wanted->kind != VALUE_STRING ||
        (*wanted->text && portrait == NO_PORTRAIT)) {
        REFUSE(&task->refusal, "picture", "there is no such picture");
        return;
    }
    SQL(database,
        "UPDATE accounts SET picture = $2 WHERE id = $1 AND name <> ''",
        INTEGER(task->asker.account),
        TEXT(portrait == NO_PORTRAIT ? "" : portrait_names[portrait]));
    accounts_describe(database, task->asker.account, &task->reply);
}

static bool password_will_do(struct db_task *task, const char *password)
{
    if (strlen(password) < ONLINE_SHORTEST_PASSWORD ||
        strlen(password) >= ONLINE_PASSWORD_SIZE) {
        REFUSE(&task->refusal, "password", "a password has %d to %d characters",
               ONLINE_SHORTEST_PASSWORD, ONLINE_PASSWORD_SIZE - 1);
    }
    return !task->refusal.code;
}

/* A guest keeps its games and ratings. */
void handle_sign_up(struct db_task *task, struct database *database)
{
    char name[ONLINE_NAME_SIZE];
    const char *password = value_string(task->request, "password");
    database_lock(database, LOCK_NAMES);
    if (!names_accept(value_string(task->request, "name"), name,
                      &task->refusal) ||
        !name_is_free(task, database, name) ||
        !password_will_do(task, password) ||
        !db_task_has_hashed(task, NULL, NULL, password)) {
        return;
    }
    struct login login = names_login(name);
    struct rows guest = SQL(database,
                            "SELECT id FROM accounts WHERE id = $1 AND login "
                            "IS NULL AND name <> '' AND banned = 0",
                            INTEGER(task->asker.account));
    int64_t account =
        guest.count ? task->asker.account : guests_add(database, name);
    SQL(database,
        "UPDATE accounts SET name = $2, login = $3, password = $4, likeness = "
        "$5 WHERE id = $1",
        INTEGER(account), TEXT(name), TEXT(login.text),
        TEXT(task->passwords.hash), TEXT(skeleton_of(name).text));
    end_sessions(database, account, NULL);
    open_session(task, database, account);
}

/* False if it was refused, or must be run again. */
static bool check_password(struct db_task *task, struct database *database,
                           int64_t account, const char *fresh)
{
    struct rows row = SQL(database,
                          "SELECT password, failures, failed, banned FROM "
                          "accounts WHERE id = $1 AND password IS NOT NULL",
                          INTEGER(account));
    int64_t now = clock_unix_ms();
    if (rows_integer(row, 0, 1) >= PASSWORD_TRIES &&
        now - rows_integer(row, 0, 2) < MINUTE_MS) {
        REFUSE(&task->refusal, "attempts",
               "too many wrong passwords: wait a minute");
        return false;
    }
    if (row.count &&
        !db_task_has_hashed(task, value_string(task->request, "password"),
                            rows_text(row, 0, 0), fresh)) {
        return false;
    }
    bool right = row.count && task->passwords.matches;
    SQL(database,
        "UPDATE accounts SET failures = $2 * (failures + 1), failed = $3 WHERE "
        "id = $1",
        INTEGER(account), INTEGER(!right), INTEGER(now));
    if (!right) {
        REFUSE(&task->refusal, "wrong", "the name or the password is wrong");
    } else if (rows_integer(row, 0, 3)) {
        REFUSE(&task->refusal, "banned", "this account is banned");
    }
    return !task->refusal.code;
}

void handle_log_in(struct db_task *task, struct database *database)
{
    struct login login = names_login(value_string(task->request, "name"));
    int64_t account =
        rows_integer(SQL(database, "SELECT id FROM accounts WHERE login = $1",
                         TEXT(login.text)),
                     0, 0);
    if (!check_password(task, database, account, NULL)) {
        return;
    }
    int carried = guests_hand_over(database, task->asker.account, account);
    if (carried >= 0) {
        end_sessions(database, task->asker.account, NULL);
        json_integer(&task->reply, "carried", carried);
    }
    open_session(task, database, account);
}

void handle_log_out(struct db_task *task, struct database *database)
{
    end_sessions(database, task->asker.account, task->asker.session);
    task->identity = (struct identity){0};
}

void handle_password(struct db_task *task, struct database *database)
{
    const char *fresh = value_string(task->request, "new_password");
    int64_t account = task->asker.account;
    if (password_will_do(task, fresh) &&
        check_password(task, database, account, fresh)) {
        SQL(database, "UPDATE accounts SET password = $2 WHERE id = $1",
            INTEGER(account), TEXT(task->passwords.hash));
        end_sessions(database, account, NULL);
        open_session(task, database, account);
    }
}

/* Its opponents keep their games, against a player without a name. */
void handle_delete(struct db_task *task, struct database *database)
{
    int64_t account = task->asker.account;
    bool is_guest =
        SQL(database, "SELECT 1 FROM accounts WHERE id = $1 AND login IS NULL",
            INTEGER(account))
            .count;
    if (is_guest || check_password(task, database, account, NULL)) {
        end_sessions(database, account, NULL);
        SQL(database,
            "UPDATE accounts SET name = '', login = NULL, password = NULL, "
            "picture = '', likeness = NULL, made = 0, failed = 0 WHERE id = $1",
            INTEGER(account));
        entering_withdraw_all(database, account);
        SQL(database, "DELETE FROM ratings WHERE account = $1",
            INTEGER(account));
        task->identity = (struct identity){0};
    }
}
