#include "table/duplicate_score.h"

#include <limits.h>
#include <math.h>

static void add_deal(struct duplicate_score *score, int number,
                     const struct game_result *before,
                     const struct game_result *after, int seats, int seat)
{
    double own = after->points[seat] - before->points[seat];
    double others = -own;
    for (int i = 0; i < seats; i++) {
        others += after->points[i] - before->points[i];
    }
    others /= seats - 1;
    score->deals++;
    score->penalties[0] += own;
    score->penalties[1] += others;
    score->open_sums[number % DUPLICATE_MOST_DEALS] += others - own;
    score->open_counts[number % DUPLICATE_MOST_DEALS]++;
}

void duplicate_add(struct duplicate_score *score, const struct record *record,
                   int seat)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct game_result before = game_result(&cursor.state);
    int seats = cursor.state.seats;
    for (int number = 0; record_step(record, &cursor);) {
        int turn = game_turn(&cursor.state);
        if (turn == SEAT_DEALER || turn == SEAT_NONE) {
            struct game_result after = game_result(&cursor.state);
            add_deal(score, number++, &before, &after, seats, seat);
            before = after;
        }
    }
    if (cursor.state.ending != ACTION_MOVE) {
        before.points[cursor.state.ended_by] = INT_MAX; /* it has lost */
    }
    score->games++;
    score->wins += share_of_lowest(before.points, seats, seat);
}

void duplicate_close_blocks(struct duplicate_score *score)
{
    for (int i = 0; i < DUPLICATE_MOST_DEALS; i++) {
        double sum = score->open_sums[i];
        double count = score->open_counts[i];
        score->blocks += count > 0;
        score->sums_squared += sum * sum;
        score->products += sum * count;
        score->counts_squared += count * count;
        score->open_sums[i] = score->open_counts[i] = 0;
    }
}

double duplicate_margin(const struct duplicate_score *score)
{
    return score->deals
               ? (score->penalties[1] - score->penalties[0]) / score->deals
               : 0;
}

double duplicate_reach(const struct duplicate_score *score)
{
    double margin = duplicate_margin(score);
    double freedom = score->blocks - 1;
    double scatter = score->sums_squared - 2 * margin * score->products +
                     margin * margin * score->counts_squared;
    if (freedom < 1) {
        return INFINITY;
    }
    /* Student's t, to within 1% from three degrees of freedom. */
    double t =
        1.96 + (2.37 + (2.8 + 5.6 / (freedom * freedom)) / freedom) / freedom;
    return t * sqrt(fmax(scatter, 0) * score->blocks / freedom) / score->deals;
}
