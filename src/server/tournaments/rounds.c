/* Opening a round's tables, and taking their results. */
#include "server/tournaments/tournament.h"

#include "server/storage/ratings.h"

#include <string.h>

static void tell_players(struct database *database,
                         const struct tournament *tournament,
                         const struct board *board)
{
    for (int seat = 0; seat < board->seats; seat++) {
        const struct entrant *entrant =
            tournament_entrant(tournament, board->players[seat]);
        if (entrant && entrant->account) {
            room_log_tell(database, NEWS_FOR_ACCOUNT, entrant->account);
        }
    }
}

static void tell_everyone(struct database *database,
                          const struct tournament *tournament)
{
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (tournament->entrants[i].account) {
            room_log_tell(database, NEWS_FOR_ACCOUNT,
                          tournament->entrants[i].account);
        }
    }
}

static struct room_terms terms_at(const struct tournament *tournament,
                                  const struct board *board)
{
    struct room_terms terms = tournament->terms;
    terms.round = board->round;
    terms.is_return = board->leg == 2;
    string_copy(terms.line, sizeof terms.line, board->line);
    return terms;
}

static void seat_players(struct database *database,
                         const struct tournament *tournament,
                         const struct board *board)
{
    for (int seat = 0; seat < board->seats; seat++) {
        const struct entrant *entrant =
            tournament_entrant(tournament, board->players[seat]);
        struct log_entry entry = {1 + seat,
                                  entrant ? ENTRY_JOIN : ENTRY_COMPUTER, seat,
                                  entrant ? entrant->account : 0};
        string_copy(entry.text, sizeof entry.text,
                    entrant ? "" : tournament->terms.computer);
        room_log_seat(database, board->room, entry);
    }
}

static bool opens_with_its_round(const struct board *board)
{
    return board->outcome == BOARD_AWAITED && !board->is_real &&
           board->leg == 1;
}

static void store_round(struct database *database,
                        const struct tournament *tournament,
                        struct round_plan *plan)
{
    int64_t codes[MOST_ENTRANTS];
    int tables = 0;
    struct room_terms terms = terms_at(tournament, plan->boards);
    for (int i = 0; i < plan->count; i++) {
        tables += opens_with_its_round(&plan->boards[i]);
    }
    room_log_open(database, &terms, codes, tables);
    for (struct board *board = plan->boards; board < plan->boards + plan->count;
         board++) {
        if (opens_with_its_round(board) && tables > 0) {
            board->room = codes[--tables];
            seat_players(database, tournament, board);
        }
        tournament_store_board(database, tournament->code, board);
    }
    SQL_SEND(database,
             "UPDATE tournaments SET round = round + 1 WHERE code = $1",
             INTEGER(tournament->code));
    tell_everyone(database, tournament);
    tournament_changed(database, tournament->code);
}

void rounds_open(struct database *database, int64_t code,
                 struct round_plan *plan)
{
    struct tournament tournament;
    database_lock(database, code);
    if (tournament_load(database, code, LOAD_NO_BOARDS, &tournament) &&
        tournament.revision == plan->revision) {
        if (plan->count > 0) {
            store_round(database, &tournament, plan);
        } else {
            rounds_finish(database, &tournament);
        }
    }
    tournament_free(&tournament);
}

/* A game that was lost without a move by one who never came is a forfeit. A
 * resignation or a flag gives all the discs to the winner. */
static void read_pair(const struct room_terms *terms,
                      const struct game_state *last, unsigned came,
                      struct board *board)
{
    int loser = board->places[0] == 1;
    if (board->places[loser] == 2 && !(came >> loser & 1)) {
        board->outcome = BOARD_FORFEITED;
        board->places[loser] = 0;
    }
    if (last->ending != ACTION_MOVE ||
        board->scores[loser] >= board->scores[!loser]) {
        board->scores[loser] = 0;
    }
    scoring_share_discs(terms->game, board->places, board->scores);
}

void rounds_read_result(const struct room_terms *terms,
                        const struct log_entries *entries, struct board *board)
{
    struct record record = {0};
    struct error unused;
    const struct log_entry *end = NULL;
    unsigned came = 0;
    unsigned covered = 0;
    for (int i = 0; i < entries->count && !end; i++) {
        const struct log_entry *entry = &entries->at[i];
        unsigned seat = 1U << (entry->seat & GAME_MAX_SEATS);
        came |= entry->kind == ENTRY_BACK ||
                        (entry->kind == ENTRY_ACTION && entry->who)
                    ? seat
                    : 0;
        covered |=
            entry->kind == ENTRY_COVER || entry->kind == ENTRY_QUIT ? seat : 0;
        covered &= entry->kind == ENTRY_BACK ? ~seat : ~0U;
        end = entry->kind == ENTRY_END ? entry : NULL;
    }
    board->outcome = end ? BOARD_PLAYED : BOARD_FORFEITED;
    if (end) {
        memcpy(board->places, standings_read(end, terms->seats).places,
               sizeof board->places);
    }
    if (end && room_log_replay(terms, entries, &record, &unused)) {
        struct game_state last = record_cursor_at(&record, record.end).state;
        memcpy(board->scores, game_result(&last).points, sizeof board->scores);
        if (terms->seats == 2) {
            read_pair(terms, &last, came, board);
        }
    }
    for (int seat = 0; terms->seats > 2 && seat < terms->seats; seat++) {
        board->places[seat] *= !(covered >> seat & 1);
    }
    record_free(&record);
}

/* Those who are still in the tournament win a game for two. */
static void forfeit(const struct tournament *tournament, struct board *board)
{
    board->outcome = BOARD_FORFEITED;
    for (int seat = 0; seat < board->seats; seat++) {
        const struct entrant *entrant =
            tournament_entrant(tournament, board->players[seat]);
        board->places[seat] = entrant && entrant->status == ENTRANT_PLAYS;
    }
}

static void begin_return_game(struct database *database,
                              const struct tournament *tournament,
                              const struct board *first, struct board *board)
{
    forfeit(tournament, board);
    if (!first->places[0] && !first->places[1]) {
        board->places[0] = board->places[1] = 0;
    } else if (board->places[0] && board->places[1]) {
        struct room_terms terms = terms_at(tournament, board);
        board->outcome = BOARD_AWAITED;
        board->places[0] = board->places[1] = 0;
        room_log_open(database, &terms, &board->room, 1);
        seat_players(database, tournament, board);
    }
    tournament_store_board(database, tournament->code, board);
}

/* ROOM_CLOSED if it has no table. */
static enum room_state state_at(struct database *database,
                                const struct board *board)
{
    return board->room
               ? rows_integer(SQL(database,
                                  "SELECT state FROM rooms WHERE code = $1",
                                  INTEGER(board->room)),
                              0, 0) &
                     3
               : ROOM_CLOSED;
}

static void write_at(struct database *database,
                     const struct tournament *tournament,
                     const struct board *board, enum entry_kind kind, int seat)
{
    struct room_terms terms = terms_at(tournament, board);
    room_log_append_last(database, board->room, &terms,
                         (struct log_entry){0, kind, seat}, rounds_take_game);
}

void rounds_settle(struct database *database, struct tournament *tournament,
                   struct board *board)
{
    struct board *next =
        board->leg == 1
            ? tournament_board(tournament, board->round, board->number, 2)
            : NULL;
    tournament_store_board(database, tournament->code, board);
    if (state_at(database, board) < ROOM_OVER) {
        write_at(database, tournament, board, ENTRY_CLOSE, SEAT_NONE);
    }
    if (next && next->outcome == BOARD_AWAITED && !next->is_real &&
        !next->room && tournament->state == ROOM_PLAYING) {
        begin_return_game(database, tournament, board, next);
    }
    tell_players(database, tournament, board);
    tournament_changed(database, tournament->code);
}

void rounds_take_game(struct database *database, int64_t room,
                      const struct room_terms *terms,
                      const struct log_entries *entries)
{
    struct tournament tournament;
    bool is_loaded = tournament_load(database, terms->tournament,
                                     LOAD_THIS_ROUND, &tournament);
    for (int i = 0; is_loaded && tournament.state == ROOM_PLAYING &&
                    i < tournament.board_count;
         i++) {
        struct board *board = &tournament.boards[i];
        if (board->room == room && board->outcome == BOARD_AWAITED) {
            rounds_read_result(terms, entries, board);
            rounds_settle(database, &tournament, board);
        }
    }
    tournament_free(&tournament);
}

static void leave_board(struct database *database,
                        struct tournament *tournament, struct board *board,
                        int seat, bool at_once)
{
    enum room_state state = state_at(database, board);
    if (tournament->terms.seats == 2 && (at_once || state == ROOM_WAITING)) {
        forfeit(tournament, board);
        rounds_settle(database, tournament, board);
    } else if (at_once && state == ROOM_PLAYING) {
        write_at(database, tournament, board, ENTRY_QUIT, seat);
    }
}

void rounds_drop(struct database *database, struct tournament *tournament,
                 struct entrant *entrant, enum entrant_status status,
                 bool at_once)
{
    bool has_begun = tournament->state != ROOM_WAITING;
    entrant->status =
        !has_begun && status == ENTRANT_REMOVED ? ENTRANT_TURNED_AWAY : status;
    if (has_begun ||
        (entrant->status == ENTRANT_TURNED_AWAY && entrant->account)) {
        SQL_SEND(database,
                 "UPDATE players SET status = $3 WHERE tournament = $1 AND "
                 "number = $2",
                 INTEGER(tournament->code), INTEGER(entrant->number),
                 INTEGER(entrant->status));
    } else {
        SQL_SEND(database,
                 "DELETE FROM players WHERE tournament = $1 AND number = $2",
                 INTEGER(tournament->code), INTEGER(entrant->number));
    }
    for (int i = 0; i < tournament->board_count; i++) {
        struct board *board = &tournament->boards[i];
        int seat = board_seat_of(board, entrant->number);
        if (board->outcome == BOARD_AWAITED && seat != SEAT_NONE) {
            leave_board(database, tournament, board, seat, at_once);
        }
    }
    if (entrant->account) {
        room_log_tell(database, NEWS_FOR_ACCOUNT, entrant->account);
    }
    tournament_changed(database, tournament->code);
}

void rounds_finish(struct database *database, struct tournament *tournament)
{
    tournament->state = tournament->round > 0 ? ROOM_OVER : ROOM_CLOSED;
    SQL_SEND(
        database,
        "UPDATE tournaments SET state = $2, rounds = round WHERE code = $1",
        INTEGER(tournament->code), INTEGER(tournament->state));
    for (int i = 0; i < tournament->board_count; i++) {
        const struct board *board = &tournament->boards[i];
        if (board->outcome == BOARD_AWAITED &&
            state_at(database, board) < ROOM_OVER) {
            write_at(database, tournament, board, ENTRY_CLOSE, SEAT_NONE);
        }
    }
    tell_everyone(database, tournament);
    tournament_changed(database, tournament->code);
}
