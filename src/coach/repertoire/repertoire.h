/* The lines that a player means to play, as a tree of moves. It is looked up by
 * position, so a move that is given once holds after any order of moves, and on
 * a board that is turned or mirrored. */
#ifndef PARLOUR_COACH_REPERTOIRE_REPERTOIRE_H
#define PARLOUR_COACH_REPERTOIRE_REPERTOIRE_H

#include "coach/preparation/valuation.h"

struct repertoire_place {
    uint64_t key;
    int rank; /* in the order of node_after() */
    int node;
};

/* Starts as {0}. */
struct repertoire {
    struct record record;            /* of moves alone */
    uint64_t *keys;                  /* of each node's position */
    struct repertoire_place *places; /* by key, then rank */
};

/* Copies the moves and notes of a record. Free it even after a failure. */
bool repertoire_open(struct repertoire *repertoire, const struct record *record,
                     struct error *error);
void repertoire_close(struct repertoire *repertoire);

/* The node that stands for a position: the first with a move from it, or else
 * the first. RECORD_NONE if it is not there. */
int repertoire_find(const struct repertoire *repertoire, uint64_t key);

/* Whether a node is the one that stands for its position. */
bool repertoire_stands_for(const struct repertoire *repertoire, int node);

/* The node that a legal move leads to, if the repertoire has that move in that
 * position; else RECORD_NONE. */
int repertoire_follow(const struct repertoire *repertoire,
                      const struct game_state *state,
                      const struct action *move);

/* Adds its moves in a position, with commas between them; returns how many. */
int repertoire_write_moves(const struct repertoire *repertoire,
                           const struct game_state *state, struct text *out);

int repertoire_count_lines(const struct repertoire *repertoire);

/* The seat that it seems to be for: the one with fewer alternatives, or else
 * the one whose moves end its lines. */
int repertoire_usual_seat(const struct repertoire *repertoire);

/* Begins a valuation of every move of a seat. */
bool repertoire_begin_valuation(const struct repertoire *repertoire, int seat,
                                struct valuation *valuation,
                                struct error *error);

#endif
