#include "server/storage/driver.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Frees a result, and says whether it was good. */
static bool check(struct database *database, PGresult *result)
{
    ExecStatusType status = PQresultStatus(result);
    bool ok = status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK;
    if (!ok) {
        database_fail(database, PQerrorMessage(database->connection));
    }
    PQclear(result);
    return ok;
}

/* The schema asks SQLite to keep some tables in the order of their keys. */
static void run_script(struct database *database, const char *sql)
{
    static const char sqlite_only[] = "WITHOUT ROWID";
    char *copy = strdup(sql);
    for (char *at = copy; at && (at = strstr(at, sqlite_only));) {
        memset(at, ' ', strlen(sqlite_only));
    }
    if (copy) {
        check(database, PQexec(database->connection, copy));
    } else {
        database_fail(database, "out of memory");
    }
    free(copy);
}

static void ignore_notice(void *unused, const char *notice)
{
    (void)unused;
    (void)notice;
}

static void open_connection(struct database *database)
{
    /* The URL comes after those that it may override. */
    const char *const keys[] = {"connect_timeout",
                                "tcp_user_timeout",
                                "keepalives_idle",
                                "application_name",
                                "dbname",
                                "client_encoding",
                                NULL};
    const char *const values[] = {
        "3", "5000", "2", "parlour", database->place, "UTF8", NULL};
    database->connection = PQconnectdbParams(keys, values, true);
    if (PQstatus(database->connection) != CONNECTION_OK) {
        database_fail(database, PQerrorMessage(database->connection));
        return;
    }
    PQsetNoticeProcessor(database->connection, ignore_notice, NULL);
    /* A frozen server must not hold the others up. */
    run_script(database, "SELECT set_config('synchronous_commit', 'on', false) "
                         "WHERE current_setting('synchronous_commit') = 'off';"
                         "SET idle_in_transaction_session_timeout = '3s'; SET "
                         "lock_timeout = '5s'; LISTEN parlour");
}

static void close_connection(struct database *database)
{
    PQfinish(database->connection);
}

static bool is_connected(const struct database *database)
{
    return PQtransactionStatus(database->connection) == PQTRANS_IDLE;
}

static void run(struct database *database, struct statement *statement,
                const struct parameter *parameters, struct rows *rows)
{
    /* int8 and float8; text is left for the statement to give a type. */
    static const Oid types_by_kind[] = {
        [PARAMETER_INTEGER] = 20, [PARAMETER_REAL] = 701, [PARAMETER_TEXT] = 0};
    char numbers[MAX_PARAMETERS][32];
    const char *values[MAX_PARAMETERS];
    Oid types[MAX_PARAMETERS];
    char name[32];
    int count = 0;
    for (; parameters && parameters[count].kind != PARAMETER_END; count++) {
        const struct parameter *parameter = &parameters[count];
        if (parameter->kind == PARAMETER_REAL) {
            snprintf(numbers[count], sizeof *numbers, "%.17g", parameter->real);
        } else {
            snprintf(numbers[count], sizeof *numbers, "%" PRId64,
                     parameter->integer);
        }
        values[count] = parameter->kind == PARAMETER_TEXT ? parameter->text
                                                          : numbers[count];
        types[count] = types_by_kind[parameter->kind];
    }
    snprintf(name, sizeof name, "s%d", (int)(statement - database->statements));
    if (!statement->prepared &&
        !check(database, PQprepare(database->connection, name, statement->sql,
                                   count, types))) {
        return;
    }
    statement->prepared = database;
    PGresult *result = PQexecPrepared(database->connection, name, count, values,
                                      NULL, NULL, 0);
    *rows = (struct rows){PQntuples(result), PQnfields(result),
                          (int)strtol(PQcmdTuples(result), NULL, 10)};
    for (int row = 0; row < rows->count; row++) {
        for (int i = 0; i < rows->columns; i++) {
            database_add_cell(database, PQgetisnull(result, row, i)
                                            ? NULL
                                            : PQgetvalue(result, row, i));
        }
    }
    check(database, result);
}

static int news_descriptor(const struct database *database)
{
    return PQsocket(database->connection);
}

static void take_news(struct database *database, struct text *out)
{
    PQconsumeInput(database->connection);
    for (PGnotify *news; (news = PQnotifies(database->connection));
         PQfreemem(news)) {
        if (news->be_pid != PQbackendPID(database->connection)) {
            text_add(out, news->extra);
        }
    }
}

const struct driver postgres_driver = {
    .begin = {"BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET "
                       "LOCAL idle_in_transaction_session_timeout = 0"},
    .lock = "SELECT pg_advisory_xact_lock($1)",
    .now =
        "SELECT CAST(1000 * EXTRACT(EPOCH FROM clock_timestamp()) AS BIGINT)",
    .send_news = "SELECT pg_notify('parlour', $1)",
    .connect = open_connection,
    .disconnect = close_connection,
    .is_connected = is_connected,
    .script = run_script,
    .run = run,
    .news_descriptor = news_descriptor,
    .take_news = take_news};
