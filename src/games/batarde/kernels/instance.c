#include "games/batarde/kernels/kernel.h"

#include "base/processor.h"
#include "games/batarde/kernels/at_random.h"
#include "games/batarde/kernels/describe_auction.h"
#include "games/batarde/kernels/describe_play.h"
#include "games/batarde/kernels/forward.h"

#include <math.h>

/* Only the sharp style knows of calls. */
static int style_for(const struct batarde_weights *weights, int style,
                     enum question_kind asking)
{
    return weights->has_plain && asking == ASK_MOVE ? style : STYLE_SHARP;
}

/* The networks seldom meet wild bids, and underrate a call against them. The
 * others must miss by as much as their bids exceed the tricks, and few take
 * over two thirds. */
static float gain_by_counting(const struct deal *deal, int seat)
{
    const float own_miss = 0.2F;
    int together = -deal->size;
    int apart = 0;
    for (int other = 0; other < deal->seats; other++) {
        if (other != seat && deal->bids[other] > 0) {
            together += deal->bids[other];
            apart += within(deal->bids[other] - 2 * deal->size / 3, SIZES);
        }
    }
    int excess = together > apart ? together : apart;
    return excess > 1 ? (float)excess / (float)(deal->seats - 1) - own_miss
                      : -INFINITY;
}

static void ask(const struct batarde_weights *weights, int style,
                const struct deal *deal, int seat, enum question_kind asking,
                struct question *question)
{
    question->style = style_for(weights, style, asking);
    if (asking == ASK_CALL) {
        ask_call(deal, seat, question);
    } else if (deal->phase == PHASE_AUCTION) {
        ask_bid(deal, seat, question);
    } else {
        ask_card(deal, seat, distinct_cards(deal, seat), question);
    }
    answer(weights, question);
    if (asking == ASK_CALL) {
        struct candidate *call = &question->candidates[1];
        call->worth = fmaxf(call->worth, question->candidates[0].worth +
                                             gain_by_counting(deal, seat)) -
                      caution_for(call->choice);
    }
}

/* A seat's luck hangs on the moment alone, so that two playouts with one seed
 * stay alike for as long as they can. */
static float luck_of(const struct deal *deal, int seat, uint64_t seed)
{
    int moment = deal->phase == PHASE_AUCTION
                     ? deal->bids_held + 16 * deal->proposal
                     : -deal->tricks_left;
    struct rng rng = {seed + (uint64_t)(moment * 8 + seat)};
    return (float)(rng_next(&rng) >> 40) * 0x1p-24F;
}

static int choose(struct playout *playout, const struct deal *deal,
                  uint64_t seed, struct question *question)
{
    int caller = deal->played ? SEAT_NONE : deal_next_caller(deal);
    int seat = caller == SEAT_NONE ? deal->turn : caller;
    const struct manner *manner = &playout->manners[seat];
    if (caller == SEAT_NONE && deal->phase == PHASE_PLAY) {
        card_set cards = distinct_cards(deal, seat);
        if (!(cards & (cards - 1))) {
            question->count = 0;
            return cards_first(cards);
        }
        question->style = style_for(playout->weights, manner->style, ASK_MOVE);
        ask_card(deal, seat, cards, question);
        answer(playout->weights, question);
    } else {
        ask(playout->weights, manner->style, deal, seat,
            caller == SEAT_NONE ? ASK_MOVE : ASK_CALL, question);
    }
    playout->effort += (uint64_t)question->option_count;
    return question
        ->candidates[question_pick(question, manner->temperature,
                                   luck_of(deal, seat, seed))]
        .choice;
}

static void play_out(struct playout *playout, struct deal *deal, uint64_t seed,
                     float misses[MOST_SEATS])
{
    struct question question;
    while (deal->tricks_left > 1 || deal->phase == PHASE_AUCTION ||
           (!deal->played && deal_next_caller(deal) != SEAT_NONE)) {
        int choice = choose(playout, deal, seed, &question);
        if (deal->played) {
            deal_note_card(deal, choice);
            deal_play_card(deal, choice);
        } else {
            deal_apply(deal, choice);
        }
    }
    while (deal->phase != PHASE_OVER) {
        deal_play_card(deal, cards_first(deal->hands[deal->turn]));
    }
    for (int seat = 0; seat < deal->seats; seat++) {
        misses[seat] = (float)deal_miss(deal, seat);
    }
}

const struct batarde_kernel FOR_PROCESSOR(batarde_kernel) = {
    PROCESSOR_NAME, ask, choose, play_out, play_at_random};
