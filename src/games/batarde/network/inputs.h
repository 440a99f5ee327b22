/* The networks' inputs. Each is a fact that holds or not, such as "I have three
 * trumps", in terms that mean the same in every suit and at every table. A
 * group has an input for each combination of its few small numbers. */
#ifndef PARLOUR_BATARDE_NETWORK_INPUTS_H
#define PARLOUR_BATARDE_NETWORK_INPUTS_H

#include "games/batarde/rules/deal.h"

enum {
    CLASSES = 4, /* of a suit: a side suit, trumps, or any in NT or AT */
    KINDS = 2 * CLASSES, /* its class, with one pack or two */
    ABOVE = 20,          /* twice the higher cards to expect in other hands */
    BELOW = 16,
    LENGTHS = 10, /* twice the cards of a suit to expect in another hand */
    SIZES = 15,
    TABLES = 5,
    ROLES = 13, /* a seat's distance, and whether it plays after us */
    WANTS = 4,  /* too many tricks, just right, one short, or more */
    ACTS = 6,   /* see enum act */
};

#define HAND_GROUPS(X)                                                         \
    X(CARD_FROM_TOP, KINDS *ABOVE * 3)                                         \
    X(CARD_FROM_BOTTOM, KINDS *BELOW * 3)                                      \
    X(SUIT_LENGTH, KINDS * 8 * LENGTHS)                                        \
    X(SUIT_SHAPE, KINDS * 4 * 5 * 5)                                           \
    X(TABLE, TABLES *SIZES)

#define AUCTION_GROUPS(X)                                                      \
    X(FROM_ELDEST, TABLES * 7)                                                 \
    X(STAKE, 4 * 3)                                                            \
    X(YET_TO_BID, 8 * 3)                                                       \
    X(STANDING_BID, 7 * 9 * 3)                                                 \
    X(MODE, 6 * 3 * TABLES)                                                    \
    X(MODE_SIZE, 3 * SIZES * 2)                                                \
    X(LEAST_COUNT, 6 * SIZES)                                                  \
    X(ROOM, 16 * 7)                                                            \
    X(OWN_BID, SIZES)                                                          \
    X(SAID, 7 * 8 * 2 * 2)                                                     \
    X(RIVAL_SUIT, 3 * 5 * 2)                                                   \
    X(SUIT_HELD, SUITS * 6 * 3 * 2)                                            \
    X(PROPOSAL, MODES * 6 * 4)                                                 \
    X(SAID_ELSEWHERE, 7 * 6 * 6)

#define PLAY_GROUPS(X)                                                         \
    X(TRICKS_LEFT, TABLES *SIZES)                                              \
    X(POSITION, 3 * 7 * 7)                                                     \
    X(NEED_LEFT, 11 * SIZES)                                                   \
    X(NEED_MODE, 11 * 3 * 2)                                                   \
    X(BALANCE, 9 * WANTS * 4)                                                  \
    X(SEAT_NEED, ROLES * 7 * 2)                                                \
    X(SEAT_VOIDS, ROLES * 2 * 2 * WANTS)                                       \
    X(SEAT_BID, ROLES * 6 * 3)                                                 \
    X(WINNING_CARD, CLASSES *ABOVE)                                            \
    X(LED_SUIT, CLASSES * 5 * LENGTHS)                                         \
    X(UNUSED, 2)                                                               \
    X(ACT_ABOVE, ACTS *KINDS *ABOVE)                                           \
    X(ACT_BELOW, ACTS *KINDS *BELOW)                                           \
    X(ACT_NEED, ACTS * 7 * 3 * CLASSES)                                        \
    X(ACT_SUIT, ACTS *CLASSES *LENGTHS)                                        \
    X(ACT_PLACE, CLASSES * 5 * 5 * 2)                                          \
    X(ACT_GAPS, CLASSES * 4 * 4)                                               \
    X(ACT_REST, CLASSES * 4 * 5 * 5)                                           \
    X(ACT_SEAT, ROLES * 3 * 2 * WANTS * 2)                                     \
    X(SEAT_TRUMPS, 2 * 4 * 4 * 5 * 5)                                          \
    X(ACT_LIKELY, 2 * 3 * 4 * 4 * WANTS)                                       \
    X(ACT_SHOWN, 2 * 2 * 4 * 7)

#define INPUT_GROUP(name, size)                                                \
    IN_##name, LAST_IN_##name = IN_##name + (size)-1,

enum { HAND_GROUPS(INPUT_GROUP) HAND_INPUTS };
enum {
    BEFORE_AUCTION = HAND_INPUTS - 1,
    AUCTION_GROUPS(INPUT_GROUP) AUCTION_INPUTS
};
enum { BEFORE_PLAY = HAND_INPUTS - 1, PLAY_GROUPS(INPUT_GROUP) PLAY_INPUTS };

/* The last groups of each are for the sharp style alone. */
enum {
    BASIC_AUCTION_INPUTS = IN_SUIT_HELD,
    BASIC_PLAY_INPUTS = IN_SEAT_TRUMPS
};

#endif
