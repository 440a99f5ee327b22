#include "coach/review/review.h"

#include <math.h>
#include <stdlib.h>

/* Of the chance to win: a smaller swing turns no game. */
static const double LEAST_TURN = 0.15;

static bool is_reviewed(const struct review *review,
                        const struct action *action, unsigned seats)
{
    return (action->kind == ACTION_MOVE ||
            (action->kind == ACTION_CALL &&
             review->adapter->has_hidden_cards)) &&
           (seats >> action->seat & 1);
}

bool review_begin(struct review *review, const struct record *record,
                  unsigned seats, struct error *error)
{
    int actions = 0;
    *review = (struct review){review_adapter_of(record->start.game)};
    if (!review->adapter) {
        return FAIL(error, "%s cannot be reviewed", record->start.game->title);
    }
    for (int node = record->end; node != RECORD_ROOT;
         node = record->nodes[node].parent) {
        actions++;
    }
    if (actions > REVIEW_MOST_MOVES) {
        return FAIL(error, "a game of more than %d moves is too long to review",
                    REVIEW_MOST_MOVES);
    }
    review->moves = calloc((size_t)actions + 1, sizeof *review->moves);
    if (!review->moves) {
        return FAIL_NO_MEMORY(error);
    }
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    for (int ply = 1; ply <= actions; ply++, record_step(record, &cursor)) {
        int node = record_next(record, cursor.node);
        const struct action *action = &record->nodes[node].action;
        if (is_reviewed(review, action, seats)) {
            review->moves[review->count++] =
                (struct judged_move){node, ply, cursor.state, *action};
        }
    }
    return true;
}

void review_free(struct review *review)
{
    free(review->moves);
    *review = (struct review){0};
}

const struct judged_move *review_next(const struct review *review)
{
    return review->done < review->count
               ? &review->moves[review->count - 1 - review->done]
               : NULL;
}

bool judged_is_exact(const struct judged_move *move)
{
    return move->comparison.best.exact && move->comparison.played.exact;
}

double review_chance(const struct review *review, double lead)
{
    return 1 / (1 + pow(9, -lead / review->adapter->clear_lead));
}

static double banked_lead(const struct review *review,
                          const struct judged_move *move)
{
    return review->adapter->banked_lead
               ? review->adapter->banked_lead(&move->before, move->action.seat)
               : 0;
}

static double chance_after(const struct review *review,
                           const struct judged_move *move,
                           const struct appraisal *appraisal)
{
    double score = appraisal->score;
    return appraisal->exact
               ? 0.5 + 0.5 * ((score > 0) - (score < 0))
               : review_chance(review, score + banked_lead(review, move));
}

static enum grade grade_of(const struct review_adapter *adapter,
                           const struct judged_move *move)
{
    struct action moves[GAME_MAX_ACTIONS];
    if (move->comparison.played.length == 0) {
        return GRADE_UNJUDGED;
    }
    if (move->action.kind == ACTION_MOVE &&
        game_actions(&move->before, move->action.seat, ACTION_MOVE, moves) ==
            1) {
        return GRADE_FORCED;
    }
    /* However few the points, it is a mistake to change the result. */
    bool decides = judged_is_exact(move) && move->swing > 0;
    return move->loss >= adapter->blunder              ? GRADE_BLUNDER
           : move->loss >= adapter->mistake || decides ? GRADE_MISTAKE
           : move->loss >= adapter->inaccuracy         ? GRADE_INACCURACY
           : move->loss > 0                            ? GRADE_GOOD
                                                       : GRADE_BEST;
}

static void mark_turning_points(struct review *review)
{
    for (int marked = 0; marked < REVIEW_TURNING_POINTS; marked++) {
        struct judged_move *greatest = NULL;
        for (int i = 0; i < review->count; i++) {
            struct judged_move *move = &review->moves[i];
            if (!move->is_turning_point && move->grade >= GRADE_MISTAKE &&
                move->swing >= (greatest ? greatest->swing : LEAST_TURN)) {
                greatest = move;
            }
        }
        if (greatest) {
            greatest->is_turning_point = true;
        }
    }
}

void review_enter(struct review *review, const struct comparison *comparison)
{
    struct judged_move *move = &review->moves[review->count - ++review->done];
    struct worths worths = comparison_worths(review->adapter, comparison);
    move->comparison = *comparison;
    /* Rounded, so that the loss on show is the one that was graded. */
    move->loss = round(100 * fmax(worths.best - worths.played, 0)) / 100;
    move->swing = chance_after(review, move, &comparison->best) -
                  chance_after(review, move, &comparison->played);
    move->grade = grade_of(review->adapter, move);
    if (review->done == review->count) {
        mark_turning_points(review);
    }
}

double review_accuracy(const struct review *review, int seat)
{
    double sum = 0;
    int choices = 0;
    for (int i = 0; i < review->count; i++) {
        const struct judged_move *move = &review->moves[i];
        if (move->action.seat == seat && move->grade >= GRADE_BEST) {
            sum += 100 * pow(0.5, move->loss / review->adapter->mistake);
            choices++;
        }
    }
    return choices > 0 ? sum / choices : NAN;
}

int review_count(const struct review *review, int seat, enum grade grade)
{
    int count = 0;
    for (int i = 0; i < review->count; i++) {
        count += review->moves[i].action.seat == seat &&
                 review->moves[i].grade == grade;
    }
    return count;
}

double review_lead(const struct review *review, const struct judged_move *move,
                   int seat)
{
    bool own = seat == move->action.seat;
    if (move->grade == GRADE_UNJUDGED ||
        (!own && review->adapter->has_hidden_cards)) {
        return NAN;
    }
    double lead = comparison_worths(review->adapter, &move->comparison).played +
                  banked_lead(review, move);
    return own ? lead : 0 - lead;
}
