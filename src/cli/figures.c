#include "cli/figures.h"

#include "base/json.h"

#include <math.h>
#include <stdio.h>

void json_figures(struct text *out, const struct game_standing *game)
{
    const struct figure *figures = figures_of(game->game);
    json_begin_object(out, "figures");
    for (int i = 0; figures[i].id; i++) {
        double value = figure_value(game, i);
        if (isnan(value)) {
            json_null(out, figures[i].id);
        } else if (figures[i].kind == FIGURE_MEAN) {
            json_real(out, figures[i].id, value);
        } else {
            json_integer(out, figures[i].id, (int64_t)value);
        }
    }
    json_end_object(out);
    json_begin_list(out, "ratings");
    for (int i = 0; i < game->rating_count; i++) {
        json_integer(out, NULL, game->ratings[i]);
    }
    json_end_list(out);
}

/* A column for each of the latest games. */
static void print_graph(const struct game_standing *game)
{
    enum { COLUMNS = 70 };
    struct rating_scale scale = rating_scale_of(game, 8);
    int first = game->rating_count > COLUMNS ? game->rating_count - COLUMNS : 0;
    printf("\nRating: %.0f\n", game->rating);
    for (int level = scale.most; level >= scale.least; level -= scale.step) {
        int width = 0;
        printf("%5d |", level);
        for (int i = first; i < game->rating_count; i++) {
            if ((game->ratings[i] + scale.step / 2) / scale.step ==
                level / scale.step) {
                width += printf("%*s", i - first + 1 - width, "*");
            }
        }
        putchar('\n');
    }
}

void print_figures(const struct game_standing *game)
{
    const struct figure *figures = figures_of(game->game);
    printf("%s\n\n", game->game->title);
    for (int i = 0; figures[i].id; i++) {
        double value = figure_value(game, i);
        if (isnan(value)) {
            printf("%7s  %s\n", "-", figures[i].title);
        } else {
            printf("%7.*f  %s\n", figures[i].kind == FIGURE_MEAN, value,
                   figures[i].title);
        }
    }
    if (game->rated) {
        print_graph(game);
    }
}
