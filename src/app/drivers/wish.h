/* What a person may ask of a game's driver. */
#ifndef PARLOUR_APP_DRIVERS_WISH_H
#define PARLOUR_APP_DRIVERS_WISH_H

enum wish {
    WISH_NONE,
    WISH_ACT,
    WISH_OFFER_DRAW,
    WISH_ACCEPT_DRAW,
    WISH_DECLINE_DRAW,
    WISH_HINT,
    WISH_UNDO,
    WISH_RESIGN,
    WISH_GO_ON,
    /* From here on they need a screen. */
    WISH_TALK,
    WISH_CLAIM,
    WISH_REMATCH,
    WISH_LEAVE,        /* the screen */
    WISH_GIVE_UP_SEAT, /* to a program */
    WISH_COUNT,
};

#endif
