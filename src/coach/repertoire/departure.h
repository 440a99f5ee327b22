/* Where a game left a repertoire. */
#ifndef PARLOUR_COACH_REPERTOIRE_DEPARTURE_H
#define PARLOUR_COACH_REPERTOIRE_DEPARTURE_H

#include "base/phrase.h"
#include "coach/repertoire/repertoire.h"

enum departure_kind {
    NEVER_IN_IT,
    LEFT_BY_PLAYER,
    LEFT_BY_OPPONENT,
    RAN_OUT,  /* the repertoire's line came to its end */
    STAYED_IN /* until the game's */
};

/* A game that transposes back in has left only where it did so for good. */
struct game_departure {
    enum departure_kind kind;
    int node;   /* the game's last that the repertoire has */
    int plies;  /* up to there */
    int number; /* of the move after it, as on a scoresheet */
};

/* `seat` is the player's. */
struct game_departure departure_of(const struct repertoire *repertoire,
                                   const struct record *game, int seat);

struct phrase departure_words(const struct repertoire *repertoire,
                              const struct record *game,
                              struct game_departure departure);

/* The game's next move after a node, or RECORD_NONE. */
int departure_next_move(const struct record *game, int node);

#endif
