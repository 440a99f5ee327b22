/* What a database's games play that a repertoire has no answer to. */
#ifndef PARLOUR_COACH_REPERTOIRE_GAPS_H
#define PARLOUR_COACH_REPERTOIRE_GAPS_H

#include "base/phrase.h"
#include "coach/collection/search.h"
#include "coach/repertoire/repertoire.h"

enum { MOST_GAPS = 100 };

/* An opponent's move that leads out of it, or to the end of a line. */
struct gap {
    int node; /* where it is played */
    struct played_move played;
    double share; /* of the games that go on from there */
};

/* Starts as {0}. The work is one search for each step. */
struct gap_search {
    const struct repertoire *repertoire;
    int seat;
    struct record_cursor at;
    bool is_finished;
    int games; /* that have the repertoire's start */
    struct search_results found;
    struct gap gaps[MOST_GAPS]; /* the most played first */
    int count;
};

void gap_search_begin(struct gap_search *search,
                      const struct repertoire *repertoire, int seat);

/* `among` is as in struct search_query. */
bool gap_search_step(struct gap_search *search,
                     const struct game_collection *collection,
                     const struct search_results *among, struct error *error);
void gap_search_free(struct gap_search *search);

struct phrase gap_words(const struct gap_search *search, const struct gap *gap);

#endif
