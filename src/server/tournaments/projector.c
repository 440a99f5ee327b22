/* One screen of standings and pairings, for the room to read. A large field
 * takes several, which come round in turn. */
#include "server/tournaments/reports.h"

/* Made by embed_file() in CMakeLists.txt. */
extern const char projector_style[];

enum { ROWS = 20, FEW_ROWS = 12 };

/* The rows of a list that a page shows. */
struct page_window {
    int first;
    int end;
};

static int pages_for(int count, int most_rows)
{
    return count > most_rows ? (count + most_rows - 1) / most_rows : 1;
}

static struct page_window begin_section(const char *heading, int count,
                                        int rows, int64_t page,
                                        struct text *out)
{
    int pages = pages_for(count, rows);
    rows = (count + pages - 1) / pages;
    int first = (int)((page - 1) % pages) * rows;
    struct page_window window = {first,
                                 first + rows < count ? first + rows : count};
    text_printf(out, "<section>\n<h2>%s", heading);
    if (pages > 1) {
        text_printf(out, " <small>%s</small>",
                    TR("{1} to {2} of {3}", DIGITS(first + 1),
                       DIGITS(window.end), DIGITS(count)));
    }
    text_add(out, "</h2>\n<table>\n<thead><tr>");
    return window;
}

static void add_name(const struct tournament *tournament, int player,
                     struct text *out)
{
    text_add(out, "<td class=\"name\">");
    markup_add_text(out, report_name(tournament, player));
    text_add(out, "</td>");
}

static void add_standings(const struct tournament *tournament, int64_t page,
                          struct text *out)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    bool has_begun = tournament->round > 0;
    struct page_window window =
        begin_section(has_begun ? tr("Standings") : tr("Players"),
                      tournament->entrant_count, ROWS, page, out);
    text_printf(out, "<th>%s</th><th class=\"names\">%s</th>",
                has_begun ? tr("Place") : tr("No."), tr("Name"));
    if (has_begun) {
        text_printf(out, "<th>%s</th><th>%s</th><th>%s</th>", tr("Points"),
                    tr(tie_break_names[scoring.tie_breaks[0]][1]),
                    tr(tie_break_names[scoring.tie_breaks[1]][1]));
    }
    text_add(out, "</tr></thead>\n");
    for (int i = window.first; i < window.end; i++) {
        const struct entrant *entrant = tournament->ranking[i];
        bool has_won = tournament->state == ROOM_OVER && entrant->place == 1;
        const char *style = entrant->status ? "quiet" : "";
        text_printf(out, "<tr class=\"%s\"><td>%d</td>",
                    has_won ? "first" : style,
                    has_begun ? entrant->place : i + 1);
        add_name(tournament, entrant->number, out);
        if (has_begun) {
            text_printf(
                out,
                "<td class=\"strong\">%s</td><td "
                "class=\"quiet\">%s</td><td class=\"quiet\">%s</td>",
                report_number(entrant->points).text,
                report_number(entrant->tie_breaks[scoring.tie_breaks[0]]).text,
                report_number(entrant->tie_breaks[scoring.tie_breaks[1]]).text);
        }
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table>\n</section>\n");
}

static void add_pair(const struct tournament *tournament,
                     const struct board *board, struct text *out)
{
    static const char *const halves[] = {"0", "½", "1"};
    add_name(tournament, board->players[0], out);
    text_printf(out, "<td class=\"result %s\">",
                board->counts ? "strong" : "quiet");
    if (!board->counts) {
        text_add(out, "–");
    } else if (board->outcome == BOARD_PLAYED &&
               scoring_of(tournament->terms.game).discs) {
        text_printf(out, "%d–%d", board->scores[0], board->scores[1]);
    } else {
        text_printf(out, "%s–%s", halves[(int)(2 * board->points[0])],
                    halves[(int)(2 * board->points[1])]);
    }
    text_add(out, "</td>");
    add_name(tournament, board->players[1], out);
}

static void add_table(const struct tournament *tournament,
                      const struct board *board, struct text *out)
{
    text_add(out, "<td class=\"names\" colspan=\"3\">");
    for (int seat = 0; seat < board->seats; seat++) {
        text_add(out, seat ? " · " : "");
        markup_add_text(out, report_name(tournament, board->players[seat]));
        if (board->counts && board->outcome == BOARD_PLAYED) {
            text_printf(out, "&nbsp;<span class=\"quiet\">%d</span>",
                        board->scores[seat]);
        }
    }
    if (board->seats == 1) {
        text_printf(out, " <span class=\"quiet\">%s</span>", tr("has a bye"));
    }
    text_add(out, "</td>");
}

static void add_round(const struct tournament *tournament,
                      const struct board *boards, int count, int64_t page,
                      struct text *out)
{
    const struct game *game = tournament->terms.game;
    bool is_for_two = tournament->terms.seats == 2;
    struct text heading = {0};
    text_printf(&heading, "%s%s", TR("Round {1}", DIGITS(tournament->round)),
                *boards->line ? ": " : "");
    markup_add_text(&heading, boards->line);
    struct page_window window = begin_section(
        text_string(&heading), count,
        is_for_two ? ROWS : 2 * ROWS / tournament->terms.seats, page, out);
    text_free(&heading);
    if (is_for_two) {
        text_printf(out,
                    "<th>%s</th><th class=\"name\">%s</th><th "
                    "class=\"result\">%s</th><th class=\"name\">%s</th>",
                    tr("Board"), tr(game->seat_names[0]), tr("Result"),
                    tr(game->seat_names[1]));
    } else {
        text_printf(out, "<th>%s</th><th class=\"names\">%s</th>", tr("Table"),
                    tr("Players, clockwise"));
    }
    text_add(out, "</tr></thead>\n");
    for (const struct board *board = boards + window.first;
         board < boards + window.end; board++) {
        text_add(out, "<tr><td>");
        if (board->seats > 1) {
            text_printf(out, "%d", board->number);
        }
        text_add(out, "</td>");
        (board->seats == 2 ? add_pair : add_table)(tournament, board, out);
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table>\n</section>\n");
}

void projector_write(const struct tournament *tournament, int64_t page,
                     struct text *out)
{
    enum { LAST_PAGE = 1 << 30 };
    int first = tournament->board_count;
    while (first > 0 &&
           tournament->boards[first - 1].round == tournament->round) {
        first--;
    }
    int players = tournament->entrant_count;
    bool has_few_rows = players <= FEW_ROWS * pages_for(players, ROWS) &&
                        tournament->board_count - first <= FEW_ROWS;
    page = page > 0 && page < LAST_PAGE ? page : 1;
    report_begin_html(tournament, projector_style, out);
    text_printf(out, "<main class=\"%s\" data-next=\"%d\">\n",
                has_few_rows ? "few" : "", (int)page + 1);
    add_standings(tournament, page, out);
    if (first < tournament->board_count) {
        add_round(tournament, tournament->boards + first,
                  tournament->board_count - first, page, out);
    }
    text_add(out, "</main>\n<script src=\"" PROJECTOR_SCRIPT "\"></script>\n");
}
