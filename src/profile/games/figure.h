/* One figure of a game's statistics, as its family lists it. */
#ifndef PARLOUR_PROFILE_GAMES_FIGURE_H
#define PARLOUR_PROFILE_GAMES_FIGURE_H

enum { MOST_FIGURES = 16, NO_COUNT = -1 };

enum figure_kind {
    /* Of what the games' entries keep. */
    FIGURE_SUM,
    FIGURE_MOST,
    FIGURE_LEAST,
    FIGURE_MEAN, /* of two other figures */
    /* From the results, which every entry has. */
    FIGURE_PLAYED,
    FIGURE_WON,
    FIGURE_DRAWN,
    FIGURE_LOST,
    FIGURE_LEFT,
    FIGURE_WINS_IN_A_ROW,
};

struct figure {
    const char *id;    /* in entries and JSON; NULL ends a list */
    const char *title; /* still to be translated */
    enum figure_kind kind;
    int of; /* a mean's places in the list; with no `per`, it is per game */
    int per;
};

#endif
