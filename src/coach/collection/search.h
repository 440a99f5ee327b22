/* Finding games in a collection by player and by position, and what was played
 * next. A position counts however it was reached, and in any of its symmetries.
 */
#ifndef PARLOUR_COACH_COLLECTION_SEARCH_H
#define PARLOUR_COACH_COLLECTION_SEARCH_H

#include "coach/collection/dates.h"
#include "coach/collection/players.h"
#include "game/losses.h"

enum colour_choice { EITHER_COLOUR, AS_BLACK, AS_WHITE };

enum result_choice {
    ANY_RESULT,
    PLAYER_WON,
    DRAWN,
    PLAYER_LOST,
    BLACK_WON,
    WHITE_WON,
};

/* Each member may be left out. */
struct search_query {
    const char *player; /* as typed: see player_filter_make() */
    const struct game_state *position;
    const char *event; /* words of it */
    struct years years;
    enum colour_choice colour; /* the player's */
    enum result_choice result;
    bool means_one_player;
    /* What an earlier search found, in place of all but the position. */
    const struct search_results *among;
};

struct search_match {
    int index;        /* of the game */
    int ply;          /* moves before it first had the position */
    uint8_t symmetry; /* that makes the game look like the position */
    uint8_t seats;    /* the player's, a bit for each; both if none is named */
};

struct result_counts {
    int games;   /* unfinished ones too */
    int wins[2]; /* by seat */
    int draws;
};

struct played_move {
    struct action move;
    struct result_counts outcomes;
};

/* The most played comes first. Moves that mirror each other count as one. */
struct played_moves {
    struct played_move at[GAME_MAX_ACTIONS];
    int count;
};

/* Starts as {0}, and can be used for one search after another. */
struct search_results {
    struct search_match *matches; /* in the collection's order */
    struct result_counts all;
    struct result_counts by_seat[2]; /* the player's */
    struct people people;            /* whom the name was taken for */
    struct played_moves played;      /* by the player, if one is named */
    struct played_moves faced;       /* by the player's opponents */
};

/* Replaces what the results held. Free them even after a failure. */
bool collection_search(const struct game_collection *collection,
                       struct search_query query, struct search_results *found,
                       struct error *error);
void search_results_free(struct search_results *found);

/* Games without a date come last, in their old order. */
bool search_results_sort_newest_first(const struct game_collection *collection,
                                      struct search_results *found,
                                      struct error *error);

/* Adds the games to a file's contents, each as its source had it. */
bool collection_write_found(const struct game_collection *collection,
                            const struct search_results *found,
                            const struct format *format, struct text *out,
                            struct losses *losses, struct error *error);

int result_counts_finished(const struct result_counts *outcomes);

/* A seat's share of the points, from 0 to 1; NAN if no game was finished. */
double result_counts_score(const struct result_counts *outcomes, int seat);

/* In a game for two. */
int seat_of_colour(const struct game *game, enum colour_choice colour);
enum colour_choice colour_of_seat(const struct game *game, int seat);

#endif
