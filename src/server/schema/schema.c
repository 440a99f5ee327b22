#include "server/schema/schema.h"

#include "server/storage/skeleton.h"
#include "server/tournaments/tournament.h"

#include <string.h>

/* A released step never changes: add another. Times are Unix milliseconds. */
static const char *const steps[SCHEMA_VERSION] = {
    "CREATE TABLE accounts (id BIGINT PRIMARY KEY, name TEXT NOT NULL,"
    " login TEXT UNIQUE, password TEXT, made BIGINT NOT NULL,"
    " banned BIGINT NOT NULL DEFAULT 0, revoked BIGINT NOT NULL DEFAULT 0,"
    " failures BIGINT NOT NULL DEFAULT 0, failed BIGINT NOT NULL DEFAULT 0);"
    "CREATE INDEX accounts_revoked ON accounts (revoked) WHERE revoked > 0;"
    "CREATE TABLE sessions (hash TEXT PRIMARY KEY, account BIGINT NOT NULL,"
    " used BIGINT NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX sessions_account ON sessions (account);"
    "CREATE TABLE servers (id BIGINT PRIMARY KEY, beat BIGINT NOT NULL);"
    "CREATE TABLE rooms (code BIGINT PRIMARY KEY, game TEXT NOT NULL,"
    " seats BIGINT NOT NULL, clock TEXT NOT NULL, rated BIGINT NOT NULL,"
    " doubling BIGINT NOT NULL, computer TEXT NOT NULL, access TEXT NOT NULL,"
    " state BIGINT NOT NULL DEFAULT 0, holder BIGINT NOT NULL DEFAULT 0,"
    " made BIGINT NOT NULL, rematch BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;"
    "CREATE INDEX rooms_holder ON rooms (holder) WHERE state < 2;"
    "CREATE INDEX rooms_lobby ON rooms (access, state, made) WHERE state < 2;"
    "CREATE TABLE log (room BIGINT NOT NULL, number BIGINT NOT NULL,"
    " kind TEXT NOT NULL, seat BIGINT NOT NULL, who BIGINT NOT NULL,"
    " taken BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,"
    " PRIMARY KEY (room, number)) WITHOUT ROWID;"
    "CREATE TABLE places (room BIGINT NOT NULL, seat BIGINT NOT NULL,"
    " account BIGINT NOT NULL, invited BIGINT NOT NULL, computer TEXT NOT NULL,"
    " place BIGINT NOT NULL DEFAULT 0, gain BIGINT NOT NULL DEFAULT 0,"
    " PRIMARY KEY (room, seat)) WITHOUT ROWID;"
    "CREATE INDEX places_account ON places (account, place);"
    "CREATE TABLE ratings (account BIGINT NOT NULL, game TEXT NOT NULL,"
    " rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,"
    " volatility DOUBLE PRECISION NOT NULL, games BIGINT NOT NULL,"
    " played BIGINT NOT NULL, PRIMARY KEY (account, game)) WITHOUT ROWID;"
    "CREATE INDEX ratings_best ON ratings (game, rating)",

    "CREATE TABLE tournaments (code BIGINT PRIMARY KEY, game TEXT NOT NULL,"
    " clock TEXT NOT NULL, rated BIGINT NOT NULL, host BIGINT NOT NULL,"
    " state BIGINT NOT NULL DEFAULT 0, round BIGINT NOT NULL DEFAULT 0,"
    " made BIGINT NOT NULL);"
    "CREATE INDEX tournaments_made ON tournaments (made);"
    "CREATE TABLE entrants (tournament BIGINT NOT NULL, account BIGINT NOT "
    "NULL,"
    " PRIMARY KEY (tournament, account)) WITHOUT ROWID;"
    "CREATE INDEX entrants_account ON entrants (account);"
    "CREATE INDEX tournaments_host ON tournaments (host);"
    "ALTER TABLE rooms ADD COLUMN tournament BIGINT NOT NULL DEFAULT 0;"
    "CREATE INDEX rooms_tournament ON rooms (tournament) WHERE tournament > 0",

    "ALTER TABLE ratings ADD COLUMN ranked BIGINT NOT NULL DEFAULT 0;"
    "UPDATE ratings SET ranked = 1 WHERE account IN"
    " (SELECT id FROM accounts WHERE login IS NOT NULL);"
    "DROP INDEX ratings_best;"
    "CREATE INDEX ratings_ranked ON ratings (game, rating) WHERE ranked = 1;"
    "ALTER TABLE accounts ADD COLUMN likeness TEXT;"
    "CREATE INDEX accounts_likeness ON accounts (likeness)"
    " WHERE likeness IS NOT NULL;"
    "CREATE INDEX sessions_used ON sessions (used);"
    "ALTER TABLE entrants ADD COLUMN lot BIGINT NOT NULL DEFAULT 0;"
    "UPDATE entrants SET lot = account;"
    "UPDATE tournaments SET state = 3 WHERE state = 0 AND host IN"
    " (SELECT id FROM accounts WHERE name = '')",

    "CREATE TABLE archive (room BIGINT PRIMARY KEY, last BIGINT NOT NULL,"
    " packed BYTEA NOT NULL);"
    "CREATE TABLE watchers (room BIGINT NOT NULL, server BIGINT NOT NULL,"
    " PRIMARY KEY (room, server)) WITHOUT ROWID;"
    "ALTER TABLE rooms ADD COLUMN round SMALLINT NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN friends SMALLINT NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN opening SMALLINT NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN is_return SMALLINT NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN line TEXT NOT NULL DEFAULT '';"
    "UPDATE rooms SET friends = 1 WHERE access IN ('private', 'tournament');"
    "DROP INDEX places_account;"
    "ALTER TABLE places ADD COLUMN begun BIGINT NOT NULL DEFAULT 0;"
    "UPDATE places SET begun = (SELECT made FROM rooms WHERE code = room);"
    "CREATE INDEX places_history ON places (account, begun) WHERE account > 0;"
    "CREATE INDEX places_open ON places (account) WHERE place = 0;"
    "ALTER TABLE tournaments ADD COLUMN title TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tournaments ADD COLUMN system TEXT NOT NULL"
    " DEFAULT 'round-robin';"
    "ALTER TABLE tournaments ADD COLUMN rounds BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tournaments ADD COLUMN legs BIGINT NOT NULL DEFAULT 1;"
    "ALTER TABLE tournaments ADD COLUMN seats BIGINT NOT NULL DEFAULT 2;"
    "ALTER TABLE tournaments ADD COLUMN doubling BIGINT NOT NULL DEFAULT 1;"
    "ALTER TABLE tournaments ADD COLUMN computer TEXT NOT NULL DEFAULT '5';"
    "ALTER TABLE tournaments ADD COLUMN opening BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tournaments ADD COLUMN deck TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tournaments ADD COLUMN on_boards BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tournaments ADD COLUMN secret TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE tournaments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tournaments ADD COLUMN due BIGINT NOT NULL DEFAULT 0;"
    "CREATE INDEX tournaments_due ON tournaments (code) WHERE due = 1;"
    "CREATE TABLE players (tournament BIGINT NOT NULL, number BIGINT NOT NULL,"
    " account BIGINT NOT NULL, name TEXT NOT NULL, rating BIGINT NOT NULL,"
    " status BIGINT NOT NULL, bye BIGINT NOT NULL,"
    " PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE INDEX players_account ON players (account) WHERE account > 0;"
    "INSERT INTO players SELECT tournament, ROW_NUMBER() OVER"
    " (PARTITION BY tournament ORDER BY lot), account, '', 0, 0, 0"
    " FROM entrants;"
    "DROP TABLE entrants;"
    "CREATE TABLE boards (tournament BIGINT NOT NULL, round BIGINT NOT NULL,"
    " number BIGINT NOT NULL, leg BIGINT NOT NULL, is_real BIGINT NOT NULL,"
    " room BIGINT NOT NULL, outcome BIGINT NOT NULL, players TEXT NOT NULL,"
    " places TEXT NOT NULL, scores TEXT NOT NULL, line TEXT NOT NULL,"
    " PRIMARY KEY (tournament, round, number, leg)) WITHOUT ROWID;"
    "CREATE TABLE chat (tournament BIGINT NOT NULL, number BIGINT NOT NULL,"
    " account BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,"
    " PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE TABLE mutes (tournament BIGINT NOT NULL, listener BIGINT NOT NULL,"
    " speaker BIGINT NOT NULL,"
    " PRIMARY KEY (tournament, listener, speaker)) WITHOUT ROWID",

    "ALTER TABLE accounts ADD COLUMN picture TEXT NOT NULL DEFAULT ''",
};

/* With step 4. SQLite gives a number only the bytes that it needs anyway. */
static const char narrow_columns[] =
    "ALTER TABLE rooms ALTER code TYPE INTEGER, ALTER seats TYPE SMALLINT, "
    "ALTER rated TYPE SMALLINT, ALTER doubling TYPE SMALLINT, ALTER state TYPE "
    "SMALLINT, ALTER rematch TYPE INTEGER, ALTER tournament TYPE INTEGER;"
    "ALTER TABLE places ALTER room TYPE INTEGER, ALTER seat TYPE SMALLINT, "
    "ALTER invited TYPE SMALLINT, ALTER place TYPE SMALLINT, ALTER gain TYPE "
    "SMALLINT;"
    "ALTER TABLE archive ALTER room TYPE INTEGER, ALTER last TYPE INTEGER";

enum { FIRST_WITH_SKELETONS = 3, FIRST_WITH_BOARDS = 4 };

static void add_skeletons(struct database *database)
{
    struct rows rows = database_run(
        database, "SELECT id, name FROM accounts WHERE login IS NOT NULL",
        NULL);
    for (int i = 0; i < rows.count; i++) {
        SQL(database, "UPDATE accounts SET likeness = $2 WHERE id = $1",
            INTEGER(rows_integer(rows, i, 0)),
            TEXT(skeleton_of(rows_text(rows, i, 1)).text));
    }
}

/* Each with a whole-number column that an index starts with, if it can grow
 * large. */
static const char *const copied[][2] = {
    {"accounts", "id"},       {"sessions", "account"},
    {"rooms", "code"},        {"log", "room"},
    {"places", "room"},       {"ratings", "account"},
    {"tournaments", "code"},  {"players", "tournament"},
    {"boards", "tournament"}, {"chat", "tournament"},
    {"mutes", "tournament"},  {"archive", "room"}};

bool schema_migrate(struct database *database, int version, struct error *error)
{
    database_begin(database, TRANSACTION_WRITES);
    database_lock(database, LOCK_SCHEMA);
    database_script(
        database,
        "CREATE TABLE IF NOT EXISTS parlour_schema (version BIGINT NOT NULL)");
    int found = (int)rows_integer(
        database_run(database, "SELECT MAX(version) FROM parlour_schema", NULL),
        0, 0);
    for (int step = found; step >= 0 && step < version && step < SCHEMA_VERSION;
         step++) {
        database_script(database, steps[step]);
        if (step + 1 == FIRST_WITH_SKELETONS) {
            add_skeletons(database);
        } else if (step + 1 == FIRST_WITH_BOARDS &&
                   database_is_shared(database->place)) {
            database_script(database, narrow_columns);
        }
        SQL(database, "INSERT INTO parlour_schema VALUES ($1)",
            INTEGER(step + 1));
    }
    /* These use today's tables, so they come after the last step. */
    if (found < FIRST_WITH_BOARDS && version == SCHEMA_VERSION) {
        tournaments_add_boards(database);
        room_log_pack_all(database);
    }
    return (database_commit(database) ||
            FAIL(error, "%s", database->error.message)) &&
           (found <= version ||
            FAIL(error, "its schema is version %d; it needs a newer Parlour",
                 found));
}

static void insert_rows(struct database *to, const char *table,
                        struct rows rows)
{
    struct text sql = {0};
    text_printf(&sql, "INSERT INTO %s VALUES ($1", table);
    for (int i = 2; i <= rows.columns; i++) {
        text_printf(&sql, ", $%d", i);
    }
    text_add(&sql, ")");
    for (int row = 0; row < rows.count; row++) {
        struct sql_parameter values[MAX_PARAMETERS + 1] = {0};
        for (int i = 0; i < rows.columns; i++) {
            values[i] =
                (struct sql_parameter)TEXT(rows.cells[row * rows.columns + i]);
        }
        if (strcmp(table, "archive") == 0) {
            values[rows.columns - 1].kind = PARAMETER_BYTES;
        }
        database_send(to, NULL, text_string(&sql), values);
    }
    text_free(&sql);
}

/* A piece at a time, so that a database need not fit in memory. */
static void copy_table(struct database *from, struct database *to,
                       const char *table, const char *key)
{
    struct text find_end = {0};
    struct text select = {0};
    text_printf(
        &find_end,
        "SELECT %s FROM %s WHERE %s > $1 ORDER BY %s LIMIT 1 OFFSET 5000", key,
        table, key, key);
    text_printf(&select, "SELECT * FROM %s WHERE %s > $1 AND %s <= $2", table,
                key, key);
    for (int64_t done = -1; done < INT64_MAX && !to->failed;) {
        struct rows next = SQL(from, text_string(&find_end), INTEGER(done));
        int64_t end = next.count ? rows_integer(next, 0, 0) : INT64_MAX;
        insert_rows(
            to, table,
            SQL(from, text_string(&select), INTEGER(done), INTEGER(end)));
        database_forget_rows(from);
        database_forget_rows(to);
        done = end;
    }
    text_free(&find_end);
    text_free(&select);
}

bool schema_copy(struct database *from, struct database *to,
                 struct error *error)
{
    database_begin(from, TRANSACTION_SNAPSHOT);
    database_begin(to, TRANSACTION_WRITES);
    bool empty =
        database_run(to, "SELECT 1 FROM accounts LIMIT 1", NULL).count == 0;
    for (int i = 0; empty && i < COUNT_OF(copied); i++) {
        copy_table(from, to, copied[i][0], copied[i][1]);
    }
    if (!database_commit(from)) {
        database_fail(to, from->error.message);
    }
    return (database_commit(to) || FAIL(error, "%s", to->error.message)) &&
           (empty || FAIL(error, "the database to fill is not empty"));
}
