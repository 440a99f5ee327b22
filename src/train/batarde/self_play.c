#include "train/batarde/self_play.h"

#include "games/batarde/players/monte_carlo.h"

#include <math.h>

/* There are many bids, so the draws end by chance, after about MEAN_DRAWS. */
enum { MEAN_DRAWS = 6, MOST_TRIED = 4 };

/* Choices are tried with more temperature than they are played with. */
static const float CURIOSITY = 0.2F;
static const float LEAST_CURIOSITY = 0.06F;
static const float PLAIN_TEMPERATURE = 0.012F;
static const float WILDEST = 1.5F;
/* Every call is tried, as a good one is rare, but its result is more a matter
 * of luck. */
static const float CALL_WEIGHT = 0.5F;
static const float VALUE_WEIGHT = 0.15F;

struct deal_in_play {
    const struct batarde_kernel *kernel;
    struct rng *rng;
    struct card_samples *lessons;
    struct playout playout;
    struct deal deal;
    uint64_t seed;
    /* For each lesson so far. Its first target waits for the end of the deal.
     */
    struct {
        int seat;
        int multiplier;
    } waiting[MOST_LESSONS];
};

int seat_mixed_table(struct playout *playout, int seats, float temperature,
                     struct rng *rng)
{
    /* In quarters, the chance that another seat is sharp too. */
    int company = rng_below(rng, 7) ? 0 : 2 + rng_below(rng, 3);
    int sharp = rng_below(rng, seats);
    for (int seat = 0; seat < seats; seat++) {
        struct manner *manner = &playout->manners[seat];
        *manner = seat == sharp || rng_below(rng, 4) < company
                      ? (struct manner){STYLE_SHARP, temperature}
                      : (struct manner){STYLE_PLAIN, PLAIN_TEMPERATURE};
        if (seat != sharp && rng_below(rng, 10) == 0) {
            manner->temperature += 0.2F * (float)rng_unit(rng);
        }
    }
    return sharp;
}

/* Good bidders seldom play in no trumps or all trumps, but must know how. */
static void bid_in_a_rare_mode(struct deal_in_play *current)
{
    struct deal *deal = &current->deal;
    int mode = rng_below(current->rng, 2) * ALL_TRUMPS;
    while (deal->phase == PHASE_AUCTION) {
        struct question question;
        int kept = 0;
        current->kernel->ask(current->playout.weights,
                             current->playout.manners[deal->turn].style, deal,
                             deal->turn, ASK_MOVE, &question);
        for (int i = 0; i < question.count; i++) {
            if (bid_mode(question.candidates[i].choice) == mode) {
                question.candidates[kept++] = question.candidates[i];
            }
        }
        question.count = kept;
        deal_apply(deal, question.candidates[question_best(&question)].choice);
    }
}

static void begin_deal(struct deal_in_play *current, float temperature)
{
    current->lessons->count = 0;
    current->seed = rng_next(current->rng);
    lessons_deal(&current->deal, current->rng);
    seat_mixed_table(&current->playout, current->deal.seats, temperature,
                     current->rng);
    if (rng_below(current->rng, 32) == 0) {
        bid_in_a_rare_mode(current);
    }
}

/* Puts the choice that was made first, and then a few that might be as good. */
static int pick_trials(struct question *question, int choice, struct rng *rng,
                       struct candidate *tried)
{
    bool is_call = choice >= CHOICE_MECHOUNE;
    bool is_bid = question->network == NETWORK_AUCTION && !is_call;
    int made = 0;
    int count = 1;
    while (question->candidates[made].choice != choice) {
        made++;
    }
    tried[0] = question->candidates[made];
    question->candidates[made] = question->candidates[--question->count];
    while (question->count > 0 && count < MOST_TRIED) {
        tried[count] = lessons_draw(question, is_bid ? CURIOSITY : 0, rng);
        float behind = fminf(tried[count].worth - tried[0].worth, 0);
        /* Just how bad a bad choice is matters little. */
        count +=
            is_call || rng_unit(rng) < fmaxf(quick_exp(behind / CURIOSITY) *
                                                 (is_bid ? 2.0F : 1.0F),
                                             LEAST_CURIOSITY);
        question->count =
            is_bid && rng_below(rng, MEAN_DRAWS) == 0 ? 0 : question->count;
    }
    return count;
}

static float result_for(const struct deal *ended, int seat, int multiplier)
{
    return deal_margin(ended, seat) * (float)ended->multiplier /
           (float)multiplier;
}

static void try_others(struct deal_in_play *current, int seat, int choice,
                       struct question *question)
{
    bool is_call = choice >= CHOICE_MECHOUNE;
    struct candidate tried[MOST_TRIED];
    int count = pick_trials(question, choice, current->rng, tried);
    float weights[MOST_TRIED];
    for (int i = 0; i < MOST_TRIED; i++) {
        weights[i] = is_call ? CALL_WEIGHT : 1;
    }
    if (count == 1 || current->lessons->count == MOST_LESSONS) {
        return;
    }
    for (int i = 1; i < count; i++) {
        struct deal world = current->deal;
        float misses[MOST_SEATS];
        deal_apply(&world, tried[i].choice);
        current->kernel->play_out(&current->playout, &world, current->seed,
                                  misses);
        tried[i].worth = result_for(&world, seat, current->deal.multiplier);
    }
    current->waiting[current->lessons->count].seat = seat;
    current->waiting[current->lessons->count].multiplier =
        current->deal.multiplier;
    lessons_add(current->lessons, question, tried, weights, count);
}

void lessons_by_trial(const struct card_self_play *self_play, struct rng *rng,
                      struct card_samples *lessons)
{
    struct deal_in_play current = {
        self_play->kernel, rng, lessons, {self_play->weights}};
    struct deal *deal = &current.deal;
    begin_deal(&current, self_play->temperature);
    deal->doubling = rng_below(rng, 6) == 0;
    /* A beginner's wild bid is the best reason of all to double. */
    for (int seat = 0; seat < deal->seats; seat++) {
        if (rng_below(rng, deal->doubling ? 5 : 100) == 0) {
            current.playout.manners[seat] =
                (struct manner){STYLE_PLAIN, WILDEST * (float)rng_unit(rng)};
        }
    }
    while (deal->phase != PHASE_OVER) {
        struct question question;
        int caller = deal_next_caller(deal);
        int seat = caller == SEAT_NONE ? deal->turn : caller;
        int choice = current.kernel->choose(&current.playout, deal,
                                            current.seed, &question);
        if (question.count > 1 &&
            current.playout.manners[seat].style == STYLE_SHARP) {
            try_others(&current, seat, choice, &question);
        }
        deal_apply(deal, choice);
    }
    for (int i = 0; i < lessons->count; i++) {
        float result = result_for(deal, current.waiting[i].seat,
                                  current.waiting[i].multiplier);
        lessons->at[i].policy[0].value = result;
        lessons->at[i].value =
            (struct target){0, OUTPUT_MARGIN, result, VALUE_WEIGHT};
    }
}

static void imitate(struct deal_in_play *current, struct question *question)
{
    /* Many rough ratings teach more than a few fine ones. */
    static const struct monte_carlo teacher = {48, 0.2F};
    struct deal seen = current->deal;
    struct candidate rated[LESSON_CHOICES];
    float weights[LESSON_CHOICES];
    float scores[BID_CODES];
    float best = question->candidates[question_best(question)].worth;
    int count = 0;
    for (int seat = 0; seat < seen.seats; seat++) {
        seen.hands[seat] = seat == seen.turn ? seen.hands[seat] : 0;
    }
    monte_carlo_choose(&teacher, current->kernel, &seen, current->rng, scores);
    for (; count < LESSON_CHOICES && question->count > 0; count++) {
        rated[count] = lessons_draw(question, CURIOSITY, current->rng);
        weights[count] =
            fmaxf(quick_exp((rated[count].worth - best) / CURIOSITY), 0.1F);
        rated[count].worth = scores[rated[count].choice];
    }
    lessons_add(current->lessons, question, rated, weights, count);
}

void lessons_by_imitation(const struct card_self_play *self_play,
                          struct rng *rng, struct card_samples *lessons)
{
    struct deal_in_play current = {
        self_play->kernel, rng, lessons, {self_play->weights}};
    struct deal *deal = &current.deal;
    begin_deal(&current, self_play->temperature);
    while (deal->phase != PHASE_OVER) {
        struct question question;
        int choice = current.kernel->choose(&current.playout, deal,
                                            current.seed, &question);
        /* A bid costs more to rate, and so does all with two packs. */
        int every = (deal->phase == PHASE_AUCTION ? 2 : 1) *
                    (packs_for(deal->seats) == 2 ? 4 : 1);
        if (question.count > 1 && question.style == STYLE_PLAIN &&
            rng_below(rng, every) == 0) {
            imitate(&current, &question);
        }
        deal_apply(deal, choice);
    }
}
