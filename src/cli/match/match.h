/* A match between two computer players, A and B. */
#ifndef PARLOUR_CLI_MATCH_MATCH_H
#define PARLOUR_CLI_MATCH_MATCH_H

#include "cli/match/openings.h"
#include "table/duplicate_score.h"
#include "table/match_score.h"

struct match {
    const struct call *call;
    const char *names[2];
    struct openings openings;
    struct time_control clocks[GAME_MAX_SEATS]; /* A's and B's */
    double elo[2];                              /* for the sequential test */
    int planned;

    struct match_score score;
    struct duplicate_score duplicate; /* in its place, for a card game */
    int decisions[2];
    double cpu[2];
    int forfeits[2];
    uint64_t *fingerprints; /* one for each game, to count repeats */
    struct text saved;
};

/* Plays the planned games on `count` threads, each with two of `players`. The
 * games are noted in their order, so they do not depend on the count. */
bool match_play(struct match *match, struct player *(*players)[2], int count,
                struct error *error);

static inline bool match_counts_penalties(const struct match *match)
{
    return match->openings.records[0].start.game->counts_penalties;
}

/* `first` is who had the first seat: 0 for A. */
void match_print_game(const struct match *match, const struct table *table,
                      int first);
void match_print_summary(const struct match *match);

/* The same for a card game, where A had `seat`. */
void duplicate_note_game(struct match *match, const struct table *table,
                         int seat);
void duplicate_print_summary(struct match *match);

#endif
