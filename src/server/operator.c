/* An operator's tasks. A running server learns of them at its next heartbeat.
 */
#include "base/clock.h"
#include "base/file.h"
#include "server/errands/errand.h"
#include "server/storage/schema.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* A NULL `password` or a negative `banned` stays as it is. */
static bool change_account(struct database *database, const char *name,
                           const char *password, int banned,
                           struct error *error)
{
    struct login login = names_login(name);
    database_begin(database, TRANSACTION_WRITES);
    /* Guests have no log-in, and can only be banned. */
    struct rows found =
        SQL(database,
            "SELECT id FROM accounts WHERE login = $1 OR (login IS NULL AND "
            "name = $2 AND name <> '' AND $3 >= 0)",
            TEXT(login.text), TEXT(name), INTEGER(banned));
    for (int i = 0; i < found.count; i++) {
        int64_t account = rows_integer(found, i, 0);
        SQL(database,
            "UPDATE accounts SET password = COALESCE($2, password), banned = "
            "CASE WHEN $3 < 0 THEN banned ELSE $3 END, "
            "failures = 0, revoked = $4 WHERE id = $1",
            INTEGER(account), TEXT(password), INTEGER(banned),
            INTEGER(clock_unix_ms()));
        if (password) {
            SQL(database, "DELETE FROM sessions WHERE account = $1",
                INTEGER(account));
        }
    }
    return (database_commit(database) ||
            FAIL(error, "%s", database->error.message)) &&
           (found.count > 0 || FAIL(error, "there is no such account"));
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
    return (errand_hash_password(password, hash) || FAIL_NO_MEMORY(error)) &&
           change_account(database, name, hash, -1, error) &&
           puts(password) >= 0;
}

static bool ban(struct database *database, const char *name,
                struct error *error)
{
    return change_account(database, name, NULL, 1, error);
}

static bool unban(struct database *database, const char *name,
                  struct error *error)
{
    return change_account(database, name, NULL, 0, error);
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
