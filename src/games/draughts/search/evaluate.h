/* The learned evaluation. The search sums the plain weights' terms and the
 * trainer lists them, through one function, so that the two cannot drift apart.
 */
#ifndef PARLOUR_DRAUGHTS_SEARCH_EVALUATE_H
#define PARLOUR_DRAUGHTS_SEARCH_EVALUATE_H

#include "games/draughts/eval/layers.h"
#include "games/draughts/rules/generate.h"
#include "games/draughts/search/worker.h"

typedef void term_taker(void *context, int weight, int times);

static ALWAYS_INLINE int at_most(int value, int most)
{
    return value < most ? value : most;
}

static ALWAYS_INLINE int material_code(draughts_bits pieces,
                                       draughts_bits kings)
{
    return 4 * at_most(draughts_count(pieces & ~kings), 20) +
           at_most(draughts_count(pieces & kings), 3);
}

/* The mover's men on its left wing, less those on its right. */
static ALWAYS_INLINE int skew_code(const struct draughts_board *board)
{
    bool large = draughts_size(RULES) > 8;
    draughts_bits men = board->mover & ~board->kings;
    int skew = draughts_count(men & in_all_rows(RULES, large ? 0x63 : 0x61)) -
               draughts_count(men & in_all_rows(RULES, large ? 0x318 : 0x10c));
    skew = board->turn == DRAUGHTS_WHITE ? skew : -skew;
    return MOST_SKEW - at_most(-at_most(skew, MOST_SKEW), MOST_SKEW);
}

/* The empty squares where the other side's men could take a piece. */
static ALWAYS_INLINE draughts_bits
guarded_squares(const struct draughts_board *board, draughts_bits empty)
{
    draughts_bits guarded = 0;
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        int forward = draughts_forward(!board->turn, side);
        draughts_bits backward_takers = men_take_backwards(RULES)
                                            ? board->other
                                            : board->other & board->kings;
        guarded |= draughts_step(board->other, forward) &
                   draughts_step(empty, -forward);
        guarded |= draughts_step(backward_takers, -forward) &
                   draughts_step(empty, forward);
    }
    return guarded;
}

static ALWAYS_INLINE void take_king_terms(const struct draughts_board *board,
                                          int sign, term_taker *take,
                                          void *context)
{
    draughts_bits kings = board->mover & board->kings;
    if (!kings) {
        return;
    }
    draughts_bits empty = empty_squares(board);
    draughts_bits reach = king_reach(kings, empty);
    draughts_bits guarded = guarded_squares(board, empty | kings);
    take(context, TERM_FIRST_KING, sign);
    take(context, TERM_KINGS, sign * draughts_count(kings));
    take(context, TERM_SAFE_REACH, sign * draughts_count(reach & ~guarded));
    take(context, TERM_UNSAFE_REACH, sign * draughts_count(reach & guarded));
    for (; kings; kings &= kings - 1) {
        int square = draughts_first(kings);
        take(context,
             TERM_KING_SQUARE + (board->turn == DRAUGHTS_WHITE
                                     ? square
                                     : draughts_opposite(RULES, square)),
             sign);
    }
}

static ALWAYS_INLINE void take_terms(const struct draughts_board *board,
                                     term_taker *take, void *context)
{
    struct draughts_board passed = draughts_passed(board);
    int own = material_code(board->mover, board->kings);
    int other = material_code(board->other, board->kings);
    int opposition = draughts_count((board->mover | board->other) &
                                    in_all_rows(RULES, 0x1f)) %
                     2;
    take(context, TERM_MEN, own / 4 - other / 4);
    take(context, TERM_MATERIAL + own * MATERIALS + other, 1);
    take(context, TERM_MATERIAL + other * MATERIALS + own, -1);
    take(context,
         TERM_TURN +
             (draughts_count(board->mover) == draughts_count(board->other)
                  ? 1 + opposition
                  : 0),
         1);
    take(context, TERM_STEPS + at_most(count_man_steps(board), MOST_STEPS), 1);
    take(context,
         TERM_OTHER_STEPS + at_most(count_man_steps(&passed), MOST_STEPS), -1);
    take(context, TERM_SKEW + skew_code(board), 1);
    take(context, TERM_SKEW + skew_code(&passed), -1);
    take_king_terms(board, 1, take, context);
    take_king_terms(&passed, -1, take, context);
}

static ALWAYS_INLINE void append_term(void *context, int weight, int times)
{
    struct draughts_terms *terms = context;
    terms->at[terms->count].weight = weight;
    terms->at[terms->count++].times = times;
}

static void list_terms(const struct draughts_board *board,
                       struct draughts_terms *terms)
{
    terms->count = 0;
    take_terms(board, append_term, terms);
}

struct weight_sum {
    const struct weight *weights;
    int early;
    int late;
};

static ALWAYS_INLINE void sum_term(void *context, int weight, int times)
{
    struct weight_sum *sum = context;
    sum->early += sum->weights[weight].early * times;
    sum->late += sum->weights[weight].late * times;
}

static NEVER_INLINE int sum_weights(const struct draughts_weights *weights,
                                    const struct draughts_node *node)
{
    struct weight_sum sum = {weights->at, 0, 0};
#pragma GCC unroll 4
    for (int table = 0; table < window_tables(RULES); table++) {
        sum_term(&sum, node->windows[table], 1);
        sum_term(&sum, node->windows[WINDOW_TABLES + table], -1);
    }
    if (node->board.turn == DRAUGHTS_BLACK) {
        sum.early = -sum.early;
        sum.late = -sum.late;
    }
    take_terms(&node->board, sum_term, &sum);
    int most = 2 * draughts_men_a_side(RULES);
    int phase = phase_of(RULES, &node->board);
    return (sum.early * phase + sum.late * (most - phase)) /
           (most * WEIGHT_SCALE);
}

static int evaluate(const struct draughts_weights *weights,
                    const struct draughts_node *node)
{
    int score = weights->network ? run_network(RULES, weights->network,
                                               &node->accumulator, &node->board)
                                 : sum_weights(weights, node);
    return -at_most(-at_most(score, SCORE_HIGHEST_GUESS), SCORE_HIGHEST_GUESS);
}

#endif
