/* What the card table's screen remembers between passes. */
#ifndef PARLOUR_APP_SCENES_BATARDE_CARD_VIEW_H
#define PARLOUR_APP_SCENES_BATARDE_CARD_VIEW_H

#include "app/scenes/batarde/faces.h"
#include "games/batarde/rules/state.h"

/* A card on its way from one pose to the next. */
struct sprite {
    struct pose from;
    struct pose to;
    double began;
    int deal; /* that it was last seen in, from 1 */
};

enum { NO_CARD = -1 };

/* What a lesson points at. */
struct card_marks {
    card_set cards;
    unsigned seats; /* a bit for each */
    bool ranks;
};

/* A deal of the score sheet that is being stepped through. */
struct past_deal {
    struct batarde game;             /* as that deal ended */
    const struct dialog_type *sheet; /* to go back to */
    int step;                        /* the trick on show; 0 for the auction */
};

/* Starts as {0}. */
struct card_view {
    struct sprite sprites[SUITS * SUIT_LANE];
    int viewer; /* whose cards those are */
    int raised;
    int hovered;
    double hovered_at;
    int bid;
    bool counted; /* the bid has its count */

    int first_count;      /* that is on offer */
    int pressed_proposal; /* when a call's button went down */
    int sheet_node;       /* that the scores last came up at */
    struct card_marks marks;
    struct past_deal past;
};

#endif
