/* A guest's name, and what becomes of a guest who logs in. */
#include "server/handlers/db_task.h"

#include "base/clock.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define GIVEN_NAME "Guest "

static void give_name(char name[ONLINE_NAME_SIZE])
{
    snprintf(name, ONLINE_NAME_SIZE, GIVEN_NAME "%u",
             1000 + randombytes_uniform(9000));
}

int64_t guests_add(struct database *database, const char *name)
{
    char given[ONLINE_NAME_SIZE];
    int64_t account = db_task_new_id();
    give_name(given);
    SQL_SEND(
        database, "INSERT INTO accounts (id, name, made) VALUES ($1, $2, $3)",
        INTEGER(account), TEXT(name ? name : given), INTEGER(clock_unix_ms()));
    return account;
}

/* Empty if it is no guest, or one that is banned or deleted. */
static const char *name_of_guest(struct database *database, int64_t account)
{
    return rows_text(SQL(database,
                         "SELECT name FROM accounts WHERE id = $1 AND login IS "
                         "NULL AND banned = 0",
                         INTEGER(account)),
                     0, 0);
}

void guests_yield_name(struct database *database, int64_t account)
{
    const char *name = name_of_guest(database, account);
    char given[ONLINE_NAME_SIZE];
    if (*name && !string_starts(name, GIVEN_NAME) &&
        names_is_taken(database, name)) {
        give_name(given);
        SQL(database, "UPDATE accounts SET name = $2 WHERE id = $1",
            INTEGER(account), TEXT(given));
    }
}

/* Where both took part, they stay two players. */
static int hand_over_seats(struct database *database, int64_t guest,
                           int64_t account)
{
#define THEIRS                                                                 \
    " AND tournament IN (SELECT tournament FROM players WHERE account = $2 "   \
    "AND account > 0)"
    static const char *const moves[] = {
        "UPDATE chat SET account = $2 WHERE account = $1" THEIRS,
        "INSERT INTO mutes SELECT tournament, $2, speaker FROM mutes WHERE "
        "listener = $1" THEIRS " ON CONFLICT DO NOTHING"};
    struct room_terms terms;
    struct rows seats =
        SQL(database,
            "SELECT room, seat FROM places JOIN rooms ON code = room WHERE "
            "account = $1 AND account > 0 AND state < 3 "
            "AND NOT EXISTS (SELECT 1 FROM places AS same WHERE same.room = "
            "code AND same.account = $2) "
            "AND NOT EXISTS (SELECT 1 FROM players WHERE players.tournament = "
            "rooms.tournament AND players.account = $2) ORDER BY room",
            INTEGER(guest), INTEGER(account));
    for (int i = 0; i < seats.count; i++) {
        int64_t code = rows_integer(seats, i, 0);
        if (room_log_terms(database, code, &terms)) {
            room_log_append_last(
                database, code, &terms,
                (struct log_entry){0, ENTRY_ACCOUNT,
                                   (int)rows_integer(seats, i, 1), account},
                NULL);
        }
    }
    SQL(database,
        "UPDATE players SET account = $2 WHERE account = $1 AND account > 0 "
        "AND tournament NOT IN (SELECT tournament FROM players WHERE account = "
        "$2 AND account > 0)",
        INTEGER(guest), INTEGER(account));
    for (int i = 0; i < COUNT_OF(moves); i++) {
        SQL_SEND(database, moves[i], INTEGER(guest), INTEGER(account));
    }
    SQL(database, "UPDATE tournaments SET host = $2 WHERE host = $1",
        INTEGER(guest), INTEGER(account));
    return seats.count;
}

int guests_hand_over(struct database *database, int64_t guest, int64_t account)
{
    if (!*name_of_guest(database, guest)) {
        return -1;
    }
    /* Where the account has a rating already, that one stands. */
    database_lock(database, account);
    SQL(database,
        "UPDATE ratings SET account = $2 WHERE account = $1 AND game NOT IN "
        "(SELECT game FROM ratings WHERE account = $2)",
        INTEGER(guest), INTEGER(account));
    return hand_over_seats(database, guest, account);
}
