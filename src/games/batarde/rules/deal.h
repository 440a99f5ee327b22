/* One deal, from the first bid to the last trick, in a form that is quick to
 * copy and play on. Nothing here checks that a choice is legal. */
#ifndef PARLOUR_BATARDE_RULES_DEAL_H
#define PARLOUR_BATARDE_RULES_DEAL_H

#include "game/game.h"
#include "games/batarde/rules/cards.h"

enum { MOST_SEATS = GAME_MAX_SEATS, FEWEST_SEATS = 3, MOST_TRICKS = 14 };

/* In the auction's order. A suit's mode is MODE_CLUBS + suit. */
enum mode { NO_TRUMPS, MODE_CLUBS, ALL_TRUMPS = MODE_CLUBS + SUITS, MODES };

/* A choice is one byte: a bid in the auction, a card after it, or a call. */
enum {
    BID_CODES = 2 * MODES * (MOST_TRICKS + 1),
    CHOICE_MECHOUNE = BID_CODES, /* plus the caller's seat */
    CHOICE_CHOUNE = CHOICE_MECHOUNE + MOST_SEATS,
    CHOICE_NO_CALL, /* only in the players' imagination; plus the seat */
};

enum phase { PHASE_AUCTION, PHASE_PLAY, PHASE_OVER };

enum { NO_BID = -1, NO_SUIT = -1 };

/* What a seat last said in a mode, even if that has been wiped. */
struct last_bid {
    int8_t count; /* or NO_BID */
    bool proposed;
};

struct deal {
    card_set hands[MOST_SEATS];  /* empty if unseen */
    card_set barred[MOST_SEATS]; /* what its play shows a seat not to hold */
    /* What it would sooner have played, to make its bid, had it held it. */
    card_set doubted[MOST_SEATS];
    card_set played;
    uint8_t seats;
    uint8_t size; /* of a hand as dealt */
    uint8_t eldest;
    uint8_t turn;
    uint8_t phase;
    bool doubling; /* is allowed */

    int8_t proposer; /* or SEAT_NONE */
    uint8_t proposal;
    uint8_t bids_held; /* under the proposal, with its own */
    uint8_t multiplier;
    int8_t doubler;  /* or SEAT_NONE */
    uint8_t passers; /* a bit for each seat that has let this call go by */
    int8_t bids[MOST_SEATS]; /* counts, or NO_BID */
    struct last_bid said[MOST_SEATS][MODES];

    uint8_t tricks_left; /* with the one under way */
    uint8_t leader;
    uint8_t in_trick; /* cards */
    uint8_t winner;   /* so far */
    uint8_t
        trick[MOST_SEATS]; /* by seat; the last one stays until it is covered */
    uint8_t tricks[MOST_SEATS];
    uint8_t shown[MOST_SEATS][SUITS]; /* how many it has played */
};

/* What the rules ask of a seat's next card. */
enum duty { DUTY_NONE, DUTY_FOLLOW, DUTY_OVERTAKE, DUTY_TRUMP, DUTY_OVERTRUMP };

/* A higher code outranks a lower one, but for the pack in its last bit. */
static inline int bid_of(int count, int mode, bool marked)
{
    return 2 * (MODES * count + mode) + marked;
}

static inline int bid_count(int bid)
{
    return bid / (2 * MODES);
}

static inline int bid_mode(int bid)
{
    return bid / 2 % MODES;
}

static inline bool bid_favours_marked(int bid)
{
    return bid & 1;
}

static inline int mode_trump(int mode)
{
    return mode == NO_TRUMPS || mode == ALL_TRUMPS ? NO_SUIT
                                                   : mode - MODE_CLUBS;
}

static inline struct order bid_order(int bid, int suit)
{
    return (struct order){bid_mode(bid) == ALL_TRUMPS ||
                              bid_mode(bid) == MODE_CLUBS + suit,
                          bid_favours_marked(bid)};
}

static inline int packs_for(int seats)
{
    return seats >= 5 ? 2 : 1;
}

static inline int deal_seat_after(const struct deal *deal, int seat, int places)
{
    return seat + places - (seat + places >= deal->seats ? deal->seats : 0);
}

/* How many places clockwise `to` sits from `from`. */
static inline int deal_places(const struct deal *deal, int from, int to)
{
    return to - from + (to < from ? deal->seats : 0);
}

static inline int deal_trump(const struct deal *deal)
{
    return mode_trump(bid_mode(deal->proposal));
}

static inline card_set deal_above(const struct deal *deal, int card)
{
    return cards_above(card, bid_order(deal->proposal, card_suit(card)));
}

static inline bool deal_has_played(const struct deal *deal, int seat)
{
    return deal_places(deal, deal->leader, seat) < deal->in_trick;
}

/* How many cards a seat holds, seen or not. */
static inline int deal_held(const struct deal *deal, int seat)
{
    return deal->tricks_left - deal_has_played(deal, seat);
}

/* The cards that a seat can neither see nor remember. */
static inline card_set deal_unseen(const struct deal *deal, int seat)
{
    return cards_in_packs(packs_for(deal->seats)) & ~deal->played &
           ~deal->hands[seat];
}

/* Tricks short of its bid; below 0 if it has too many. */
static inline int deal_need(const struct deal *deal, int seat)
{
    return deal->bids[seat] - deal->tricks[seat];
}

/* Before the multiplier. */
static inline int deal_miss(const struct deal *deal, int seat)
{
    int need = deal_need(deal, seat);
    return need < 0 ? -need : need;
}

/* The cards that would take a trick which has begun. */
static inline card_set deal_takers(const struct deal *deal)
{
    int best = deal->trick[deal->winner];
    int trump = deal_trump(deal);
    return deal_above(deal, best) |
           (trump == NO_SUIT || trump == card_suit(best)
                ? 0
                : cards_of_suit(trump, WHOLE_SUIT));
}

/* A trick that has begun demands a card from the first of these sets that the
 * hand can meet. A set is empty where the mode has no such duty. */
static inline void deal_demands(const struct deal *deal, card_set demands[4])
{
    int led = card_suit(deal->trick[deal->leader]);
    int trump = deal_trump(deal);
    card_set takers = deal_takers(deal);
    demands[1] = cards_of_suit(led, WHOLE_SUIT);
    demands[0] =
        bid_order(deal->proposal, led).as_trumps ? demands[1] & takers : 0;
    demands[3] = trump == NO_SUIT ? 0 : cards_of_suit(trump, WHOLE_SUIT);
    demands[2] = demands[3] & takers;
}

/* Which of a hand's cards the seat on turn could play. */
static inline card_set deal_playable(const struct deal *deal, card_set hand)
{
    card_set demands[4];
    if (deal->in_trick == 0) {
        return hand;
    }
    deal_demands(deal, demands);
    for (int i = 0; i < 4; i++) {
        if (hand & demands[i]) {
            return hand & demands[i];
        }
    }
    return hand;
}

static inline void deal_play_card(struct deal *deal, int card)
{
    int seat = deal->turn;
    card_set bit = card_bit(card);
    if (deal->in_trick == 0) {
        deal->winner = (uint8_t)seat;
    } else {
        card_set demands[4];
        deal_demands(deal, demands);
        for (int i = 0; i < 4 && !(bit & demands[i]); i++) {
            deal->barred[seat] |= demands[i];
        }
        deal->winner = bit & deal_takers(deal) ? (uint8_t)seat : deal->winner;
    }
    deal->hands[seat] &= ~bit;
    deal->played |= bit;
    deal->trick[seat] = (uint8_t)card;
    deal->turn = (uint8_t)deal_seat_after(deal, seat, 1);
    if (++deal->in_trick == deal->seats) {
        deal->tricks[deal->winner]++;
        deal->in_trick = 0;
        deal->turn = deal->leader = deal->winner;
        deal->phase = --deal->tricks_left ? PHASE_PLAY : PHASE_OVER;
    }
}

/* Notes what a card hints at, before it is played. The rules need none of it.
 */
static inline void deal_note_card(struct deal *deal, int card)
{
    int seat = deal->turn;
    deal->shown[seat][card_suit(card)]++;
    if (deal->in_trick == 0) {
        return;
    }
    card_set suit = cards_of_suit(card_suit(card), WHOLE_SUIT);
    card_set above = deal_above(deal, card);
    card_set takers = deal_takers(deal);
    bool takes = takers & card_bit(card);
    if (deal_need(deal, seat) <= 0) {
        deal->doubted[seat] |= suit & ~takers & (takes ? suit : above);
    } else if (!takes) {
        deal->doubted[seat] |= suit & takers;
    }
}

static inline bool deal_accepts(const struct deal *deal, int bid)
{
    return deal->proposer != SEAT_NONE &&
           bid_mode(bid) == bid_mode(deal->proposal);
}

/* With every hand unseen. */
void deal_begin(struct deal *deal, int seats, int size, int eldest,
                bool doubling);

/* Shuffles the packs and fills the hands. */
void deal_shuffle(struct deal *deal, struct random_source source);

/* The count that the seat on turn may not accept with, or NO_BID. */
int deal_forbidden_count(const struct deal *deal);

/* The lowest count that proposes a mode; more than a hand if none does. */
int deal_least_overcall(const struct deal *deal, int mode);

/* Lists the legal bids: first those that accept, then the others by mode, pack
 * and count. */
int deal_bids(const struct deal *deal, uint8_t bids[BID_CODES]);

/* The call that a seat could make now, or 0. */
int deal_call_of(const struct deal *deal, int seat);

/* The next seat to ask, where calls are taken in turn: clockwise for a
 * méchoune, and after the closing bid for a choune. SEAT_NONE if none is left.
 */
int deal_next_caller(const struct deal *deal);

enum duty deal_duty(const struct deal *deal, card_set hand);

/* The choice must be legal: see referee_check(). */
void deal_apply(struct deal *deal, int choice);

/* Closes the auction in a bid's mode, whatever has been said. */
void deal_start_play(struct deal *deal, int bid);

#endif
