/* An operator's tasks. A running server learns of them at its next heartbeat.
 */
#include "base/clock.h"
#include "base/file.h"
#include "server/handlers/db_task.h"
#include "server/main/running.h"
#include "server/schema/schema.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* Guests share names, so each can also be named by '#' and its number. */
static struct rows guests_called(struct database *database, const char *name)
{
    int64_t number = 0;
    if (*name == '#') {
        string_to_integer(name + 1, 1, INT64_MAX, &number);
    }
    return SQL(
        database,
        "SELECT id, name, banned, (SELECT room FROM places JOIN rooms ON code "
        "= room WHERE account = id AND account > 0 ORDER BY begun DESC LIMIT "
        "1) "
        "FROM accounts WHERE login IS NULL AND name <> '' AND (id = $2 OR ($2 "
        "= 0 AND name = $1)) ORDER BY made",
        TEXT(name), INTEGER(number));
}

static void list_guests(struct rows guests)
{
    for (int i = 0; i < guests.count; i++) {
        int64_t table = rows_integer(guests, i, 3);
        fprintf(stderr, "A guest of that name is left %s: #%s, last at %s%s\n",
                rows_integer(guests, i, 2) ? "banned" : "alone",
                rows_text(guests, i, 0), table ? "table " : "no table",
                table ? code_write(table).text : "");
    }
}

static int64_t account_called(struct database *database, const char *name)
{
    return rows_integer(SQL(database,
                            "SELECT id FROM accounts WHERE login = $1",
                            TEXT(names_login(name).text)),
                        0, 0);
}

static bool commit_change(struct database *database, int64_t account,
                          struct error *error)
{
    SQL(database,
        "UPDATE accounts SET failures = 0, revoked = $2 WHERE id = $1",
        INTEGER(account), INTEGER(clock_unix_ms()));
    return (database_commit(database) ||
            FAIL(error, "%s", database->error.message)) &&
           (account || FAIL(error, "there is no such account"));
}

static bool set_password(struct database *database, const char *name,
                         const char *hash, struct error *error)
{
    database_begin(database, TRANSACTION_WRITES);
    int64_t account = account_called(database, name);
    SQL(database, "UPDATE accounts SET password = $2 WHERE id = $1",
        INTEGER(account), TEXT(hash));
    SQL(database, "DELETE FROM sessions WHERE account = $1", INTEGER(account));
    return commit_change(database, account, error);
}

/* Of one player: the account of that name, or else its only guest. */
static bool set_banned(struct database *database, const char *name, bool banned,
                       struct error *error)
{
    /* The search reads every guest, so it must not hold up the writers. */
    database_begin(database, TRANSACTION_SNAPSHOT);
    int64_t account = account_called(database, name);
    struct rows guests = guests_called(database, name);
    bool is_guest = !account && guests.count == 1;
    if (is_guest) {
        account = rows_integer(guests, 0, 0);
    } else {
        list_guests(guests);
    }
    if (!database_commit(database)) {
        return FAIL(error, "%s", database->error.message);
    }
    if (!account && guests.count > 1) {
        return FAIL(error, "%d guests have that name: give one's '#NUMBER'",
                    guests.count);
    }
    database_begin(database, TRANSACTION_WRITES);
    SQL(database, "UPDATE accounts SET banned = $2 WHERE id = $1",
        INTEGER(account), INTEGER(banned));
    return commit_change(database, account, error) &&
           printf("The %s %s is %s.\n", is_guest ? "guest" : "account", name,
                  banned ? "banned" : "let back") >= 0;
}

static bool reset(struct database *database, const char *name,
                  struct error *error)
{
    char password[3 * (CODE_LENGTH + 1)];
    char hash[PASSWORD_HASH_SIZE];
    snprintf(password, sizeof password, "%s-%s-%s",
             code_write(randombytes_uniform(CODE_LIMIT)).text,
             code_write(randombytes_uniform(CODE_LIMIT)).text,
             code_write(randombytes_uniform(CODE_LIMIT)).text);
    return (db_task_hash_password(password, hash) || FAIL_NO_MEMORY(error)) &&
           set_password(database, name, hash, error) && puts(password) >= 0;
}

static bool ban(struct database *database, const char *name,
                struct error *error)
{
    return set_banned(database, name, true, error);
}

static bool unban(struct database *database, const char *name,
                  struct error *error)
{
    return set_banned(database, name, false, error);
}

/* It has its name only once it is whole. */
static bool backup(struct database *database, const char *path,
                   struct error *error)
{
    struct database copy = {0};
    struct text unfinished = {0};
    if (file_exists(path) || database_is_shared(path)) {
        return FAIL(error, "a backup needs a new file");
    }
    text_printf(&unfinished, "%s.%s", path,
                code_write(randombytes_uniform(CODE_LIMIT)).text);
    bool ok = (!unfinished.failed || FAIL_NO_MEMORY(error)) &&
              database_open(&copy, unfinished.data, error);
    if (ok) {
        database_script(&copy, "PRAGMA journal_mode = DELETE");
    }
    ok = ok && schema_migrate(&copy, SCHEMA_VERSION, error) &&
         schema_copy(database, &copy, error);
    database_close(&copy);
    ok = ok && (rename(unfinished.data, path) == 0 ||
                FAIL(error, "%s", strerror(errno)));
    remove(text_string(&unfinished));
    text_free(&unfinished);
    return ok;
}

static bool restore(struct database *database, const char *path,
                    struct error *error)
{
    struct database source = {0};
    bool ok = (file_exists(path) || FAIL(error, "there is no such file")) &&
              database_open(&source, path, error);
    if (ok) {
        database_run(&source, "SELECT 1 FROM parlour_schema", NULL);
        ok = !source.failed || FAIL(error, "it is not a backup of Parlour's");
    }
    ok = ok && schema_migrate(&source, SCHEMA_VERSION, error) &&
         schema_copy(&source, database, error);
    database_close(&source);
    return ok;
}

static const struct task {
    const char *name;
    bool (*run)(struct database *database, const char *subject,
                struct error *error);
} tasks[] = {{"reset", reset},
             {"ban", ban},
             {"unban", unban},
             {"backup", backup},
             {"restore", restore}};

static const struct task *task_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        if (string_same(tasks[i].name, name)) {
            return &tasks[i];
        }
    }
    return NULL;
}

bool operator_check_call(const struct options *options, struct error *error)
{
    return !options->task ||
           ((task_named(options->task) ||
             FAIL(error, "serve has no task '%s'", options->task)) &&
            (options->subject ||
             FAIL(error, "%s needs a name", options->task)));
}

int operator_run(const struct options *options, struct database *database)
{
    struct error error;
    const struct task *task = task_named(options->task);
    if (task && !task->run(database, options->subject, &error)) {
        fprintf(stderr, "parlour: %s: %s\n", options->subject, error.message);
        return 1;
    }
    return 0;
}
