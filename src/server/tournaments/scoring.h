/* What each game's clubs do: the one place where the server asks which game it
 * has. */
#ifndef PARLOUR_SERVER_TOURNAMENTS_SCORING_H
#define PARLOUR_SERVER_TOURNAMENTS_SCORING_H

#include "game/game.h"

enum tie_break {
    TIE_BRIGHTWELL,
    TIE_DISCS,
    TIE_BUCHHOLZ,
    TIE_SONNEBORN_BERGER,
    TIE_WINS,
    TIE_PENALTIES,
    TIE_BREAK_KINDS
};

enum { TIE_BREAKS = 2 };

/* A field's name, and a column's heading. */
extern const char *const tie_break_names[TIE_BREAK_KINDS][2];

struct scoring {
    enum tie_break tie_breaks[TIE_BREAKS];
    int discs;             /* that a game shares out, or 0 */
    const char *extension; /* of its files of games */
};

struct scoring scoring_of(const struct game *game);

/* Makes the discs of a game for two add up: the empty squares are the winner's.
 */
void scoring_share_discs(const struct game *game, const int *places,
                         int *scores);

#endif
