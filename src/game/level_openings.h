/* How the ten levels open. Up to 9 they know by heart the openings that people
 * play, the further the higher they are; 9 and 10 have the book. */
#ifndef PARLOUR_GAME_LEVEL_OPENINGS_H
#define PARLOUR_GAME_LEVEL_OPENINGS_H

#include "game/opening_book.h"

enum { FIRST_LEVEL_WITH_BOOK = 9 };

/* A list ends with NULL moves. */
struct habit {
    const char *moves;
    int weight; /* of the games that follow it so far, and no other further */
};

/* Zeroed, they give no move. */
struct level_openings {
    const struct habit *habits;
    int plies; /* of each habit that are known */
    struct opening_book book;
};

/* Level 0 is any other player. `habits` may be NULL, and `own` is the book of
 * struct player_options. Close them even after a failure. */
bool level_openings_open(struct level_openings *openings, int level,
                         const struct book_traits *traits,
                         const struct habit *habits, const char *own,
                         struct error *error);
void level_openings_close(struct level_openings *openings);

/* `report->acts` says whether there is a move. A habit's has no score. */
bool level_openings_choose(struct level_openings *openings,
                           const struct player_request *request,
                           struct book_taste taste, struct rng *rng,
                           struct player_report *report, struct error *error);

#endif
