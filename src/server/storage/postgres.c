#include "server/storage/driver.h"

#include "base/clock.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* A database that is frozen enforces no timeout of its own. */
static bool await_answer(struct database *database)
{
    PGconn *connection = database->connection;
    while (PQisBusy(connection)) {
        struct pollfd source = {PQsocket(connection), POLLIN};
        double left = fmax(0, database->deadline - clock_now());
        if (poll(&source, 1, (int)ceil(1000 * left)) == 0) {
            database_fail(database, TOO_SLOW);
            shutdown(source.fd, SHUT_RDWR);
            return false;
        }
        if (!PQconsumeInput(connection)) {
            return false;
        }
    }
    return true;
}

/* The last result of what was sent, or NULL. */
static PGresult *result_of(struct database *database, bool was_sent)
{
    PGresult *last = NULL;
    while (was_sent && await_answer(database)) {
        PGresult *next = PQgetResult(database->connection);
        if (!next) {
            return last;
        }
        PQclear(last);
        last = next;
    }
    PQclear(last);
    return NULL;
}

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
        check(database,
              result_of(database, PQsendQuery(database->connection, copy)));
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

/* So that it stops work on what we have given up on. */
static void tell_patience(struct database *database)
{
    char sql[64];
    snprintf(sql, sizeof sql, "SET statement_timeout = %.0f",
             1000 * database->patience);
    run_script(database, sql);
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
                         "lock_timeout = '4s'; LISTEN parlour");
    tell_patience(database);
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
                const struct sql_parameter *parameters, struct rows *rows)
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
        const struct sql_parameter *parameter = &parameters[count];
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
        !check(database, result_of(database, PQsendPrepare(database->connection,
                                                           name, statement->sql,
                                                           count, types)))) {
        return;
    }
    statement->prepared = database;
    PGresult *result =
        result_of(database, PQsendQueryPrepared(database->connection, name,
                                                count, values, NULL, NULL, 0));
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
    .tell_patience = tell_patience,
    .news_descriptor = news_descriptor,
    .take_news = take_news};
