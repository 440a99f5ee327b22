/* The list of the moves with their scores and lines, and the bar above it. */
#include "app/features/analysis/inside.h"

#include <stdio.h>
#include <string.h>

/* More than two lines of a row can hold. */
enum { FOLDED_PLIES = 48 };

static struct phrase engine_status_of(const struct analysis_board *board)
{
    const struct analysis *analysis = &board->analysis;
    struct phrase depth = phrase_of_number(analysis->lines.depth);
    int64_t seconds = (int64_t)analysis->lines.seconds;
    if (game_turn(&analysis->state) == SEAT_NONE) {
        return phrase_of(tr(board->play->scene->why_over(&analysis->state)));
    }
    if (board->engine->loading > 0) {
        return engine_loading_words(board->engine);
    }
    if (analysis_is_exact(analysis)) {
        return phrase_of(tr("Exact, with perfect play"));
    }
    if (analysis->lines.depth == 0) {
        return phrase_of(thinking_rests(board) ? tr("Paused")
                                               : tr("Thinking…"));
    }
    if (thinking_rests(board) || !analysis_can_deepen(analysis)) {
        return TR_WITH("Stopped at depth {1}", depth.text);
    }
    return TR_WITH("Depth {1} · {2}", depth.text,
                   seconds < 120 ? TR("{1} s", DIGITS(seconds))
                                 : TR("{1} min", DIGITS(seconds / 60)));
}

static struct phrase standing_of(const struct notebook *notebook)
{
    const struct game_state *state = &notebook->cursor.state;
    int winner = game_result(state).winner;
    if (game_turn(state) != SEAT_NONE) {
        return phrase_of(seat_is_light(state->game, game_turn(state))
                             ? tr("White to move")
                             : tr("Black to move"));
    }
    return winner == SEAT_NONE
               ? phrase_of(tr("A draw"))
               : TR_WITH("{1} wins", seat_colour(&notebook->record, winner));
}

void scores_status(struct analysis_board *board, struct rect bar)
{
    const float width_for_settings = 300;
    struct ui *ui = board->ui;
    const struct game_state *state = &board->analysis.state;
    bool rests = thinking_rests(board);
    if (bar.w >= width_for_settings &&
        BUTTON(ui, cut_right(&bar, ROW, 0), "engine_settings", NULL,
               ICON_SETTINGS, LOOK_BARE, tr("Engine settings"))) {
        analysis_ask(board, &analysis_engine_dialog, "ok");
    }
    if (analysis_can_deepen(&board->analysis) &&
        BUTTON(ui, cut_right(&bar, ROW, 0), "think", NULL,
               rests ? ICON_PLAY : ICON_PAUSE, LOOK_BARE,
               rests ? tr("Think on") : tr("Stop thinking"))) {
        thinking_toggle(board);
    }
    cut_left(&bar, GAP + HAIR, 0);
    cut_right(&bar, THIN, 0);
    for (int seat = 1; seat >= 0; seat--) {
        struct point centre = centre_of(cut_right(&bar, 30, THIN));
        draw_score_disc(ui, centre, 15, seat_is_light(state->game, seat),
                        game_result(state).points[seat]);
    }
    struct type type = ui_type_at(ui, STYLE_STRONG, 15);
    ui_label(ui, cut_top(&bar, 22, 0), type, ALIGN_LEFT,
             standing_of(&board->notebook).text);
    ui_line(ui, bar, STYLE_SMALL, engine_status_of(board).text);
}

/* What follows its first move. */
static void write_continuation(const struct game_state *state,
                               const struct player_line *line, int most,
                               struct text *out)
{
    struct game_state at = *state;
    for (int i = 0; i < line->count && i <= most; i++) {
        if (i > 0) {
            text_printf(out, "%s%s", i > 1 ? " " : "",
                        play_move_name(&at, &line->at[i]).text);
        }
        game_apply(&at, &line->at[i]);
    }
}

/* As many whole moves as two lines of text hold, and a sign if there are more.
 */
static void draw_folded(struct ui *ui, struct rect rect, struct type type,
                        const char *moves)
{
    float step = ui_paragraph_height(ui, rect.w, type, "…");
    bool has_two = ui_width(ui, type, moves) > rect.w && 2 * step <= rect.h;
    rect = centred(rect, rect.w, has_two ? 2 * step : step);
    for (int left = 1 + has_two; left > 0; left--) {
        struct text part = {0};
        bool is_cut = left == 1 && ui_width(ui, type, moves) > rect.w;
        size_t length = ui_line_length(
            ui, type, moves, rect.w - (is_cut ? ui_width(ui, type, " …") : 0));
        text_printf(&part, "%.*s%s", (int)length, moves, is_cut ? " …" : "");
        ui_lettering(ui, cut_top(&rect, step, 0), type, ALIGN_LEFT,
                     text_string(&part));
        moves = string_skip_space(moves + length);
        text_free(&part);
    }
}

enum row_press { ROW_UNPRESSED, ROW_PLAYED, ROW_ADDED };

struct line_columns {
    float name;
    float badge;
    float height;
};

static struct control_key key_for(const char *stem, const char *move)
{
    struct control_key key;
    snprintf(key.text, sizeof key.text, "%s.%.30s", stem, move);
    return key;
}

/* Returns whether it is to be added to the notebook. */
static bool unfolded_line(struct ui *ui, struct rect *area, const char *moves)
{
    struct rect inside = inset(*area, GAP, 0);
    ui_paragraph(ui, &inside, ui_type_at(ui, STYLE_BODY, 14), ALIGN_LEFT, moves,
                 0);
    *area = inset(inside, -GAP, 0);
    bool adds = BUTTON(ui, cut_top(area, ROW, 0), "add_line",
                       tr("Add this line"), ICON_PLUS, LOOK_ROW);
    paint_rect(ui->paint, inset(cut_top(area, 1, THIN), GAP, 0), 0,
               faded(ui->theme->text, 0.12F));
    return adds;
}

static enum row_press score_row(struct analysis_board *board,
                                const struct lines *lines, struct rect *area,
                                int index, struct line_columns columns)
{
    struct ui *ui = board->ui;
    const struct game_state *state = &board->analysis.state;
    const struct scored_line *line = &lines->at[index];
    bool is_book = lines != &board->analysis.lines;
    const struct player_report *report = &line->report;
    bool is_unfolded = board->unfolded_in == lines &&
                       action_same(&board->unfolded, &report->action);
    struct rect row = cut_top(area, columns.height, 0);
    if (!is_unfolded && !row_is_near(ui, row)) {
        return ROW_UNPRESSED;
    }
    struct phrase name = play_move_name(state, &report->action);
    struct phrase score = scores_words(state->game, report);
    struct rect fold = cut_right(&row, ROW, 0);
    enum row_press press = ROW_UNPRESSED;
    if (analysis_row(
            ui, row, key_for(is_book ? "book" : "score", name.text).text,
            report->exact ? TR("{1}: {2}, exact", name.text, score.text)
                          : TR("{1}: {2}", name.text, score.text))) {
        press = ROW_PLAYED;
    }
    if (line->pv.count > 1 &&
        BUTTON(ui, fold, key_for(is_book ? "bookline" : "line", name.text).text,
               NULL, is_unfolded ? ICON_FOLD : ICON_UNFOLD, LOOK_BARE,
               is_unfolded ? TR("Hide the line of {1}", name.text)
                           : TR("Show the line of {1}", name.text))) {
        board->unfolded = report->action;
        board->unfolded_in = is_unfolded ? NULL : lines;
    }
    struct type type = ui_type(ui, STYLE_STRONG);
    cut_left(&row, GAP, 0);
    ui_lettering(ui, cut_left(&row, columns.name, GAP), type, ALIGN_LEFT,
                 name.text);
    struct rect badge =
        centred(cut_left(&row, columns.badge, GAP), columns.badge, 24);
    type.size = 14;
    type.colour =
        scores_badge(ui, lines, index, badge, faded(ui->theme->text, 0.1F));
    ui_lettering(ui, inset(badge, THIN, 0), type, ALIGN_CENTRE, score.text);
    struct text moves = {0};
    if (is_unfolded) {
        write_continuation(state, &line->pv, PLAYER_LINE_PLIES, &moves);
        press =
            unfolded_line(ui, area, text_string(&moves)) ? ROW_ADDED : press;
    } else if (ui_is_watched(ui) && row.w >= 2 * ROW) {
        struct type small = ui_type(ui, STYLE_SMALL);
        small.colour = index == 0 ? ui->theme->text : small.colour;
        write_continuation(state, &line->pv, FOLDED_PLIES, &moves);
        draw_folded(ui, row, small, text_string(&moves));
    }
    text_free(&moves);
    return press;
}

void scores_rows(struct analysis_board *board, const struct lines *lines,
                 struct rect *area, float row_height)
{
    struct ui *ui = board->ui;
    const struct analysis *analysis = &board->analysis;
    struct line_columns columns = {24, 56, row_height};
    enum row_press press = ROW_UNPRESSED;
    int chosen = 0;
    for (int i = 0; i < lines->count; i++) {
        const struct player_report *report = &lines->at[i].report;
        columns.name = fmaxf(
            columns.name,
            ui_width(ui, ui_type(ui, STYLE_STRONG),
                     play_move_name(&analysis->state, &report->action).text));
        columns.badge =
            fmaxf(columns.badge,
                  ui_width(ui, ui_type_at(ui, STYLE_STRONG, 14),
                           scores_words(analysis->state.game, report).text) +
                      GUTTER);
    }
    columns.name = fminf(columns.name, 0.35F * area->w);
    columns.badge = fminf(columns.badge, 0.38F * area->w);
    for (int i = 0; i < lines->count; i++) {
        enum row_press row = score_row(board, lines, area, i, columns);
        chosen = row == ROW_UNPRESSED ? chosen : i;
        press = row == ROW_UNPRESSED ? press : row;
    }
    if (press == ROW_PLAYED) {
        struct action move = lines->at[chosen].report.action;
        analysis_play_moves(board, &move, 1);
    } else if (press == ROW_ADDED) {
        analysis_add_line(board, &lines->at[chosen].pv);
    }
}

void scores_list(struct analysis_board *board, struct rect *area,
                 float row_height)
{
    scores_rows(board, &board->analysis.lines, area, row_height);
}
