#include "server/storage/driver.h"

#include "base/clock.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

static void fail(struct database *database)
{
    database_fail(database,
                  sqlite3_errcode(database->connection) == SQLITE_INTERRUPT
                      ? TOO_SLOW
                      : sqlite3_errmsg(database->connection));
}

static int is_overdue(void *context)
{
    const struct database *database = context;
    return clock_now() > database->deadline;
}

static void run_script(struct database *database, const char *sql)
{
    if (sqlite3_exec(database->connection, sql, NULL, NULL, NULL) !=
        SQLITE_OK) {
        fail(database);
    }
}

static void open_file(struct database *database)
{
    sqlite3 *connection = NULL;
    int status = sqlite3_open_v2(
        database->place, &connection,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    database->connection = connection;
    if (status != SQLITE_OK) {
        fail(database);
        return;
    }
    sqlite3_busy_timeout(connection, 2000);
    sqlite3_progress_handler(connection, 10000, is_overdue, database);
    /* FULL syncs the log at each commit. Each move changes another game's page,
     * so small pages write less. */
    run_script(database, "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; "
                         "PRAGMA synchronous = FULL;"
                         "PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size "
                         "= -16000; PRAGMA secure_delete = FAST");
}

static void close_file(struct database *database)
{
    for (int i = 0; i < database->statement_count; i++) {
        sqlite3_finalize(database->statements[i].prepared);
    }
    sqlite3_close(database->connection);
}

static bool is_connected(const struct database *database)
{
    return sqlite3_get_autocommit(database->connection);
}

/* SQLite numbers "?1" as PostgreSQL numbers "$1". */
static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *prepared = NULL;
    char *copy = strdup(sql);
    for (char *at = copy; at && (at = strchr(at, '$'));) {
        *at = '?';
    }
    if (copy) {
        sqlite3_prepare_v3(database->connection, copy, -1,
                           SQLITE_PREPARE_PERSISTENT, &prepared, NULL);
    }
    free(copy);
    return prepared;
}

static void run(struct database *database, struct statement *statement,
                const struct sql_parameter *parameters, struct rows *rows)
{
    if (!statement->prepared &&
        !(statement->prepared = prepare(database, statement->sql))) {
        fail(database);
        return;
    }
    sqlite3_stmt *prepared = statement->prepared;
    for (int i = 0; parameters && parameters[i].kind != PARAMETER_END; i++) {
        if (parameters[i].kind == PARAMETER_INTEGER) {
            sqlite3_bind_int64(prepared, i + 1, parameters[i].integer);
        } else if (parameters[i].kind == PARAMETER_REAL) {
            sqlite3_bind_double(prepared, i + 1, parameters[i].real);
        } else {
            sqlite3_bind_text(prepared, i + 1, parameters[i].text, -1,
                              SQLITE_STATIC);
        }
    }
    int status = SQLITE_OK;
    rows->columns = sqlite3_column_count(prepared);
    for (; (status = sqlite3_step(prepared)) == SQLITE_ROW; rows->count++) {
        for (int i = 0; i < rows->columns; i++) {
            database_add_cell(database,
                              (const char *)sqlite3_column_text(prepared, i));
        }
    }
    if (status != SQLITE_DONE) {
        fail(database);
    }
    rows->changed = sqlite3_changes(database->connection);
    sqlite3_reset(prepared);
}

const struct driver sqlite_driver = {.begin = {"BEGIN IMMEDIATE", "BEGIN"},
                                     .connect = open_file,
                                     .disconnect = close_file,
                                     .is_connected = is_connected,
                                     .script = run_script,
                                     .run = run};
