/* What clients are told of a tournament. A round that is due is paired first:
 * on a reader's thread, so that no move waits for it. */
#include "server/handlers/db_task.h"

#include "server/rooms/room.h"
#include "server/tournaments/reports.h"

#include <stdlib.h>

/* A round may be over as soon as it is paired, and entries may keep coming. */
enum { MOST_PLANS = 2 * MOST_IN_A_ROUND_ROBIN };

static void add_board(const struct tournament *tournament,
                      const struct board *board, const struct entrant *own,
                      const char *key, struct text *out)
{
    json_begin_object(out, key);
    json_integer(out, "round", board->round);
    json_integer(out, "board", board->number);
    json_integer(out, "leg", board->leg);
    json_string(out, "outcome", board_outcome_names[board->outcome]);
    json_bool(out, "bye", board->seats == 1);
    json_bool(out, "over_the_board", board->is_real);
    if (board->room) {
        json_string(out, "table", code_write(board->room).text);
    }
    if (*board->line) {
        json_string(out, "opening", board->line);
    }
    json_integer(out, "you", own ? 1 + board_seat_of(board, own->number) : 0);
    json_begin_list(out, "players");
    for (int seat = 0; seat < board->seats; seat++) {
        const struct entrant *entrant =
            tournament_entrant(tournament, board->players[seat]);
        json_begin_object(out, NULL);
        json_integer(out, "seat", 1 + seat);
        json_integer(out, "player", board->players[seat]);
        json_string(out, entrant ? "name" : "computer",
                    entrant ? entrant->name : tournament->terms.computer);
        if (board->counts) {
            json_real(out, "points", board->points[seat]);
            json_bool(out, "absent", board->seats > 1 && !board->places[seat]);
        }
        if (board->counts && board->outcome == BOARD_PLAYED &&
            (board->seats > 2 || scoring_of(tournament->terms.game).discs)) {
            json_integer(out, "score", board->scores[seat]);
        }
        json_end_object(out);
    }
    json_end_list(out);
    json_end_object(out);
}

void standings_describe(const struct tournament *tournament, int64_t account,
                        struct text *out)
{
    const struct room_terms *terms = &tournament->terms;
    const struct entrant *own = tournament_entrant_of(tournament, account);
    const struct board *next = tournament_board_of(tournament, own);
    json_string(out, "tournament", code_write(tournament->code).text);
    json_string(out, "title", tournament->title);
    json_string(out, "game", terms->game->name);
    json_integer(out, "seats", terms->seats);
    views_add_clock(terms->clock, out);
    json_bool(out, "rated", terms->rated);
    json_string(out, "system", system_names[tournament->system]);
    json_string(out, "opening", opening_names[terms->opening]);
    json_integer(out, "legs", tournament->legs);
    json_bool(out, "over_the_board", tournament->on_boards);
    json_string(out, "state", room_state_names[tournament->state]);
    json_integer(out, "made", tournament->made);
    json_integer(out, "round", tournament->round);
    json_integer(out, "rounds", tournament_rounds(tournament));
    json_string(out, "host", tournament->host_name);
    json_integer(out, "entrants", tournament->entrant_count);
    json_bool(out, "hosting", tournament->host == account);
    json_bool(out, "entered", own && own->status == ENTRANT_PLAYS);
    if (next && tournament->state == ROOM_PLAYING) {
        add_board(tournament, next, own, "next", out);
    }
}

static void add_row(const struct tournament *tournament,
                    const struct entrant *entrant, int64_t account,
                    const char *key, struct text *out)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    json_begin_object(out, key);
    json_integer(out, "place", entrant->place);
    json_integer(out, "player", entrant->number);
    json_string(out, "name", entrant->name);
    json_real(out, "points", entrant->points);
    json_integer(out, "games", entrant->games);
    for (int i = 0; i < TIE_BREAKS; i++) {
        json_real(out, tie_break_names[scoring.tie_breaks[i]][0],
                  entrant->tie_breaks[scoring.tie_breaks[i]]);
    }
    json_bool(out, "you", account && entrant->account == account);
    if (!entrant->account) {
        json_bool(out, "added", true);
    }
    if (entrant->status != ENTRANT_PLAYS) {
        json_bool(out, "withdrawn", true);
    }
    if (entrant->bye_round > tournament->round) {
        json_integer(out, "bye", entrant->bye_round);
    }
    json_end_object(out);
}

/* With a page of 0, all are. */
static bool is_on_page(int index, int64_t page)
{
    return page <= 0 || index / ONLINE_PAGE_ROWS == page - 1;
}

static void add_ranking(const struct tournament *tournament, int64_t account,
                        int64_t page, struct text *out)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    const struct entrant *own = tournament_entrant_of(tournament, account);
    json_begin_list(out, "tie_breaks");
    for (int i = 0; i < TIE_BREAKS; i++) {
        json_string(out, NULL, tie_break_names[scoring.tie_breaks[i]][0]);
    }
    json_end_list(out);
    json_begin_list(out, "winners");
    for (int i = 0;
         tournament->state == ROOM_OVER && i < tournament->entrant_count &&
         tournament->ranking[i]->place == 1;
         i++) {
        json_string(out, NULL, tournament->ranking[i]->name);
    }
    json_end_list(out);
    if (own) {
        add_row(tournament, own, account, "own", out);
    }
    json_begin_list(out, "standings");
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (is_on_page(i, page)) {
            add_row(tournament, tournament->ranking[i], account, NULL, out);
        }
    }
    json_end_list(out);
}

static void add_lists(struct db_task *task, struct database *database,
                      struct tournament *tournament)
{
    struct text *out = &task->reply;
    int64_t account = task->asker.account;
    int64_t page = value_integer(task->request, "page", 0);
    int64_t round =
        value_integer(task->request, "boards_of", tournament->round);
    const struct entrant *own = tournament_entrant_of(tournament, account);
    int count = 0;
    standings_work_out(tournament);
    standings_describe(tournament, account, out);
    add_ranking(tournament, account, page, out);
    json_integer(out, "boards_of", round);
    json_begin_list(out, "boards");
    for (int i = 0; i < tournament->board_count; i++) {
        if (tournament->boards[i].round == round && is_on_page(count++, page)) {
            add_board(tournament, &tournament->boards[i], own, NULL, out);
        }
    }
    json_end_list(out);
    json_integer(out, "board_count", count);
    chat_describe(database, tournament, account, out);
    if (page > 0) {
        json_integer(out, "page", page);
        return;
    }
    lobby_list_tables(
        database, "tables",
        SQL(database,
            "SELECT room FROM boards WHERE tournament = $1 AND round = $2 AND "
            "outcome = 0 AND room > 0 AND $3 = 1 ORDER BY number",
            INTEGER(tournament->code), INTEGER(tournament->round),
            INTEGER(tournament->state)),
        account, false, out);
}

static void store_plan(struct db_task *task, struct database *database)
{
    rounds_open(database, task->tournament, &task->plan);
    task->next = task->client ? standings_reply : NULL;
    task->next_lane = LANE_READS;
}

void standings_reply(struct db_task *task, struct database *database)
{
    struct tournament tournament;
    if (!tournament_load(database, task->tournament, LOAD_ALL, &tournament)) {
        REFUSE(&task->refusal, "unknown",
               "there is no tournament with that code");
    } else if (tournament.is_due && task->plans_made++ < MOST_PLANS) {
        free(task->plan.boards);
        if (!plan_round(&tournament, &task->plan)) {
            database_fail(database, "out of memory");
        }
        task->next = store_plan;
        task->next_lane = LANE_WRITES;
    } else if (task->client) {
        add_lists(task, database, &tournament);
    }
    tournament_free(&tournament);
}

void handle_standings(struct db_task *task, struct database *database)
{
    task->tournament = code_read(value_string(task->request, "tournament"));
    standings_reply(task, database);
}

void handle_download(struct db_task *task, struct database *database)
{
    struct tournament_report report = {
        code_read(value_string(task->request, "tournament")),
        value_string(task->request, "file"),
        value_integer(task->request, "page", 1),
        language_named(value_string(task->request, "language"))};
    report.page = report.page > 0 ? report.page : 1;
    if (report_write(database, &report)) {
        json_string(&task->reply, "file", report.file);
        json_string(&task->reply, "name", report.saved_as);
        json_integer(&task->reply, "page", report.page);
        json_bool(&task->reply, "more", report.has_more);
        json_string(&task->reply, "text", text_string(&report.text));
    } else {
        REFUSE(&task->refusal, "unknown",
               "there is no such tournament, or no such file of it");
    }
    text_free(&report.text);
}
