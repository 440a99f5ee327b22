/* The moves that some games played most often from a position on. */
#ifndef PARLOUR_COACH_PREPARATION_OPENING_TREE_H
#define PARLOUR_COACH_PREPARATION_OPENING_TREE_H

#include "coach/collection/search.h"

enum { TREE_MOST_MOVES = 5000, TREE_USUAL_PLIES = 24 };

struct branch {
    /* Of the games that played the move, however they came to its position. */
    struct result_counts outcomes;
    int games_here; /* that have the position after it, by any move */
    int plies;
    /* The node that goes on from that position: itself, unless it transposes.
     */
    int same_as;
    uint64_t key;
};

/* Starts as {0}. A node's children are in the order of their counts. */
struct opening_tree {
    struct record record;
    struct branch *branches; /* for each node */
};

struct tree_limits {
    int moves; /* but every first move is there */
    int plies;
};

/* Of the games that a search has found. Free it even after a failure. */
bool opening_tree_build(struct opening_tree *tree,
                        const struct game_collection *collection,
                        const struct search_results *among,
                        const struct game_state *start,
                        struct tree_limits limits, struct error *error);
void opening_tree_free(struct opening_tree *tree);

/* The node after this one when a record is read line by line, with each line's
 * variations after it; RECORD_NONE after the last. */
int node_after(const struct record *record, int node);

#endif
