#include "profile/figures.h"

#include "profile/games/adapter.h"
#include "profile/standing.h"

#include <math.h>

const struct figure *figures_of(const struct game *game)
{
    static const struct figure none[] = {{0}};
    const struct profile_adapter *adapter = profile_adapter_of(game);
    return adapter ? adapter->figures : none;
}

static bool is_kept(const struct figure *figure)
{
    return figure->kind < FIGURE_MEAN;
}

double figure_value(const struct game_standing *game, int place)
{
    const struct figure *figure = &figures_of(game->game)[place];
    const struct count_totals *totals = &game->totals;
    int64_t per = figure->per ? totals->of[figure->per] : totals->games;
    switch (figure->kind) {
    case FIGURE_SUM:
        return (double)totals->of[place];
    case FIGURE_MEAN:
        return per > 0 ? (double)totals->of[figure->of] / (double)per : NAN;
    case FIGURE_PLAYED:
        return game->played;
    case FIGURE_WON:
        return game->verdicts[VERDICT_WIN];
    case FIGURE_DRAWN:
        return game->verdicts[VERDICT_DRAW];
    case FIGURE_LOST:
        return game->verdicts[VERDICT_LOSS];
    case FIGURE_LEFT:
        return game->left;
    case FIGURE_WINS_IN_A_ROW:
        return game->most_wins_in_a_row;
    default:
        return totals->has[place] ? (double)totals->of[place] : NAN;
    }
}

void counts_write(const struct game *game, const struct game_counts *counts,
                  struct text *line)
{
    const struct figure *figures = figures_of(game);
    for (int i = 0; counts->is_known && figures[i].id; i++) {
        if (is_kept(&figures[i]) && counts->of[i] != NO_COUNT) {
            entry_add_number(line, figures[i].id, counts->of[i]);
        }
    }
}

struct game_counts counts_read(const struct game *game,
                               const struct profile_entry *entry)
{
    const struct figure *figures = figures_of(game);
    struct game_counts counts = {0};
    for (int i = 0; figures[i].id; i++) {
        char value[2] = "";
        if (is_kept(&figures[i])) {
            entry_text(entry, figures[i].id, value, sizeof value);
        }
        counts.is_known |= *value != '\0';
        counts.of[i] = *value ? entry_number(entry, figures[i].id, 0, INT16_MAX)
                              : NO_COUNT;
    }
    return counts;
}

void counts_add(const struct game *game, const struct game_counts *counts,
                struct count_totals *totals)
{
    const struct figure *figures = figures_of(game);
    totals->games += counts->is_known;
    for (int i = 0; counts->is_known && figures[i].id; i++) {
        int count = counts->of[i];
        if (count == NO_COUNT) {
            continue;
        }
        if (figures[i].kind == FIGURE_SUM) {
            totals->of[i] += count;
        } else if (!totals->has[i] || (count > totals->of[i]) ==
                                          (figures[i].kind == FIGURE_MOST)) {
            totals->of[i] = count;
        }
        totals->has[i] = true;
    }
}
