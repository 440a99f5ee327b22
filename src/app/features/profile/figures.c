/* A game's figures, and the graph of its rating. */
#include "app/features/profile/state.h"

static struct point graph_point(struct rect rect, struct rating_scale scale,
                                float along, int rating)
{
    return (struct point){rect.x + rect.w * along,
                          rect.y + rect.h * (float)(scale.most - rating) /
                                       (float)(scale.most - scale.least)};
}

void rating_graph(struct ui *ui, struct rect rect,
                  const struct game_standing *game)
{
    struct rating_scale scale = rating_scale_of(game, 4);
    struct type small = ui_type(ui, STYLE_SMALL);
    int games = game->rating_count - 1;
    ui_note(ui, rect,
            TR("Your rating went from {1} to {2}.", DIGITS(game->ratings[0]),
               DIGITS(game->ratings[games])));
    ui_lettering(ui, cut_bottom(&rect, 18, GAP), small, ALIGN_RIGHT,
                 TR("Rated games: {1}", DIGITS(games)));
    rect = inset(rect, 0, GAP);
    struct rect axis = cut_left(&rect, 34, GAP);
    rect.w -= SNUG;
    for (int level = scale.least; level <= scale.most; level += scale.step) {
        float y = roundf(graph_point(rect, scale, 0, level).y);
        paint_rect(ui->paint, (struct rect){rect.x, y, rect.w, 1}, 0,
                   faded(ui->theme->text, 0.12F));
        ui_lettering(ui, (struct rect){axis.x, y - 8, axis.w, 16}, small,
                     ALIGN_RIGHT, phrase_of_real(level, 0, false).text);
    }
    struct point last = {0};
    for (int i = 0; i <= games; i++) {
        struct point at =
            graph_point(rect, scale, (float)i / (float)games, game->ratings[i]);
        if (i > 0) {
            paint_line(ui->paint, last, at, 2.5F, ui->theme->accent);
        }
        if (rect.w > 14 * (float)games) {
            paint_circle(ui->paint, at, 3.2F, ui->theme->accent);
        }
        last = at;
    }
    paint_circle(ui->paint, last, 5.5F, ui->theme->accent);
}

void draw_figure(struct ui *ui, struct rect rect, const char *name,
                 const char *value)
{
    ui_note(ui, rect, TR("{1}: {2}", name, value));
    ui_lettering(ui, cut_top(&rect, 30, 0),
                 (struct type){FACE_BOLD, 22, ui->theme->text}, ALIGN_CENTRE,
                 value);
    ui_lettering(ui, rect, ui_type(ui, STYLE_SMALL), ALIGN_CENTRE, name);
}

void figure_tiles(struct ui *ui, struct rect *area,
                  const struct game_standing *game)
{
    const struct figure *figures = figures_of(game->game);
    int columns = area->w >= 520 ? 4 : 2;
    struct rect row = {0};
    for (int i = 0; figures[i].id; i++) {
        double value = figure_value(game, i);
        row = i % columns ? row : cut_top(area, 78, GAP);
        struct rect tile = column_of(row, i % columns, columns, GAP);
        ui_panel(ui, tile);
        draw_figure(
            ui, inset(tile, SNUG, GAP), tr(figures[i].title),
            isnan(value)
                ? "–"
                : phrase_of_real(value, figures[i].kind == FIGURE_MEAN, false)
                      .text);
    }
    if (game->totals.games < game->played) {
        ui_text(ui, area, STYLE_SMALL,
                TR("Games that were counted in detail: {1} of {2}",
                   DIGITS(game->totals.games), DIGITS(game->played)),
                GAP);
    }
}
