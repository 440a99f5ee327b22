#include "games/batarde/search/stakes.h"

#include "games/batarde/kernels/kernel.h"

#include <math.h>

/* Penalties count for something too, or a game that is won or lost would be
 * played at random. */
static const float WIN_WORTH = 3.5F;
static const float MARGIN_WORTH = 0.5F;

struct stakes stakes_of(const struct batarde *game, int seat)
{
    /* The deviation of one deal's penalty, and that of the Gumbel distribution.
     */
    float luck = game->no_doubling ? 0.7F : 0.95F;
    const float gumbel = 1.28F;
    int deals = batarde_deals_after_this(game);
    struct stakes stakes = {seat, game->seats};
    if (!game->lone) {
        stakes.urgency = deals ? gumbel / (luck * sqrtf((float)deals)) : 20;
        stakes.is_late = deals < 2;
    }
    for (int i = 0; i < game->seats; i++) {
        stakes.totals[i] = game->totals[i];
    }
    return stakes;
}

float stakes_worth(const struct stakes *stakes, const float *penalties)
{
    float margin = margin_of(penalties, stakes->seats, stakes->seat);
    float totals[MOST_SEATS] = {0};
    float lowest = INFINITY;
    float sum = 0;
    if (stakes->urgency == 0) {
        return margin;
    }
    for (int i = 0; i < stakes->seats; i++) {
        totals[i] = (float)stakes->totals[i] + penalties[i];
        lowest = fminf(lowest, totals[i]);
    }
    for (int i = 0; i < stakes->seats; i++) {
        sum += quick_exp(stakes->urgency * (lowest - totals[i]));
    }
    float chance =
        quick_exp(stakes->urgency * (lowest - totals[stakes->seat])) / sum;
    return MARGIN_WORTH * margin + WIN_WORTH * chance;
}
