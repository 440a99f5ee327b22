#include "server/storage/pairings.h"

#include "table/catalogue.h"

int pairings_rounds(int entrants)
{
    return entrants - 1 + entrants % 2;
}

/* All but one stand in a circle that turns a place each round. */
bool pairings_at(int entrants, int round, int board, int pair[2])
{
    int circle = pairings_rounds(entrants);
    int side = (board ? board : round) % 2;
    pair[side] = (round + board) % circle;
    pair[!side] = board ? (round + circle - board) % circle : circle;
    return pair[0] < entrants && pair[1] < entrants;
}

static struct rows entrants_of(struct database *database, int64_t tournament)
{
    return SQL(
        database,
        "SELECT account FROM entrants WHERE tournament = $1 ORDER BY lot",
        INTEGER(tournament));
}

void pairings_tell_entrants(struct database *database, int64_t tournament)
{
    struct rows entrants = entrants_of(database, tournament);
    for (int i = 0; i < entrants.count; i++) {
        ledger_tell_account(database, rows_integer(entrants, i, 0));
    }
}

void pairings_go_on(struct database *database, int64_t tournament)
{
    database_lock(database, tournament);
    pairings_tell_entrants(database, tournament);
    if (SQL(database,
            "SELECT 1 FROM rooms WHERE tournament = $1 AND tournament > 0 AND "
            "state < 2",
            INTEGER(tournament))
            .count) {
        return;
    }
    struct rows row =
        SQL(database,
            "SELECT game, clock, rated, round FROM tournaments WHERE code = $1",
            INTEGER(tournament));
    struct rows entrants = entrants_of(database, tournament);
    struct room_terms terms = {catalogue_find_game(rows_text(row, 0, 0)),
                               2,
                               .rated = rows_integer(row, 0, 2),
                               .doubling = true,
                               .computer = "5",
                               .access = ACCESS_TOURNAMENT,
                               .tournament = tournament};
    int round = (int)rows_integer(row, 0, 3);
    bool goes_on = terms.game && round < pairings_rounds(entrants.count);
    string_copy(terms.clock, sizeof terms.clock, rows_text(row, 0, 1));
    SQL(database,
        "UPDATE tournaments SET state = $2, round = $3 WHERE code = $1",
        INTEGER(tournament), INTEGER(goes_on ? ROOM_PLAYING : ROOM_OVER),
        INTEGER(round + goes_on));
    for (int board = 0; goes_on && 2 * board < entrants.count; board++) {
        int pair[2];
        int64_t code = pairings_at(entrants.count, round, board, pair)
                           ? ledger_open(database, &terms)
                           : 0;
        for (int seat = 0; code && seat < 2; seat++) {
            ledger_append(
                database, code, &terms,
                &(struct log_entry){1 + seat, ENTRY_JOIN, seat,
                                    rows_integer(entrants, pair[seat], 0)});
        }
    }
}
