/* What the open database's games played from the position on the board. */
#include "app/features/analysis/inside.h"

#include <stdio.h>

void explorer_refresh(struct analysis_board *board)
{
    struct search_query query = archive_query(board->archive);
    struct error error;
    query.position = &board->notebook.cursor.state;
    board->explorer.serial = board->archive->serial;
    if (!collection_search(&board->archive->collection, query,
                           &board->explorer.found, &error)) {
        analysis_complain(board->shell, &error);
    }
}

/* The first seat's wins, the draws, and the other's wins, each in its colour.
 */
static void draw_outcomes(struct ui *ui, struct rect bar,
                          const struct game *game,
                          const struct result_counts *outcomes)
{
    static const struct colour fills[] = {{0.07F, 0.07F, 0.08F, 1},
                                          {0.45F, 0.45F, 0.45F, 1},
                                          {0.95F, 0.94F, 0.9F, 1}};
    const int counts[] = {outcomes->wins[0], outcomes->draws,
                          outcomes->wins[1]};
    int finished = counts[0] + counts[1] + counts[2];
    struct rect rest = bar;
    for (int i = 0; finished > 0 && i < COUNT_OF(counts); i++) {
        int fill = seat_is_light(game, 0) ? 2 - i : i;
        float share = (float)counts[i] / (float)finished;
        struct rect part = cut_left(&rest, share * bar.w, 0);
        struct type type = {FACE_BOLD, 12, fills[fill == 2 ? 0 : 2]};
        struct phrase percent =
            TR_WITH("{1}%", DIGITS((int)lroundf(100 * share)));
        paint_rect(ui->paint, part, 0, fills[fill]);
        if (ui_width(ui, type, percent.text) + 4 <= part.w) {
            ui_lettering(ui, part, type, ALIGN_CENTRE, percent.text);
        }
    }
    paint_outline(ui->paint, inset(bar, -1, -1), 2, 1,
                  faded(ui->theme->text, 0.35F));
}

/* Empty until the engine has one. */
static struct phrase value_of(const struct analysis_board *board,
                              const struct action *move)
{
    const struct analysis *analysis = &board->analysis;
    for (int i = 0; i < analysis->lines.count; i++) {
        const struct player_report *report = &analysis->lines.at[i].report;
        if (report->step > 0 && action_same(&report->action, move)) {
            return scores_words(analysis->state.game, report);
        }
    }
    return phrase_of("");
}

static bool played_row(struct analysis_board *board, struct rect row,
                       const struct played_move *played, const char *kind)
{
    struct ui *ui = board->ui;
    const struct game_state *state = &board->notebook.cursor.state;
    const struct result_counts *outcomes = &played->outcomes;
    int seat = played->move.seat;
    struct phrase name = play_move_name(state, &played->move);
    struct phrase results =
        TR_WITH("won {1}, drawn {2}, lost {3}", DIGITS(outcomes->wins[seat]),
                DIGITS(outcomes->draws), DIGITS(outcomes->wins[!seat]));
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%s.%.30s", kind, name.text);
    bool pressed =
        analysis_row(ui, row, key,
                     TR_COUNT("{2}: {1} game; {3}", "{2}: {1} games; {3}",
                              outcomes->games, name.text, results.text)
                         .text);
    row = inset(row, GAP, 0);
    ui_lettering(ui,
                 cut_left(&row, board->play->scene->carrying ? 84 : 44, GAP),
                 ui_type(ui, STYLE_STRONG), ALIGN_LEFT, name.text);
    ui_lettering(ui, cut_left(&row, 56, GUTTER), ui_type(ui, STYLE_QUIET),
                 ALIGN_RIGHT, DIGITS(outcomes->games));
    ui_lettering(ui, cut_right(&row, 44, GAP), ui_type(ui, STYLE_BODY),
                 ALIGN_RIGHT, value_of(board, &played->move).text);
    draw_outcomes(ui, centred(row, row.w, 20), state->game, outcomes);
    return pressed;
}

void explorer_invitation(struct analysis_board *board, struct rect *area,
                         bool is_open)
{
    *area = inset(*area, GAP, 0);
    cut_top(area, GAP / 2, 0);
    if (is_open) {
        archive_invitation(
            board->archive, area,
            tr("Open a file of games, to search it by player and see what "
               "was played from each position."));
    } else {
        ui_text(board->ui, area, STYLE_QUIET, tr("Opening the database…"), 0);
    }
}

/* Returns the move that is pressed, or NULL. */
static const struct action *played_rows(struct analysis_board *board,
                                        struct rect *area, float row_height,
                                        bool are_faced)
{
    const struct search_results *found = &board->explorer.found;
    const struct played_moves *moves =
        are_faced ? &found->faced : &found->played;
    const struct action *chosen = NULL;
    if (moves->count > 0 && found->people.count > 0) {
        ui_line(board->ui, inset(cut_top(area, 26, 0), GAP, 0), STYLE_SMALL,
                are_faced ? tr("Their opponents played") : tr("They played"));
    }
    for (int i = 0; i < moves->count; i++) {
        struct rect row = cut_top(area, row_height, 0);
        if (row_is_near(board->ui, row) &&
            played_row(board, row, &moves->at[i],
                       are_faced ? "faced" : "played")) {
            chosen = &moves->at[i].move;
        }
    }
    return chosen;
}

static struct phrase count_words(const struct analysis_board *board)
{
    const struct archive *archive = board->archive;
    const struct search_results *found = &board->explorer.found;
    const char *name =
        found->people.count == 1
            ? name_table_name(&archive->collection.names[PLAYER_NAMES],
                              found->people.listed[0].name)
            : archive_query(archive).player;
    return name ? TR_COUNT("{1} game of “{2}” came here",
                           "{1} games of “{2}” came here", found->all.games,
                           name)
                : TR_COUNT("{1} game came here", "{1} games came here",
                           found->all.games);
}

void explorer_list(struct analysis_board *board, struct rect *area,
                   float row_height)
{
    struct ui *ui = board->ui;
    struct archive *archive = board->archive;
    const struct search_results *found = &board->explorer.found;
    bool is_open = archive_want(archive, board->notebook.record.start.game);
    if (board->explorer.serial != archive->serial) {
        explorer_refresh(board);
    }
    if (!is_open || archive->collection.count == 0) {
        explorer_invitation(board, area, is_open);
        return;
    }
    struct phrase filters = archive_filter_words(archive);
    bool lists = BUTTON(ui, cut_top(area, row_height, 0), "list",
                        count_words(board).text, ICON_SEARCH, LOOK_ROW);
    if (*filters.text) {
        ui_line(ui, inset(cut_top(area, 22, 0), GAP, 0), STYLE_SMALL,
                filters.text);
    }
    if (found->people.count > 1) {
        archive_people_button(archive, cut_top(area, row_height, THIN), found);
    }
    const struct action *played = played_rows(board, area, row_height, false);
    const struct action *faced = played_rows(board, area, row_height, true);
    if (played || faced) {
        struct action move = played ? *played : *faced;
        analysis_play_moves(board, &move, 1);
    } else if (lists) {
        board->list.follows_board = found->all.games > 0;
        board->list.scroll = (struct scroll){0};
        analysis_show(board, PAGE_GAMES);
    }
}
