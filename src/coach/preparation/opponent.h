/* A report on one player: with each colour their openings, where they go wrong,
 * and what to play against them. */
#ifndef PARLOUR_COACH_PREPARATION_OPPONENT_H
#define PARLOUR_COACH_PREPARATION_OPPONENT_H

#include "base/phrase.h"
#include "coach/preparation/opening_tree.h"
#include "coach/preparation/valuation.h"

enum { REPORT_USUAL_MOVES = 120, MOST_FINDINGS = 8 };

enum finding_kind {
    FINDING_OPENING,   /* the most played lines */
    FINDING_WEAK_MOVE, /* of theirs, by the engine */
    FINDING_POOR_LINE, /* in which they score far less than they usually do */
    FINDING_PLAN,      /* a sound line to steer for */
    FINDING_KINDS
};

/* Nodes of the tree, the weightiest first. */
struct found_lines {
    int nodes[MOST_FINDINGS];
    int count;
};

/* Starts as {0}, and must stay where it is. */
struct colour_report {
    int seat; /* the player's */
    struct opening_tree tree;
    struct valuation valuation;
    struct found_lines findings[FINDING_KINDS];
};

struct opponent_report {
    struct phrase name;
    struct colour_report colours[2]; /* as Black, and as White */
};

/* Grows a tree for each colour that the query allows, from its position or else
 * the start of the player's usual game. Fails if no game fits, or if the name
 * fits several people. The owner then sees to each colour's valuation. Free it
 * even after a failure. */
bool opponent_report_begin(struct opponent_report *report,
                           const struct game_collection *collection,
                           struct search_query query, struct tree_limits limits,
                           struct error *error);
void opponent_report_free(struct opponent_report *report);

/* How many games the player has with that colour. Without any, it has no tree.
 */
int colour_report_games(const struct colour_report *report);

/* Draws up the findings, from the values that are known so far. */
bool colour_report_conclude(struct colour_report *report, struct error *error);

/* The engine's move at a node, if it is the turn of whoever faces the player.
 * Else NULL. */
const struct node_value *
colour_report_answer(const struct colour_report *report, int node);

/* The value of a node's position for the player. */
struct engine_value colour_report_value(const struct colour_report *report,
                                        int node);

/* What a finding means, as far as its line and figures do not say; or empty. */
struct phrase finding_words(const struct colour_report *report,
                            enum finding_kind kind, int node);

/* Adds "Ana Ferreira (12), Ana Kim (3)", with an ellipsis if there are more. */
void people_write(const struct game_collection *collection,
                  const struct people *people, struct text *out);

/* Fails, and names them, unless a search has found just one person. */
bool check_one_person(const struct game_collection *collection,
                      const char *typed, const struct search_results *found,
                      struct error *error);

/* The usual start of the rules that most of the found games have. */
struct game_state start_of_found(const struct game_collection *collection,
                                 const struct search_results *found);

#endif
