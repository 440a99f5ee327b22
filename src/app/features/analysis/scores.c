/* The engine's scores: in words, and on the board. They are for the side to
 * move. */
#include "app/features/analysis/inside.h"

/* Such a game's exact score says only who wins. */
static bool is_verdict(const struct game *game,
                       const struct player_report *report)
{
    return report->exact && game->why_over;
}

static struct phrase figure_of(const struct player_report *report, int decimals)
{
    double unit = pow(10, report->exact ? 0 : decimals);
    double score = round(report->score * unit) / unit;
    return phrase_of_real(score == 0 ? 0 : score, report->exact ? 0 : decimals,
                          score != 0);
}

struct phrase scores_words(const struct game *game,
                           const struct player_report *report)
{
    if (report->step == 0) {
        return phrase_of("…");
    }
    if (is_verdict(game, report) && report->plies > 0) {
        return TR_WITH(report->score > 0 ? TO_TRANSLATE("wins in {1}")
                                         : TO_TRANSLATE("loses in {1}"),
                       DIGITS(player_moves_to_end(report->plies)));
    }
    if (is_verdict(game, report)) {
        const char *decided = report->score > 0 ? tr("wins") : tr("loses");
        return phrase_of(report->score == 0 ? tr("draws") : decided);
    }
    return figure_of(report, game->why_over ? 2 : 1);
}

/* An estimate is round, and an exact score square with a rim. */
struct colour scores_badge(struct ui *ui, const struct lines *lines, int index,
                           struct rect rect, struct colour ground)
{
    const struct player_report *report = &lines->at[index].report;
    bool best = report->step > 0 && report->score == lines->at[0].report.score;
    float radius = report->exact ? 0.16F * rect.h : rect.h / 2;
    paint_rect(ui->paint, rect, radius, best ? ui->theme->accent : ground);
    if (report->exact) {
        paint_outline(ui->paint, rect, radius, 1.5F, ui->theme->text);
    }
    return best ? ui->theme->on_accent : ui->theme->text;
}

/* On the square; for a carried piece short of it, so that two can go to one. */
static struct point place_of(const struct viewing *viewing,
                             const struct path *path)
{
    const float short_by = 0.3F;
    struct point end = centre_on_show(viewing, path->cells[path->count - 1]);
    if (path->count > 1) {
        struct point from =
            centre_on_show(viewing, path->cells[path->count - 2]);
        end.x += copysignf(short_by + 0.14F, from.x - end.x);
        end.y += copysignf(short_by, from.y - end.y);
    }
    return end;
}

static void draw_way(struct analysis_board *board, const struct path *path)
{
    struct paint *paint = board->ui->paint;
    struct colour colour = board->ui->theme->accent;
    float width = 0;
    struct point to = {0};
    struct point from = {0};
    for (int i = 1; i < path->count; i++) {
        struct point start = centre_on_show(board->viewing, path->cells[i - 1]);
        struct point end = centre_on_show(board->viewing, path->cells[i]);
        float clear =
            i == 1 ? MAN_RADIUS / hypotf(end.x - start.x, end.y - start.y) : 0;
        from = analysis_cell_on_screen(board->viewing,
                                       point_blend(start, end, clear), NULL);
        to = analysis_cell_on_screen(board->viewing, end, &width);
        paint_line(paint, from, to, 0.07F * width, colour);
    }
    if (path->count > 1) {
        paint_circle(paint, to, 0.13F * width, colour);
    }
}

static void draw_score(struct analysis_board *board, const struct lines *lines,
                       int index, const struct path *path)
{
    struct ui *ui = board->ui;
    const struct analysis *analysis = &board->analysis;
    const struct player_report *report = &lines->at[index].report;
    float cell = 0;
    struct point at = analysis_cell_on_screen(
        board->viewing, place_of(board->viewing, path), &cell);
    bool is_carried = path->count > 1;
    float size = floorf(is_carried ? clamp(0.23F * cell, 10, 16)
                                   : clamp(0.32F * cell, 10, 19));
    int decimals = is_carried && cell >= 54 ? 2 : 1;
    struct phrase figure =
        figure_of(report, fabs(report->score) < 9.95 ? decimals : 0);
    struct type type = {FACE_BOLD, size};
    bool verdict = is_verdict(analysis->state.game, report);
    float width = verdict ? 1.7F * size
                          : fmaxf(ui_width(ui, type, figure.text) + 0.6F * size,
                                  1.7F * size);
    struct rect rect = {roundf(at.x - width / 2), roundf(at.y - 0.8F * size),
                        roundf(width), roundf(1.6F * size)};
    struct colour ground = ui->theme->panel;
    ground.a = 1;
    type.colour = scores_badge(ui, lines, index, rect, ground);
    if (verdict && report->score != 0) {
        icon_draw(ui->paint, report->score > 0 ? ICON_TICK : ICON_CLOSE,
                  centre_of(rect), 1.3F * size, type.colour);
    } else {
        ui_lettering(ui, rect, type, ALIGN_CENTRE, verdict ? "=" : figure.text);
    }
}

void scores_draw_on_board(struct analysis_board *board,
                          const struct lines *lines)
{
    const struct analysis *analysis = &board->analysis;
    const struct play *play = board->play;
    if (!board->ui->paint || board->ui->now < play->still_at ||
        play->carried.count > 1) {
        return;
    }
    /* The better of two in one place ends up on top. */
    for (int i = lines->count; i-- > 0;) {
        const struct player_report *report = &lines->at[i].report;
        struct path path =
            play->scene->path_of(&analysis->state, &report->action);
        if (report->step == 0 || path.count == 0 ||
            (play->carried.count > 0 &&
             path.cells[0] != play->carried.cells[0])) {
            continue;
        }
        if (i == 0) {
            draw_way(board, &path);
        }
        draw_score(board, lines, i, &path);
    }
}
