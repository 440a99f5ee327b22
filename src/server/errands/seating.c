/* The ways to a seat. Each ends by watching the table. */
#include "server/errands/errand.h"

#include "base/clock.h"
#include "server/storage/schema.h"
#include "table/catalogue.h"
#include "table/time_control.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static bool read_clock(const char *text, struct terms *terms)
{
    struct time_control clock;
    if (!*text) {
        return true;
    }
    if (!time_control_read(text, &clock) || clock.initial < 1 ||
        clock.initial > 86400 || clock.increment > 600) {
        return false;
    }
    /* One spelling, for the quick match. */
    if (clock.each_move) {
        snprintf(terms->clock, sizeof terms->clock, "%.5g/move", clock.initial);
    } else {
        snprintf(terms->clock, sizeof terms->clock, "%.5g+%.3g",
                 clock.initial / 60, clock.increment);
    }
    return true;
}

static bool is_absent_or(const struct value *request, const char *key,
                         enum value_kind kind)
{
    const struct value *field = value_field(request, key);
    return !field || field->kind == kind ||
           (kind == VALUE_TRUE && field->kind == VALUE_FALSE);
}

bool seating_read_terms(struct errand *errand, enum access access,
                        struct terms *terms)
{
    const struct value *request = errand->request;
    const struct game *game =
        catalogue_find_game(value_string(request, "game"));
    const char *computer = value_string(request, "computer");
    int64_t seats =
        value_field(request, "seats") ? value_integer(request, "seats", -1) : 0;
    struct game_state start;
    struct refusal *refusal = &errand->refusal;
    if (!game) {
        REFUSE(refusal, "terms", "there is no game '%.40s'",
               value_string(request, "game"));
        return false;
    }
    bool has_light = catalogue_has_player(game, "light");
    *terms = (struct terms){game, .rated = value_truth(request, "rated", false),
                            .doubling = !game->forbid_calls ||
                                        value_truth(request, "doubling", true),
                            .access = access};
    string_copy(terms->computer, sizeof terms->computer,
                *computer   ? computer
                : has_light ? "light"
                            : "5");
    if (!is_absent_or(request, "clock", VALUE_STRING) ||
        !is_absent_or(request, "computer", VALUE_STRING) ||
        !is_absent_or(request, "rated", VALUE_TRUE) ||
        !is_absent_or(request, "doubling", VALUE_TRUE)) {
        REFUSE(refusal, "terms",
               "clock and computer are strings; rated and doubling are true or "
               "false");
    } else if (!game_start(&start, game,
                           seats < 0 || seats > GAME_MAX_SEATS ? -1
                                                               : (int)seats,
                           NULL, &refusal->why)) {
        refusal->code = "terms";
    } else if (!read_clock(value_string(request, "clock"), terms)) {
        REFUSE(refusal, "terms",
               "a clock is like 5+3 (minutes, and seconds a move) or 30/move, "
               "from a second to a day");
    } else if (*terms->clock && start.seats > 2) {
        REFUSE(refusal, "terms", "%s has no clock", game->name);
    } else if (!catalogue_has_player(game, terms->computer)) {
        REFUSE(refusal, "terms", "%s has no player '%.40s'", game->name,
               computer);
    } else {
        terms->seats = start.seats;
    }
    return !refusal->code;
}

static bool may_sit_down(struct errand *errand, struct database *database)
{
    guests_yield_name(database, errand->asker.account);
    if (rows_integer(SQL(database,
                         "SELECT COUNT(*) FROM places WHERE account = $1 AND "
                         "place = 0 AND invited = 0",
                         INTEGER(errand->asker.account)),
                     0, 0) >= TABLES_AN_ACCOUNT) {
        REFUSE(&errand->refusal, "tables",
               "you are at %d tables already: finish or leave one",
               TABLES_AN_ACCOUNT);
    }
    return !errand->refusal.code;
}

/* Returns the asker's seat, or SEAT_NONE if it is refused. */
static int open_table(struct errand *errand, struct database *database,
                      const struct terms *terms, int64_t wanted_seat)
{
    if (wanted_seat < 0 || wanted_seat > terms->seats) {
        REFUSE(&errand->refusal, "terms", "the seats are 1 to %d",
               terms->seats);
    }
    if (!may_sit_down(errand, database)) {
        return SEAT_NONE;
    }
    int seat = wanted_seat ? (int)wanted_seat - 1
                           : (int)randombytes_uniform((uint32_t)terms->seats);
    errand->table = ledger_open(database, terms);
    ledger_append(
        database, errand->table, terms,
        &(struct log_entry){1, ENTRY_JOIN, seat, errand->asker.account});
    return seat;
}

void errand_create(struct errand *errand, struct database *database)
{
    struct terms terms;
    if (seating_read_terms(errand,
                           value_truth(errand->request, "public", false)
                               ? ACCESS_PUBLIC
                               : ACCESS_PRIVATE,
                           &terms)) {
        open_table(errand, database, &terms,
                   value_integer(errand->request, "seat", 0));
    }
}

/* The seat that is kept for an account, or else a free one, or SEAT_NONE. */
static int seat_for(struct rows places, const struct terms *terms,
                    int64_t account, bool *is_seated)
{
    unsigned taken = 0;
    for (int i = 0; i < places.count; i++) {
        if (rows_integer(places, i, 1) == account) {
            *is_seated = !rows_integer(places, i, 2);
            return (int)rows_integer(places, i, 0);
        }
        taken |= 1U << (rows_integer(places, i, 0) & 7);
    }
    int seat = __builtin_ctz(~taken);
    return seat < terms->seats && terms->access != ACCESS_TOURNAMENT
               ? seat
               : SEAT_NONE;
}

static void join_table(struct errand *errand, struct database *database,
                       int64_t code)
{
    struct terms terms;
    if (!ledger_terms(database, code, &terms)) {
        REFUSE(&errand->refusal, "unknown", "there is no table with that code");
        return;
    }
    errand->table = code;
    while (!database->failed) {
        /* The number is read first, so any change after it fails the append. */
        int number = ledger_last_number(database, code) + 1;
        bool is_seated = false;
        int seat = seat_for(
            SQL(database,
                "SELECT seat, account, invited FROM places WHERE room = $1",
                INTEGER(code)),
            &terms, errand->asker.account, &is_seated);
        bool waits =
            SQL(database, "SELECT 1 FROM rooms WHERE code = $1 AND state = 0",
                INTEGER(code))
                .count;
        if (!is_seated &&
            (seat == SEAT_NONE || !waits || number > CROWDED_LOG)) {
            REFUSE(&errand->refusal, "seated", "that table has no free seat");
        }
        if (is_seated || !may_sit_down(errand, database) ||
            ledger_append(database, code, &terms,
                          &(struct log_entry){number, ENTRY_JOIN, seat,
                                              errand->asker.account})) {
            return;
        }
    }
}

void errand_join(struct errand *errand, struct database *database)
{
    join_table(errand, database,
               code_read(value_string(errand->request, "table")));
}

void errand_quick(struct errand *errand, struct database *database)
{
    struct terms terms;
    if (!seating_read_terms(errand, ACCESS_QUICK, &terms)) {
        return;
    }
    database_lock(database, LOCK_QUICK_MATCH);
    struct rows waiting =
        SQL(database,
            "SELECT code FROM rooms WHERE access = 'quick' AND state = 0 AND "
            "state < 2 AND game = $1 AND seats = $2 AND clock = $3 "
            "AND rated = $4 AND doubling = $5 AND (SELECT COUNT(*) FROM places "
            "WHERE room = code) BETWEEN 1 AND seats - 1 ORDER BY made LIMIT 1",
            TEXT(terms.game->name), INTEGER(terms.seats), TEXT(terms.clock),
            INTEGER(terms.rated), INTEGER(terms.doubling));
    if (waiting.count) {
        join_table(errand, database, rows_integer(waiting, 0, 0));
    }
    if (!waiting.count || errand->refusal.code) {
        errand->refusal.code = NULL;
        open_table(errand, database, &terms, 0);
    }
}

/* Keeps a seat of the errand's table for an account or, with 0, a computer
 * player. */
static void keep_seat(struct errand *errand, struct database *database,
                      const struct terms *terms, int seat, int64_t account,
                      const char *computer)
{
    struct log_entry entry = {ledger_last_number(database, errand->table) + 1,
                              account ? ENTRY_INVITE : ENTRY_COMPUTER, seat,
                              account};
    string_copy(entry.text, sizeof entry.text, account ? "" : computer);
    ledger_append(database, errand->table, terms, &entry);
}

void errand_challenge(struct errand *errand, struct database *database)
{
    struct terms terms;
    struct login login = names_login(value_string(errand->request, "name"));
    int64_t rival = rows_integer(
        SQL(database, "SELECT id FROM accounts WHERE login = $1 AND banned = 0",
            TEXT(login.text)),
        0, 0);
    if (value_field(errand->request, "name") &&
        (!rival || rival == errand->asker.account)) {
        REFUSE(&errand->refusal, "nobody",
               "no other player has signed up with that name");
        return;
    }
    int own = seating_read_terms(errand, ACCESS_INVITATION, &terms)
                  ? open_table(errand, database, &terms,
                               value_integer(errand->request, "seat", 0))
                  : SEAT_NONE;
    for (int i = 1; own != SEAT_NONE && i < terms.seats; i++) {
        keep_seat(errand, database, &terms, (own + i) % terms.seats,
                  i == 1 ? rival : 0, terms.computer);
    }
}

/* Everyone moves on a seat. The first to ask makes the table, and the others
 * join it. */
void errand_rematch(struct errand *errand, struct database *database)
{
    struct terms terms;
    int64_t code = code_read(value_string(errand->request, "table"));
    database_lock(database, code);
    struct rows row =
        SQL(database,
            "SELECT seat, (SELECT code FROM rooms WHERE code = old.rematch AND "
            "state < 2) FROM rooms AS old JOIN places ON room = code "
            "WHERE code = $1 AND account = $2 AND state = 2",
            INTEGER(code), INTEGER(errand->asker.account));
    if (!row.count || !ledger_terms(database, code, &terms)) {
        REFUSE(&errand->refusal, "state",
               "a rematch follows a game of yours that is over");
        return;
    }
    if (rows_integer(row, 0, 1)) {
        join_table(errand, database, rows_integer(row, 0, 1));
        return;
    }
    terms.access = ACCESS_INVITATION;
    terms.tournament = 0;
    int asker = (int)rows_integer(row, 0, 0);
    if (open_table(errand, database, &terms, 1 + (asker + 1) % terms.seats) ==
        SEAT_NONE) {
        return;
    }
    struct rows others = SQL(database,
                             "SELECT seat, account, computer FROM places WHERE "
                             "room = $1 AND seat <> $2",
                             INTEGER(code), INTEGER(asker));
    for (int i = 0; i < others.count; i++) {
        keep_seat(errand, database, &terms,
                  (int)(rows_integer(others, i, 0) + 1) % terms.seats,
                  rows_integer(others, i, 1), rows_text(others, i, 2));
    }
    ledger_append_last(
        database, code, &terms,
        (struct log_entry){0, ENTRY_REMATCH, asker, errand->table});
}
