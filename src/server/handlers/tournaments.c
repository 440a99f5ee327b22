/* Entering a round-robin tournament, and its standings. Its rounds are in
 * storage/pairings.c. */
#include "server/handlers/db_task.h"

#include "base/clock.h"
#include "server/storage/pairings.h"

#include <sodium.h>

void tournaments_describe(struct database *database, int64_t code,
                          int64_t account, struct text *out)
{
    struct rows row = SQL(
        database,
        "SELECT game, clock, rated, state, round, name, host, (SELECT COUNT(*) "
        "FROM entrants WHERE tournament = code), "
        "(SELECT COUNT(*) FROM entrants WHERE tournament = code AND account = "
        "$2) FROM tournaments JOIN accounts ON id = host WHERE code = $1",
        INTEGER(code), INTEGER(account));
    json_string(out, "tournament", code_write(code).text);
    json_string(out, "game", rows_text(row, 0, 0));
    json_string(out, "clock", rows_text(row, 0, 1));
    json_bool(out, "rated", rows_integer(row, 0, 2));
    json_string(out, "state", room_state_names[rows_integer(row, 0, 3) & 3]);
    json_integer(out, "round", rows_integer(row, 0, 4));
    json_integer(out, "rounds", pairings_rounds((int)rows_integer(row, 0, 7)));
    json_string(out, "host", rows_text(row, 0, 5));
    json_integer(out, "entrants", rows_integer(row, 0, 7));
    json_bool(out, "hosting", rows_integer(row, 0, 6) == account);
    json_bool(out, "entered", rows_integer(row, 0, 8));
}

/* Two sharing the first place have drawn. */
static void add_standings(struct db_task *task, struct database *database,
                          int64_t code)
{
    struct text *out = &task->reply;
    struct rows rows = SQL(database,
                           "SELECT name, COALESCE(SUM(1 + other.place - "
                           "own.place), 0) AS halves, COUNT(own.room), id FROM "
                           "entrants JOIN accounts ON id = entrants.account "
                           "LEFT JOIN places AS own ON own.account = id AND "
                           "own.room IN (SELECT code FROM rooms WHERE "
                           "tournament = $1 AND tournament > 0 AND state = 2) "
                           "LEFT JOIN places AS other ON other.room = own.room "
                           "AND other.seat <> own.seat "
                           "WHERE entrants.tournament = $1 GROUP BY id, name "
                           "ORDER BY halves DESC, name",
                           INTEGER(code));
    tournaments_describe(database, code, task->asker.account, out);
    json_begin_list(out, "standings");
    for (int i = 0; i < rows.count; i++) {
        json_begin_object(out, NULL);
        json_string(out, "name", rows_text(rows, i, 0));
        json_real(out, "points", rows_real(rows, i, 1) / 2);
        json_integer(out, "games", rows_integer(rows, i, 2));
        json_bool(out, "you", rows_integer(rows, i, 3) == task->asker.account);
        json_end_object(out);
    }
    json_end_list(out);
    lobby_list_tables(database, "tables",
                      SQL(database,
                          "SELECT code FROM rooms WHERE tournament = $1 AND "
                          "tournament > 0 AND state < 2",
                          INTEGER(code)),
                      task->asker.account, out);
}

/* Its lot fixes its pairings, whichever account it logs in to later. */
static void enter(struct database *database, int64_t code, int64_t account)
{
    guests_yield_name(database, account);
    SQL(database,
        "INSERT INTO entrants VALUES ($1, $2, $2) ON CONFLICT DO NOTHING",
        INTEGER(code), INTEGER(account));
}

void handle_organise(struct db_task *task, struct database *database)
{
    struct room_terms terms;
    int64_t account = task->asker.account;
    int64_t code = 0;
    if (!seating_read_terms(task, ACCESS_TOURNAMENT, &terms)) {
        return;
    }
    if (terms.seats != 2 || !*terms.clock) {
        REFUSE(&task->refusal, "terms",
               "a tournament needs a game for two, and a clock");
        return;
    }
    if (SQL(database, "SELECT 1 FROM tournaments WHERE host = $1 AND state < 2",
            INTEGER(account))
            .count) {
        REFUSE(&task->refusal, "hosting",
               "you are hosting a tournament already");
        return;
    }
    /* No table has its code, so one field can take either. */
    do {
        code = 1 + randombytes_uniform(CODE_LIMIT - 1);
    } while (SQL(database,
                 "SELECT 1 FROM rooms WHERE code = $1 UNION SELECT 1 FROM "
                 "tournaments WHERE code = $1",
                 INTEGER(code))
                 .count);
    SQL(database,
        "INSERT INTO tournaments (code, game, clock, rated, host, made) VALUES "
        "($1, $2, $3, $4, $5, $6)",
        INTEGER(code), TEXT(terms.game->name), TEXT(terms.clock),
        INTEGER(terms.rated), INTEGER(account), INTEGER(clock_unix_ms()));
    enter(database, code, account);
    add_standings(task, database, code);
}

struct entry_list {
    int64_t code;
    int entrants;
    bool hosting;
};

/* The request's tournament; one to change must not have begun. */
static bool find(struct db_task *task, struct database *database,
                 bool to_change, struct entry_list *list)
{
    list->code = code_read(value_string(task->request, "tournament"));
    if (to_change) {
        database_lock(database, list->code);
    }
    struct rows row =
        SQL(database,
            "SELECT state, host, (SELECT COUNT(*) FROM entrants WHERE "
            "tournament = code) FROM tournaments WHERE code = $1",
            INTEGER(list->code));
    list->hosting = rows_integer(row, 0, 1) == task->asker.account;
    list->entrants = (int)rows_integer(row, 0, 2);
    if (!row.count) {
        REFUSE(&task->refusal, "unknown",
               "there is no tournament with that code");
    } else if (to_change && rows_integer(row, 0, 0) != ROOM_WAITING) {
        REFUSE(&task->refusal, "state", "the tournament takes no more entries");
    }
    return !task->refusal.code;
}

void handle_enter(struct db_task *task, struct database *database)
{
    struct entry_list list;
    if (!find(task, database, true, &list)) {
        return;
    }
    if (list.entrants >= MOST_ENTRANTS) {
        REFUSE(&task->refusal, "seated", "a tournament takes %d players",
               MOST_ENTRANTS);
        return;
    }
    enter(database, list.code, task->asker.account);
    pairings_tell_entrants(database, list.code);
    add_standings(task, database, list.code);
}

/* The host calls it off. */
static void withdraw(struct database *database, int64_t code, int64_t account)
{
    SQL(database, "DELETE FROM entrants WHERE tournament = $1 AND account = $2",
        INTEGER(code), INTEGER(account));
    SQL(database,
        "UPDATE tournaments SET state = 3 WHERE code = $1 AND host = $2",
        INTEGER(code), INTEGER(account));
    pairings_tell_entrants(database, code);
}

void handle_withdraw(struct db_task *task, struct database *database)
{
    struct entry_list list;
    if (find(task, database, true, &list)) {
        withdraw(database, list.code, task->asker.account);
        add_standings(task, database, list.code);
    }
}

void tournaments_withdraw_all(struct database *database, int64_t account)
{
    struct rows entered =
        SQL(database,
            "SELECT code FROM entrants JOIN tournaments ON code = tournament "
            "WHERE account = $1 AND state = 0 ORDER BY code",
            INTEGER(account));
    for (int i = 0; i < entered.count; i++) {
        int64_t code = rows_integer(entered, i, 0);
        database_lock(database, code);
        if (SQL(database,
                "SELECT 1 FROM tournaments WHERE code = $1 AND state = 0",
                INTEGER(code))
                .count) {
            withdraw(database, code, account);
        }
    }
}

void handle_begin(struct db_task *task, struct database *database)
{
    struct entry_list list;
    if (!find(task, database, true, &list)) {
        return;
    }
    if (!list.hosting) {
        REFUSE(&task->refusal, "host", "only the host can begin");
    } else if (list.entrants < 2) {
        REFUSE(&task->refusal, "state", "a tournament needs two players");
    } else {
        pairings_go_on(database, list.code);
        add_standings(task, database, list.code);
    }
}

void handle_standings(struct db_task *task, struct database *database)
{
    struct entry_list list;
    if (find(task, database, false, &list)) {
        add_standings(task, database, list.code);
    }
}
