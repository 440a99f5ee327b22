/* Opening tables, and what an entry changes besides the log. */
#include "server/storage/room_log.h"

#include "base/clock.h"
#include "server/storage/packing.h"
#include "server/storage/ratings.h"

#include <assert.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

const char *const room_state_names[ROOM_STATES] = {"waiting", "playing", "over",
                                                   "closed"};
const char *const access_names[ACCESS_KINDS] = {"private", "public", "quick",
                                                "invitation", "tournament"};
const char *const entry_names[ENTRY_KINDS] = {
    "action", "join",    "invite", "computer", "leave",   "start",
    "away",   "back",    "cover",  "quit",     "resume",  "say",
    "offer",  "decline", "end",    "close",    "rematch", "gone",
    "refund", "account", "chat",   "mute",     "aloud"};
const char *const opening_names[OPENING_KINDS] = {"", "balanced", "ballot",
                                                  "given"};

static int64_t try_code(struct database *database,
                        const struct room_terms *terms, struct rows *added)
{
    int64_t code = 1 + randombytes_uniform(CODE_LIMIT - 1);
    SQL_INTO(database, added,
             "INSERT INTO rooms (code, game, seats, clock, rated, doubling, "
             "computer, access, tournament, made, round, friends, opening, "
             "line, is_return) "
             "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, "
             "$14, $15) ON CONFLICT "
             "DO NOTHING",
             INTEGER(code), TEXT(terms->game->name), INTEGER(terms->seats),
             TEXT(terms->clock), INTEGER(terms->rated),
             INTEGER(terms->doubling), TEXT(terms->computer),
             TEXT(access_names[terms->access]), INTEGER(terms->tournament),
             INTEGER(clock_unix_ms()), INTEGER(terms->round),
             INTEGER(terms->friends), INTEGER(terms->opening),
             TEXT(terms->line), INTEGER(terms->is_return));
    return code;
}

void room_log_open(struct database *database, const struct room_terms *terms,
                   int64_t *codes, int count)
{
    struct rows *added = calloc((size_t)count + 1, sizeof *added);
    memset(codes, 0, (size_t)count * sizeof *codes);
    if (!added) {
        database_fail(database, "out of memory");
        return;
    }
    for (bool tries = true; tries && !database->failed;) {
        tries = false;
        for (int i = 0; i < count; i++) {
            if (!added[i].changed) {
                codes[i] = try_code(database, terms, &added[i]);
                tries = true;
            }
        }
        if (tries) {
            database_wait(database);
        }
    }
    free(added);
}

void room_log_tell(struct database *database, char kind, int64_t key)
{
    text_printf(&database->news[REACH_HERE], "%c%" PRId64 "\n", kind, key);
    if (kind != NEWS_ROUND_IS_DUE) {
        text_printf(&database->news[REACH_ALL], "%c%" PRId64 "\n", kind, key);
    }
}

static void set_state(struct database *database, int64_t code,
                      enum room_state state)
{
    SQL_SEND(database, "UPDATE rooms SET state = $2 WHERE code = $1",
             INTEGER(code), INTEGER(state));
    if (state == ROOM_OVER) {
        return;
    }
    struct rows invited = SQL(
        database,
        "DELETE FROM places WHERE room = $1 AND invited = 1 RETURNING account",
        INTEGER(code));
    for (int i = 0; i < invited.count; i++) {
        room_log_tell(database, NEWS_FOR_ACCOUNT, rows_integer(invited, i, 0));
    }
}

static void add_place(struct database *database, int64_t code,
                      const struct log_entry *entry)
{
    SQL_SEND(
        database,
        "INSERT INTO places (room, seat, account, invited, computer, begun) "
        "SELECT code, $2, $3, $4, $5, made FROM rooms WHERE code = $1 "
        "ON CONFLICT (room, seat) DO UPDATE SET invited = 0",
        INTEGER(code), INTEGER(entry->seat), INTEGER(entry->who),
        INTEGER(entry->kind == ENTRY_INVITE), TEXT(entry->text));
    if (entry->kind == ENTRY_INVITE) {
        room_log_tell(database, NEWS_FOR_ACCOUNT, entry->who);
    }
}

static void update_indexes(struct database *database, int64_t code,
                           const struct room_terms *terms,
                           struct log_entry *entry)
{
    switch (entry->kind) {
    case ENTRY_JOIN:
    case ENTRY_INVITE:
    case ENTRY_COMPUTER:
        add_place(database, code, entry);
        break;
    case ENTRY_LEAVE:
        SQL_SEND(database, "DELETE FROM places WHERE room = $1 AND seat = $2",
                 INTEGER(code), INTEGER(entry->seat));
        break;
    case ENTRY_QUIT:
        SQL_SEND(database,
                 "UPDATE places SET place = $3 WHERE room = $1 AND seat = $2",
                 INTEGER(code), INTEGER(entry->seat), INTEGER(terms->seats));
        break;
    case ENTRY_ACCOUNT:
        SQL_SEND(database,
                 "UPDATE places SET account = $3 WHERE room = $1 AND seat = $2",
                 INTEGER(code), INTEGER(entry->seat), INTEGER(entry->who));
        break;
    case ENTRY_START:
        set_state(database, code, ROOM_PLAYING);
        break;
    case ENTRY_END:
        set_state(database, code, ROOM_OVER);
        ratings_settle(database, code, terms, entry);
        break;
    case ENTRY_CLOSE:
        set_state(database, code, ROOM_CLOSED);
        SQL_SEND(database, "UPDATE places SET place = -1 WHERE room = $1",
                 INTEGER(code));
        break;
    case ENTRY_REMATCH:
        SQL_SEND(database, "UPDATE rooms SET rematch = $2 WHERE code = $1",
                 INTEGER(code), INTEGER(entry->who));
        break;
    default:
        break;
    }
}

/* A log that we cannot follow is left as it is. */
static void pack(struct database *database, int64_t code,
                 const struct log_entries *entries)
{
    struct text bytes = {0};
    for (int i = 0; i < entries->count; i++) {
        if (entries->at[i].number != i + 1 ||
            entries->at[i].kind == ENTRY_KINDS) {
            return;
        }
    }
    packing_write(entries, &bytes);
    char *cell =
        bytes.failed ? NULL : malloc(sizeof BYTES_PREFIX + 2 * bytes.length);
    if (cell) {
        sodium_bin2hex(stpcpy(cell, BYTES_PREFIX), 2 * bytes.length + 1,
                       (unsigned char *)bytes.data, bytes.length);
        SQL_SEND(database,
                 "INSERT INTO archive VALUES ($1, $2, $3) ON CONFLICT (room) "
                 "DO UPDATE SET last = $2, packed = $3",
                 INTEGER(code), INTEGER(entries->count), BYTES(cell));
        SQL_SEND(database, "DELETE FROM log WHERE room = $1 AND number <= $2",
                 INTEGER(code), INTEGER(entries->count));
    } else {
        database_fail(database, "out of memory");
    }
    free(cell);
    text_free(&bytes);
}

void room_log_pack_all(struct database *database)
{
    struct log_entries entries = {0};
    for (int64_t code = 0;
         (code = rows_integer(SQL(database,
                                  "SELECT code FROM rooms WHERE code > $1 AND "
                                  "state >= 2 ORDER BY code LIMIT 1",
                                  INTEGER(code)),
                              0, 0));) {
        room_log_read(database, code, 0, &entries);
        pack(database, code, &entries);
        database_forget_rows(database);
    }
    free(entries.at);
}

static bool is_last_word(const struct log_entry *entry)
{
    return entry->kind == ENTRY_END || entry->kind == ENTRY_CLOSE;
}

/* `entry` is the last of the log, as it is to be kept. */
static void put_away(struct database *database, int64_t code,
                     const struct room_terms *terms,
                     const struct log_entry *entry,
                     const struct room_log_reading *reading,
                     game_end_handler *on_end)
{
    struct log_entries entries = {0};
    if (!room_log_take(reading, &entries)) {
        database_fail(database, "out of memory");
    } else if (entries.count > 0) {
        entries.at[entries.count - 1] = *entry;
        pack(database, code, &entries);
        if (terms->tournament && is_last_word(entry)) {
            assert(on_end);
            on_end(database, code, terms, &entries);
        }
    }
    free(entries.at);
}

bool room_log_append(struct database *database, int64_t code,
                     const struct room_terms *terms, struct log_entry *entry,
                     game_end_handler *on_end)
{
    struct room_log_append append = {code, entry};
    struct room_log_batch batch = {&append, 1};
    struct room_log_reading reading;
    /* Before the log, as a host who closes a table takes them in that order. */
    if (terms->tournament && is_last_word(entry)) {
        database_lock(database, terms->tournament);
    }
    room_log_send_batch(database, &batch);
    bool is_finished =
        SQL(database, "SELECT 1 FROM archive WHERE room = $1", INTEGER(code))
            .count ||
        is_last_word(entry);
    room_log_check_batch(&batch);
    if (!append.is_written || database->failed) {
        return false;
    }
    text_printf(&database->news[REACH_HERE], "%c%" PRId64 " %d\n", NEWS_OF_ROOM,
                code, entry->number);
    if (is_finished) {
        room_log_ask(database, code, 0, &reading);
    }
    update_indexes(database, code, terms, entry);
    if (is_finished) {
        database_wait(database);
        put_away(database, code, terms, entry, &reading, on_end);
    }
    return true;
}

void room_log_append_last(struct database *database, int64_t code,
                          const struct room_terms *terms,
                          struct log_entry entry, game_end_handler *on_end)
{
    do {
        entry.number =
            1 + (int)rows_integer(
                    SQL(database, "SELECT " LAST_NUMBER, INTEGER(code)), 0, 0);
    } while (!database->failed &&
             !room_log_append(database, code, terms, &entry, on_end));
}

void room_log_seat(struct database *database, int64_t code,
                   struct log_entry entry)
{
    SQL_SEND(database, "INSERT INTO log VALUES ($1, $2, $3, $4, $5, 0, $6, $7)",
             INTEGER(code), INTEGER(entry.number),
             TEXT(entry_names[entry.kind]), INTEGER(entry.seat),
             INTEGER(entry.who), INTEGER(clock_unix_ms()), TEXT(entry.text));
    add_place(database, code, &entry);
}
