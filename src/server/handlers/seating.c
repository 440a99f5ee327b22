/* The ways to a seat. Each ends by watching the table. */
#include "server/handlers/db_task.h"

#include "base/clock.h"
#include "server/schema/schema.h"
#include "table/catalogue.h"
#include "table/time_out.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static bool read_clock(const struct value *request, struct room_terms *terms)
{
    const char *text = value_string(request, "clock");
    bool by_discs = value_truth(request, "by_discs", false);
    struct time_control clock;
    if (!*text) {
        return !by_discs;
    }
    if (!time_control_read(text, &clock) || clock.initial < 1 ||
        clock.initial > 86400 || clock.increment > 600) {
        return false;
    }
    /* One spelling, for the quick match. */
    const char *rule = by_discs || clock.by_discs ? CLOCK_BY_DISCS : "";
    if (clock.each_move) {
        snprintf(terms->clock, sizeof terms->clock, "%.5g/move%s",
                 clock.initial, rule);
    } else {
        snprintf(terms->clock, sizeof terms->clock, "%.5g+%.3g%s",
                 clock.initial / 60, clock.increment, rule);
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

bool seating_read_terms(struct db_task *task, enum access access,
                        struct room_terms *terms, char deck[DECK_SIZE])
{
    const struct value *request = task->request;
    const struct game *game =
        catalogue_find_game(value_string(request, "game"));
    const char *computer = value_string(request, "computer");
    int64_t seats =
        value_field(request, "seats") ? value_integer(request, "seats", -1) : 0;
    struct game_state start;
    struct refusal *refusal = &task->refusal;
    if (!game) {
        REFUSE(refusal, "terms", "there is no game '%.40s'",
               value_string(request, "game"));
        return false;
    }
    bool has_light = catalogue_has_player(game, "light");
    *terms = (struct room_terms){
        game, .rated = value_truth(request, "rated", false),
        .doubling =
            !game->forbid_calls || value_truth(request, "doubling", true),
        .access = access,
        .friends = access != ACCESS_PUBLIC && access != ACCESS_QUICK};
    const char *usual = has_light ? "light" : "5";
    string_copy(terms->computer, sizeof terms->computer,
                *computer ? computer : usual);
    if (!is_absent_or(request, "clock", VALUE_STRING) ||
        !is_absent_or(request, "computer", VALUE_STRING) ||
        !is_absent_or(request, "opening", VALUE_STRING) ||
        !is_absent_or(request, "by_discs", VALUE_TRUE) ||
        !is_absent_or(request, "rated", VALUE_TRUE) ||
        !is_absent_or(request, "doubling", VALUE_TRUE)) {
        REFUSE(refusal, "terms",
               "clock, computer and opening are strings; rated, doubling and "
               "by_discs "
               "are true or "
               "false");
    } else if (!game_start(&start, game,
                           seats < 0 || seats > GAME_MAX_SEATS ? -1
                                                               : (int)seats,
                           NULL, &refusal->why)) {
        refusal->code = "terms";
    } else if (!read_clock(request, terms)) {
        REFUSE(refusal, "terms",
               "a clock is like 5+3 (minutes, and seconds a move) or 30/move, "
               "from a second to a day");
    } else if (*terms->clock && start.seats > 2) {
        REFUSE(refusal, "terms", "%s has no clock", game->name);
    } else if (terms->clock[time_control_plain_length(terms->clock)] &&
               (terms->rated || !time_out_can_go_by_discs(game))) {
        REFUSE(refusal, "terms",
               "a time-out goes by discs only in unrated Othello");
    } else if (!catalogue_has_player(game, terms->computer)) {
        REFUSE(refusal, "terms", "%s has no player '%.40s'", game->name,
               computer);
    } else {
        terms->seats = start.seats;
        if (!openings_read(value_string(request, "opening"), terms, deck,
                           &refusal->why)) {
            refusal->code = "terms";
        }
    }
    return !refusal->code;
}

/* With its opening drawn. */
static bool read_table_terms(struct db_task *task, enum access access,
                             struct room_terms *terms)
{
    char deck[DECK_SIZE];
    bool ok = seating_read_terms(task, access, terms, deck);
    if (ok) {
        openings_draw(terms, deck, "");
    }
    return ok;
}

static bool may_sit_down(struct db_task *task, struct database *database)
{
    struct rows tables;
    SQL_INTO(database, &tables,
             "SELECT COUNT(*) FROM places WHERE account = $1 AND "
             "place = 0 AND invited = 0",
             INTEGER(task->asker.account));
    guests_yield_name(database, task->asker.account);
    database_wait(database);
    if (rows_integer(tables, 0, 0) >= TABLES_AN_ACCOUNT) {
        REFUSE(&task->refusal, "tables",
               "you are at %d tables already: finish or leave one",
               TABLES_AN_ACCOUNT);
    }
    return !task->refusal.code;
}

/* Returns the asker's seat, or SEAT_NONE if it is refused. */
static int open_table(struct db_task *task, struct database *database,
                      const struct room_terms *terms, int64_t wanted_seat)
{
    if (wanted_seat < 0 || wanted_seat > terms->seats) {
        REFUSE(&task->refusal, "terms", "the seats are 1 to %d", terms->seats);
    }
    if (!may_sit_down(task, database)) {
        return SEAT_NONE;
    }
    int seat = wanted_seat ? (int)wanted_seat - 1
                           : (int)randombytes_uniform((uint32_t)terms->seats);
    room_log_open(database, terms, &task->table, 1);
    room_log_seat(database, task->table,
                  (struct log_entry){1, ENTRY_JOIN, seat, task->asker.account});
    return seat;
}

void handle_create(struct db_task *task, struct database *database)
{
    struct room_terms terms;
    if (read_table_terms(task,
                         value_truth(task->request, "public", false)
                             ? ACCESS_PUBLIC
                             : ACCESS_PRIVATE,
                         &terms)) {
        open_table(task, database, &terms,
                   value_integer(task->request, "seat", 0));
    }
}

/* The seat that is kept for an account, or else a free one, or SEAT_NONE. */
static int seat_for(struct rows places, const struct room_terms *terms,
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

static void join_table(struct db_task *task, struct database *database,
                       int64_t code)
{
    task->table = code;
    while (!database->failed) {
        struct room_terms terms;
        struct rows last;
        struct rows places;
        /* The number is read first, so any change after it fails the append. */
        SQL_INTO(database, &last, "SELECT " LAST_NUMBER, INTEGER(code));
        SQL_INTO(database, &places,
                 "SELECT seat, account, invited FROM places WHERE room = $1",
                 INTEGER(code));
        struct rows room =
            SQL(database,
                "SELECT " TERMS_COLUMNS ", rooms.state FROM " TERMS_TABLES
                " WHERE rooms.code = $1",
                INTEGER(code));
        if (!room_log_terms_in(room, &terms)) {
            REFUSE(&task->refusal, "unknown",
                   "there is no table with that code");
            return;
        }
        int number = (int)rows_integer(last, 0, 0) + 1;
        bool is_seated = false;
        int seat = seat_for(places, &terms, task->asker.account, &is_seated);
        bool waits = rows_integer(room, 0, AFTER_TERMS) == ROOM_WAITING;
        if (!is_seated &&
            (seat == SEAT_NONE || !waits || number > CROWDED_LOG)) {
            REFUSE(&task->refusal, "seated", "that table has no free seat");
        }
        if (is_seated || task->refusal.code || !may_sit_down(task, database) ||
            room_log_append(database, code, &terms,
                            &(struct log_entry){number, ENTRY_JOIN, seat,
                                                task->asker.account},
                            NULL)) {
            return;
        }
    }
}

void handle_join(struct db_task *task, struct database *database)
{
    join_table(task, database, code_read(value_string(task->request, "table")));
}

void handle_quick(struct db_task *task, struct database *database)
{
    struct room_terms terms;
    if (!read_table_terms(task, ACCESS_QUICK, &terms)) {
        return;
    }
    database_lock(database, LOCK_QUICK_MATCH);
    struct rows waiting =
        SQL(database,
            "SELECT code FROM rooms WHERE access = 'quick' AND state = 0 AND "
            "state < 2 AND game = $1 AND seats = $2 AND clock = $3 "
            "AND rated = $4 AND doubling = $5 AND opening = $6 AND (opening < "
            "3 OR line = $7) AND (SELECT COUNT(*) FROM places "
            "WHERE room = code) BETWEEN 1 AND seats - 1 ORDER BY made LIMIT 1",
            TEXT(terms.game->name), INTEGER(terms.seats), TEXT(terms.clock),
            INTEGER(terms.rated), INTEGER(terms.doubling),
            INTEGER(terms.opening), TEXT(terms.line));
    if (waiting.count) {
        join_table(task, database, rows_integer(waiting, 0, 0));
    }
    if (!waiting.count || task->refusal.code) {
        task->refusal.code = NULL;
        open_table(task, database, &terms, 0);
    }
}

/* Keeps a seat of the task's table for an account or, with 0, a computer
 * player. */
static void keep_seat(struct db_task *task, struct database *database,
                      int number, int seat, int64_t account,
                      const char *computer)
{
    struct log_entry entry = {number, account ? ENTRY_INVITE : ENTRY_COMPUTER,
                              seat, account};
    string_copy(entry.text, sizeof entry.text, account ? "" : computer);
    room_log_seat(database, task->table, entry);
}

void handle_challenge(struct db_task *task, struct database *database)
{
    struct room_terms terms;
    struct login login = names_login(value_string(task->request, "name"));
    int64_t rival = rows_integer(
        SQL(database, "SELECT id FROM accounts WHERE login = $1 AND banned = 0",
            TEXT(login.text)),
        0, 0);
    if (value_field(task->request, "name") &&
        (!rival || rival == task->asker.account)) {
        REFUSE(&task->refusal, "nobody",
               "no other player has signed up with that name");
        return;
    }
    int own = read_table_terms(task, ACCESS_INVITATION, &terms)
                  ? open_table(task, database, &terms,
                               value_integer(task->request, "seat", 0))
                  : SEAT_NONE;
    for (int i = 1; own != SEAT_NONE && i < terms.seats; i++) {
        keep_seat(task, database, 1 + i, (own + i) % terms.seats,
                  i == 1 ? rival : 0, terms.computer);
    }
}

/* Everyone moves on a seat. The first to ask makes the table, and the others
 * join it. */
void handle_rematch(struct db_task *task, struct database *database)
{
    struct room_terms terms;
    int64_t code = code_read(value_string(task->request, "table"));
    database_lock(database, code);
    struct rows row =
        SQL(database,
            "SELECT seat, (SELECT code FROM rooms WHERE code = old.rematch AND "
            "state < 2) FROM rooms AS old JOIN places ON room = code "
            "WHERE code = $1 AND account = $2 AND state = 2",
            INTEGER(code), INTEGER(task->asker.account));
    if (!row.count || !room_log_terms(database, code, &terms)) {
        REFUSE(&task->refusal, "state",
               "a rematch follows a game of yours that is over");
        return;
    }
    if (rows_integer(row, 0, 1)) {
        join_table(task, database, rows_integer(row, 0, 1));
        return;
    }
    terms.access = ACCESS_INVITATION;
    terms.tournament = terms.round = 0;
    /* An opening is played from both sides before the next is drawn. */
    terms.is_return = terms.opening && !terms.is_return;
    if (!terms.is_return && terms.opening != OPENING_GIVEN) {
        openings_draw(&terms, "", "");
    }
    int asker = (int)rows_integer(row, 0, 0);
    if (open_table(task, database, &terms, 1 + (asker + 1) % terms.seats) ==
        SEAT_NONE) {
        return;
    }
    struct rows others = SQL(database,
                             "SELECT seat, account, computer FROM places WHERE "
                             "room = $1 AND seat <> $2 ORDER BY seat",
                             INTEGER(code), INTEGER(asker));
    for (int i = 0; i < others.count; i++) {
        keep_seat(task, database, 2 + i,
                  (int)(rows_integer(others, i, 0) + 1) % terms.seats,
                  rows_integer(others, i, 1), rows_text(others, i, 2));
    }
    room_log_append_last(
        database, code, &terms,
        (struct log_entry){0, ENTRY_REMATCH, asker, task->table}, NULL);
}
