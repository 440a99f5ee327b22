/* What only a tournament's host may do. */
#include "server/handlers/db_task.h"

#include <string.h>

enum { MOST_PENALTIES = 9999 };

static void begin(struct db_task *task, struct database *database,
                  struct tournament *tournament)
{
    bool has_real_board = tournament->on_boards;
    int rounds = tournament_rounds(tournament);
    for (int i = 0; i < tournament->entrant_count; i++) {
        has_real_board |= !tournament->entrants[i].account;
    }
    int fewest = has_real_board ? tournament->terms.game->min_seats : 2;
    if (tournament->state != ROOM_WAITING) {
        REFUSE(&task->refusal, "state", "the tournament has begun already");
    } else if (tournament->entrant_count < fewest) {
        REFUSE(&task->refusal, "state", "the tournament needs %d players",
               fewest);
    } else {
        SQL_SEND(
            database,
            "UPDATE tournaments SET state = 1, rounds = $2 WHERE code = $1",
            INTEGER(tournament->code), INTEGER(rounds));
        tournament_changed(database, tournament->code);
    }
}

void handle_begin(struct db_task *task, struct database *database)
{
    entering_change(task, database, ONLY_THE_HOST, begin);
}

static void remove_player(struct db_task *task, struct database *database,
                          struct tournament *tournament)
{
    struct entrant *entrant = entering_player(task, tournament);
    if (entrant && entering_is_open(task, tournament)) {
        rounds_drop(database, tournament, entrant,
                    entrant->account == tournament->host ? ENTRANT_WITHDRAWN
                                                         : ENTRANT_REMOVED,
                    true);
    }
}

void handle_remove(struct db_task *task, struct database *database)
{
    entering_change(task, database, ONLY_THE_HOST, remove_player);
}

/* Returns how many there are, or -1 unless they are whole numbers from 0 to
 * `most`. */
static int read_numbers(const struct value *request, const char *key, int most,
                        int numbers[GAME_MAX_SEATS])
{
    int count = 0;
    for (const struct value *item = value_items(request, key); item;
         item = item->next) {
        int64_t number = 0;
        if (count == GAME_MAX_SEATS || item->kind != VALUE_NUMBER ||
            !string_to_integer(item->text, 0, most, &number)) {
            return -1;
        }
        numbers[count++] = (int)number;
    }
    return count;
}

static void place_by_scores(const struct game *game, struct board *board)
{
    for (int seat = 0; seat < board->seats; seat++) {
        board->places[seat] = 1;
        for (int other = 0; other < board->seats; other++) {
            int lead = board->scores[other] - board->scores[seat];
            board->places[seat] += game->counts_penalties ? lead < 0 : lead > 0;
        }
    }
}

static bool read_scores(const struct value *request, const struct game *game,
                        struct board *board, struct error *error)
{
    int discs = scoring_of(game).discs;
    int most = discs ? discs : MOST_PENALTIES;
    if (read_numbers(request, "scores", most, board->scores) != board->seats) {
        return FAIL(
            error,
            "scores has a whole number from 0 to %d for each of the %d seats",
            most, board->seats);
    }
    place_by_scores(game, board);
    return !discs || board->scores[0] + board->scores[1] <= discs ||
           FAIL(error, "the board has only %d discs", discs);
}

/* Where discs count and none are given, it was the narrowest win. */
static bool read_winner(const struct value *request, const struct game *game,
                        struct board *board, struct error *error)
{
    int64_t winner = value_integer(request, "winner", -1);
    int half = scoring_of(game).discs / 2;
    for (int seat = 0; seat < 2; seat++) {
        board->places[seat] = winner == 2 - seat ? 2 : 1;
        board->scores[seat] = half ? half - 1 : 0;
    }
    return (board->seats == 2 && winner >= 0 && winner <= 2) ||
           FAIL(error, "a result needs scores, or in a game for two a winner: "
                       "1, 2, or 0 for a draw");
}

static bool read_result(const struct value *request, const struct game *game,
                        struct board *board, struct error *error)
{
    int absent[GAME_MAX_SEATS];
    int count = read_numbers(request, "absent", board->seats, absent);
    bool has_scores = value_field(request, "scores");
    bool is_forfeit = count > 0 && (board->seats == 2 || !has_scores);
    memset(board->scores, 0, sizeof board->scores);
    board->outcome = is_forfeit ? BOARD_FORFEITED : BOARD_PLAYED;
    for (int seat = 0; seat < board->seats; seat++) {
        board->places[seat] = 1;
    }
    if (!is_forfeit && !(has_scores ? read_scores : read_winner)(
                           request, game, board, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (absent[i] == 0) {
            count = -1;
        } else {
            board->places[absent[i] - 1] = 0;
        }
    }
    if (board->seats == 2 && !is_forfeit) {
        scoring_share_discs(game, board->places, board->scores);
    }
    return count >= 0 ||
           FAIL(error, "absent lists seats, from 1 to %d", board->seats);
}

/* Rounds that have been paired since stand, and so do ratings. */
static void enter_result(struct db_task *task, struct database *database,
                         struct tournament *present)
{
    struct tournament earlier = {0};
    struct tournament *tournament = present;
    const struct value *request = task->request;
    int64_t round = value_integer(request, "round", present->round);
    if (round > 0 && round < present->round &&
        tournament_load(database, present->code, (int)round, &earlier)) {
        tournament = &earlier;
    }
    struct board *board =
        tournament_board(tournament, round, value_integer(request, "board", 0),
                         value_integer(request, "leg", 1));
    if (!board || board->seats < 2) {
        REFUSE(&task->refusal, "unknown", "that round has no such board");
    } else if (!read_result(request, tournament->terms.game, board,
                            &task->refusal.why)) {
        task->refusal.code = "result";
    } else {
        rounds_settle(database, tournament, board);
    }
    tournament_free(&earlier);
}

void handle_result(struct db_task *task, struct database *database)
{
    entering_change(task, database, ONLY_THE_HOST, enter_result);
}

void hosting_hand_over(struct database *database, int64_t code, int64_t account)
{
    SQL_SEND(database, "UPDATE tournaments SET host = $2 WHERE code = $1",
             INTEGER(code), INTEGER(account));
    room_log_tell(database, NEWS_FOR_ACCOUNT, account);
    tournament_changed(database, code);
}

static void hand_over(struct db_task *task, struct database *database,
                      struct tournament *tournament)
{
    const struct entrant *heir = entering_player(task, tournament);
    if (heir && (!heir->account || !*heir->name)) {
        REFUSE(&task->refusal, "nobody", "a host needs a screen");
    } else if (heir) {
        hosting_hand_over(database, tournament->code, heir->account);
    }
}

void handle_hand_over(struct db_task *task, struct database *database)
{
    entering_change(task, database, ONLY_THE_HOST, hand_over);
}

static void finish(struct db_task *task, struct database *database,
                   struct tournament *tournament)
{
    if (entering_is_open(task, tournament)) {
        rounds_finish(database, tournament);
    }
}

void handle_finish(struct db_task *task, struct database *database)
{
    entering_change(task, database, ONLY_THE_HOST, finish);
}
