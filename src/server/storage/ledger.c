#include "server/storage/ledger.h"

#include "base/clock.h"
#include "server/storage/pairings.h"
#include "server/storage/ratings.h"
#include "table/catalogue.h"

#include <inttypes.h>
#include <math.h>
#include <sodium.h>
#include <stdlib.h>

const char *const room_state_names[ROOM_STATES] = {"waiting", "playing", "over",
                                                   "closed"};
const char *const access_names[ACCESS_KINDS] = {"private", "public", "quick",
                                                "invitation", "tournament"};
const char *const entry_names[ENTRY_KINDS] = {
    "action", "join",  "invite",  "computer", "leave",  "start",  "away",
    "back",   "cover", "quit",    "resume",   "say",    "offer",  "decline",
    "end",    "close", "rematch", "gone",     "refund", "account"};

int64_t ledger_open(struct database *database, const struct room_terms *terms)
{
    while (!database->failed) {
        int64_t code = 1 + randombytes_uniform(CODE_LIMIT - 1);
        if (SQL(database,
                "INSERT INTO rooms (code, game, seats, clock, rated, doubling, "
                "computer, access, tournament, made) "
                "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT "
                "DO NOTHING",
                INTEGER(code), TEXT(terms->game->name), INTEGER(terms->seats),
                TEXT(terms->clock), INTEGER(terms->rated),
                INTEGER(terms->doubling), TEXT(terms->computer),
                TEXT(access_names[terms->access]), INTEGER(terms->tournament),
                INTEGER(clock_unix_ms()))
                .changed) {
            return code;
        }
    }
    return 0;
}

bool ledger_terms(struct database *database, int64_t code,
                  struct room_terms *terms)
{
    struct rows row =
        SQL(database,
            "SELECT game, seats, clock, rated, doubling, computer, access, "
            "tournament FROM rooms WHERE code = $1",
            INTEGER(code));
    int access =
        online_find_word(access_names, ACCESS_KINDS, rows_text(row, 0, 6));
    *terms =
        (struct room_terms){.game = catalogue_find_game(rows_text(row, 0, 0)),
                            .seats = (int)rows_integer(row, 0, 1),
                            .rated = rows_integer(row, 0, 3),
                            .doubling = rows_integer(row, 0, 4),
                            .access = access < 0 ? ACCESS_PRIVATE : access,
                            .tournament = rows_integer(row, 0, 7)};
    string_copy(terms->clock, sizeof terms->clock, rows_text(row, 0, 2));
    string_copy(terms->computer, sizeof terms->computer, rows_text(row, 0, 5));
    return terms->game && terms->seats >= terms->game->min_seats &&
           terms->seats <= terms->game->max_seats;
}

static void look_up_person(struct database *database, int64_t code,
                           struct log_entry *entry)
{
    struct rows row = SQL(
        database,
        "SELECT name, login, (SELECT rating FROM ratings WHERE account = $1 "
        "AND game = "
        "(SELECT game FROM rooms WHERE code = $2)) FROM accounts WHERE id = $1",
        INTEGER(entry->who), INTEGER(code));
    string_copy(entry->name, sizeof entry->name, rows_text(row, 0, 0));
    entry->guest = !*rows_text(row, 0, 1);
    entry->rating = (int)lround(rows_real(row, 0, 2));
}

void ledger_read(struct database *database, int64_t code, int after,
                 struct log_entries *entries)
{
    struct rows rows =
        SQL(database,
            "SELECT number, kind, seat, who, taken, at, body FROM log WHERE "
            "room = $1 AND number > $2 ORDER BY number",
            INTEGER(code), INTEGER(after));
    free(entries->at);
    *entries = (struct log_entries){
        calloc((size_t)rows.count + 1, sizeof *entries->at)};
    if (!entries->at) {
        database_fail(database, "out of memory");
        return;
    }
    for (int i = 0; i < rows.count; i++) {
        struct log_entry *entry = &entries->at[entries->count++];
        int kind =
            online_find_word(entry_names, ENTRY_KINDS, rows_text(rows, i, 1));
        *entry = (struct log_entry){
            (int)rows_integer(rows, i, 0), kind < 0 ? ENTRY_KINDS : kind,
            (int)rows_integer(rows, i, 2), rows_integer(rows, i, 3),
            rows_integer(rows, i, 4),      rows_integer(rows, i, 5)};
        string_copy(entry->text, sizeof entry->text, rows_text(rows, i, 6));
        if (kind == ENTRY_JOIN || kind == ENTRY_INVITE ||
            kind == ENTRY_ACCOUNT) {
            look_up_person(database, code, entry);
        }
    }
}

int ledger_last_number(struct database *database, int64_t code)
{
    return (int)rows_integer(SQL(database,
                                 "SELECT MAX(number) FROM log WHERE room = $1",
                                 INTEGER(code)),
                             0, 0);
}

void ledger_tell_account(struct database *database, int64_t account)
{
    text_printf(&database->news, "%c%" PRId64 "\n", NEWS_FOR_ACCOUNT, account);
}

static void set_state(struct database *database, int64_t code,
                      enum room_state state)
{
    struct rows invited = SQL(
        database,
        "DELETE FROM places WHERE room = $1 AND invited = 1 RETURNING account",
        INTEGER(code));
    for (int i = 0; i < invited.count; i++) {
        ledger_tell_account(database, rows_integer(invited, i, 0));
    }
    SQL(database, "UPDATE rooms SET state = $2 WHERE code = $1", INTEGER(code),
        INTEGER(state));
}

static void update_indexes(struct database *database, int64_t code,
                           const struct room_terms *terms,
                           struct log_entry *entry)
{
    switch (entry->kind) {
    case ENTRY_JOIN:
    case ENTRY_INVITE:
    case ENTRY_COMPUTER:
        SQL(database,
            "INSERT INTO places (room, seat, account, invited, computer) "
            "VALUES ($1, $2, $3, $4, $5) "
            "ON CONFLICT (room, seat) DO UPDATE SET invited = 0",
            INTEGER(code), INTEGER(entry->seat), INTEGER(entry->who),
            INTEGER(entry->kind == ENTRY_INVITE), TEXT(entry->text));
        break;
    case ENTRY_LEAVE:
        SQL(database, "DELETE FROM places WHERE room = $1 AND seat = $2",
            INTEGER(code), INTEGER(entry->seat));
        break;
    case ENTRY_QUIT:
        SQL(database,
            "UPDATE places SET place = $3 WHERE room = $1 AND seat = $2",
            INTEGER(code), INTEGER(entry->seat), INTEGER(terms->seats));
        break;
    case ENTRY_ACCOUNT:
        SQL(database,
            "UPDATE places SET account = $3 WHERE room = $1 AND seat = $2",
            INTEGER(code), INTEGER(entry->seat), INTEGER(entry->who));
        break;
    case ENTRY_START:
        set_state(database, code, ROOM_PLAYING);
        break;
    case ENTRY_RESUME:
        SQL(database, "UPDATE rooms SET holder = $2 WHERE code = $1",
            INTEGER(code), INTEGER(entry->who));
        break;
    case ENTRY_END:
        set_state(database, code, ROOM_OVER);
        ratings_settle(database, code, terms, entry);
        break;
    case ENTRY_CLOSE:
        set_state(database, code, ROOM_CLOSED);
        SQL(database, "UPDATE places SET place = -1 WHERE room = $1",
            INTEGER(code));
        break;
    case ENTRY_REMATCH:
        SQL(database, "UPDATE rooms SET rematch = $2 WHERE code = $1",
            INTEGER(code), INTEGER(entry->who));
        break;
    default:
        break;
    }
}

bool ledger_append(struct database *database, int64_t code,
                   const struct room_terms *terms, struct log_entry *entry)
{
    entry->at = clock_unix_ms();
    if (!SQL(database,
             "INSERT INTO log VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON "
             "CONFLICT DO NOTHING",
             INTEGER(code), INTEGER(entry->number),
             TEXT(entry_names[entry->kind]), INTEGER(entry->seat),
             INTEGER(entry->who), INTEGER(entry->taken), INTEGER(entry->at),
             TEXT(entry->text))
             .changed) {
        return false;
    }
    text_printf(&database->news, "%c%" PRId64 " %d\n", NEWS_OF_ROOM, code,
                entry->number);
    update_indexes(database, code, terms, entry);
    if (entry->kind == ENTRY_INVITE) {
        ledger_tell_account(database, entry->who);
    }
    if (terms->tournament &&
        (entry->kind == ENTRY_END || entry->kind == ENTRY_CLOSE)) {
        pairings_go_on(database, terms->tournament);
    }
    return true;
}

void ledger_append_last(struct database *database, int64_t code,
                        const struct room_terms *terms, struct log_entry entry)
{
    do {
        entry.number = ledger_last_number(database, code) + 1;
    } while (!database->failed &&
             !ledger_append(database, code, terms, &entry));
}
