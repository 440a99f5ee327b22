#include "games/batarde/rules/deal.h"

#include <string.h>

void deal_begin(struct deal *deal, int seats, int size, int eldest,
                bool doubling)
{
    *deal = (struct deal){.seats = (uint8_t)seats,
                          .size = (uint8_t)size,
                          .eldest = (uint8_t)eldest,
                          .turn = (uint8_t)eldest,
                          .doubling = doubling,
                          .proposer = SEAT_NONE,
                          .multiplier = 1,
                          .doubler = SEAT_NONE,
                          .tricks_left = (uint8_t)size,
                          .leader = (uint8_t)eldest};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        deal->bids[seat] = NO_BID;
        for (int mode = 0; mode < MODES; mode++) {
            deal->said[seat][mode].count = NO_BID;
        }
    }
}

void deal_shuffle(struct deal *deal, struct random_source source)
{
    uint8_t pack[2 * PACK_CARDS] = {0};
    int count = 0;
    for (card_set rest = cards_in_packs(packs_for(deal->seats)); rest;
         rest &= rest - 1) {
        pack[count++] = (uint8_t)cards_first(rest);
    }
    for (int seat = 0; seat < deal->seats; seat++) {
        deal->hands[seat] = 0;
        for (int i = 0; i < deal->size; i++) {
            int drawn = random_below(source, count);
            deal->hands[seat] |= card_bit(pack[drawn]);
            pack[drawn] = pack[--count];
        }
    }
}

int deal_forbidden_count(const struct deal *deal)
{
    int rest = deal->size;
    for (int seat = 0; seat < deal->seats; seat++) {
        rest -= deal->bids[seat] == NO_BID ? 0 : deal->bids[seat];
    }
    return deal->bids_held == deal->seats - 1 && rest >= 0 ? rest : NO_BID;
}

int deal_least_overcall(const struct deal *deal, int mode)
{
    if (deal->proposer == SEAT_NONE) {
        return 0;
    }
    return deal->multiplier > 1 || mode == bid_mode(deal->proposal)
               ? deal->size + 1
               : bid_count(deal->proposal) + (mode < bid_mode(deal->proposal));
}

int deal_bids(const struct deal *deal, uint8_t bids[BID_CODES])
{
    int listed = 0;
    int forbidden = deal_forbidden_count(deal);
    for (int count = 0; deal->proposer != SEAT_NONE && count <= deal->size;
         count++) {
        if (count != forbidden) {
            bids[listed++] =
                (uint8_t)bid_of(count, bid_mode(deal->proposal),
                                bid_favours_marked(deal->proposal));
        }
    }
    for (int mode = 0; mode < MODES; mode++) {
        for (int pack = 0; pack < packs_for(deal->seats); pack++) {
            for (int count = deal_least_overcall(deal, mode);
                 count <= deal->size; count++) {
                bids[listed++] = (uint8_t)bid_of(count, mode, pack);
            }
        }
    }
    return listed;
}

int deal_call_of(const struct deal *deal, int seat)
{
    if (!deal->doubling || deal->proposer == SEAT_NONE || deal->played) {
        return 0;
    }
    if (seat == deal->proposer) {
        return deal->multiplier == 2 ? CHOICE_CHOUNE : 0;
    }
    return deal->phase == PHASE_AUCTION && deal->multiplier == 1
               ? CHOICE_MECHOUNE + seat
               : 0;
}

int deal_next_caller(const struct deal *deal)
{
    if (!deal->doubling || deal->played ||
        (deal->phase == PHASE_AUCTION && deal->multiplier > 1)) {
        return SEAT_NONE;
    }
    for (int places = 0; places < deal->seats; places++) {
        int seat = deal_seat_after(deal, deal->turn, places);
        if (!(deal->passers >> seat & 1) && deal_call_of(deal, seat)) {
            return seat;
        }
    }
    return SEAT_NONE;
}

enum duty deal_duty(const struct deal *deal, card_set hand)
{
    card_set demands[4];
    card_set playable = deal_playable(deal, hand);
    if (playable == hand) {
        return DUTY_NONE;
    }
    deal_demands(deal, demands);
    if (hand & demands[1]) {
        return playable == (hand & demands[1]) ? DUTY_FOLLOW : DUTY_OVERTAKE;
    }
    return playable == (hand & demands[3]) ? DUTY_TRUMP : DUTY_OVERTRUMP;
}

void deal_start_play(struct deal *deal, int bid)
{
    deal->proposal = (uint8_t)bid;
    deal->phase = PHASE_PLAY;
    deal->turn = deal->eldest;
}

static void apply_bid(struct deal *deal, int bid)
{
    int seat = deal->turn;
    struct last_bid *said = &deal->said[seat][bid_mode(bid)];
    if (!deal_accepts(deal, bid)) {
        memset(deal->bids, NO_BID, sizeof deal->bids);
        deal->proposer = (int8_t)seat;
        deal->proposal = (uint8_t)bid;
        deal->bids_held = 0;
        said->proposed = true;
    }
    said->count = deal->bids[seat] = (int8_t)bid_count(bid);
    deal->passers = 0;
    deal->turn = (uint8_t)deal_seat_after(deal, seat, 1);
    if (++deal->bids_held == deal->seats) {
        deal_start_play(deal, deal->proposal);
    }
}

void deal_apply(struct deal *deal, int choice)
{
    if (choice >= CHOICE_NO_CALL) {
        deal->passers |= 1U << (choice - CHOICE_NO_CALL);
    } else if (choice == CHOICE_CHOUNE) {
        deal->multiplier = 4;
    } else if (choice >= CHOICE_MECHOUNE) {
        deal->multiplier = 2;
        deal->doubler = (int8_t)(choice - CHOICE_MECHOUNE);
    } else if (deal->phase == PHASE_AUCTION) {
        apply_bid(deal, choice);
    } else {
        deal_note_card(deal, choice);
        deal_play_card(deal, choice);
    }
}
