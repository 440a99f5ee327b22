/* Reading a table's terms and its log, packed or not. */
#include "server/storage/packing.h"

#include "table/catalogue.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { PACKED_COUNT = AFTER_TERMS + 1, PACKED_BYTES };

bool room_log_terms_in(struct rows row, struct room_terms *terms)
{
    int access =
        online_find_word(access_names, ACCESS_KINDS, rows_text(row, 0, 6));
    *terms = (struct room_terms){
        .game = catalogue_find_game(rows_text(row, 0, 0)),
        .seats = (int)rows_integer(row, 0, 1),
        .rated = rows_integer(row, 0, 3),
        .doubling = rows_integer(row, 0, 4),
        .access = access < 0 ? ACCESS_PRIVATE : access,
        .tournament = rows_integer(row, 0, 7),
        .round = (int)rows_integer(row, 0, 8),
        .friends = rows_integer(row, 0, 9),
        .opening = (uint64_t)rows_integer(row, 0, 10) % OPENING_KINDS,
        .is_return = rows_integer(row, 0, 12)};
    string_copy(terms->clock, sizeof terms->clock, rows_text(row, 0, 2));
    string_copy(terms->computer, sizeof terms->computer, rows_text(row, 0, 5));
    string_copy(terms->line, sizeof terms->line, rows_text(row, 0, 11));
    string_copy(terms->secret, sizeof terms->secret, rows_text(row, 0, 13));
    terms->sealed =
        terms->game && terms->game->deal && rows_integer(row, 0, 14);
    return terms->game && terms->seats >= terms->game->min_seats &&
           terms->seats <= terms->game->max_seats;
}

bool room_log_terms(struct database *database, int64_t code,
                    struct room_terms *terms)
{
    return room_log_terms_in(SQL(database,
                                 "SELECT " TERMS_COLUMNS " FROM " TERMS_TABLES
                                 " WHERE rooms.code = $1",
                                 INTEGER(code)),
                             terms);
}

/* In this order, a log that is packed meanwhile is seen twice rather than not
 * at all. */
void room_log_ask(struct database *database, int64_t code, int after,
                  struct room_log_reading *reading)
{
    reading->after = after;
    SQL_INTO(database, &reading->log,
             "SELECT number, kind, seat, who, taken, at, body FROM log WHERE "
             "room = $1 AND number > $2 ORDER BY number",
             INTEGER(code), INTEGER(after));
    SQL_INTO(database, &reading->room,
             "SELECT " TERMS_COLUMNS ", (SELECT beat FROM servers WHERE id = "
             "holder), last, packed FROM " TERMS_TABLES
             " LEFT JOIN archive ON room = rooms.code WHERE rooms.code = $1",
             INTEGER(code));
    SQL_INTO(database, &reading->people,
             "SELECT id, name, login, (SELECT rating FROM ratings WHERE "
             "ratings.account = id "
             "AND game = (SELECT game FROM rooms WHERE code = $1)), picture "
             "FROM places "
             "JOIN accounts ON id = places.account WHERE room = $1",
             INTEGER(code));
}

static void name_person(struct rows people, struct log_entry *entry)
{
    for (int i = 0; i < people.count; i++) {
        if (rows_integer(people, i, 0) == entry->who) {
            string_copy(entry->name, sizeof entry->name,
                        rows_text(people, i, 1));
            string_copy(entry->picture, sizeof entry->picture,
                        rows_text(people, i, 4));
            entry->guest = !*rows_text(people, i, 2);
            entry->rating = (int)lround(rows_real(people, i, 3));
        }
    }
}

static bool unpack(const char *cell, struct log_entry *entries, int count)
{
    const char *hex =
        cell + (string_starts(cell, BYTES_PREFIX) ? strlen(BYTES_PREFIX) : 0);
    size_t size = strlen(hex) / 2;
    unsigned char *bytes = calloc(size + 1, 1);
    bool has_room = bytes != NULL;
    if (has_room) {
        sodium_hex2bin(bytes, size, hex, 2 * size, NULL, NULL, NULL);
        packing_read(bytes, size, entries, count);
    }
    free(bytes);
    return has_room;
}

static struct log_entry entry_in(struct rows rows, int i)
{
    int kind =
        online_find_word(entry_names, ENTRY_KINDS, rows_text(rows, i, 1));
    struct log_entry entry = {
        (int)rows_integer(rows, i, 0), kind < 0 ? ENTRY_KINDS : kind,
        (int)rows_integer(rows, i, 2), rows_integer(rows, i, 3),
        rows_integer(rows, i, 4),      rows_integer(rows, i, 5)};
    string_copy(entry.text, sizeof entry.text, rows_text(rows, i, 6));
    return entry;
}

bool room_log_take(const struct room_log_reading *reading,
                   struct log_entries *entries)
{
    int packed = (int)rows_integer(reading->room, 0, PACKED_COUNT);
    packed = packed > reading->after ? packed : 0;
    free(entries->at);
    *entries = (struct log_entries){
        malloc(((size_t)packed + (size_t)reading->log.count + 1) *
               sizeof *entries->at)};
    if (!entries->at ||
        (packed && !unpack(rows_text(reading->room, 0, PACKED_BYTES),
                           entries->at, packed))) {
        return false;
    }
    if (packed) {
        entries->count = packed - reading->after;
        memmove(entries->at, entries->at + reading->after,
                (size_t)entries->count * sizeof *entries->at);
    }
    for (int i = 0; i < reading->log.count; i++) {
        if (rows_integer(reading->log, i, 0) > packed) {
            entries->at[entries->count++] = entry_in(reading->log, i);
        }
    }
    for (struct log_entry *entry = entries->at;
         entry < entries->at + entries->count; entry++) {
        if (entry->kind == ENTRY_JOIN || entry->kind == ENTRY_INVITE ||
            entry->kind == ENTRY_ACCOUNT) {
            name_person(reading->people, entry);
        }
    }
    return true;
}

void room_log_read(struct database *database, int64_t code, int after,
                   struct log_entries *entries)
{
    struct room_log_reading reading;
    room_log_ask(database, code, after, &reading);
    database_wait(database);
    if (!room_log_take(&reading, entries)) {
        database_fail(database, "out of memory");
    }
}

bool room_log_replay(const struct room_terms *terms,
                     const struct log_entries *entries, struct record *record,
                     struct error *error)
{
    struct game_state start;
    struct record_cursor cursor;
    bool ok = room_log_start(terms, &start, error) &&
              record_begin(record, &start, &cursor, error);
    for (int i = 0; ok && i < entries->count; i++) {
        const char *text = entries->at[i].text;
        if (entries->at[i].kind == ENTRY_ACTION &&
            (ok = record_play_text(record, &cursor, &text, error))) {
            record->nodes[cursor.node].seconds =
                (double)entries->at[i].taken / 1000;
        }
    }
    return ok;
}

bool room_log_start(const struct room_terms *terms, struct game_state *start,
                    struct error *error)
{
    bool ok = game_start(start, terms->game, terms->seats, NULL, error);
    if (ok && !terms->doubling && terms->game->forbid_calls) {
        terms->game->forbid_calls(start);
    }
    return ok;
}
