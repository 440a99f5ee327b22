/* A row for each player, and a column for each game. A cell is the opponent's
 * row, the side and the points, as in "12 b 1 (40)". */
#include "server/tournaments/reports.h"

#include <stdlib.h>
#include <string.h>

static const char style[] =
    "body { margin: 2em; font: 15px/1.4 Inter, system-ui, sans-serif; color: "
    "#241f1a; background: #fff }\n"
    "h1 { margin: 0; font: 600 2em Vollkorn, Georgia, serif }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .35em .8em; text-align: left; white-space: nowrap; "
    "border-bottom: 1px solid #d8d2c6 }\n"
    "th { border-bottom: 2px solid }\n"
    "tr:nth-child(even) { background: #f7f4ee }\n";

enum cell_kind { CELL_HEADING, CELL_NAME, CELL_OTHER };

struct crosstable {
    bool is_html;
    int column;
    struct text *out;
};

/* A spreadsheet would work these out, or take them for a number or a date. */
static bool needs_apostrophe(const char *name)
{
    return (*name && strchr("=+-@'", *name)) ||
           !name[strspn(name, "0123456789 .,:/%$()+-eE")] ||
           string_same(name, "true") || string_same(name, "false");
}

static void add_cell(struct crosstable *sheet, enum cell_kind kind,
                     const char *text)
{
    struct text *out = sheet->out;
    bool is_first = sheet->column++ == 0;
    if (sheet->is_html) {
        text_printf(out, "%s<t%c>", is_first ? "<tr>" : "",
                    kind == CELL_HEADING ? 'h' : 'd');
        markup_add_text(out, text);
        text_printf(out, "</t%c>", kind == CELL_HEADING ? 'h' : 'd');
        return;
    }
    text_add(out, is_first ? "" : ",");
    if (kind != CELL_NAME) {
        text_add(out, text);
        return;
    }
    text_add(out, needs_apostrophe(text) ? "\"'" : "\"");
    for (; *text; text++) {
        text_add_bytes(out, *text == '"' ? "\"\"" : text, 1 + (*text == '"'));
    }
    text_add_char(out, '"');
}

static void add_number(struct crosstable *sheet, double number)
{
    add_cell(sheet, CELL_OTHER, report_number(number).text);
}

static void end_row(struct crosstable *sheet)
{
    text_add(sheet->out, sheet->is_html ? "</tr>\n" : "\r\n");
    sheet->column = 0;
}

static void add_headings(struct crosstable *sheet,
                         const struct tournament *tournament,
                         const struct scoring *scoring)
{
    add_cell(sheet, CELL_HEADING, tr("No."));
    add_cell(sheet, CELL_HEADING, tr("Place"));
    add_cell(sheet, CELL_HEADING, tr("Name"));
    for (int i = 0; i < tournament->round * tournament->legs; i++) {
        struct phrase round = phrase_of_number(1 + i / tournament->legs);
        add_cell(sheet, CELL_HEADING,
                 i % tournament->legs ? TR("Round {1} return", round.text)
                                      : TR("Round {1}", round.text));
    }
    add_cell(sheet, CELL_HEADING, tr("Points"));
    for (int i = 0; i < TIE_BREAKS; i++) {
        add_cell(sheet, CELL_HEADING,
                 tr(tie_break_names[scoring->tie_breaks[i]][1]));
    }
    end_row(sheet);
}

/* `rows` has each entrant's row, from 0. */
static void write_game(const struct tournament *tournament, const int *rows,
                       const struct board *board, int seat, struct text *out)
{
    const struct entrant *other =
        board->seats == 2
            ? tournament_entrant(tournament, board->players[!seat])
            : NULL;
    if (board->seats == 1) {
        text_add(out, tr("bye"));
    } else if (other) {
        text_printf(out, "%d %c", 1 + rows[other - tournament->entrants],
                    char_lower(*tr(tournament->terms.game->seat_names[seat])));
    } else {
        text_printf(out, "%s%s", TR("table {1}", DIGITS(board->number)),
                    board->counts ? ":" : "");
    }
    if (!board->counts) {
        return;
    }
    text_printf(out, " %s", report_number(board->points[seat]).text);
    if (board->seats > 1 &&
        (board->outcome == BOARD_FORFEITED || !board->places[seat])) {
        text_printf(out, " (%s)", tr("forfeit"));
    } else if (board->seats > 2 ||
               (other && scoring_of(tournament->terms.game).discs)) {
        text_printf(out, " (%d)", board->scores[seat]);
    }
}

static void add_row(struct crosstable *sheet,
                    const struct tournament *tournament, const int *rows,
                    int row, const struct board *const *games)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    const struct entrant *entrant = tournament->ranking[row];
    struct text cell = {0};
    add_number(sheet, row + 1);
    add_number(sheet, entrant->place);
    add_cell(sheet, CELL_NAME, report_name(tournament, entrant->number));
    for (int i = 0; i < tournament->round * tournament->legs; i++) {
        text_clear(&cell);
        if (games[i]) {
            write_game(tournament, rows, games[i],
                       board_seat_of(games[i], entrant->number), &cell);
        }
        add_cell(sheet, CELL_OTHER, text_string(&cell));
    }
    add_number(sheet, entrant->points);
    for (int i = 0; i < TIE_BREAKS; i++) {
        add_number(sheet, entrant->tie_breaks[scoring.tie_breaks[i]]);
    }
    end_row(sheet);
    text_free(&cell);
}

static void write_sheet(struct crosstable sheet,
                        const struct tournament *tournament)
{
    struct scoring scoring = scoring_of(tournament->terms.game);
    size_t columns = (size_t)tournament->round * (size_t)tournament->legs;
    const struct board **games =
        calloc(columns * (size_t)tournament->entrant_count + 1,
               sizeof(struct board *));
    int rows[MOST_ENTRANTS] = {0};
    if (!games) {
        sheet.out->failed = true;
        return;
    }
    for (int row = 0; row < tournament->entrant_count; row++) {
        rows[tournament->ranking[row] - tournament->entrants] = row;
    }
    for (const struct board *board = tournament->boards;
         board < tournament->boards + tournament->board_count; board++) {
        size_t column =
            (size_t)((board->round - 1) * tournament->legs + board->leg - 1);
        for (int seat = 0; column < columns && seat < board->seats; seat++) {
            const struct entrant *entrant =
                tournament_entrant(tournament, board->players[seat]);
            if (entrant) {
                games[(size_t)rows[entrant - tournament->entrants] * columns +
                      column] = board;
            }
        }
    }
    add_headings(&sheet, tournament, &scoring);
    for (int row = 0; row < tournament->entrant_count; row++) {
        add_row(&sheet, tournament, rows, row, games + (size_t)row * columns);
    }
    free(games);
}

void crosstable_write_csv(const struct tournament *tournament, struct text *out)
{
    text_add(out, "\xef\xbb\xbf"); /* by which a spreadsheet knows UTF-8 */
    write_sheet((struct crosstable){false, 0, out}, tournament);
}

void crosstable_write_html(const struct tournament *tournament,
                           struct text *out)
{
    report_begin_html(tournament, style, out);
    text_add(out, "<table>\n");
    write_sheet((struct crosstable){true, 0, out}, tournament);
    text_add(out, "</table>\n");
}
