#include "coach/review/review.h"

#include <math.h>
#include <stdlib.h>

/* Of the chance to win: a smaller swing turns no game. */
static const double LEAST_TURN = 0.15;
/* With less of that chance, a game is as good as lost. */
static const double HOPELESS = 0.05;
/* Of an inaccuracy. Moves that are just as good can differ by so much. */
static const double NOISE = 0.125;

static bool is_reviewed(const struct review *review,
                        const struct action *action, unsigned seats)
{
    return (action->kind == ACTION_MOVE ||
            (action->kind == ACTION_CALL &&
             review->adapter->has_hidden_cards)) &&
           (seats >> action->seat & 1);
}

/* A record may hide a hand, or go on after a draw that nobody claimed. */
static bool can_judge(const struct game_state *state,
                      const struct action *action)
{
    struct error unused;
    return game_turn(state) != SEAT_NONE &&
           game_check_seen(state, action->seat, &unused);
}

static void list_moves(struct review *review, const struct record *record,
                       unsigned seats)
{
    const struct review_adapter *adapter = review->adapter;
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct judged_move *last = NULL; /* the move before, if it is listed */
    int written = adapter->numbers_pairs ? game_turn(&record->start) : 0;
    for (int ply = 1, node;
         (node = record_next(record, cursor.node)) != RECORD_NONE;
         ply++, record_enter(record, &cursor, node)) {
        const struct action *action = &record->nodes[node].action;
        bool is_move = action->kind == ACTION_MOVE;
        bool is_written =
            is_move && !game_implied(&cursor.state, &(struct action){0});
        written += is_written;
        if (!is_reviewed(review, action, seats)) {
            last = is_move ? NULL : last;
            continue;
        }
        int number = adapter->has_hidden_cards ? ply : 0;
        if (!adapter->has_hidden_cards && is_written) {
            number = adapter->numbers_pairs ? (written + 1) / 2 : written;
        }
        struct judged_move *move = &review->moves[review->count++];
        *move = (struct judged_move){node,    ply,
                                     number,  cursor.state,
                                     *action, can_judge(&cursor.state, action)};
        review->done += !move->is_due;
        if (last && !adapter->has_hidden_cards) {
            last->look.is_continued = move->is_due;
        }
        last = move;
    }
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
    list_moves(review, record, seats);
    return true;
}

void review_free(struct review *review)
{
    free(review->moves);
    *review = (struct review){0};
}

const struct judged_move *review_next(const struct review *review)
{
    for (int i = review->count - 1; i >= 0; i--) {
        if (review->moves[i].is_due) {
            return &review->moves[i];
        }
    }
    return NULL;
}

bool judged_is_exact(const struct judged_move *move)
{
    return move->comparison.best.exact && move->comparison.played.exact;
}

double review_chance(const struct review *review, double lead)
{
    return 1 / (1 + pow(9, -lead / review->adapter->clear_lead));
}

double review_height(const struct review *review, double lead)
{
    return lead / hypot(lead, 1.5 * review->adapter->clear_lead);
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

/* No move throws away a game that is lost. Where only the result counts, it
 * matters little how a decided game goes on. */
static enum grade worst_grade(const struct review *review,
                              const struct judged_move *move)
{
    const struct comparison *both = &move->comparison;
    bool was_lost = chance_after(review, move, &both->best) < HOPELESS;
    bool still_wins = chance_after(review, move, &both->played) > 1 - HOPELESS;
    if (review->adapter->proven_win > 0 && (was_lost || still_wins)) {
        return GRADE_INACCURACY;
    }
    return was_lost && !review->adapter->has_hidden_cards ? GRADE_MISTAKE
                                                          : GRADE_BLUNDER;
}

static enum grade grade_of(const struct review *review,
                           const struct judged_move *move)
{
    const struct review_adapter *adapter = review->adapter;
    if (move->comparison.played.length == 0) {
        return GRADE_UNJUDGED;
    }
    if (is_only_move(&move->before, &move->action)) {
        return GRADE_FORCED;
    }
    /* However few the points, it is a mistake to change the result. */
    bool decides = judged_is_exact(move) && move->swing > 0;
    enum grade worst = worst_grade(review, move);
    enum grade grade = move->loss > 0 ? GRADE_GOOD : GRADE_BEST;
    if (move->loss >= adapter->blunder) {
        grade = GRADE_BLUNDER;
    } else if (move->loss >= adapter->mistake || decides) {
        grade = GRADE_MISTAKE;
    } else if (move->loss >= adapter->inaccuracy) {
        grade = GRADE_INACCURACY;
    }
    return grade < worst ? grade : worst;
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

/* A move is worth what the best play after it is. */
static struct appraisal carried_back(const struct review_adapter *adapter,
                                     const struct judged_move *move,
                                     const struct judged_move *next)
{
    const struct appraisal *reply = &next->comparison.best;
    int sign = next->action.seat == move->action.seat ? 1 : -1;
    int plies = reply->exact ? APPRAISAL_MOST_PLIES : adapter->line_plies;
    struct appraisal played = {sign * reply->score + 0.0,
                               reply->exact,
                               reply->depth + 1,
                               .length = 1,
                               .line = {move->action},
                               .plies = reply->plies ? reply->plies + 1 : 0};

    for (int i = 0; i < reply->length && played.length < plies; i++) {
        played.line[played.length++] = reply->line[i];
    }
    return played;
}

/* Of two moves with one result: the quicker win, or the slower loss. */
static int best_length(const struct appraisal *one,
                       const struct appraisal *other)
{
    int shorter = one->plies < other->plies ? one->plies : other->plies;
    int longer = one->plies + other->plies - shorter;
    if (one->score > 0) {
        return shorter ? shorter : longer;
    }
    return shorter ? longer : 0;
}

/* The best of a position is the other choice, or else the one that was made. */
static struct appraisal best_of(const struct review_adapter *adapter,
                                const struct judged_move *move)
{
    const struct appraisal *played = &move->comparison.played;
    struct appraisal other = move->found.best;
    other.score = appraisal_worth(adapter, &other);
    if (is_only_move(&move->before, &move->action)) {
        return *played;
    }
    bool is_better = other.score - played->score >= NOISE * adapter->inaccuracy;
    struct appraisal best = is_better ? other : *played;
    if (other.score == played->score) {
        best.plies = best_length(played, &other);
    }
    bool is_unbeatable =
        best.exact && adapter->proven_win > 0 && best.score > 0;
    best.exact = is_unbeatable || (other.exact && played->exact);
    return best;
}

static void judge(const struct review *review, struct judged_move *move)
{
    const struct review_adapter *adapter = review->adapter;
    struct comparison *both = &move->comparison;
    if (move->look.is_continued) {
        both->played = carried_back(adapter, move, move + 1);
    } else {
        both->played = move->found.played;
        both->played.score = appraisal_worth(adapter, &both->played);
    }
    both->best = best_of(adapter, move);
    move->loss = round(100 * (both->best.score - both->played.score)) / 100;
    move->swing = chance_after(review, move, &both->best) -
                  chance_after(review, move, &both->played);
    move->grade = grade_of(review, move);
}

/* No closer look would change the grade of a very great loss, unless it proves
 * that the other moves lose too. */
static bool needs_closer_look(const struct review *review,
                              const struct judged_move *move,
                              bool follows_closest)
{
    const struct review_adapter *adapter = review->adapter;
    bool is_settled = move->found.best.exact &&
                      (move->look.is_continued || move->found.played.exact);
    if (is_settled || (review->looks_once && !adapter->has_hidden_cards)) {
        return false;
    }
    /* That move's worth is carried back through this one. */
    if (follows_closest && !is_only_move(&move->before, &move->action)) {
        return move->look.pass < DEEPEST_PASS;
    }
    if (move->look.pass == DEEPER_PASS) {
        /* An estimate may be short of a blunder by an inaccuracy. */
        return move->loss >= adapter->blunder - adapter->inaccuracy &&
               move->comparison.best.score > 0 &&
               move->comparison.played.score < 0 &&
               adapter->effort(&move->before, DEEPEST_PASS).nodes >
                   adapter->effort(&move->before, DEEPER_PASS).nodes;
    }
    return move->look.pass == FIRST_PASS && move->loss >= adapter->inaccuracy &&
           (move->loss <= 2 * adapter->blunder ||
            (adapter->proven_win > 0 && move->comparison.played.exact));
}

static bool can_be_scored(const struct judged_move *move)
{
    return move->was_seen &&
           (!move->look.is_continued || move[1].grade != GRADE_UNJUDGED);
}

void review_enter(struct review *review, const struct judged_move *move,
                  const struct comparison *found)
{
    int index = (int)(move - review->moves);
    review->moves[index].found = *found;
    review->moves[index].was_seen = true;
    review->moves[index].is_due = false;
    for (int i = index; i >= 0 && can_be_scored(&review->moves[i]) &&
                        (i == index || review->moves[i].look.is_continued);
         i--) {
        judge(review, &review->moves[i]);
    }
    /* Closer looks wait for all that are due, so their order cannot matter. */
    bool begins_round = !review_next(review);
    bool follows_closest = false;
    review->done = 0;
    for (int i = 0; i < review->count; i++) {
        struct judged_move *other = &review->moves[i];
        bool needs_more =
            other->is_due || needs_closer_look(review, other, follows_closest);
        follows_closest |= other->look.pass == DEEPEST_PASS;
        review->done += !needs_more;
        if (begins_round && needs_more) {
            other->is_due = true;
            other->look.pass++;
        }
    }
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
    double lead = move->comparison.played.score + banked_lead(review, move);
    return own ? lead : 0 - lead;
}
