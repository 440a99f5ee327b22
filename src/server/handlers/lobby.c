/* Lists of tables, from the indexes of the log. */
#include "server/handlers/db_task.h"

#include "base/clock.h"
#include "server/rooms/room.h"

/* How long a tournament is shown to those who are not in it. */
enum { LISTED_MS = 7 * 24 * 3600 * 1000 };

void lobby_describe_table(struct database *database, int64_t code,
                          int64_t account, struct text *out)
{
    struct room_terms terms;
    struct rows room =
        SQL(database, "SELECT state, made FROM rooms WHERE code = $1",
            INTEGER(code));
    struct rows places =
        SQL(database,
            "SELECT seat, account, name, login, computer, invited, place, gain "
            "FROM places LEFT JOIN accounts ON id = account WHERE room = $1 "
            "ORDER BY seat",
            INTEGER(code));
    if (!ledger_terms(database, code, &terms)) {
        return;
    }
    views_add_terms(code, &terms,
                    (enum room_state)(rows_integer(room, 0, 0) & 3), out);
    json_integer(out, "made", rows_integer(room, 0, 1));
    json_begin_list(out, "players");
    int own = 0;
    for (int i = 0; i < places.count; i++) {
        int seat = 1 + (int)rows_integer(places, i, 0);
        own = account && rows_integer(places, i, 1) == account ? seat : own;
        json_begin_object(out, NULL);
        json_integer(out, "seat", seat);
        if (rows_integer(places, i, 1)) {
            json_string(out, "name", rows_text(places, i, 2));
            json_bool(out, "guest", !*rows_text(places, i, 3));
            json_bool(out, "invited", rows_integer(places, i, 5));
        } else {
            json_string(out, "computer", rows_text(places, i, 4));
        }
        if (rows_integer(room, 0, 0) == ROOM_OVER) {
            json_integer(out, "place", rows_integer(places, i, 6));
            json_integer(out, "gain", rows_integer(places, i, 7));
        }
        json_end_object(out);
    }
    json_end_list(out);
    json_integer(out, "you", own);
}

void lobby_list_tables(struct database *database, const char *key,
                       struct rows codes, int64_t account, struct text *out)
{
    json_begin_list(out, key);
    for (int i = 0; i < codes.count; i++) {
        json_begin_object(out, NULL);
        lobby_describe_table(database, rows_integer(codes, i, 0), account, out);
        json_end_object(out);
    }
    json_end_list(out);
}

static struct rows newest(struct database *database, enum access access,
                          enum room_state state, int count)
{
    return SQL(database,
               "SELECT code FROM rooms WHERE access = $1 AND state = $2 AND "
               "state < 2 ORDER BY made DESC LIMIT $3",
               TEXT(access_names[access]), INTEGER(state), INTEGER(count));
}

void handle_lobby(struct db_task *task, struct database *database)
{
    struct text *out = &task->reply;
    int64_t account = task->asker.account;
    accounts_describe(database, account, out);
    lobby_list_tables(
        database, "yours",
        SQL(database,
            "SELECT room FROM places JOIN rooms ON code = room WHERE account = "
            "$1 AND $1 > 0 AND place = 0 ORDER BY invited, made DESC LIMIT 20",
            INTEGER(account)),
        account, out);
    lobby_list_tables(database, "open",
                      newest(database, ACCESS_PUBLIC, ROOM_WAITING, 12),
                      account, out);
    lobby_list_tables(database, "live",
                      newest(database, ACCESS_PUBLIC, ROOM_PLAYING, 6), account,
                      out);
    struct rows tournaments =
        SQL(database,
            "SELECT code FROM (SELECT code FROM tournaments JOIN accounts ON "
            "id = host WHERE state < 3 AND tournaments.made > $2 AND (state = "
            "1 OR (name <> '' AND banned = 0)) ORDER BY tournaments.made DESC "
            "LIMIT 6) AS newest "
            "UNION SELECT code FROM entrants JOIN tournaments ON code = "
            "tournament WHERE account = $1 AND state < 2 LIMIT 26",
            INTEGER(account), INTEGER(clock_unix_ms() - LISTED_MS));
    json_begin_list(out, "tournaments");
    for (int i = 0; i < tournaments.count; i++) {
        json_begin_object(out, NULL);
        tournaments_describe(database, rows_integer(tournaments, i, 0), account,
                             out);
        json_end_object(out);
    }
    json_end_list(out);
}
