/* Points, tie-breaks and places. */
#include "server/tournaments/tournament.h"

#include <math.h>
#include <stdlib.h>

/* The World Othello Championship's: discs for each point of an opponent. */
enum { BRIGHTWELL_FACTOR = 6 };

static void score_pair(const struct tournament *tournament, struct board *board)
{
    bool is_swiss = tournament->system == SYSTEM_SWISS;
    board->counts = board->outcome != BOARD_AWAITED;
    if (board->seats == 1) {
        board->points[0] = is_swiss * tournament->legs *
                           (board->outcome == BOARD_BYE ? 1 : 0.5);
        return;
    }
    for (int seat = 0; board->counts && seat < 2; seat++) {
        double for_first = board->places[!seat] == 1 ? 0.5 : 1;
        board->points[seat] = board->places[seat] == 1 ? for_first : 0;
    }
}

/* How many fewer penalties a seat took than the others at its table, on
 * average. */
static double margin_of(const struct board *board, int seat)
{
    int total = 0;
    for (int i = 0; i < board->seats; i++) {
        total += board->scores[i];
    }
    return (double)(total - board->seats * board->scores[seat]) /
           (board->seats - 1);
}

static bool had_common_deals(const struct board *board)
{
    return board->outcome == BOARD_PLAYED && !board->is_real;
}

/* The same seat holds the same cards at each table on screens, so its average
 * margin is what those cards were worth. One who was absent scores the round's
 * worst. */
static void score_card_round(struct board *boards, int count)
{
    double worth[GAME_MAX_SEATS] = {0};
    double worst = 0;
    int compared = 0;
    for (struct board *board = boards; board < boards + count; board++) {
        compared += had_common_deals(board);
        for (int seat = 0; had_common_deals(board) && seat < board->seats;
             seat++) {
            worth[seat] += margin_of(board, seat);
        }
    }
    for (struct board *board = boards; board < boards + count; board++) {
        board->counts = board->outcome != BOARD_AWAITED;
        for (int seat = 0;
             board->outcome == BOARD_PLAYED && seat < board->seats; seat++) {
            double luck = had_common_deals(board) && compared > 1
                              ? worth[seat] / compared
                              : 0;
            board->points[seat] =
                round(10 * (margin_of(board, seat) - luck)) / 10;
            worst = fmin(worst, board->points[seat]);
        }
    }
    for (struct board *board = boards; board < boards + count; board++) {
        for (int seat = 0;
             board->counts && board->seats > 1 && seat < board->seats; seat++) {
            board->points[seat] =
                board->places[seat] ? board->points[seat] : worst;
        }
    }
}

static void score_boards(struct tournament *tournament)
{
    struct board *boards = tournament->boards;
    for (int first = 0, next = 0; first < tournament->board_count;
         first = next) {
        for (; next < tournament->board_count &&
               boards[next].round == boards[first].round;
             next++) {
            if (tournament->terms.seats == 2) {
                score_pair(tournament, &boards[next]);
            }
        }
        if (tournament->terms.seats > 2 &&
            !tournament_is_sealed(tournament, boards[first].round)) {
            score_card_round(boards + first, next - first);
        }
    }
}

static void add_points(const struct tournament *tournament,
                       const struct board *board, int seat, struct entrant *own)
{
    bool has_played = board->outcome == BOARD_PLAYED && board->places[seat];
    own->points = round(10 * (own->points + board->points[seat])) / 10;
    own->games += board->seats > 1;
    own->tie_breaks[TIE_WINS] += has_played && board->places[seat] == 1;
    own->tie_breaks[TIE_PENALTIES] +=
        tournament->terms.seats > 2 ? board->scores[seat] : 0;
}

/* A game that was not played counts as a draw in discs, against someone with
 * one's own points. Brightwell also counts so a game against one who has left.
 */
static void add_tie_breaks(const struct tournament *tournament,
                           const struct board *board, int seat,
                           struct entrant *own)
{
    if (tournament->terms.seats > 2 ||
        (board->seats == 1 && tournament->system != SYSTEM_SWISS)) {
        return;
    }
    const struct entrant *other =
        board->outcome == BOARD_PLAYED
            ? tournament_entrant(tournament, board->players[!seat])
            : NULL;
    int games = board->seats == 1 ? tournament->legs : 1;
    double half = scoring_of(tournament->terms.game).discs / 2.0;
    double strength = other ? other->points : own->points;
    double *sums = own->tie_breaks;
    sums[TIE_BUCHHOLZ] += games * strength;
    sums[TIE_SONNEBORN_BERGER] += board->points[seat] * strength;
    if (other && other->status == ENTRANT_PLAYS) {
        sums[TIE_BRIGHTWELL] +=
            board->scores[seat] + BRIGHTWELL_FACTOR * strength;
    } else if (board->seats == 1 || board->places[seat]) {
        sums[TIE_BRIGHTWELL] +=
            games * (half + BRIGHTWELL_FACTOR * own->points);
    }
    sums[TIE_DISCS] +=
        other ? board->scores[seat]
              : (board->seats == 1 || board->places[seat]) * games * half;
}

static void for_each_result(const struct tournament *tournament,
                            void (*add)(const struct tournament *,
                                        const struct board *, int,
                                        struct entrant *))
{
    for (int i = 0; i < tournament->board_count; i++) {
        const struct board *board = &tournament->boards[i];
        for (int seat = 0; board->counts && seat < board->seats; seat++) {
            struct entrant *own =
                tournament_entrant(tournament, board->players[seat]);
            if (own) {
                add(tournament, board, seat, own);
            }
        }
    }
}

/* Negative if the first is ahead. */
static int compare_results(const struct entrant *a, const struct entrant *b,
                           const struct scoring *scoring)
{
    double lead = a->points - b->points;
    for (int i = 0; lead == 0 && i < TIE_BREAKS; i++) {
        enum tie_break kind = scoring->tie_breaks[i];
        lead = (a->tie_breaks[kind] - b->tie_breaks[kind]) *
               (kind == TIE_PENALTIES ? -1 : 1);
    }
    return (lead < 0) - (lead > 0);
}

static int compare_ranks(const void *first, const void *second, void *scoring)
{
    const struct entrant *a = *(struct entrant *const *)first;
    const struct entrant *b = *(struct entrant *const *)second;
    int order = compare_results(a, b, scoring);
    return order ? order : a->number - b->number;
}

void standings_work_out(struct tournament *tournament)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    struct entrant **ranking = tournament->ranking;
    score_boards(tournament);
    for_each_result(tournament, add_points);
    for_each_result(tournament, add_tie_breaks);
    for (int i = 0; i < tournament->entrant_count; i++) {
        ranking[i] = &tournament->entrants[i];
    }
    qsort_r(ranking, (size_t)tournament->entrant_count,
            sizeof(struct entrant *), compare_ranks, &scoring);
    for (int i = 0; i < tournament->entrant_count; i++) {
        bool is_tied =
            i > 0 && compare_results(ranking[i - 1], ranking[i], &scoring) == 0;
        ranking[i]->place = is_tied ? ranking[i - 1]->place : i + 1;
    }
}
