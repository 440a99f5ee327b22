/* The games that were played on screens, in their clubs' format. */
#include "server/tournaments/reports.h"

#include "table/game_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BOARDS_A_PAGE = 20 };

static bool add_tags(const struct tournament *tournament,
                     const struct board *board, int64_t began,
                     struct record *record, struct error *error)
{
    struct text title = {0};
    struct tm parts;
    char date[32];
    char round[32];
    strftime(date, sizeof date, "%Y.%m.%d",
             localtime_r(&(time_t){began / 1000}, &parts));
    snprintf(round, sizeof round, tournament->legs > 1 ? "%d.%d" : "%d",
             board->round, board->leg);
    report_add_title(tournament, &title);
    bool ok = record_set_tag(record, "Event", text_string(&title), error) &&
              record_set_tag(record, "Date", date, error) &&
              record_set_tag(record, "Round", round, error);
    for (int seat = 0; ok && seat < board->seats; seat++) {
        ok = record_set_tag(record, tournament->terms.game->seat_names[seat],
                            report_name(tournament, board->players[seat]),
                            error);
    }
    text_free(&title);
    return ok;
}

/* A game that was broken off or ruled on says what it counted as. */
static bool add_ruling(const struct board *board, struct record *record,
                       struct error *error)
{
    char comment[64];
    struct game_state last = record_cursor_at(record, record->end).state;
    struct game_result result = game_result(&last);
    double due = result.winner == SEAT_NONE ? 0.5 : result.winner == 0;
    snprintf(comment, sizeof comment, "In the tournament this counts as %g-%g.",
             board->points[0], board->points[1]);
    return board->seats > 2 || (result.over && due == board->points[0]) ||
           record_comment(record, record->end, comment, error);
}

static void write_game(const struct tournament *tournament,
                       const struct board *board,
                       const struct room_log_reading *reading, struct text *out)
{
    const struct format *format =
        format_of_extension(scoring_of(tournament->terms.game).extension);
    struct log_entries entries = {0};
    struct record record = {0};
    struct error unused;
    out->failed |= !room_log_take(reading, &entries);
    if (entries.count > 0 &&
        room_log_replay(&tournament->terms, &entries, &record, &unused) &&
        record.end != RECORD_ROOT) {
        out->failed |=
            !add_tags(tournament, board, entries.at->at, &record, &unused) ||
            !add_ruling(board, &record, &unused) ||
            !format->write(&record, out, &unused);
    }
    record_free(&record);
    free(entries.at);
}

static bool has_game(const struct board *board)
{
    return board->room && board->counts;
}

void games_write(struct database *database, const struct tournament *tournament,
                 struct tournament_report *report)
{
    struct room_log_reading readings[BOARDS_A_PAGE];
    int64_t pages =
        (tournament->board_count + BOARDS_A_PAGE - 1) / BOARDS_A_PAGE;
    for (int64_t page = report->page ? report->page : 1;
         page <= pages && (!report->page || page == report->page); page++) {
        const struct board *boards =
            tournament->boards + (page - 1) * BOARDS_A_PAGE;
        int count =
            page < pages
                ? BOARDS_A_PAGE
                : (int)(tournament->boards + tournament->board_count - boards);
        for (int i = 0; i < count; i++) {
            if (has_game(&boards[i])) {
                room_log_ask(database, boards[i].room, 0, &readings[i]);
            }
        }
        database_wait(database);
        for (int i = 0; i < count; i++) {
            if (has_game(&boards[i])) {
                write_game(tournament, &boards[i], &readings[i], &report->text);
            }
        }
        report->has_more = page < pages;
    }
}
