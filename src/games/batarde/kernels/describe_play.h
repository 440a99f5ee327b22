/* Questions about a card. */
#ifndef PARLOUR_BATARDE_KERNELS_DESCRIBE_PLAY_H
#define PARLOUR_BATARDE_KERNELS_DESCRIBE_PLAY_H

#include "games/batarde/kernels/describe_hand.h"

enum act {
    LEADS,
    FOLLOWS_LOW,
    FOLLOWS_HIGH,
    TRUMPS_LOW,
    TRUMPS_HIGH,
    DISCARDS
};

struct rival {
    int seat;
    int role;
    int want;
    bool lacks_trumps;
};

struct play_view {
    struct hand_view hand;
    struct rival rivals[MOST_SEATS - 1];
    int seat;
    int need;
    int behind; /* seats that play after it */
    card_set takers;
};

static inline int want_of(int need)
{
    return within(need + 1, WANTS);
}

/* Whether a seat can hold none of some cards, as far as the viewer can tell. */
static inline bool lacks(const struct deal *deal, int viewer, int seat,
                         card_set cards)
{
    return !(cards & deal_unseen(deal, viewer) & ~deal->barred[seat]);
}

static inline void view_play(const struct deal *deal, int seat,
                             struct play_view *view)
{
    int trump = deal_trump(deal);
    view_hand(deal, seat, deal->proposal, &view->hand);
    view->seat = seat;
    view->need = deal_need(deal, seat);
    view->behind = deal->seats - 1 - deal_places(deal, deal->leader, seat);
    view->takers = deal->in_trick ? deal_takers(deal) : 0;
    for (int places = 1; places < deal->seats; places++) {
        int other = deal_seat_after(deal, seat, places);
        view->rivals[places - 1] = (struct rival){
            other,
            places <= view->behind ? places - 1 : 6 + deal->seats - places,
            want_of(deal_need(deal, other)),
            trump == NO_SUIT ||
                lacks(deal, seat, other, cards_of_suit(trump, WHOLE_SUIT))};
    }
}

static inline void describe_rivals(const struct deal *deal,
                                   const struct play_view *view,
                                   struct inputs *shared)
{
    int wanted = view->need > 0 ? view->need : 0;
    card_set led =
        cards_of_suit(card_suit(deal->trick[deal->leader]), WHOLE_SUIT);
    for (int i = 0; i < deal->seats - 1; i++) {
        const struct rival *rival = &view->rivals[i];
        int need = deal_need(deal, rival->seat);
        bool winning = deal->in_trick && deal->winner == rival->seat;
        bool lacks_led =
            deal->in_trick && lacks(deal, view->seat, rival->seat, led);
        wanted += need > 0 ? need : 0;
        add(shared, IN_SEAT_NEED + (rival->role * 7 + within(need + 1, 7)) * 2 +
                        winning);
        add(shared,
            IN_SEAT_VOIDS +
                ((rival->role * 2 + rival->lacks_trumps) * 2 + lacks_led) *
                    WANTS +
                rival->want);
        add(shared,
            IN_SEAT_BID +
                (rival->role * 6 + within(deal->bids[rival->seat], 6)) * 3 +
                part_in_auction(deal, rival->seat));
    }
    add(shared, IN_BALANCE +
                    (within(wanted - deal->tricks_left + 4, 9) * WANTS +
                     want_of(view->need)) *
                        4 +
                    within(deal->tricks_left / 2, 4));
}

static inline void describe_table(const struct deal *deal,
                                  const struct play_view *view,
                                  struct inputs *shared)
{
    int type = mode_type(bid_mode(deal->proposal));
    int need = within(view->need + 2, 11);
    describe_hand(&view->hand, shared);
    describe_rivals(deal, view, shared);
    add(shared, IN_TRICKS_LEFT + table_of(deal) * SIZES + deal->tricks_left);
    add(shared, IN_POSITION + (type * 7 + deal->seats - 1 - view->behind) * 7 +
                    view->behind);
    add(shared, IN_NEED_LEFT + need * SIZES + deal->tricks_left);
    add(shared,
        IN_NEED_MODE + (need * 3 + type) * 2 + packs_for(deal->seats) - 1);
    if (deal->in_trick) {
        int best = deal->trick[deal->winner];
        const struct suit_view *suit = &view->hand.suits[card_suit(best)];
        const struct suit_view *led =
            &view->hand.suits[card_suit(deal->trick[deal->leader])];
        add(shared,
            IN_WINNING_CARD + suit->class * ABOVE +
                above_of(&view->hand, suit, card_strength(best, suit->order)));
        add(shared,
            IN_LED_SUIT +
                (led->class * 5 + within(count_of(led->own), 5)) * LENGTHS +
                led->length);
    }
}

static inline enum act act_of(const struct deal *deal,
                              const struct play_view *view, int card)
{
    bool takes = view->takers & card_bit(card);
    if (deal->in_trick == 0) {
        return LEADS;
    }
    if (card_suit(card) == card_suit(deal->trick[deal->leader])) {
        return takes ? FOLLOWS_HIGH : FOLLOWS_LOW;
    }
    if (card_suit(card) != deal_trump(deal)) {
        return DISCARDS;
    }
    return takes ? TRUMPS_HIGH : TRUMPS_LOW;
}

/* The unseen cards between a card and the seat's next above and below. */
static inline int gaps_of(const struct suit_view *suit, int strength)
{
    unsigned lower = (1U << strength) - 1;
    unsigned above = suit->own & ~lower << 1;
    unsigned below = suit->own & lower;
    int up = above ? 1 + within(count_of(suit->unseen & ~lower &
                                         ((above & -above) - 1)),
                                3)
                   : 0;
    int down =
        below
            ? 1 + within(count_of((suit->unseen & lower) >> top_of(below)) - 1,
                         3)
            : 0;
    return up * 4 + down;
}

static inline void describe_card(const struct deal *deal,
                                 const struct play_view *view, int card,
                                 struct inputs *option)
{
    const struct hand_view *hand = &view->hand;
    const struct suit_view *suit = &hand->suits[card_suit(card)];
    int strength = card_strength(card, suit->order);
    int act = (int)act_of(deal, view, card);
    unsigned rest = suit->own ^ 1U << strength;
    int higher = count_of(rest >> strength);
    card_set above = deal_above(deal, card);
    card_set whole = cards_of_suit(card_suit(card), WHOLE_SUIT);
    add(option, IN_ACT_ABOVE + (act * KINDS + suit->kind) * ABOVE +
                    above_of(hand, suit, strength));
    add(option, IN_ACT_BELOW + (act * KINDS + suit->kind) * BELOW +
                    below_of(hand, suit, strength));
    add(option, IN_ACT_NEED +
                    ((act * 7 + within(view->need + 1, 7)) * 3 +
                     within(view->behind, 3)) *
                        CLASSES +
                    suit->class);
    add(option,
        IN_ACT_SUIT + (act * CLASSES + suit->class) * LENGTHS + suit->length);
    add(option, IN_ACT_PLACE +
                    ((suit->class * 5 + within(higher, 5)) * 5 +
                     within(count_of(rest) - higher, 5)) *
                        2 +
                    (act == LEADS));
    add(option, IN_ACT_GAPS + suit->class * 16 + gaps_of(suit, strength));
    add(option, IN_ACT_REST +
                    (suit->class * 4 + within(count_of(rest), 4)) * 25 +
                    shape_of(hand, suit, rest));
    for (int i = 0; i < deal->seats - 1; i++) {
        const struct rival *rival = &view->rivals[i];
        int threat = lacks(deal, view->seat, rival->seat, whole) +
                     lacks(deal, view->seat, rival->seat, above);
        add(option,
            IN_ACT_SEAT +
                (((rival->role * 3 + threat) * 2 + rival->lacks_trumps) *
                     WANTS +
                 rival->want) *
                    2 +
                deal->said[rival->seat][MODE_CLUBS + card_suit(card)].proposed);
    }
}

/* The unseen cards that a seat's play has not ruled out or put in doubt. */
static inline card_set likely_of(const struct deal *deal, int viewer, int seat)
{
    return deal_unseen(deal, viewer) & ~deal->barred[seat] &
           ~deal->doubted[seat];
}

static inline void guess_trumps(const struct deal *deal,
                                const struct play_view *view,
                                struct inputs *shared)
{
    int trump = deal_trump(deal);
    for (int i = 0; trump != NO_SUIT && i < deal->seats - 1; i++) {
        int seat = view->rivals[i].seat;
        int likely =
            count_of(cards_lane(likely_of(deal, view->seat, seat), trump));
        add(shared,
            IN_SEAT_TRUMPS +
                ((((i < view->behind) * 4 + within((likely + 1) / 2, 4)) * 4 +
                  within(deal->shown[seat][trump], 4)) *
                     5 +
                 within(deal->bids[seat], 5)) *
                    5 +
                within(deal_need(deal, seat) + 1, 5));
    }
}

/* What each rival seems to hold above and below a card. */
static inline void guess_suit(const struct deal *deal,
                              const struct play_view *view, int card,
                              struct inputs *option)
{
    int suit = card_suit(card);
    unsigned above = cards_lane(deal_above(deal, card), suit);
    bool is_trump = suit == deal_trump(deal);
    int use = deal->in_trick ? 1 + !(view->takers & card_bit(card)) : 0;
    for (int i = 0; i < deal->seats - 1; i++) {
        const struct rival *rival = &view->rivals[i];
        const struct last_bid *said =
            &deal->said[rival->seat][MODE_CLUBS + suit];
        unsigned likely =
            cards_lane(likely_of(deal, view->seat, rival->seat), suit);
        int follows = i < view->behind;
        add(option, IN_ACT_LIKELY +
                        (((follows * 3 + use) * 4 +
                          within(count_of(likely & above), 4)) *
                             4 +
                         within(count_of(likely & ~above), 4)) *
                            WANTS +
                        rival->want);
        add(option, IN_ACT_SHOWN +
                        ((follows * 2 + is_trump) * 4 +
                         within(deal->shown[rival->seat][suit], 4)) *
                            7 +
                        (said->count == NO_BID ? 0
                                               : 1 + 3 * said->proposed +
                                                     within(said->count, 3)));
    }
}

/* Of playable cards with no live card between them, only the lowest. */
static inline card_set distinct_cards(const struct deal *deal, int seat)
{
    card_set playable = deal_playable(deal, deal->hands[seat]);
    card_set distinct = 0;
    if (!(playable & (playable - 1))) {
        return playable;
    }
    card_set live = deal_unseen(deal, seat) |
                    (deal->in_trick ? card_bit(deal->trick[deal->winner]) : 0);
    for (int suit = 0; suit < SUITS; suit++) {
        if (!cards_lane(playable, suit)) {
            continue;
        }
        struct order order = bid_order(deal->proposal, suit);
        unsigned between = lane_by_strength(cards_lane(live, suit), order);
        for (unsigned own = lane_by_strength(cards_lane(playable, suit), order);
             own;) {
            int strength = __builtin_ctz(own);
            unsigned over = between >> strength << strength;
            distinct |= card_bit(card_at_strength(suit, strength, order));
            own &= -(over & -over);
        }
    }
    return distinct;
}

static inline void ask_card(const struct deal *deal, int seat, card_set cards,
                            struct question *question)
{
    struct play_view view;
    view_play(deal, seat, &view);
    begin_question(deal, NETWORK_PLAY, question);
    describe_table(deal, &view, &question->shared);
    if (question->style == STYLE_SHARP) {
        guess_trumps(deal, &view, &question->shared);
    }
    for (; cards; cards &= cards - 1) {
        struct inputs *option = add_option(question);
        describe_card(deal, &view, cards_first(cards), option);
        if (question->style == STYLE_SHARP) {
            guess_suit(deal, &view, cards_first(cards), option);
        }
        add_candidate(question, cards_first(cards), 0);
    }
}

#endif
