/* What a seat's choices say of its hand, and of the kind of player that it is.
 */
#ifndef PARLOUR_BATARDE_SEARCH_CLUES_H
#define PARLOUR_BATARDE_SEARCH_CLUES_H

#include "games/batarde/kernels/kernel.h"

/* Of a longer auction, the first bids are forgotten. */
enum { MOST_CLUES = MOST_TRICKS + 6 };

enum character { PLAIN_RIVAL, SHARP_RIVAL, CARELESS_RIVAL, CHARACTERS };

struct clue {
    struct deal before;
    int choice;
};

struct seat_clues {
    struct clue clues[MOST_CLUES];
    int count;
    card_set played;
};

struct clues {
    const struct batarde_kernel *kernel;
    const struct batarde_weights *weights;
    struct seat_clues seats[MOST_SEATS];
    uint64_t effort; /* counts the options weighed */
};

/* For each seat, the chance of each character. */
struct reputations {
    double of[MOST_SEATS][CHARACTERS];
};

/* Plays the choices on a deal as dealt, and notes each. */
void clues_gather(struct clues *clues, struct deal *deal,
                  const uint8_t *choices, int count);

/* How likely a character is to make one of a seat's choices, if it still holds
 * `held`. */
double clue_chance(struct clues *clues, int seat, int index, card_set held,
                   int character);

/* How an imagined player of that character plays on. */
struct manner manner_of(int character);

/* What to expect of strangers. */
struct reputations reputations_usual(void);

/* Learns from each finished deal in a seat's history: by its end, every card
 * has been shown. It overwrites the clues. */
void reputations_learn(struct reputations *reputations, struct clues *clues,
                       const struct deal *present, const struct action *history,
                       int count);

#endif
