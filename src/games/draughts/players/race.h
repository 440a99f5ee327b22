/* An exact search for how soon a win can be forced. It leaves out nothing but
 * what the database rules out, so its lengths are those of best play. */
#ifndef PARLOUR_DRAUGHTS_PLAYERS_RACE_H
#define PARLOUR_DRAUGHTS_PLAYERS_RACE_H

#include "games/draughts/endgames/endgames.h"
#include "games/draughts/rules/standing.h"

enum { RACE_NEVER = 250, RACE_TABLE_ENTRIES = 1 << 19 };

enum race_goal {
    RACE_TO_THE_END,
    RACE_TO_PROGRESS /* a capture or a man's move that keeps a known win */
};

struct race {
    const struct draughts_endgames *endgames;
    uint64_t *table; /* starts as zeros, and may serve any number of races */
    const struct draughts_standing *standing;
    enum race_goal goal;
    bool heeds_draws;
    uint64_t most_nodes;
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;

    uint64_t nodes;
    bool stopped;
};

struct race_result {
    draughts_move move;
    int plies; /* or RACE_NEVER; only a lower bound if the race has stopped */
};

/* The quickest of the moves if the mover is the winner, and else the slowest.
 * Of equals it takes the first. */
struct race_result race_run(struct race *race,
                            const struct draughts_moves *moves, bool wins);

/* Whether a winner's move surely reaches the goal within so many plies. */
bool race_allows(struct race *race, draughts_move move, int plies);

#endif
