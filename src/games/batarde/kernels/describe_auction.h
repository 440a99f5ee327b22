/* Questions about a bid or a call. An option is the hand in one mode. */
#ifndef PARLOUR_BATARDE_KERNELS_DESCRIBE_AUCTION_H
#define PARLOUR_BATARDE_KERNELS_DESCRIBE_AUCTION_H

#include "games/batarde/kernels/describe_hand.h"

/* What the hand would be in the modes that others may yet propose. */
static inline void describe_prospects(const struct deal *deal, int seat,
                                      struct inputs *shared)
{
    for (int suit = 0; suit < SUITS; suit++) {
        unsigned own = cards_lane(deal->hands[seat], suit);
        add(shared, IN_SUIT_HELD +
                        ((suit * 6 + within(count_of(own), 6)) * 3 +
                         within(count_of(own & PERFORMERS), 3)) *
                            2 +
                        packs_for(deal->seats) - 1);
    }
    if (deal->proposer != SEAT_NONE) {
        add(shared, IN_PROPOSAL +
                        (bid_mode(deal->proposal) * 6 +
                         within(bid_count(deal->proposal), 6)) *
                            4 +
                        within(deal->seats - deal->bids_held - 1, 4));
    }
    for (int places = 1; places < deal->seats; places++) {
        int other = deal_seat_after(deal, seat, places);
        int most = NO_BID;
        for (int mode = 0; mode < MODES; mode++) {
            const struct last_bid *said = &deal->said[other][mode];
            if (said->count > most && mode != bid_mode(deal->proposal)) {
                most = (uint8_t)said->count;
            }
        }
        add(shared, IN_SAID_ELSEWHERE + (places * 6 + within(most + 1, 6)) * 6 +
                        within(deal->bids[other] + 1, 6));
    }
}

static inline void describe_standing(const struct deal *deal, int seat,
                                     int call, struct question *question)
{
    struct inputs *shared = &question->shared;
    int asked = (call != 0) + (call == CHOICE_CHOUNE);
    int stake = deal->doubling ? 1 + deal->multiplier / 2 : 0;
    begin_question(deal, NETWORK_AUCTION, question);
    add(shared, IN_FROM_ELDEST + table_of(deal) * 7 +
                    deal_places(deal, deal->eldest, seat));
    add(shared, IN_STAKE + stake * 3 + asked);
    add(shared, IN_YET_TO_BID + (deal->seats - deal->bids_held) * 3 + asked);
    for (int places = 0; places < deal->seats; places++) {
        int other = deal_seat_after(deal, seat, places);
        add(shared, IN_STANDING_BID +
                        (places * 9 + within(deal->bids[other] + 1, 9)) * 3 +
                        part_in_auction(deal, other));
    }
    if (question->style == STYLE_SHARP) {
        describe_prospects(deal, seat, shared);
    }
}

/* The tricks that the other seats' bids leave, and how many have yet to bid. */
static inline int room_of(const struct deal *deal, int seat)
{
    int room = deal->size;
    int silent = 0;
    for (int other = 0; other < deal->seats; other++) {
        if (other != seat) {
            silent += deal->bids[other] == NO_BID;
            room -= deal->bids[other] == NO_BID ? 0 : deal->bids[other];
        }
    }
    return within(room + 3, 16) * 7 + silent;
}

static inline void describe_mode(const struct deal *deal, int seat, int bid,
                                 struct inputs *option)
{
    struct hand_view view;
    int mode = bid_mode(bid);
    bool accepts = deal_accepts(deal, bid);
    int step = 1;
    if (!accepts) {
        step = deal->proposer == SEAT_NONE ? 0 : 2;
    }
    unsigned proposed = 0;
    view_hand(deal, seat, bid, &view);
    describe_hand(&view, option);
    add(option, IN_MODE + (mode * 3 + step) * TABLES + table_of(deal));
    add(option, IN_MODE_SIZE + (mode_type(mode) * SIZES + deal->size) * 2 +
                    packs_for(deal->seats) - 1);
    add(option, accepts ? IN_ROOM + room_of(deal, seat)
                        : IN_LEAST_COUNT + mode * SIZES + bid_count(bid));
    for (int places = 0; places < deal->seats; places++) {
        const struct last_bid *said =
            deal->said[deal_seat_after(deal, seat, places)];
        if (said[mode].count != NO_BID) {
            add(option, IN_SAID +
                            ((places * 8 + within(said[mode].count, 8)) * 2 +
                             said[mode].proposed) *
                                2 +
                            accepts);
        }
        for (int suit = 0; places > 0 && suit < SUITS; suit++) {
            proposed |= (unsigned)said[MODE_CLUBS + suit].proposed << suit;
        }
    }
    for (int suit = 0; suit < SUITS; suit++) {
        if ((proposed >> suit & 1) && suit != mode_trump(mode)) {
            add(option, IN_RIVAL_SUIT +
                            (mode_type(mode) * 5 +
                             within(count_of(view.suits[suit].own), 5)) *
                                2 +
                            accepts);
        }
    }
}

static inline void ask_bid(const struct deal *deal, int seat,
                           struct question *question)
{
    uint8_t bids[BID_CODES];
    int count = deal_bids(deal, bids);
    describe_standing(deal, seat, 0, question);
    for (int i = 0; i < count; i++) {
        if (i == 0 || (bids[i] - bids[i - 1]) % (2 * MODES) != 0) {
            describe_mode(deal, seat, bids[i], add_option(question));
        }
        add_candidate(question, bids[i], bid_count(bids[i]));
    }
}

static inline void ask_call(const struct deal *deal, int seat,
                            struct question *question)
{
    int call = deal_call_of(deal, seat);
    describe_standing(deal, seat, call, question);
    describe_mode(deal, seat, deal->proposal, add_option(question));
    if (deal->bids[seat] != NO_BID) {
        add(&question->shared, IN_OWN_BID + deal->bids[seat]);
    }
    add_candidate(question, CHOICE_NO_CALL + seat, OUTPUT_NO_CALL);
    add_candidate(question, call, OUTPUT_CALL);
}

#endif
