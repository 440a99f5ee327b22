/* Reviews summed up by player. */
#ifndef PARLOUR_COACH_REVIEW_TALLY_H
#define PARLOUR_COACH_REVIEW_TALLY_H

#include "coach/review/review.h"

/* One who plays two games has a tally for each, as their points differ. */
struct player_tally {
    char *name;        /* as it was first spelt */
    uint64_t identity; /* see tally_identity() */
    const struct game *game;
    int games;
    double points; /* a draw is a half, and an unfinished game nothing */
    int choices;
    double accuracy; /* over those */
    double loss;     /* in all */
    int grades[GRADE_COUNT];
};

/* Starts as {0}. By game, and in each the most accurate is first. */
struct review_tally {
    struct player_tally *players;
    int count;
};

/* Counts a finished review for `seats`, a bit for each. */
bool tally_add(struct review_tally *tally, const struct review *review,
               const struct record *record, unsigned seats,
               struct error *error);
void tally_free(struct review_tally *tally);

/* "2½/4". */
struct phrase tally_score(const struct player_tally *player);

/* "34–30" in discs, else "1–0" or "½–½"; empty if the game is unfinished. */
struct phrase result_words(const struct record *record);

/* The same for a seat's name in any case and order, with or without accents. */
uint64_t tally_identity(const struct record *record, int seat);

/* A bit for each seat whose name has all the typed words. */
unsigned seats_of_player(const struct record *record, const char *typed);

#endif
